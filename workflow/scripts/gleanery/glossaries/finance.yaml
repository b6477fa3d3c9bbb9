# The terms of financial reports. docs/search.md#the-glossary explains the keys.
version: 1
terms:
  # Statements
  balance_sheet:
    names: [balance sheet, statement of financial position, statement of financial condition]
  income_statement:
    names: [statement of income, statement of operations, statement of earnings, income statement,
      statement of profit or loss, profit and loss account, statement of consolidated income,
      statement of consolidated operations, Gewinn- und Verlustrechnung, GuV]
    also: [P&L, P&L statement, profit and loss, profit and loss statement, earnings statement]
  cash_flow_statement:
    names: [statement of cash flows, cash flow statement, statement of consolidated cash flows,
      Kapitalflussrechnung]
  equity_statement:
    names: [statement of changes in equity, statement of stockholders equity,
      statement of shareholders equity, statement of equity]

  # The balance sheet
  cash:
    names: [cash and cash equivalents, cash and equivalents, Zahlungsmittel und Zahlungsmitteläquivalente]
    also: [cash balance, cash on hand, cash position]
    in: balance_sheet
  short_term_investments:
    names: [short-term investments, marketable securities]
    in: balance_sheet
  receivables:
    names: [accounts receivable, receivables, trade receivables, trade accounts receivable,
      trade and other receivables, Forderungen aus Lieferungen und Leistungen]
    also: [AR, A/R, debtors]
    in: balance_sheet
  inventories:
    names: [inventories, inventory, total inventories, merchandise inventories, Vorräte]
    in: balance_sheet
  prepaid_expenses: {names: [prepaid expenses], also: [prepaids, prepayments], in: balance_sheet}
  current_assets:
    names: [total current assets, Summe kurzfristige Vermögenswerte, Summe Umlaufvermögen,
      Umlaufvermögen]
    also: [current assets]
    in: balance_sheet
  fixed_assets:
    names: ["property, plant and equipment", property and equipment, premises and equipment,
      Sachanlagen]
    also: [PP&E, PPE, fixed assets]
    in: balance_sheet
  goodwill: {names: [goodwill, Geschäfts- oder Firmenwert], in: balance_sheet}
  intangible_assets:
    names: [intangible assets, intangibles, immaterielle Vermögenswerte]
    in: balance_sheet
  other_assets: {names: [other assets, other non-current assets], in: balance_sheet}
  total_assets: {names: [total assets, Bilanzsumme, Summe Aktiva], in: balance_sheet}
  payables:
    names: [accounts payable, trade payables, trade accounts payable, trade and other payables,
      Verbindlichkeiten aus Lieferungen und Leistungen]
    also: [AP, A/P, payables]
    in: balance_sheet
  accrued_liabilities: {names: [accrued liabilities, accrued expenses], in: balance_sheet}
  short_term_debt:
    names: [short-term debt, short-term borrowings, current portion of long-term debt]
    in: balance_sheet
  current_liabilities:
    names: [total current liabilities, Summe kurzfristige Schulden]
    also: [current liabilities]
    in: balance_sheet
  long_term_debt:
    names: [long-term debt, long-term borrowings]
    also: [LTD]
    in: balance_sheet
  total_liabilities: {names: [total liabilities, Summe Schulden], in: balance_sheet}
  retained_earnings:
    names: [retained earnings, accumulated deficit, Gewinnrücklagen]
    in: balance_sheet
  paid_in_capital:
    names: [additional paid-in capital, share premium, Kapitalrücklage]
    also: [APIC]
    in: balance_sheet
  accumulated_other_income:
    names: [accumulated other comprehensive]
    also: [AOCI]
    in: balance_sheet
  equity:
    names: [total equity, total stockholders equity, total shareholders equity, Summe Eigenkapital,
      Eigenkapital]
    also: [stockholders equity, shareholders equity, book value, net worth]
    in: balance_sheet
  liabilities_and_equity:
    names: [total liabilities and equity, total liabilities and stockholders equity,
      total liabilities and shareholders equity, total equity and liabilities, Summe Passiva]
    in: balance_sheet

  # The income statement
  revenue:
    names: [revenue, total revenue, total net revenue, total net sales, net sales, net revenue,
      total operating revenues, operating revenues, net operating revenues, sales, Umsatzerlöse,
      Umsatz]
    also: [top line, topline]
    in: income_statement
  cost_of_sales:
    names: [cost of sales, total cost of sales, total cost of revenue, cost of goods sold,
      cost of revenue, cost of products sold, cost of merchandise sold, Umsatzkosten]
    also: [COGS]
    in: income_statement
  gross_profit:
    names: [gross profit, Bruttoergebnis vom Umsatz]
    formula: revenue - abs(cost_of_sales)
    in: income_statement
  selling_expenses:
    names: ["selling, general and administrative", general and administrative, Vertriebskosten]
    also: [SG&A, G&A, SGA]
    in: income_statement
  research_expenses:
    names: [research and development, Forschungs- und Entwicklungskosten]
    also: [R&D]
    in: income_statement
  operating_expenses:
    names: [total operating expenses, total costs and expenses, operating expenses]
    also: [opex]
    in: income_statement
  operating_income:
    names: [operating income, income from operations, operating profit, earnings from operations,
      operating earnings, Betriebsergebnis]
    also: [EBIT, earnings before interest and taxes]
    in: income_statement
  interest_expense:
    names: [interest expense, interest and debt expense, finance costs, Zinsaufwendungen]
    in: income_statement
  pretax_income:
    names: [income before income taxes, earnings before income taxes, before income taxes,
      profit before tax, Ergebnis vor Steuern]
    also: [pretax income, pre-tax income, EBT]
    in: income_statement
  income_tax:
    names: [provision for income taxes, income tax expense, income tax provision, Ertragsteuern]
    in: income_statement
  net_income:
    names: [net income, net earnings, consolidated net income, profit for the year, Jahresüberschuss]
    also: [net profit, bottom line]
    in: income_statement
  earnings_per_share:
    names: [earnings per share, per common share, income per share, Ergebnis je Aktie]
    also: [EPS]
    in: income_statement
  basic_shares: {names: [basic], in: income_statement, asked: false}
  diluted_shares: {names: [diluted], in: income_statement, asked: false}
  average_shares: {names: [weighted average], in: income_statement, asked: false}

  # The statement of cash flows
  depreciation:
    names: [depreciation and amortization, depreciation and amortisation, Abschreibungen]
    also: [D&A]
    in: cash_flow_statement
  share_based_pay:
    names: [stock-based compensation, share-based compensation]
    also: [SBC]
    in: cash_flow_statement
  adjustments: {names: [adjustments to reconcile], in: cash_flow_statement, asked: false}
  operating_cash_flow:
    names: [net cash provided by operating activities, net cash from operating activities,
      cash provided by operations, operating activities, Cashflow aus betrieblicher Tätigkeit]
    also: [operating cash flow, cash from operations, cash flow from operations, OCF]
    in: cash_flow_statement
  capital_expenditure:
    names: [capital expenditures, "purchases of property, plant and equipment",
      purchases of property and equipment, additions to property and equipment,
      "additions to property, plant and equipment", payments for property and equipment,
      capital spending, Investitionen in Sachanlagen]
    also: [capex]
    in: cash_flow_statement
  cash_acquired: {names: [net of cash acquired], in: cash_flow_statement, asked: false}
  investing_cash_flow:
    names: [net cash used in investing activities, investing activities]
    also: [investing cash flow, cash flow from investing]
    in: cash_flow_statement
  proceeds: {names: [proceeds from], in: cash_flow_statement, asked: false}
  repayments: {names: [repayments of], in: cash_flow_statement, asked: false}
  dividends_paid:
    names: [dividends paid, cash dividends paid, payment of dividends, cash dividends,
      gezahlte Dividenden]
    also: [dividend payments]
    in: cash_flow_statement
  share_repurchases:
    names: [repurchases of common stock, purchases of treasury stock, share repurchases,
      stock repurchases]
    also: [buybacks, share buybacks, stock buybacks]
    in: cash_flow_statement
  financing_cash_flow:
    names: [net cash used in financing activities, financing activities]
    also: [financing cash flow, cash flow from financing]
    in: cash_flow_statement
  exchange_effect: {names: [effect of exchange rate], in: cash_flow_statement, asked: false}
  opening_cash:
    names: [beginning of year, beginning of period, beginning of the year]
    in: cash_flow_statement
    asked: false

  # Derived measures
  working_capital:
    names: [working capital, net working capital]
    also: [NWC]
    formula: current_assets - current_liabilities
  current_ratio:
    names: [current ratio, working capital ratio]
    formula: current_assets / current_liabilities
  quick_ratio:
    names: [quick ratio, acid-test ratio, acid test]
    formula: (current_assets - inventories) / current_liabilities
  cash_ratio: {names: [cash ratio], formula: cash / current_liabilities}
  operating_cash_flow_ratio:
    names: [operating cash flow ratio]
    formula: operating_cash_flow / current_liabilities
  # Debt stands in any number of rows, and a tax has either sign, so these have no formula.
  total_debt: {names: [total debt], see: [short_term_debt, long_term_debt]}
  net_debt: {names: [net debt], see: [total_debt, cash]}
  debt_to_equity:
    names: [debt to equity, debt to equity ratio, gearing]
    also: [D/E]
    see: [total_debt, equity]
  effective_tax_rate:
    names: [effective tax rate, effective income tax rate, Steuerquote]
    also: [ETR]
    see: [income_tax, pretax_income]
  liabilities_ratio:
    names: [liabilities to assets, Fremdkapitalquote]
    formula: total_liabilities / total_assets
  equity_ratio:
    names: [equity ratio, Eigenkapitalquote]
    formula: equity / total_assets
    unit: "%"
  gross_margin:
    names: [gross margin, gross profit margin, Bruttomarge]
    formula: gross_profit / revenue
    unit: "%"
  operating_margin:
    names: [operating margin, operating income margin, operating profit margin, EBIT margin,
      return on sales]
    formula: operating_income / revenue
    unit: "%"
  net_margin:
    names: [net margin, net profit margin, net income margin, profit margin, Umsatzrendite]
    formula: net_income / revenue
    unit: "%"
  ebitda:
    names: [EBITDA]
    also: ["earnings before interest, taxes, depreciation and amortization"]
    formula: operating_income + abs(depreciation)
  ebitda_margin: {names: [EBITDA margin], formula: ebitda / revenue, unit: "%"}
  # A company defines its adjusted measures itself, and prints them.
  adjusted_ebitda: {names: [adjusted EBITDA, non-GAAP EBITDA], also: [adj. EBITDA]}
  adjusted_earnings_per_share:
    names: [adjusted earnings per share, adjusted EPS, non-GAAP EPS]
    also: [adj. EPS]
  interest_coverage:
    names: [interest coverage, interest coverage ratio, interest cover, times interest earned]
    formula: operating_income / abs(interest_expense)
  revenue_growth:
    names: [revenue growth, sales growth, Umsatzwachstum]
    also: [top line growth, topline growth]
    formula: revenue / previous(revenue) - 1
    unit: "%"
  return_on_assets:
    names: [return on assets, Gesamtkapitalrendite]
    also: [ROA]
    formula: net_income / average(total_assets)
    unit: "%"
  return_on_equity:
    names: [return on equity, Eigenkapitalrendite]
    also: [ROE]
    formula: net_income / average(equity)
    unit: "%"
  return_on_capital:
    names: [return on capital employed, return on invested capital]
    also: [ROCE, ROIC]
    see: [operating_income, total_assets, current_liabilities]
  asset_turnover:
    names: [asset turnover, asset turnover ratio]
    formula: revenue / average(total_assets)
  fixed_asset_turnover:
    names: [fixed asset turnover, fixed asset turnover ratio]
    formula: revenue / average(fixed_assets)
  inventory_turnover:
    names: [inventory turnover, inventory turnover ratio, inventory turns, stock turnover]
    formula: abs(cost_of_sales) / average(inventories)
  receivables_turnover:
    names: [receivables turnover, accounts receivable turnover]
    formula: revenue / average(receivables)
  days_inventory:
    names: [days inventory outstanding, days in inventory]
    also: [DIO]
    formula: 365 * average(inventories) / abs(cost_of_sales)
    unit: days
  days_sales:
    names: [days sales outstanding]
    also: [DSO]
    formula: 365 * average(receivables) / revenue
    unit: days
  days_payable:
    names: [days payable outstanding]
    also: [DPO]
    formula: 365 * average(payables) / abs(cost_of_sales)
    unit: days
  cash_conversion_cycle:
    names: [cash conversion cycle]
    also: [CCC]
    formula: days_inventory + days_sales - days_payable
    unit: days
  free_cash_flow:
    names: [free cash flow]
    also: [FCF, free cashflow]
    formula: operating_cash_flow - abs(capital_expenditure)
  cash_conversion:
    names: [free cash flow conversion, cash conversion]
    also: [FCF conversion]
    formula: free_cash_flow / net_income
    unit: "%"
  payout_ratio:
    names: [payout ratio, dividend payout ratio, Ausschüttungsquote]
    formula: abs(dividends_paid) / net_income
    unit: "%"
  retention_ratio:
    names: [retention ratio, plowback ratio]
    formula: 1 - abs(dividends_paid) / net_income
    unit: "%"

  # Subjects, and where a report treats them
  capital_intensity:
    names: [capital intensity, capital-intensive, asset-light]
    see: [fixed_assets, total_assets, capital_expenditure, revenue]
  liquidity: {names: [liquidity], see: [current_assets, current_liabilities]}
  leverage:
    names: [leverage, indebtedness, solvency]
    see: [long_term_debt, short_term_debt, equity]
  profitability: {names: [profitability], see: [net_income, operating_income]}
  cash_flows:
    names: [cash flows]
    also: [cashflow]
    see: [operating_cash_flow, investing_cash_flow, financing_cash_flow]
  customers:
    names: [customers, major customers, principal customers, largest customer]
    also: [clients, buyers, customer concentration]
  litigation:
    names: [legal proceedings, litigation, lawsuits]
    also: [legal disputes, court cases, sued]
  acquisitions:
    names: [acquisitions, business combinations]
    also: [M&A, takeovers, mergers and acquisitions]
  divestitures:
    names: [divestitures, discontinued operations, disposals, spin-off]
    also: [divestments]
  regions:
    names: [geographic areas, geographic regions, geographic information, by geography]
    also: [geographies, geography]
  workforce: {names: [employees, human capital], also: [headcount, workforce, FTE]}
  guidance: {names: [guidance, outlook]}
  registered_securities:
    names: [securities registered, title of each class, trading symbol]
    also: [ticker, ticker symbol]
  management_discussion:
    names: [management's discussion and analysis]
    also: [MD&A]
  annual_meeting: {names: [annual meeting, annual general meeting], also: [AGM]}
  chief_executive: {names: [chief executive officer], also: [CEO]}
  chief_financial_officer: {names: [chief financial officer], also: [CFO]}
  foreign_exchange: {names: [foreign exchange, foreign currency], also: [FX]}
  growth_rate: {names: [compound annual growth rate], also: [CAGR]}
  year_over_year: {names: [year over year], also: [YoY, year on year]}
  value_at_risk: {names: [value at risk], also: [VaR]}
  public_offering: {names: [initial public offering], also: [IPO]}
  net_interest_income: {names: [net interest income], also: [NII]}
  net_interest_margin: {names: [net interest margin, net interest yield], also: [NIM]}
  assets_under_management: {names: [assets under management], also: [AUM]}
