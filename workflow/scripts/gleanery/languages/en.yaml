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

# Numbers, dates, scales and currencies, beyond what CLDR knows.
values:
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
    100000: [lakh, lakhs, lacs]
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
      Member FDIC, Internal Revenue Service, I.R.S. Employer, Form 10-K, Form 10-Q]
    CAD: ['/(?-i:[ABCEGHJ-NPRSTVXY]\d[A-Z] \d[A-Z]\d\b)/', Canada Revenue Agency, GST/HST]
    AUD: ['/(?-i:A\.?[BC]\.?N\.?):? ?\d\d/', '/(?-i:(?:NSW|VIC|QLD|TAS|ACT),? [2-7]\d{3}\b)/']
    NZD: [NZBN, '/(?:Auckland|Wellington|Christchurch),? [0168]\d{3}\b/']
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
    t: [tonne, tonnes, metric ton, metric tons, metric tonne, metric tonnes]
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

# Captions, notes and other parts of a page.
parse:

# Financial and bank statements, and listings.
statement:
  total: [carried forward, brought forward]

# Invoices.
invoice:

# Forms, bundles and running text.
form:

# Quantities in tables and prose.
quantities:

# Charts.
chart:

# Titles, authors and imprints.
publication:

# Questions and searches.
question:
