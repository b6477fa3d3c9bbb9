# French words. model/lexicon.py says how an entry is matched.
version: 1

# Words that several readers share.
common:
  # They tell the language. One that two languages list tells neither.
  frequent: [le, la, les, et, du, de, des, un, une, en, pour, dans, est, sur, au, qui, que, par,
    aux, à, a, ou, ce, cette, sont, avec, vous, votre, nous, il, se, ne, pas, on, son, y, date,
    total, description, facture, montant, prix, quantité, paiement, compte, solde, exercice, numéro]
  total: [total, totaux, total général, somme, ensemble]
  subtotal: [sous-total, sous total]
  continued: ['/suite(?! ?\d| [aà] | d[eu] )/']
  page: [page, p.]
  page_of: [sur, de]
  # The full stop after them ends no sentence.
  abbreviations: [env, cf, mme, mlle, dr, ste, fig, tab, chap]
  # What a number after them belongs to, so that a full stop after that does end one.
  numbered: [tableau, figure, chapitre, section]
  and: [et]
  or: [ou]
  of_which: [dont]
  truths: {"true": [oui, vrai], "false": [non, faux]}
  blank_cells: [n.d., s.o.]

# Numbers, dates, scales and currencies, beyond what CLDR knows.
values:
  day_first: ['/date d[e''’u]/', facture]
  locales: [fr, fr_CA]
  qualifiers:
    at_most: [au plus, jusqu'à, au maximum]
    at_least: [au moins, au minimum]
    below: [moins de]
    above: [plus de]
    about: [environ, env., près de, presque]
  up_to: [à, au, jusqu'au]
  scales:
    1000: [millier, milliers]
    1000000: [million, millions]
    1000000000: [milliard, milliards, '/(?-i:Mds?)\.?/']
  scale_prefixes:
    1000000000: [G]
  stated_in: [en]
  sides:
    credit: [CT]
    debit: [DT]
  percent: [pour cent]
  currencies:
    CAD: [$ CA, $ CAN, $CAN]
    USD: [dollar US, dollars US, dollar américain, dollars américains]
    franc: [francs]
    crown: [couronnes]
  currency_declared: [exprimé en, exprimés en, exprimées en, présentés en, montants en, prix en,
    payable en, monnaie de présentation, '/devise ?:/', '/^devise/']
  currency_homes:
    CAD: ['/(?-i:TVQ)/', Revenu Québec, '/\(Québec\)/']
  months:
    2: [fév]
  ordinal_endings: [er]
  before_time: [à]
  units:
    Wh: [wattheure, wattheures]
    toe: [tep]
    ktoe: [ktep]
    Mtoe: [mtep]
    kg: [kilogrammes]
    m: [mètres]
    km: [kilomètres]
    m2: [mètres carrés]
    m3: [mètres cubes]
    percentage_point: [points de pourcentage]
  greenhouse_gas: [GES]
  equivalent: [équivalent, équivalents, éq, éq.]
  per: [par]
  year: [an]
  per_head: [habitant]

model:
  small:
    doubts: [ne, pas, non, aucun, aucune, jamais, si, serait, ancien, ancienne, précédent, exemple]
    verbs: [est, sont, était, sera, s, élève, fixé, fixée]
    joints: [et, ou, mais, qui]
    articles: [le, la, les, l, un, une, son, sa, ses, ce, cette, votre, notre, mensuel, mensuelle,
      annuel, annuelle, mois, an]
    links: [de, d, du, des, à, au, en, par, pour, avec]
  restrictions: [pour, si, sauf, lorsque]
  year: [année, exercice]

# Captions, notes and other parts of a page.
parse:
  no_value: [n.d., s.o.]
  chapter: [chapitre, partie, annexe]
  table: [tableau]
  figure: [figure, graphique, schéma, carte]
  note: [source, sources, note, remarque, lecture, champ]
  contents: [sommaire, table des matières, liste des figures, liste des tableaux]
  abstract: [résumé exécutif, résumé analytique]
  summary: ['/résumé/', synthèse]
  keywords: [mots-clés, mots clés, mots-clefs]
  introduction: [introduction]
  results: [résultats]
  conclusions: [conclusion, conclusions, conclusion générale]
  of: [de, du, des]
  outlook: [perspectives]
  references: [références, références bibliographiques, bibliographie]
  appendix: [annexe, annexes]
  end_matter: [remerciements, financement, glossaire, mentions légales, conflits d'intérêts,
    liens d'intérêts]

# Financial and bank statements, and listings.
statement:
  total: [totaux, à reporter]
  reference: [note, notes, annexe, page, compte, n°, réf., code, codes]
  period: [au, exercice clos, pour]
  of: [de]
  terms: [actif, actifs, passif, passifs, capital, capitaux, produits, charges, résultat, dettes, créances, trésorerie,
    immobilisations, ventes, achats, impôts, solde, recettes, dépenses, provisions, amortissements, réserves, stocks]
  for_all: [sauf indication, sauf mention, tous les montants]
  rounded: [arrondis au, arrondi au]
  exception: [sauf, à l'exception]
  except_shares: ['/sauf\b[^;)]*?(?<!par )\bactions/']
  shares: [actions, parts]
  per_share: [par action, par part]
  only_per_share: ['/^(?:résultat|bénéfice) (?:\w+ ){0,3}par action/']
  cents: [en centimes, en cents]
  amount: [montant, montants, valeur, solde]
  price: [prix d'exercice, cours]
  percent: [pourcentage]
  rate: [taux, durée]
  count: [nombre, quantité, effectif]
  counted: ['/^nombre (?:\w+ ){0,2}d[e’'']/', '/^effectifs?(?= \(|,|$| moyen)/']
  maybe_no_money: [dilué, de base, actions, taux, ratio, par]
  bank: [relevé de compte, extrait de compte, numéro de compte, ancien solde, solde précédent]
  card: [limite de crédit, paiement minimum]
  balances:
    opening: [ancien solde, solde précédent, solde initial, solde d'ouverture, solde reporté]
    closing: [nouveau solde, solde final, solde de clôture, solde de fermeture]
  carried: [report, à reporter, solde au, solde créditeur, solde débiteur, total des opérations]
  columns:
    debit: [débit, débits, retrait, retraits]
    credit: [crédit, crédits, dépôt, dépôts]
    amount: [montant]
    balance: [solde]
    date: [date, valeur]
    text: [libellé, libellés, nature, opération, opérations, détail, description]

# Invoices.
invoice:
  no_tax: [tva non applicable, "exonér*", autoliquidation, franchise de tva, '/293 ?B/']
  heading:
    yours: [votre, vos, objet]
    title: [facture, facturation, fact, note d'honoraires]
    credit: [avoir, note de crédit]
    paper: [pièce, quittance]
    paper_receipt: [reçu]
    settled: [payé le, date de paiement]
    number: [numéro, référence, réf, n]
    date: [du, en date du]
    issued: [émission, émise, émis, établie, création]
    link: [de, la, le, l, d]
    refers: [associée, origine, précédente, sur, initiale, annule, liée]
  honorifics: [à l'attention de, mme, mlle, monsieur, madame, '/(?-i:M\.)/']
  other_dates: [échéance, livraison, livré, commande, imprimé, payé]
  days: [jours]
  totals:
    total: [somme, montant total]
    gross: [ttc, t.t.c, tvac, toutes taxes comprises, total général, frais actuels]
    amount: [montant]
    own: [facture, facturé, avoir]
    due: [à payer, à régler, dû, solde, reste, restant, prélevé, en notre faveur]
    net: [ht, h.t, htva, hors, sous-total, sous total]
    with: [incluse, incluses, comprise, avec]
    contains: [dont]
    tax: [tva, t.v.a, taxe, tps, tvq]
    discount: [remise, remises, réduction, rabais, ristourne]
    charge: [port, frais, livraison, expédition, timbre]
    rounding: [arrondi]
    paid: [acompte, acomptes, payé, réglé, versé, règlement, règlements, paiement, avance]
    earlier: [précédent, précédente, antérieur, impayé]
    offer: [escompte]
    withheld: [retenue]
    link: [de, la, le, l, du, votre, en, cette]
  currency: [devise, monnaie, montants en, exprimés en]
  columns:
    description: [désignation, libellé, intitulé, détail]
    article: [produit, produits, article, articles, prestation, prestations, objet]
    quantity: [quantité, qté, qte, nombre, nb, heures, jours]
    price: [prix, prix unitaire, prix unit, p.u, pu, tarif, unitaire]
    amount: [montant, prix total]
    net: [ht, h.t, htva, hors]
    gross: [ttc, tvac]
    tax: [tva, taxe]
    discount: [remise, rem]
    code: [référence, réf, '/n ?[°º]/']
  carried: [à reporter, report]
  parties:
    sender: [bailleur, de, vendeur, fournisseur, émetteur, prestataire, vendu par, émise par,
      expéditeur]
    recipient: [locataire, à, acheteur, destinataire, facturé à, facturer à, adressé à, adressée à, livré à,
      facturation, livraison, doit, à l'attention de, monsieur, madame, mme, '/(?-i:M\.?)(?= )/']
    payee: [titulaire du compte, titulaire, bénéficiaire, à l'ordre de, sur le compte de]
    name: [nom, société, raison sociale]
    link: [adresse, adresse de, du, coordonnées, informations]
  closing: [cordialement, salutations]
  registers: [rcs, r.c.s, capital, siège, naf, ape]
  tax_numbers: [siret, siren, tva]
  contacts: [tél, téléphone, courriel, portable]
  banks: [banque, crédit agricole, crédit mutuel, caisse, domiciliation]
  not_names: [copie, duplicata, acquittée, payée, bonjour, merci, conditions,
    comptabilité, service client]
  legal_forms: ['/(?-i:S\.?A\.?S\.?U?|S\.?A|SCI|SNC|SCOP|EI|SPRL|ASBL)/', '/s\.?[aà]\.? ?r\.?l/',
    eurl, selarl, '/(?-i:SRL|SCRL|SCM|SCP|GIE|EARL|GAEC|SCEA|EIRL|SELAS)/']
  streets: [rue, av, bd, chemin, allée, impasse, route, quai, cours, bp, cedex]

# Forms, bundles and running text.
form:
  continued: ['/\(suite/']
  goes_on: [page suivante, au verso]
  nouns: [nom, prénom, prénoms, adresse, date, naissance, numéro, code, ville, commune, pays, rue,
    téléphone, courriel, signature, nationalité, profession, âge, sexe, montant, référence,
    observations, période]
  modifiers: [postal, postale, électronique, actuelle, lieu, famille, complet]
  joiners: [de, du, des, et, ou, pour, à, au, si]
  nothing: [néant, sans objet, aucun]
  restricting: [seulement, uniquement, sauf, hors, sous réserve, à condition, provisoire, estimé,
    estimée, "ne s'applique pas", ne comprend pas, ne comprennent pas]
  pointing: [le, la, les, ce, cet, cette, ces, tous les]
  such_an_amount: [montant, montants, somme, sommes, prix, valeur, valeurs, chiffre, chiffres, tarif,
    tarifs]
  such_a_date: [date, dates, délai]

# Quantities in tables and prose.
quantities:
  # For tables, and what restricts a value. Sentences are not read in this language.
  neutral: [tableau, graphique, année, unité, valeur, catégorie, données, répartition]
  comparison: [par rapport à, comparé à, depuis, contre]
  including: [y compris, incluant]
  excluding: [hors, sauf, à l'exclusion de, excluant]
  circumstance: [selon, malgré, en raison de, grâce à]
  source: [source, sources]
  in_all: [au total]
  percent: [pour cent]
  modal: [pourrait, pourraient, devrait, devraient, serait]
  negation: [pas, au lieu]
  months: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre,
    décembre]
  table: [tableau]
  figure: [figure, graphique]
  appendix: [annexe, annexes, bibliographie, glossaire]
  the_figures: [les chiffres, ces chiffres, les valeurs, ce tableau]
  left_out: [non inclus, non compris, exclu, exclus, exclue, exclues]
  only: [uniquement, seulement]

# Charts.
chart:

# Titles, authors and imprints.
publication:
  by: [par]
  degrees: [Pr.]
  between_names: [avec]
  particles: [de, du, la, le]
  no_person: [école, laboratoire, faculté, département, agence, ministère, conseil, comité,
    fondation, groupe, société, rapport, étude, '/résumé/', pour, les]
  authors: [auteur, auteurs, auteure, auteures, autrice, autrices, auteur(s), rédaction]
  written_by: [rédigé par, préparé par, réalisé par]
  other_roles: [remerciements, relecture, éditeur, maquette]
  published: ['/(?:publié|paru)(?: le| en)?/', mis en ligne le, date de publication]
  after_place: [le]
  history: [reçu, accepté, soumis, révisé]
  imprint: [dépôt légal, pour citer]
  no_title: [avant-propos, préface, mentions légales]

# Questions and searches.
question:
  ordering: [réponds, répondez, donnez, indiquez, expliquez, utilisez, arrondissez, veuillez, si]
  explaining: [pourquoi, raison, raisons]
  stop_words: [à, au, aux, avec, ce, ces, cette, combien, comment, dans, de, des, du, elle, en, est,
    et, été, il, la, le, les, leur, ou, où, pourquoi, qu, quand, que, quel, quelle, quelles, quels,
    qui, sa, se, sont, sur, un, une, était, étaient]
  asking: [montant, valeur, nombre, numéro, élève, élevait, prévu, prévue, année, selon, donne, moi,
    émise, émis, ville, commune, société, entreprise, par, pour]
  phrases: [par an, est-ce que]
  versus: [entre, contre]
  after_head: [de, des, du, sur, par, pour]
  wants:
    amount: [combien, quel montant]
    date: [quand, date]
    place: ['/où/', lieu, adresse]
    person: ['/^qui/', émetteur]
    reason: [pourquoi, cause, raison]
  synonyms:
    use: [consommation, consommé, consommée, consomme, besoin, besoins]
    bill: [facture, factures, facturé]
    total: [totale, totaux]
  instructions: [quel, quelle, quels, quelles, qui, quand, combien]

teach:
  synonyms:
    number: [numéro, n°, référence, réf]
    date: [date, jour, le]
    issue: [émission, émis, établi, délivré]
    start: [début, depuis, effet]
    end: [fin, expiration]
    due: [échéance, exigible]
    birth: [naissance, né, née]
    total: [total, somme]
    amount: [montant, valeur, prix, coût]
    quantity: [quantité, qté, nombre]
    customer: [client, acheteur, destinataire]
    supplier: [fournisseur, vendeur, fabricant]
    product: [produit, article, désignation]
    place: [lieu, adresse, site]
