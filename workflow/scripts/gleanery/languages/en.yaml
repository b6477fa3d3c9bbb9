# English words. model/lexicon.py says how an entry is matched.
version: 1

# Words that several readers share.
common:
  # They tell the language. One that two languages list tells neither.
  frequent: [the, and, of, to, for, with, that, this, are, from, by, be, which, or, at, is, in, as,
    on, was, has, have, not, will, your, our, you, a, an, per, date, total, invoice, amount, number,
    payment, due, balance, year, ended, statement, description, quantity, price, account]
  total: [total, totals, sum, grand total, in total, overall]
  subtotal: [subtotal, sub-total, sub total]
  continued: [continued, cont., cont'd, contd.]
  page: [page, pg., p.]
  page_of: [of]
  # The full stop after them ends no sentence.
  abbreviations: [inc, corp, ltd, co, /(?-i:No)/, nos, mr, ms, mrs, dr, st, jr, prof, approx, fig, vs, cf]
  # What a number after them belongs to, so that a full stop after that does end one.
  numbered: [table, figure, chapter, section]
  and: [and]
  or: [or]
  of_which: [of which, thereof]
  truths:
    "true": ["true", "yes", "1", x, ✓, ✔, ☒, ☑]
    "false": ["false", "no", "0", ☐]
  # After a hyphen at a line's end these show a shortened compound: `Strom- und Gasnetze`.
  after_shortened: [and, or, to, "&"]
  # What spreadsheets and people write into a cell that has no value.
  blank_cells: ["-", –, —, n/a, "#n/a", na, nan, "null", none]
  # A spelling in a vocabulary also matches with these.
  endings: [s, es]

# Numbers, dates, scales and currencies, beyond what CLDR knows.
values:
  # Words that show the day to come first where a form has too few to tell its language.
  day_first: []
  # Whose month and currency names are taken from CLDR.
  locales: [en, en_GB, en_CA]
  qualifiers:
    at_most: [≤, <=, up to, at most, no more than, not more than]
    at_least: [≥, ">=", at least, no less than, not less than]
    below: [<, less than, fewer than, below, under]
    above: [">", more than, above, over]
    about: ["~", ≈, about, around, approx., approx, approximately, roughly, nearly, almost, circa]
  # Between the ends of a range or a period.
  up_to: [to, through, thru, until, till]
  scales:
    1000: [thousand, thousands]
    100000: [lakh, lakhs, lac, lacs]
    1000000: [million, millions, mn, mln, mln., mill.]
    10000000: [crore, crores]
    # With a capital, the singular is German for a trillion.
    1000000000: ['/(?-i:billion|BILLION)/', billions, bn, bln]
    1000000000000: [trillion, trillions]
  # Letters that are scales only where they touch a currency, and only in this case: `k€`, `$5m`.
  scale_prefixes:
    1000: [k, K]
    1000000: [m, M]
  scale_suffixes:
    1000: [k, K]
    1000000: [m, M, mm, MM]
    1000000000: [b, B]
  # Before the unit that a heading sets.
  stated_in: [in]
  sides:
    credit: [CR, Cr, cr]
    debit: [DR, Dr, dr, DB, OD]
  # Only in a cell that holds an amount with cents and nothing else.
  side_letters:
    credit: [C]
    debit: [D]
  percent: [percent, per cent]
  # Every other ISO 4217 code counts only beside an amount, as it may be a word: `TOP 10`.
  currency_codes: [USD, EUR, GBP, CHF, JPY, CNY, INR, CAD, AUD, NZD, SGD, HKD, SEK, NOK, DKK, ISK,
    PLN, CZK, HUF, RON, BGN, HRK, RSD, UAH, TRY, RUB, BRL, MXN, ARS, CLP, ZAR, NGN, EGP, KES, KRW,
    TWD, ILS, AED, SAR, QAR, KWD, THB, IDR, MYR, VND, PKR, LKR, BDT, XOF, XAF, XPF, TND, DZD]
  # By code, or by family where several currencies share the spelling.
  currencies:
    USD: [US$, U.S.$, U$S, USD$, US dollar, US dollars, U.S. dollar, U.S. dollars,
      United States dollar, United States dollars]
    CAD: [C$, CAD$, CDN$, Cdn$, Can$, CAN$]
    AUD: [AU$, AUD$]
    SGD: [S$, SG$]
    EUR: [€, euro, euros, Eur]
    GBP: [£, pound sterling, pounds sterling]
    CNY: [RMB, renminbi, yuan]
    JPY: [yen, Yen, 円]
    PLN: [zł]
    CZK: [Kč]
    TRY: [₺]
    RUB: [₽]
    UAH: [₴]
    NGN: [₦]
    THB: [฿]
    dollar: [$, dollar, dollars]
    yen: [¥, ￥]
    rupee: [Rs, Rs., ₨, rupee, rupees]
    crown: [kr, kr., Kr., kroner, kronor]
  currencies_beside_amounts: {MYR: [RM]}
  currency_families:
    dollar: [USD, CAD, AUD, NZD, SGD, HKD, TWD, MXN, ARS, CLP, COP, UYU, DOP, JMD, TTD, BBD, BSD,
      BZD, BMD, KYD, XCD, FJD, NAD, BND, GYD]
    yen: [JPY, CNY]
    rupee: [INR, PKR, LKR, NPR, MUR, SCR]
    crown: [SEK, NOK, DKK, ISK]
    franc: [CHF, XOF, XAF, XPF]
    peso: [MXN, ARS, CLP, COP, UYU, DOP, PHP]
  # Shortly before the currency that a document says its amounts are in.
  currency_declared: [expressed in, presented in, stated in, reported in, shown in, quoted in,
    payable in, billed in, amounts in, amounts are in, amount in, figures in, figures are in,
    prices in, prices are in, presentation currency, reporting currency, invoice currency,
    account currency, '/currency ?:/', '/^currency/']
  # Addresses, tax numbers and authorities that show where a document is at home.
  currency_homes:
    USD: ['/(?<=[a-z,] )(?-i:(?:A[KLRZ]|C[AOT]|DC|DE(?= 19)|FL|GA|HI|I[AL]|IN(?= 4[67])|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|PA|RI|S[CD]|T[NX]|UT|V[AT]|W[AIVY]),? \d{5}(?:-\d{4})?\b)/',
      '/(?:Alabama|Alaska|Arizona|Arkansas|California|Colorado|Connecticut|Delaware|Florida|Georgia|Hawaii|Idaho|Illinois|Indiana|Iowa|Kansas|Kentucky|Louisiana|Maine|Maryland|Massachusetts|Michigan|Minnesota|Mississippi|Missouri|Montana|Nebraska|Nevada|New (?:Hampshire|Jersey|Mexico|York)|Carolina|Dakota|Ohio|Oklahoma|Oregon|Pennsylvania|Rhode Island|Tennessee|Texas|Utah|Vermont|Virginia|Washington|Wisconsin|Wyoming|D\.C\.),? \d{5}\b/',
      '/(?<=[a-z\d], )(?-i:USA)/', Member FDIC, Internal Revenue Service, I.R.S. Employer, Form 10-K, Form 10-Q]
    CAD: ['/(?-i:[ABCEGHJ-NPRSTVXY]\d[A-Z] \d[A-Z]\d\b)/', Canada Revenue Agency, GST/HST]
    AUD: ['/(?-i:A\.?[BC]\.?N\.?):? ?\d\d/', '/(?-i:(?:NSW|VIC|QLD|TAS|ACT),? [2-7]\d{3}\b)/']
    MXN: ['/(?-i:RFC):? ?[A-Z]{3,4}\d{6}/']
    ARS: ['/(?-i:C\.?U\.?I\.?T)/']
    NZD: [NZBN, '/\b\d\d[ -]\d{4}[ -]\d{7}[ -]\d{2,3}\b/',
      '/GST\D{1,20}\d{2,3}[ -]\d{3}[ -]\d{3}(?![ -]?\d)/',
      '/(?:Auckland|Wellington|Christchurch),? [0168]\d{3}\b/']
    SGD: ['/Singapore,? \(?\d{6}\b/', '/(?-i:UEN)/']
    HKD: ['/(?:Central|Kowloon|Wan ?chai|Bay),? Hong Kong/']
    INR: [GSTIN, CGST, SGST, IGST, IFSC,
      '/(?:India|Delhi|Mumbai|Bangalore|Bengaluru|Chennai|Kolkata|Gurgaon|Karnataka|Maharashtra|Haryana)[ ,-]+\d{3} ?\d{3}\b/']
    SEK: [Bankgiro, '/(?-i:SE)\d{10}01\b/']
    NOK: [Foretaksregisteret, '/(?-i:NO) ?\d{9} ?MVA/']
    DKK: ['/(?-i:CVR)/']
  months:
    9: [sept]
  ordinal_endings: [st, nd, rd, th]
  # Between the day, the month and the year.
  date_fillers: [day of, day, of]
  before_time: [at]
  after_time: [h]
  # Names of units by their symbol, in any case. Those of Wh, W, J and t may have a prefix.
  units:
    Wh: [watt hour, watt hours, watt-hour, watt-hours]
    W: [watt, watts]
    J: [joule, joules]
    t: [tonne, tonnes, ton, tons, metric ton, metric tons, metric tonne, metric tonnes]
    short_ton: [short ton, short tons]
    Btu: [btu, btus]
    MMBtu: [mmbtu, mmbtus]
    therm: [therms]
    kg: [kilogram, kilograms]
    lb: [lbs]
    ha: [hectare, hectares]
    l: [litre, litres, liters]
    m: [metres, meters]
    km: [kilometres, kilometers]
    m2: [m², square metres, square meters]
    km2: [km²]
    m3: [m³, cubic metres, cubic meters]
    percent: ["%"]
    percentage_point: [percentage point, percentage points]
    # No other unit is spelt like these, so their letter case is free.
    kWh: [kwh]
    MWh: [mwh]
    GWh: [gwh]
    TWh: [twh]
  unit_prefixes: {k: [kilo], M: [mega], G: [giga], T: [tera], P: [peta]}
  # As in `kWth` and `kWp`.
  unit_subscripts: [th, th., el, el., peak, p]
  greenhouse_gas: [GHG]
  equivalent: [equivalent, equivalents, eq, eq., e]
  per: [per]
  year: [a, year, yr, y, annum]
  yearly: [annually, a year]
  # `per year and ...`
  per_head: [person, capita]

# For telling whether a label governs the value that a model points at.
model:
  small:
    # Before a value, these deny it or make it a supposition.
    doubts: [not, "no", never, neither, nor, if, unless, would, could, might, previously, formerly,
      former, previous, old, example, unlike, instead, suppose]
    verbs: [is, are, was, were, be, been, shall, will, amounts, equals]
    joints: [and, or, but, which, that, while]
    # They leave the meaning of a label as it is.
    articles: [the, a, an, its, their, his, her, our, your, this, these, agreed, current, daily,
      weekly, monthly, quarterly, annual, yearly, day, week, month, year]
    links: [of, "on", at, by, to, in, for, with, from, per, as, about]
  # After a value, these narrow it to a case.
  restrictions: [for, if, unless, until, except, when, provided]
  year: [year]
  counts: [one, two, three, four, five, six, seven, eight, nine, ten, twelve, fourteen, fifteen,
    twenty, thirty, sixty, ninety]

# Captions, notes and other parts of a page.
parse:
  # The letters with accents, if each plain letter has at most one such form.
  accents: []
  no_value: ['/n\.?/?a\.?/']
  # Scales that are abbreviated in cells.
  scales: []
  chapter: [chapter, part, appendix, annex]
  before_caption: [supplementary, appendix]
  table: [table, tab.]
  figure: [figure, fig., chart, diagram, graph, map]
  # A caption that may be a table's or a figure's.
  exhibit: [exhibit]
  note: [source, sources, note, notes]
  own_work: []
  contents: [contents, table of contents, list of figures, list of tables]
  # The headings of the parts of a paper or report. An early `summary` is an abstract.
  abstract: [abstract, executive summary, management summary, '/summary for policy ?makers/']
  run_in: [abstract]
  summary: [summary]
  keywords: [keywords, key words, keyword, index terms]
  introduction: [introduction]
  results: [discussion, results]
  conclusions: ['/(?:(?:main|general|overall) )?conclusions?/', concluding remarks, final remarks]
  of: [of, for]
  outlook: [outlook, future work]
  references: ['/(?:list of )?references?(?: list| and notes| cited)?/', bibliography, works cited,
    literature cited, literature]
  appendix: [appendix, appendices, annex, annexes]
  supplement: ['/(?:supplementary|supplemental|supporting) (?:materials?|information|data|notes?)/']
  end_matter: ['/acknowledge?ments?/', '/funding(?: information| sources?| statement)?/',
    '/(?:declarations? of )?(?:competing|conflicts? of) interests?(?: statement)?/', declaration,
    declarations, '/(?:credit )?author(?:s.?|ship)? contributions?(?: statement)?/',
    about the author, about the authors,
    '/(?:data|code)(?: and (?:code|data))? availability(?: statement)?/', ethics statement,
    ethics approval, additional information, orcid, glossary, index, imprint]

# Financial and bank statements, and listings.
statement:
  total: [carried forward, brought forward]
  # The header of a column of numbers that point at notes, pages or accounts.
  reference: [note, notes, note(s), note no., note ref., notes ref., ref, ref., reference, page, page no., page number, code, codes,
    schedule, exhibit, account no., acct., check no., cheque no., no., item]
  # A line under a title that gives its period.
  period: [for the, as of, as at, year ended, years ended, at]
  of: [of]
  # Words of accounts, by which a table without a currency is known to hold money.
  terms: [asset, assets, liabilities, equity, revenue, revenues, sales, income, expense, expenses, expenditure, cost,
    costs, profit, loss, cash, tax, taxes, receivable, receivables, payable, payables, depreciation, interest,
    balance, loans, debt, payment, payments, fees, deposit, deposits, withdrawals, wages, salaries, reserves,
    investments, securities, derivatives, provisions, borrowings, gains, losses, goodwill, impairment, dividends]
  # In a note that sets the unit for the rest of the document.
  for_all: [unless otherwise, except where otherwise, except as otherwise, unless stated otherwise,
    unless indicated otherwise, except as noted, tabular, '/notes to [\w ]*statements[^.]{0,60}\(/',
    '/all (?:\w+ ){0,5}(?:amounts|figures)/']
  rounded: [nearest]
  nil: [nil]
  exception: [except, unless]
  except_shares: ['/except\b[^;)]*?(?<!per )(?<!per-)(?<!per common )\b(?:shares?|units?)/']
  shares: [share, shares, units, options, awards, stock]
  per_share: ['/per\b[\w\s-]{0,30}\b(?:share|unit|ADS|security)/', per-share, EPS]
  only_per_share: ['/^(?:(?:basic|diluted|and|net|adjusted) )*(?:earnings|loss|income|profit|\(loss\)|[ /])+ per (?:\w+ )?share/']
  cents: ['/(?:\(|\bin |[-–,] |^)(?:\w+ )?(?:cents?|pence|p\))/', cents per, pence per, ¢]
  # In the header of a column.
  amount: [amount, amounts, value, cost, balance, capital, income, expense, interest paid]
  price: [exercise price, average price, price paid, share price, '/(?:average|avg\.?)[\w\s-]{0,20}fair value/']
  percent: ["%", percent, percentage, per cent, bps]
  basis_points: [bp, bps]
  rate: [rate, rates, ratio, yield, margin, coupon, life, lives, term, '/\(?in years|\(years/', maturity date, multiple, points]
  count: [shares, units, number, no. of, quantity, options, warrants, awards, holders, count, employees, '/#/',
    '/\bNo\.$/']
  # In the label of a row.
  counted: ['/^[^\d$]*\b(?:weighted|average|number of)\b[^$]*\b(?:shares|units|options)/', '/^(?:\w+ ){0,2}shares (?:outstanding|used|in issue)/',
    '/^shares,? ?(?:\(|in )/', '/^(?:#|number|no\.) of/', '/^(?:employees|headcount)(?= \(|,|$| at )/', number of employees,
    '/^total (?:number of )?(?:shares|options|units)$/', unit sales, sales volume, daily volume, trading volume, units sold,
    '/\((?:number|units|FTEs?)\)$/']
  other_unit: [reward points, '/(?<![\d\s])\s%$/', '/(?:\bin |, |\()(?:%|per ?cent|percentages?)\)?$/', '/^(?:as )?(?:a )?(?:%|percent(?:age)?) of/', '/\((?:x|times|days|years|months|bps)\)$/',
    '/\((?:[^()]* )?(?:tonnes|tons|[kMGT]Wh?|barrels|M?boe|oz|ounces|sq\.? ?(?:ft|m)|square feet)\)/']
  maybe_no_money: [basic, diluted, dilutive, dilution, options, turns, shares, ratio, margin,
    '/(?<!exchange )\brate\b(?! (?:swap|contract|change|derivative|note))/', yield, number, employees, volume, days, per, average,
    stores, customers, subscribers, return on]
  # What shows a statement to be of a bank account, or of a card.
  bank: [account number, account no., sort code, IBAN, bank statement, account statement, statement of account,
    opening balance, BSB, money in, withdrawals]
  card: [credit limit, minimum payment, minimum amount due, payment due date, card statement]
  balances:
    opening: [opening balance, beginning balance, start balance, starting balance, previous balance, balance forward,
      balance brought forward, last month's balance, last statement balance, previous statement balance]
    closing: [closing balance, ending balance, end balance, new balance, balance carried forward, current balance,
      statement balance, total amount due, outstanding balance, total outstanding]
  # A balance that may open or close a statement, or a page of it.
  carried: [brought forward, carried forward, balance b/f, balance c/f, balance on, balance as of, balance as at]
  # In the header of a list of transactions, or in the heading of a part of it.
  columns:
    debit: [debit, debits, withdraw, withdrawal, withdrawals, money out, paid out, payments out, out, checks, cheques, purchases,
      charges, fees, subtractions, dr]
    credit: [credit, credits, deposit, deposits, money in, paid in, payments in, receipts, additions, '/^in$/', cr]
    amount: [amount]
    balance: [balance]
    date: [date, dates]
    text: [description, details, particulars, narration, narrative, transaction, transactions, payee, merchant, memo, remarks]

# Invoices.
invoice:
  no_tax: [reverse charge, vat exempt, exempt from vat, not vat registered, no vat]
  # Captions of its number and date. A meaning `a_b` is for a compound word that says both.
  heading:
    title_number: [invoiceno, invoicenumber]
    yours: [your, '/re(?![\w.-])/']
    title: [invoice, tax invoice, vat invoice, gst invoice, sales invoice,
      commercial invoice, inv, proforma invoice, debit note, vendor bill, bill of supply,
      service invoice, retail invoice, customer invoice, final invoice, fee note]
    credit: [credit note, credit memo, credit invoice]
    paper_receipt: [receipt]
    paper: [bill, billing, document, doc, statement, folio]
    number: [number, no, nr, num, nbr, id, reference, ref, '/[#№]|n ?[°º]/']
    date: [date, dated, tax point, tax date]
    settled: [date paid, paid on, payment date, date of payment]
    issued: [issue, issued, issuance, created, creation]
    link: [of, the, on, from, and, time]
    refers: [original, previous, prior, last, related, for, against, replaces, cancels, to]
  # Nobody puts these before their own name.
  honorifics: [mr, mrs, ms, miss, attn, attention, fao]
  # Before a date that is not the bill's own, however much they look like a town.
  other_dates: [date, due, delivery, delivered, shipped, order, ordered, paid, printed, until, by, period]
  # In terms of payment.
  days: [days, day]
  # Captions of the figures under the items. `with` and `net` also say that tax is in or out.
  totals:
    total: [total, totals, sum, total price, total cost, total charges, order total,
      contract total]
    gross: [gross, grand total, current charges, new charges]
    amount: [amount, value]
    own: [receipt, invoice, credit note, credit, bill]
    due: [due, balance, payable, to pay, to be paid, please pay, outstanding, owing]
    net: [net, nett, subtotal, sub-total, sub total, untaxed, taxable, excl, excluding, exclusive,
      ex, exc, before, without, pre-tax, base]
    with: [incl, including, inclusive, inc, with, after, included]
    contains: [includes, contains, of which, thereof]
    tax: [tax, taxes, vat, gst, hst, pst, qst, cgst, sgst, igst, g.s.t, v.a.t]
    discount: ["discount*", coupon, "promo*", rebate, voucher, "allowance*", savings]
    charge: [shipping, freight, delivery, postage, handling, carriage, fee, fees, "surcharge*",
      "s&h", tip, gratuity]
    rounding: [rounding, round off, rounded]
    paid: [paid, payment, payments, deposit, prepaid, prepayment, advance, received, credits,
      applied]
    earlier: [previous, prior, past due, overdue, brought forward, balance forward, opening,
      arrears, last bill]
    offer: [early, prompt, if paid, within, cash discount, late]
    withheld: [withholding, withheld, retention, retainage, commission, tds]
    link: [for, this, the, of, on, by, in, your, now, is, all, our]
  # Captions of the currency of all amounts.
  currency: [currency, amounts in, amounts are in, prices in, prices are in]
  # Heads of the columns of items. An `article` is the description unless there is another.
  columns:
    description: [description, descriptions, item name, charge name, details, particulars,
      activity]
    article: [item, items, product, products, service, services, title, name, goods, task, work]
    quantity: [quantity, qty, qnty, hours, hrs, units, days, shipped]
    price: [price, unit price, unit cost, rate, each, cost, per unit, unit net price]
    amount: [amount, total, line total, total price, total cost, extended, ext, ext price,
      extended price, extension, subtotal, sub total, value, sum, charge, charges]
    net: [net, excl, ex, exclusive, excluding, before, without, taxable]
    gross: [gross, incl, inc, including, inclusive]
    tax: [tax, vat, gst, cgst, sgst, igst]
    discount: [discount, disc]
    code: [code, no, number, id, sku, ref, '/#/', date, period, hsn, sac]
  # A sum that is taken to the next page.
  carried: [carried forward, brought forward]
  # Captions of names and addresses.
  parties:
    sender: [landlord, provided by, from, bill from, biller, exporter, consignor,
      contractor, billed from, invoice from, seller, sold by,
      supplier, vendor, provider, service provider, issued by, issuer, billed by, merchant]
    recipient: [to, bill to, billed to, billing to, invoice to, invoiced to, invoice for,
      issued to, sold to, ship to, shipped to, deliver to, delivered to, send to, buyer, purchased by, ordered by, customer,
      client, recipient, consignee, purchaser, attn, attention, c/o, c/-, billing, shipping,
      delivery, service address, site, agency, advertiser, guest, patient, tenant, payer,
      prepared for]
    payee: [payable to, pay to, send payment to, send payments to, mail payment to, remit payment to,
      make checks payable to, make cheques payable to, remittance, remit to, remit, account holder, account name, beneficiary, payee]
    name: [name, company]
    link: [address, details, information, info]
  slips: [payment advice, remittance advice, payment slip, remittance slip]
  # The sender's name follows these.
  closing: [regards, sincerely, yours faithfully]
  # What a firm must say of itself, and seldom says of its customer.
  registers: [registered, company no, company number, company reg, reg no, incorporated]
  tax_numbers: [vat, gst, abn, acn, gstin, ein, tax id, tin]
  contacts: [phone, ph, tel, telephone, fax, mob, mobile, email, e-mail, web, website]
  # These make an address of a name without `www.`: `alder.com`.
  top_level_domains: [com, net, org, eu, io, at, be, ch, de, fr, nl]
  banks: [bank, banking, swift, bic]
  # Words of lines that look like names.
  not_names: [order, contract, quote, estimate, receipt, statement, confirmation, page, copy, original, duplicate, paid, draft, logo, thank, thanks, dear, terms,
    summary, notes, attn, confidential, limited time,
    administration, department, accounts payable, accounts receivable]
  legal_forms: [ltd, limited, pty ltd, pty limited, pte ltd, pvt ltd, private limited, inc,
    incorporated, llc, llp, plc, corp, corporation, '/co(?![-\w])/', '/(?-i:L\.?P)/']
  streets: [street, st, road, rd, avenue, ave, lane, ln, drive, dr, boulevard, blvd, way, place,
    square, court, parkway, highway, suite, floor, level, po box, p.o. box, private bag]

# Forms, bundles and running text.
form:
  # A page of a bundle says that it continues another, or that another continues it.
  # A bank statement's first page has a balance brought forward too.
  continued: [continued, cont'd, '/(?<!balance )brought forward/']
  goes_on: [next page, overleaf, reverse, on page]
  # What a label names. A caption that a spec does not list is known by them.
  nouns: [name, names, surname, address, addresses, address(es), date, dates, birth, number,
    '/(?<=\w )no/', id, code, zip, postcode, city, town, state, county, country, street, phone,
    telephone, fax, email, e-mail, signature, title, nationality, citizenship, occupation, age, sex,
    gender, status, type, amount, reference, ref, description, comments, remarks, information,
    details, purpose, relationship, period]
  # With those and these, a caption may be all there is of a phrase.
  modifiers: [first, last, middle, full, given, family, present, current, former, previous,
    permanent, home, business, work, mailing, billing, postal, residence, mobile, cell, contact,
    marital, start, end, due, place, year, job, account, registration, suite, initial]
  joiners: [of, and, or, the, for, to, in, on, at, by, if, with, from]
  # An entry that leaves a place empty.
  nothing: [n/a, na, none, nil, not applicable]
  # They set a condition on the value that they stand by.
  restricting: [only, except, excluding, excludes, excl., unless, subject to, provided that,
    provisional, provisionally, estimated, estimate, not including, does not include,
    does not apply, not valid, up to, at least, at most, pending, waived, exclude, exclusive of, do not include,
    not included, may change]
  # How a sentence speaks of a value near it: `This amount ...`.
  pointing: [the, this, that, these, those, all, such, said]
  such_an_amount: [amount, amounts, figure, figures, sum, sums, price, prices, value, values, total, totals,
    rate, rates, number, numbers]
  such_a_date: [date, dates, deadline]

# What `gleanery learn` takes for the same in two labels. `general` words tell labels little apart.
teach:
  synonyms:
    number: [number, "no", nr, num, "#", id, identifier, ref, reference, code]
    date: [date, dated, day, "on", dt]
    issue: [issue, issued, issuance, created, prepared, written, drawn]
    revision: [revision, revised, updated, rev, amended, modified, version]
    start: [start, starts, starting, begin, begins, commencement, commences, from, effective, since]
    end: [end, ends, ending, expiry, expires, expiration, exp, until, till, through, thru, before]
    due: [due, payable, deadline, owing, outstanding, pay]
    birth: [birth, born, dob, birthday, birthdate]
    total: [total, sum, overall, grand]
    amount: [amount, amt, value, charge, charges, fee, fees, cost, costs, price]
    quantity: [quantity, qty, count, units, pieces, pcs]
    customer: [customer, client, buyer, purchaser, consignee, recipient, bill, billed, sold]
    supplier: [supplier, vendor, seller, shipper, sender, consignor, provider, manufacturer, maker,
      producer]
    company: [company, firm, business, organisation, organization, employer]
    holder: [holder, owner, insured, policyholder, licensee, applicant, member, proprietor]
    employee: [employee, staff, worker, personnel]
    student: [student, pupil, learner, candidate, participant, trainee]
    tenant: [tenant, lessee, renter, occupant]
    landlord: [landlord, lessor]
    doctor: [doctor, physician, clinician, practitioner]
    inspector: [inspector, inspected, examiner, examined, tester, tested, technician, engineer,
      analyst, assessor, checked]
    product: [product, item, article, goods, material, substance, trade, description, part]
    batch: [batch, lot]
    sample: [sample, specimen, sampled, sampling, collected, collection, taken]
    result: [result, outcome, verdict, finding, measured, reading]
    test: [test, analyte, parameter, analysis, examination, assay]
    place: [place, location, site, address, premises, property]
    phone: [phone, telephone, tel, mobile]
    weight: [weight, wt, mass]
    delivery: [delivery, delivered, shipped, ship, shipment, shipping, dispatch, dispatched]
    order: [order, po, purchase]
    tax: [tax, vat, gst]
    wage: [wage, wages, salary, earnings]
    job: [job, position, occupation, role, profession]
    equipment: [equipment, device, instrument, machine, appliance, asset]
    serial: [serial, sn]
    permit: [permit, licence, license]
    remarks: [remarks, remark, comments, comment, notes, note, observations]
  general: [number, date, name, amount]

# Quantities in tables and prose.
quantities:
  # Words that carry no meaning of their own.
  small: [the, a, an, of, and, or, for, by, to, from, at, in, on, with, as, per, all, it, its, this,
    these, that, while, which, about, around, between, since, after, before, under, over, during,
    through, if, when, then, we, our, they, their, is, are, was, were, be, been, has, have, had, s,
    within, across, into, only, also, both, each, than, vs, fy, cy, no, who, whose, where, but, so,
    such, there, will, would, being, among, via, up, out]
  article: [the, a, an, all, our, its, their]
  of: [of]
  within: [for, from, in, at, by, within, across]
  for: [for, from]
  with: [with, at]
  # Letters that end a word, or link the parts of a compound.
  joints: [s, es]
  # They turn the name of a place into an adjective or its genitive.
  of_a_place: [s]
  # Nouns that present a number and pick no part of it.
  neutral: [table, figure, fig, chart, exhibit, chapter, section, appendix, page, source, year, annual,
    annually, FY, CY, fiscal, calendar, period, time, level, value, unit, amount, quantity, category,
    categories, type, group, item, overview, summary, result, finding, trend line, breakdown,
    distribution, comparison, contribution, contributor, portion, proportion, majority, remainder,
    part, role, rank, inventory, inventories, data, estimate, analysis, report, study, plan, model,
    method, methodology, approach, indicator, metric, performance, key, absolute, historic,
    historical, thousand, million, billion, detail, note, third, quarter, half, equivalent, activity,
    activities, basis, case, scale, relative, class, classes, input, output, introduction, background, profile,
    calculation, accounting, progress, trend, ended, ending, end, boundary, context, purchased, based,
    modeled, modelled, pathway, milestone, snapshot, final, grid, unit of measure, measurement, UoM,
    on the other hand, with regard to, in line with, in terms of, in addition, for example, as a result,
    as a whole, most recent, financial, reporting, date, point, aspect, respect, context, purpose, order,
    description, name, parameter, variable, disclosure, information, statistics, details, highlight,
    focus, topic, theme, status, situation, evolution, development, composition, structure, split,
    allocation, classification, balance, sum, volume, magnitude, size, extent, bulk, lion's share, rest,
    fraction, order of magnitude, assessment, estimation, evaluation, assumption, framework, tool,
    document, graph, diagram, annex, column, row, list, see, shown, presented, categorized, categorised,
    broken down, disaggregated, divided, derived, deriving, arising, coming, covered, included, place,
    position, way, fact, view, term, month, decade, origin, cause, driver, impact, kind, form]
  # A noun of this form narrows a quantity only as its attribute.
  abstract: ['/\w{3,}(?:ison|sion|ness|ship|ysis|ance|ence)s?/']
  # Adjectives that say how much, or which one was meant.
  plain: [entire, whole, overall, combined, aggregate, large, larger, small, smaller, high, higher,
    highest, low, lower, lowest, main, major, primary, dominant, significant, single, second, next,
    remaining, associated, related, resulting, estimated, calculated, published, approx, reported, projected, expected,
    actual, local, same, similar, following, respective, approximate, gross, measured, attributable, generated,
    responsible, recent, latest, full, complete, general, various, different, relevant, important,
    substantial, considerable, notable, greatest, greater, leading, principal, key, predominant,
    corresponding, updated, revised, detailed, yearly, due, possible, likely, new, first, last]
  # Where a noun stands that narrows the quantity beside it.
  narrowing_nouns: [before]
  # They pick some of many.
  subset: [largest, smallest, biggest, oldest, newest, top, some, many, few, selected, several, most]
  # Of these, the largest is a whole class or the value itself.
  ranked: ['/(?:share|source|sector|contribut\w+|portion|part|category|emitter|consumer|user|percentage|component|driver)s?/']
  equates: [is, are, was, were, as, remains, remained]

  # What the noun phrase after them names is not what a value is about.
  comparison: [compared to, compared with, relative to, than in, since, versus, vs., vs,
    in comparison to, in comparison with]
  ranked_against: [ahead of]
  before_a_year: [than, below, above, over, against]
  including: [including, incl., includes]
  excluding: [excluding, excl., except, without, '/excludes?/', '/(?:do|does) not include/']
  circumstance: [according to, based on, despite, due to, because of, using, under]
  # In a caption, before what the table is broken down by.
  broken_down: [by]
  source: [source, sources]
  see: [see, source, figure, fig., table, e.g., i.e.]

  # Around a number.
  hedges: [a further, approx., about, around, approximately, roughly, nearly, almost, up to, just, only, over,
    more than, an estimated, a total of]
  by: [by, minus, plus, additional, '/(?:de|in)creased/', dropped, fell, rose, grew, declined, down,
    '/(?<!make )(?<!makes )(?<!made )(?<!making )(?<!add )(?<!adds )(?<!added )(?<!adding )up/']
  more_or_less: [more, less, higher, lower, above, below, greater, fewer]
  from: [from]
  to: ['/(?<!contributed )(?<!contributes )(?<!contribute )to/']
  at: [at]
  via: [via]
  formerly: [down from, up from, previously]
  until: [to, until, through]
  between: [between]
  joins_numbers: [to]
  respectively: [respectively]
  equals: [i.e., equivalent to]
  each: [each]
  in_all: [in all, in total]
  percent: [percent, per cent]
  # Before the whole of a share.
  share_in: [share of, percentage of, proportion of, contributor to, contribution to, source of]
  # What "falls" is lost, unless it falls "upon" something. English has no such verb.
  falls: []
  upon: []
  modal: [could, would, might, '/can(?! be (?:seen|observed|noted|found|attributed))/', if, should]
  negation: [not, instead]

  # Between a mass and what is weighed.
  amount_of: [of]

  # Between clauses and sentences.
  subordinate: [while, whereas, of which, which, followed by, compared]
  opens_afresh: [shows that, show that, indicates that, while, whereas, resulting in]
  gives_a_reason: ['/because(?! of)/', although, even though]
  relative: [which]
  whole_parts: [ward, wards]
  in_a_town: [in, town of]
  sets_apart: [besides, alongside, miss, misses, short of, unlike, compared]
  gives_way: [while, whereas, but, than, against]
  goes_on: [which, of this, of these, of that, this corresponds to, this represents, this is equivalent to]
  it: [it, they]
  # They point back at something narrower, unless one of `same_time` follows.
  anaphor: [here, these, this, those]
  sector: [sector, category]
  same_time: [scenario, year, period, inventory, report, basis]

  # They widen a sentence beyond what its paragraph is about.
  the_whole: [total, overall, citywide, community, all sectors]

  # "Tons" are metric or short, as the document says elsewhere.
  any_ton: ['/(?<!metric )(?<!short )tons?/']
  metric_ton: ['/metric\s+ton\w*/', tonnes]
  said_metric: ['/metric\s+ton\w*/']
  metric_sign: ['/(?-i:M?MT\s?CO\w*|[kM]?t\s?CO\s?[2₂]\w*)/']
  million: [million, millions of, mega]
  short_ton: ['/(?:short|US)\s+tons?/']

  # People, after and before their number.
  inhabitants: [inhabitants, residents]
  population: [population]

  # Time.
  balance: [inventory, inventory year, baseline, base year, reporting year, reporting period,
    '/(?:covers|data for) (?:the )?(?:calendar |fiscal |financial )?year/']
  past: [was, were, accounted, contributed, represented, made up, totaled, totalled, emitted,
    recorded, reported]
  months: [january, february, march, april, may, june, july, august, september, october, november, december]
  in_the_year: [in, for, by, in the year, in fy, in fiscal year, in calendar year]
  the_year: [the year]
  before_years: [year, in, by, for, since, fy]
  by_a_year: [by]
  named_year: [base year, baseline year, '/baseline(?= is|$)/', target year, inventory year, reporting year]
  is_the_year: [is, was, of]
  sets_a_year: ["refer*", data, figures, values, inventory]
  other_time: ['/years? (?:earlier|later|before)/', '/in the (?:previous|prior) year/', last year]

  # Tables and their notes.
  table: [table, tab., exhibit]
  figure: [figure, fig., chart]
  following: [following, below]
  appendix: [appendix, appendices, annex, references, glossary]
  the_figures: ['/(?:all|the|these) (?:\w+ )?(?:figures|values|numbers|totals)/', '/(?:the|this) table/']
  left_out: [not included, not counted, excluded, left out]
  only: ['/(?:only|solely)(?! (?:about|around|slightly)\b| \d)/']

# Charts.
chart:

# Titles, authors and imprints.
publication:
  by: [by]
  degrees: [Prof., Dr., '/(?-i:Ph\.?D|[MB]\. ?Sc|MSc|MD|ID|iD)\b\.?/']
  # Between the names of a list, beside `and`.
  between_names: [with, '/et al\b\.?/', '/(?:senior |student |life )?(?:member|fellow)/', IEEE]
  # Parts of a name that are spelt in lower case.
  particles: [al, ben, bin, da, das, do, dos, el]
  # No person has these in a name. A corpus adds the words of its subject.
  no_person: [universi*, "*institu*", department*, dept, school, college, facult*, "*center",
    "*centre", lab, labs, laborator*, academy, agency, ministry, office, council, commission,
    committee, foundation, association, group, team, bank, division, programme, project, research,
    science, sciences, engineering, tech, technolog*, consult*, analytics, partners, company,
    corporation, inc, ltd, llc, '/(?-i:AI)/', usa, uk, city, street, road, avenue, international,
    national, report, reports, paper, papers, study, edition, version, volume, series, summary,
    abstract, outlook, review, article, journal, access, draft, policy, policies, author, authors,
    editor, editors, correspond*, received, accepted, published, keywords, the, of, for, in, "on",
    to, our, your, we, what, why, how, after, "no"]
  # `Authors`, before a colon or alone on its line.
  authors: ['/(?:(?:lead|main|principal|contributing|coordinating|report|co-?) ?)*authors?(?:\(s\))?/']
  written_by: [prepared by, written by, authored by]
  other_roles: [acknowledg*, contact*, review*, edit*, layout, design*, cover, publish*, disclaimer,
    citation, suggested, please cite, supervis*]
  after_byline: ['/article ?info\w*/']
  after_abstract: [JEL, CCS concepts]
  academic: [universit*, "*institut*", doi]
  published: ['/published(?: online| on| in)?/', available online, online publication,
    publication date, date of publication]
  # These give the date of publication only at the start of a line or bracket.
  dated: [date, dated, this version, version of, release, released]
  after_place: []
  preprint: [preprint]
  history: [received, revised, accepted, submitted]
  volume: [vol, vol., volume]
  copyright: [copyright, (c)]
  imprint: [ISBN, ISSN, cite, citation]
  before_doi: ['/https?/', '/(?:dx\.)?doi(?:\.org)?/', digital object identifier]
  other_work: [zenodo, figshare, dryad, supplement*, data, code, et al]
  no_title: [foreword, preface, open, open access, draft, accepted manuscript,
    '/(?:(?:original|research|review|regular|technical|working|discussion|full length) )*(?:articles?|papers?|letters?|reviews?|reports?|research|perspective|analysis)(?: open)?/']
  publishers: [elsevier, sciencedirect, springer, springer nature, wiley, taylor & francis, sage,
    mdpi, frontiers, plos, iop publishing, de gruyter]
  masthead: [journal homepage, contents lists available, available online at]

# Questions and searches.
question:
  # Beside a question, a sentence that opens with one of these is an instruction.
  ordering: [answer, respond, reply, give, provide, state, say, tell, explain, mention, note, use,
    base, rely, consider, assume, ignore, round, express, format, calculate, compute, define,
    treat, keep, include, exclude, approach, address, "please", kindly, "if", otherwise, "do not",
    "don't", only, be, you, when answering, in your, for your]
  # These ask for reasons, which no table has.
  explaining: [why, explain, reason, reasons, drove, driver, drivers, driven, cause, caused]
  # Before a year, whole or short: `FY19`.
  year_marks: [FY, CY]
  # A measure of a part, or by a company's own definition, does not follow from its statements.
  narrowing: [segment, segments, division, divisions, region, regions, subsidiary, subsidiaries,
    product, products, brand, brands, business unit, business units, per unit, adjusted, adj,
    non-GAAP, organic, underlying, exclude, excluding, without, per share, pro forma]
  # In a question, or in the header of a statement's column.
  part_of_year: [quarter, quarters, quarterly, half-year, half year, first half, second half,
    '/(?:three|six|nine|(?<!\d)[369])[ -]months?/', '/[QH][1-4]|[1-4]Q|10-?Q/',
    '/(?:13|26|39|thirteen|twenty-six|thirty-nine)[ -]weeks?/']
  # Between a measure and whose it is: `the margin of cloud services`.
  belonging: [of, for]
  # There, these name nothing but the document's own subject and periods.
  itself: [last, latest, most, recent, previous, prior, current, past, fiscal, full, whole, entire,
    period, periods, first, second, third, fourth, two, three, six, nine, business, group]
  # After a comma, these start what only qualifies a row's label: `Receivables, net of …`.
  netted: [net, less]
  # Search leaves these out of a query.
  stop_words: [a, about, an, and, any, are, as, at, be, been, by, can, did, do, does, for, from,
    had, has, have, how, if, in, into, is, it, its, many, much, of, "on", or, than, that, the,
    their, there, these, they, this, to, was, were, what, when, where, which, who, whom, why, will,
    with, would]
  # These ask for a value without saying which. A record need not have them.
  asking: [high, large, big, amount, amounts, number, value, values, figure, figures, level, worth,
    expected, planned, projected, forecast, give, show, list, tell, find, me, us, we, our, you, i,
    please, all, get, reach, reaches, reached, come, comes, came, stand, stands, stood, say, says,
    said, stated, report, reports, reported, recorded, listed, shown, given, printed, mention,
    mentioned, according, document, issued, dated, happen, happened, occur, occurred, affected,
    involved, remain, remains, hold, holds, held, year, years, exactly, during, under, should,
    shall, could, each, both, town, city, municipality, company, compare, firm, cooperative,
    organisation, organization]
  phrases: [in total, as of, at the end of, year end, year-end, fiscal year, financial year,
    according to, per year, a year, annual, annually]
  # Stop words that change what is asked for.
  restricting: [than]
  versus: [versus, vs, compare, compared, between]
  # What comes after these only qualifies a label: `Cost of sales`.
  after_head: [of, for, from, to, per, "on", in, by, with, before, after]
  # What a question asks for. Names, labels and questions of fields are read the same way.
  wants:
    amount: [how much, how high, how large, how big, what amount]
    count: [how many]
    date: [when, date, what day, which day]
    place: [where, location, address, place]
    person: [who, whom, issuer, author, party, name]
    reason: [why, cause, reason]
  synonyms:
    use: [use, uses, used, usage, consume, consumes, consumed, consumption, burn, burns, burnt,
      burned, need, needs, needed, demand]
    emit: [emit, emits, emitted, emission, emissions]
    spend: [spend, spent, spending, expense, expenses, expenditure]
    owe: [owe, owes, owed, due, payable, payables]
    bill: [invoice, invoices, invoiced, bill, bills, billed, charge, charged]
    total: [total, overall, altogether]
    cause: [cause, causes, caused, reason]
  # A field's question gives these to a model, and no passage is found by them.
  instructions: [what, which, who, whom, whose, when, where, how, does, do, did, much, many, called,
    give, return, if, whether, any, example, "null", format]
  # What the English stemmer cuts from a short word.
  cut_endings: ["y", s, ed, ing]
  # Kinds of document. The word before one in a title is its topic.
  documents: [plan, strategy, inventory]
