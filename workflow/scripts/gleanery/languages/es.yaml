# Spanish words. model/lexicon.py says how an entry is matched.
version: 1

# Words that several readers share.
common:
  # They tell the language. One that two languages list tells neither.
  frequent: [el, la, los, las, y, de, del, en, un, una, por, con, para, se, como, más, su, sus, que,
    al, es, a, o, no, lo, le, son, este, esta, total, factura, fecha, importe, cantidad, precio,
    número, cuenta, ejercicio, página, descripción, pago, iva, cliente]
  total: [total, totales, suma, total general]
  subtotal: [subtotal, suma parcial]
  continued: [continuación, continúa, cont.]
  page: [página, pág., hoja]
  page_of: [de]
  # The full stop after them ends no sentence.
  abbreviations: [aprox, sr, sra, dr, dra, dña, núm, pág, fig, avda]
  # What a number after them belongs to, so that a full stop after that does end one.
  numbered: [tabla, cuadro, figura, capítulo, sección]
  and: [y, e]
  or: [o, u]
  of_which: [de los cuales, de las cuales, del cual, de los que]
  truths: {"true": [sí, verdadero], "false": ["no", falso]}
  blank_cells: ["#n/d", n/d]

# Numbers, dates, scales and currencies, beyond what CLDR knows.
values:
  day_first: [fecha, factura]
  locales: [es, es_MX]
  qualifiers:
    at_most: [como máximo, hasta]
    at_least: [al menos, como mínimo]
    below: [menos de]
    above: [más de]
    about: [aproximadamente, aprox., alrededor de, cerca de, unos, unas, casi]
  up_to: [al, hasta, hasta el]
  scales:
    # Alone, `miles` is an English length.
    1000: ['/miles(?= de (?!millones))/', '/(?<=en )miles/', '/miles(?= ?[€$]| EUR| euros)/',
      '/mil(?= euros| pesos| dólares)/']
    1000000: [millón, millones]
    1000000000: [mil millones, miles de millones]
    1000000000000: [billón, billones]
  stated_in: [en]
  percent: [por ciento]
  currencies:
    dollar: [dólar, dólares]
    peso: [pesos]
  currency_declared: [expresado en, expresados en, expresadas en, importes en, cifras en,
    precios en, moneda de presentación, '/moneda ?:/', '/^moneda/']
  currency_homes:
    MXN: ['/(?-i:CFDI)/', '/(?-i:R\.?F\.?C\.?:? ?[A-Z&Ñ]{3,4}-?\d{6})/', S.A.B. de C.V.]
    USD: [El Salvador, Ecuador]
    ARS: ['/(?-i:C\.?U\.?I\.?T)/', '/(?-i:AFIP)/']
    CLP: ['/(?-i:R\.?U\.?T\.?):? ?\d\d?\.\d{3}\.\d{3}-/']
    COP: ['/(?-i:DIAN)/', Bogotá D.C.]
  months:
    9: [setiembre, sep]
  ordinal_endings: [º, °, .º]
  date_fillers: [de, del]
  before_time: [a las]
  after_time: [horas]
  units:
    Wh: [vatios hora, vatios-hora]
    W: [vatio, vatios]
    t: [tonelada, toneladas]
    kg: [kilogramos]
    ha: [hectáreas]
    l: [litros]
    m: [metros]
    m2: [metros cuadrados]
    m3: [metros cúbicos]
    percentage_point: [puntos porcentuales]
  greenhouse_gas: [GEI]
  equivalent: [equivalente, equivalentes]
  per: [por]
  year: [año]
  yearly: [al año, anuales]
  per_head: [habitante]

model:
  small:
    doubts: ["no", nunca, ningún, ninguna, si, sería, anterior, ejemplo]
    verbs: [es, son, era, fue, será, asciende]
    joints: ["y", o, pero]
    articles: [el, la, los, las, un, una, su, sus, este, esta, mensual, anual, mes, año]
    links: [de, del, a, al, en, por, para, con]
  restrictions: [para, si, salvo, hasta]
  year: [año, ejercicio]

