# Italian words. model/lexicon.py says how an entry is matched.
version: 1

# Words that several readers share.
common:
  # They tell the language. One that two languages list tells neither.
  frequent: [il, la, le, lo, di, che, della, del, sono, gli, nel, nella, delle, dei, degli, alla, è,
    in, un, una, per, con, al, da, non, si, su, se, a, o, dal, più, fattura, importo, totale,
    quantità, prezzo, descrizione, pagamento, esercizio, bilancio, conto, pagina, iva, cliente]
  total: [totale, totali, somma, totale generale, totale complessivo]
  subtotal: [subtotale, totale parziale]
  continued: [segue, continua, continuazione]
  page: [pagina, pag., foglio]
  page_of: [di]
  # The full stop after them ends no sentence.
  abbreviations: [ca, cfr, sig, dott, ing, avv, pag, fig, tab, mln, mld]
  # What a number after them belongs to, so that a full stop after that does end one.
  numbered: [tabella, figura, capitolo, sezione]
  and: [e, ed]
  or: [o, oppure]
  of_which: [di cui]
  truths: {"true": [sì, vero], "false": ["no", falso]}
  blank_cells: ["#n/d", n.d.]

# Numbers, dates, scales and currencies, beyond what CLDR knows.
values:
  day_first: [fattura]
  locales: [it]
  qualifiers:
    at_most: [al massimo, fino a]
    at_least: [almeno]
    below: [meno di]
    above: [più di, oltre]
    about: [circa, quasi]
  up_to: [al, fino al]
  scales:
    1000: [migliaia, mila]
    1000000: [milione, milioni, mln, mln.]
    1000000000: [miliardo, miliardi, mld, mld.]
  stated_in: [in]
  side_letters:
    credit: [Avere]
    debit: [Dare]
  percent: [per cento]
  currencies:
    dollar: [dollaro, dollari]
    franc: [franchi]
  currency_declared: [espressi in, espresso in, importi in, valori in, prezzi in,
    valuta di presentazione, '/divisa ?:/', '/valuta ?:/']
  ordinal_endings: [º, °]
  before_time: [alle, alle ore, ore]
  units:
    Wh: [wattora]
    t: [tonnellata, tonnellate]
    kg: [chilogrammi]
    ha: [ettari]
    l: [litri]
    m: [metri]
    m2: [metri quadrati, mq]
    m3: [metri cubi]
    percentage_point: [punti percentuali]
  equivalent: [equivalente, equivalenti]
  year: [anno]
  yearly: [all'anno, annui]
  per_head: [abitante]

model:
  small:
    doubts: [non, mai, nessun, nessuna, se, sarebbe, precedente, esempio]
    verbs: [è, sono, era, sarà, ammonta, pari]
    joints: [e, o, ma]
    articles: [il, lo, la, i, gli, le, l, un, una, suo, sua, questo, mensile, annuo, annuale, mese,
      anno]
    links: [di, del, della, a, al, in, da, per, con]
  restrictions: [per, se, salvo, fino]
  year: [anno, esercizio]

# Captions, notes and other parts of a page.
parse:
  no_value: [n.d.]
  scales: [mln, mld]
  chapter: [capitolo, parte, allegato, appendice]
  table: [tabella, tavola, prospetto]
  figure: [figura, grafico, mappa]
  note: [fonte, fonti, nota]
  own_work: [elaborazione propria, nostra elaborazione]
  contents: [indice, sommario, indice delle figure, indice delle tabelle]
  summary: [riassunto, sintesi]
  keywords: [parole chiave]
  introduction: [introduzione]
  results: [discussione, risultati]
  conclusions: [conclusione, conclusioni, considerazioni conclusive]
  of: [di, del, della]
  outlook: [prospettive]
  references: [bibliografia, riferimenti bibliografici]
  appendix: [allegato, allegati, appendice]
  end_matter: [ringraziamenti, glossario, conflitto di interessi]

# Financial and bank statements, and listings.
statement:
  total: [totali, riporto]
  reference: [nota, note, pagina, codice, conto, rif., n.]
  period: [al, per]
  of: [di]
  terms: [attivo, passivo, attività, passività, patrimonio, ricavi, costi, proventi, oneri, debiti, crediti, utile, perdita,
    imposte, ammortamenti, immobilizzazioni, capitale, riserva, riserve, saldo, disponibilità, rimanenze, cassa, valore, fondo, fondi]
  for_all: [salvo diversa indicazione, se non diversamente, ove non diversamente, tutti gli importi, gli importi presenti]
  rounded: [arrotondati a]
  exception: [salvo, eccetto]
  shares: [azioni]
  per_share: [per azione]
  only_per_share: ['/^(?:utile|risultato) (?:\S+ ){0,3}per azione/']
  cents: [in centesimi]
  amount: [importo, valore, saldo]
  percent: [percentuale]
  rate: [tasso, aliquota, vita utile]
  count: [numero, quantità]
  counted: ['/^numero (?:\w+ ){0,2}d/', '/^dipendenti(?= \(|,|$)/']
  maybe_no_money: [diluito, base, azioni, dipendenti]
  bank: [estratto conto, conto corrente, saldo iniziale]
  card: [limite di utilizzo, rata minima]
  balances:
    opening: [saldo iniziale, saldo precedente]
    closing: [saldo finale, nuovo saldo]
  carried: [riporto, saldo al]
  columns:
    debit: [dare, addebiti, uscite]
    credit: [avere, accrediti, entrate]
    amount: [importo]
    balance: [saldo]
    date: [data, valuta]
    text: [descrizione, causale, operazione, operazioni]

# Invoices.
invoice:
  heading:
    title: [fattura, fattura elettronica, fattura proforma, fattura accompagnatoria,
      fattura immediata, fatt, parcella, fatturazione]
    credit: [nota di credito]
    paper: [ricevuta, documento]
    number: [numero, n.ro]
    date: [data, del]
    issued: [emissione, emessa]
    link: [di, della, il, lì, li]
    refers: [rif, riferimento, vostra, precedente, storno]
  honorifics: [sig, sig.ra, signor, signora]
  other_dates: [data, scadenza, consegna, ordine, stampato]
  days: [giorni, gg]
  totals:
    total: [totale, importo totale, tot]
    gross: [lordo, complessivo, ivato]
    amount: [importo]
    own: [ricevuta, fattura, documento, parcella]
    due: [a pagare, da pagare, dovuto, da versare, da corrispondere]
    net: [imponibile, subtotale, esclusa, escl, senza, parziale, merce]
    with: [inclusa, compresa]
    contains: [di cui]
    tax: [imposta, imposte]
    discount: [sconto, sconti, abbuono, promozioni]
    charge: [spese, spedizione, trasporto, bollo, cassa, rivalsa, contributo]
    rounding: [arrotondamento]
    paid: [pagato, acconto, anticipo, versato]
    earlier: [precedente, insoluto]
    offer: [entro]
    withheld: [ritenuta, ritenuta d'acconto, ritenuta di acconto]
    link: [di, della, del]
  currency: [importi in]
  columns:
    description: [descrizione, causale, dettaglio, voce, voci]
    article: [articolo, prodotto, servizio, prestazione]
    quantity: [quant, quantità, q.tà, qtà, q.ta, ore]
    price: [prezzo, prezzo unitario, tariffa]
    amount: [importo, totale, prezzo totale, imponibile, valore]
    net: [esclusa]
    gross: [lordo, ivato, inclusa]
    tax: [imposta, aliquota]
    discount: [sconto, sconti, sc]
    code: [codice, cod, data]
  carried: [a riportare, riporto]
  parties:
    sender: [da, fornitore, mittente, emittente, cedente, prestatore, venditore, venduto da]
    recipient: ['/spett(?:\.le|abile)?/', cessionario, committente, intestatario, destinazione,
      luogo di destinazione, fatturare a, fatturazione, spedizione, consegna,
      '/(?:egr|gent\.m[oa]|sig(?:\.ra)?)\.?(?= |$)/']
    payee: [intestato a, beneficiario]
    name: [nome, denominazione, ragione sociale]
    link: [dati, indirizzo, indirizzo di, merce]
  closing: [saluti]
  registers: [rea, r.e.a, registro imprese, reg. imp, capitale sociale, cap. soc, sede legale,
    iscritta]
  tax_numbers: [p.iva, p. iva, partita iva, p.i, c.f, codice fiscale]
  contacts: [telefono, cell, pec]
  banks: [banca]
  not_names: [pag, pagata, grazie, cortesia, amministrazione]
  legal_forms: ['/s\.?r\.?l\.?s?|s\.p\.a|(?-i:SpA|SPA)|s\.?n\.?c|s\.a\.s/']
  streets: [via, viale, piazza, corso, largo, vicolo, strada, località]

# Forms, bundles and running text.
form:
  continued: [segue, continua, riporto]
  goes_on: [pagina seguente, pagina successiva, sul retro]
  nouns: [nome, cognome, indirizzo, residenza, data, nascita, numero, codice, cap, città, comune,
    provincia, paese, telefono, firma, nazionalità, cittadinanza, professione, età, sesso, importo,
    dati]
  modifiers: [postale, fiscale, attuale, luogo, completo]
  joiners: [di, del, della, e, o, per, se]
  nothing: [nessuno, nessuna, non applicabile]
  restricting: [solo, soltanto, salvo, eccetto, escluso, esclusa, a condizione, con riserva,
    provvisorio, stimato, non si applica, non include, non comprende]
  pointing: [il, la, i, le, questo, questa, questi, queste, tale, tali, tutti i]
  such_an_amount: [importo, importi, somma, prezzo, prezzi, valore, valori, cifra, cifre]
  such_a_date: [data, termine]

# Quantities in tables and prose.
quantities:
  # For tables, and what restricts a value. Sentences are not read in this language.
  neutral: [tabella, grafico, anno, unità, valore, categoria, dati, ripartizione]
  comparison: [rispetto a, rispetto al, in confronto a, contro]
  including: [incluso, inclusi, compreso, compresi]
  excluding: [escluso, esclusi, esclusa, escluse, senza, tranne, al netto di]
  circumstance: [secondo, nonostante, a causa di, grazie a]
  source: [fonte, fonti]
  in_all: [in totale, complessivamente]
  percent: [per cento]
  modal: [potrebbe, potrebbero, dovrebbe, dovrebbero, sarebbe]
  negation: [invece]
  months: [gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre,
    novembre, dicembre]
  table: [tabella, tavola]
  figure: [figura, grafico]
  appendix: [allegato, allegati, appendice, bibliografia, glossario]
  the_figures: [i dati, questi dati, i valori, questa tabella]
  left_out: [non incluso, non inclusi, non considerato, non considerati]
  only: [soltanto, solamente, esclusivamente]

# Charts.
chart:

# Titles, authors and imprints.
publication:
  by: [di]
  degrees: [Dott., Dott.ssa]
  particles: [da, de, del, della, di]
  no_person: [scuola, dipartimento, istituto, politecnico, agenzia, ministero, consiglio,
    commissione, fondazione, gruppo, comune, rapporto, relazione]
  authors: [autore, autori, autrice, autrici]
  written_by: [a cura di, redatto da, scritto da]
  other_roles: [ringraziamenti, grafica, contatti]
  published: ['/pubblicato(?: il| nel)?/', data di pubblicazione]
  history: [ricevuto, accettato]
  imprint: [come citare]
  no_title: [prefazione, premessa, bozza]

# Questions and searches.
question:
  ordering: [rispondi, indica, spiega, usa, utilizza, arrotonda, per favore, se]
  explaining: [perché, motivo, motivi]
  stop_words: [al, alla, che, chi, da, dal, dei, del, dell, della, delle, di, è, gli, il, in, la,
    le, lo, nel, nella, perché, qual, quale, quali, quando, quanta, quante, quanti, quanto, si,
    sono, stata, stato, su, un, una]
  asking: [importo, valore, numero, ammonta, ammontava, previsto, prevista, anno, secondo, dimmi,
    emessa, comune, città, società, azienda, con]
  phrases: [all'anno]
  versus: [tra, rispetto a]
  after_head: [di, del, della, da, verso]
  wants:
    amount: [quanto, quanta]
    count: [quanti, quante]
    date: [quando]
    place: ['/^dove/', luogo, indirizzo]
    person: [chi, emittente]
    reason: [perché, causa, motivo]
  synonyms:
    use: [consumi, consumato, fabbisogno]
    bill: [fattura, fatture]
    total: [totale, complessivo]
  instructions: [quale, quali, quando, quanto]

teach:
  synonyms:
    number: [numero, nr, riferimento, codice]
    date: [data, giorno]
    issue: [emissione, emesso, rilascio]
    start: [inizio, decorrenza, dal]
    end: [fine, termine]
    due: [scadenza]
    birth: [nascita, nato, nata]
    total: [totale, somma]
    amount: [importo, valore, prezzo, costo]
    quantity: [quantità, qtà, pezzi]
    customer: [cliente, acquirente, destinatario]
    supplier: [fornitore, venditore, produttore]
    product: [prodotto, articolo, descrizione]
    place: [luogo, indirizzo, sede]