# Captions, notes and other parts of a page.
parse:
  no_value: [n.d., n/d]
  chapter: [capítulo, parte, anexo, apéndice]
  table: [tabla, cuadro]
  figure: [figura, gráfico, gráfica, ilustración, mapa]
  note: [fuente, fuentes, nota, notas]
  own_work: [elaboración propia]
  contents: ['/índice/', índice general, contenido, índice de figuras, índice de tablas]
  abstract: [resumen ejecutivo]
  summary: [resumen]
  keywords: [palabras clave]
  introduction: [introducción]
  results: [discusión, resultados]
  conclusions: [conclusión, conclusiones, consideraciones finales]
  of: [de, del]
  outlook: [perspectivas]
  references: [referencias, referencias bibliográficas, bibliografía]
  appendix: [anexo, anexos, apéndice, apéndices]
  end_matter: [agradecimientos, financiación, glosario, conflicto de intereses]

# Financial and bank statements, and listings.
statement:
  total: [suma y sigue]
  reference: [nota, notas, notas de la memoria, página, código, código contable, cuenta, nº, ref.]
  period: [al, a, por el, por los, correspondiente]
  of: [de]
  terms: [activo, activos, pasivo, pasivos, patrimonio, ingresos, gastos, costos, costes, ventas, resultado, efectivo, deudas,
    deudores, acreedores, saldo, impuestos, utilidad, pago, pagos, capital, reservas, caja, depósitos, sueldos]
  for_all: [salvo que se indique, excepto cuando se indique, salvo indicación, todas las cifras, cifras expresadas]
  rounded: [redondeado a, redondeadas a]
  exception: [excepto, salvo]
  except_shares: ['/(?:excepto|salvo)\b[^;)]*?(?<!por )\bacciones/']
  shares: [acciones]
  per_share: [por acción]
  only_per_share: ['/^(?:beneficio|ganancia|utilidad|resultado) (?:\w+ ){0,3}por acción/']
  cents: [en céntimos, en centavos]
  amount: [importe, monto, valor, saldo]
  percent: [porcentaje]
  rate: [tasa, tipo de interés, vida útil]
  count: [número, '/n\.?[º°] de/', cantidad, unidades]
  counted: ['/^número (?:\w+ ){0,2}de/', '/^plantilla/']
  maybe_no_money: [diluido, básico, acciones, ratio, tasa, empleados]
  bank: [extracto, estado de cuenta, número de cuenta, saldo anterior]
  card: [límite de crédito, pago mínimo]
  balances:
    opening: [saldo anterior, saldo inicial]
    closing: [saldo final, saldo actual, nuevo saldo, saldo al corte]
  carried: [suma y sigue, saldo al]
  columns:
    debit: [cargo, cargos, debe, débito, débitos, retiro, retiros]
    credit: [abono, abonos, haber, crédito, créditos, depósito, depósitos, ingresos]
    amount: [importe, monto, valor]
    balance: [saldo]
    date: [fecha, día, f. valor]
    text: [concepto, descripción, detalle, movimiento, movimientos]

# Invoices.
invoice:
  heading:
    title: [factura, factura simplificada, factura electrónica, fra, facturación]
    credit: [factura rectificativa, nota de crédito, abono]
    paper: [recibo, documento, comprobante, compr, comp, cbte, control, contról, ticket, boleta, minuta]
    number: [número, núm, nro]
    date: [fecha]
    issued: [emisión, expedición, generación, emitida]
    link: [de, la, el, y, hora, serie]
    refers: [rectificada, rectifica, anterior, su]
  honorifics: [sr, sra, señor, señora]
  other_dates: [fecha, vencimiento, entrega, pedido, impreso]
  days: [días]
  totals:
    total: [suma, importe total, venta total, total de la operación, total operación]
    gross: [total general]
    amount: [importe, monto, valor]
    own: [factura]
    due: [a pagar, a abonar, adeudado, a ingresar, a cargar, pendiente, saldo, a cobrar, a percibir, líquido]
    net: [imponible, neto, sin, antes, bruto sin, excluido]
    with: [incluido, incluidos, con]
    contains: [incluye]
    tax: [iva, i.v.a, igic, i.g.i.c, igv, impuesto, impuestos, cuota, recargo de equivalencia]
    discount: [descuento, descuentos, dto, bonificación, promociones]
    charge: [envío, portes, gastos, recargo, suplidos]
    rounding: [redondeo]
    paid: [pagado, anticipo, a cuenta, entregado, cobrado]
    earlier: [anterior, deuda]
    offer: [pronto pago]
    withheld: [irpf, i.r.p.f, retención, retenciones]
    link: [de, la, su, tu, en]
  currency: [moneda, divisa, importes en]
  columns:
    description: [descripción, concepto, conceptos, detalle]
    article: [artículo, producto, servicio, servicios, productos, artículos]
    quantity: [cantidad, cant, unidades, uds, horas, udades, unid, ud]
    price: [precio, precio unitario, p. unitario, unitario, pvp, valor unitario, p. unit]
    amount: [importe, valor, precio total, monto, cargos]
    net: [neto, sin, base, excluido]
    gross: [con, incluido]
    tax: [iva, igic, impuesto]
    discount: [descuento, dto]
    code: [código, referencia, fecha]
  carried: [suma y sigue]
  parties:
    sender: [arrendador, emisor, expedidor, prestador, vendedor, proveedor, remite, remitente, vendido por, emitida por]
    recipient: [arrendatario, para, cliente, receptor, comprador, destinatario, facturar a, facturado a,
      enviar a, envíe a, cobrar a, facturación, envío, adquiriente, adquirente, comitente, entrega, titular, suministro,
      '/se[ñn]or(?:es|a|\(es\))?|sr(?:es|a)?\./']
    payee: [titular de la cuenta, beneficiario, a favor de]
    name: [nombre, razón social]
    link: [datos, datos de, del, dirección, dirección de, fiscales, o]
  closing: [fdo, atentamente, saludos]
  registers: [registro mercantil, inscrita, domicilio social]
  tax_numbers: [cif, nif, c.i.f, n.i.f, cuit, rfc, ruc, nit]
  contacts: [teléfono, tlf, tfno, telf, correo, móvil]
  banks: [banco, caixa, entidad]
  not_names: [página, pág, copia, pagada, gracias, estimado, resumen, departamento]
  legal_forms: ['/s\. ?l(?:\. ?[ulp])?|s\. ?a(?:\. ?u)?|(?-i:SLU?|SAU)/', s. coop,
    '/(?:s\.? ?a\.? )?de c\.? ?v/',
    '/(?-i:C\.B|S\.C)/']
  streets: [calle, '/c\//', avda, avenida, plaza, paseo, carretera, ctra, camino, polígono, carrer,
    apartado]

# Forms, bundles and running text.
form:
  continued: [continuación, continúa, suma anterior]
  goes_on: [página siguiente, siguiente página, al dorso]
  nouns: [nombre, apellido, apellidos, dirección, domicilio, fecha, nacimiento, número, código,
    ciudad, localidad, provincia, país, teléfono, correo, firma, nacionalidad, profesión, ocupación,
    edad, sexo, importe, observaciones, datos]
  modifiers: [postal, electrónico, actual, lugar, completo, primer, segundo]
  joiners: [de, del, y, o, para, en, si]
  nothing: [no procede, ninguno, ninguna]
  restricting: [solo, sólo, únicamente, salvo, excepto, sin incluir, sujeto a, siempre que,
    provisional, estimado, no se aplica, no incluye,
    no incluyen]
  pointing: [el, la, los, las, este, esta, estos, estas, dicho, dicha, todos los]
  such_an_amount: [importe, importes, suma, precio, precios, valor, valores, cifra, cifras, cantidad]
  such_a_date: [fecha, fechas, plazo]

# Quantities in tables and prose.
quantities:
  # For tables, and what restricts a value. Sentences are not read in this language.
  neutral: [tabla, cuadro, gráfico, año, unidad, valor, categoría, datos, distribución]
  comparison: [respecto a, en comparación con, frente a, desde]
  including: [incluido, incluida, incluidos, incluyendo]
  excluding: [excluido, excluida, excluidos, excluyendo, excepto, salvo, sin]
  circumstance: [según, a pesar de, debido a, gracias a]
  source: [fuente, fuentes]
  in_all: [en total]
  percent: [por ciento]
  modal: [podría, podrían, debería, deberían, sería]
  negation: [en lugar, en vez]
  months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre,
    diciembre]
  table: [tabla, cuadro]
  figure: [figura, gráfico]
  appendix: [anexo, anexos, bibliografía, glosario]
  the_figures: [las cifras, estas cifras, los valores, esta tabla]
  left_out: [no incluido, no incluidos, no se incluye, no se incluyen]
  only: [solamente, únicamente, sólo]

# Charts.
chart:

# Titles, authors and imprints.
publication:
  by: [por]
  degrees: [Dra., Lic.]
  particles: [de, del, la, las, los, "y"]
  no_person: [escuela, departamento, centro, agencia, ministerio, consejo, comisión, fundación,
    grupo, ayuntamiento, informe, estudio, resumen, para]
  authors: [autor, autores, autora, autoras, autoría]
  written_by: [elaborado por, preparado por, escrito por]
  other_roles: [agradecimientos, diseño, maquetación, revisión]
  published: ['/publicado(?: el| en)?/', fecha de publicación]
  dated: [fecha]
  after_place: [a]
  history: [recibido, aceptado, revisado]
  imprint: [depósito legal, cómo citar]
  no_title: [prólogo, prefacio, borrador]

# Questions and searches.
question:
  ordering: [responde, responda, indica, indique, explica, explique, usa, utiliza, redondea, por favor]
  explaining: [por qué, razón, razones, motivo]
  stop_words: [al, como, cómo, cuál, cuáles, cuándo, cuánta, cuántas, cuánto, cuántos, de, del,
    dónde, el, en, es, fue, fueron, la, las, los, para, por, qué, que, quién, se, su, sus, un, una,
    "y"]
  asking: [importe, valor, número, asciende, ascendió, previsto, prevista, año, según, dime,
    emitida, emitió, ciudad, municipio, empresa, con]
  phrases: [al año, por año]
  versus: [entre, frente a]
  after_head: [de, del, por, para]
  wants:
    amount: [cuánto, cuánta, qué importe]
    count: [cuántos, cuántas]
    date: [cuándo, fecha]
    place: [dónde, lugar, dirección]
    person: [quién, emisor]
    reason: [por qué, causa, motivo]
  synonyms:
    use: [consumo, consumido, consumió]
    bill: [factura, facturas, facturado]
  instructions: [cuál, cuáles, quién, cuándo, cuánto]

teach:
  synonyms:
    number: [número, núm, nº, referencia, código]
    date: [fecha, día]
    issue: [emisión, expedición, emitido]
    start: [inicio, desde]
    end: [fin, hasta, caducidad]
    due: [vencimiento, plazo]
    birth: [nacimiento, nacido]
    total: [total, suma]
    amount: [importe, monto, valor, precio]
    quantity: [cantidad, unidades]
    customer: [cliente, comprador, destinatario]
    supplier: [proveedor, vendedor, fabricante]
    product: [producto, artículo, descripción]
    place: [lugar, dirección, domicilio]
