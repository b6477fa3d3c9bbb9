# The documents of a tax or loan packet. See docs/readers.md.
# Labels carry no box numbers, which change from year to year.
documents:
  w2:
    titles: [W-2, Wage and Tax Statement]
    not_titles: [W-3, W-2c, W-2G, Transmittal of Wage and Tax Statements]
    words: [
      Wages tips other compensation, Wages tips other comp, Social security wages,
      Social security tax withheld, Medicare wages and tips, Medicare tax withheld,
      Social security tips, Allocated tips, Dependent care benefits, Nonqualified plans,
      Control number, Employer identification number, Employer's name..., State wages tips,
      Local wages tips, Locality name, 1545-0008,
    ]
    single_page: true
    continued_by: [Notice to Employee, Instructions for Employee]
  1099-nec:
    titles: [1099-NEC, Nonemployee Compensation]
    words: [1545-0116, Payer's TIN, Recipient's TIN, Payer's name..., Recipient's name]
    single_page: true
    continued_by: &instructions [Instructions for Recipient, Instructions for Payer]
  1099-misc:
    titles: [1099-MISC, Miscellaneous Income, Miscellaneous Information]
    words: [
      1545-0115, Payer's TIN, Recipient's TIN, Payer's name..., Recipient's name, Rents, Royalties,
      Other income, Fishing boat proceeds, Medical and health care payments,
      Crop insurance proceeds, Section 409A deferrals,
    ]
    single_page: true
    continued_by: *instructions
  1099-int:
    titles: [1099-INT]
    words: [
      1545-0112, Payer's TIN, Recipient's TIN, Payer's name..., Recipient's name, Interest income,
      Early withdrawal penalty, Interest on U.S. Savings Bonds, Tax-exempt interest,
      Market discount, Bond premium, Payer's RTN,
    ]
    single_page: true
    continued_by: *instructions
  1099-div:
    titles: [1099-DIV, Dividends and Distributions]
    words: [
      1545-0110, Payer's TIN, Recipient's TIN, Payer's name..., Recipient's name,
      Total ordinary dividends, Qualified dividends, Total capital gain, Section 1202 gain,
      Nondividend distributions, Section 199A dividends, Cash liquidation distributions,
      Exempt-interest dividends,
    ]
    single_page: true
    continued_by: *instructions
  payslip:
    titles: [
      Earnings Statement, Statement of Earnings, Payslip, Pay Stub, Pay Statement, Pay Advice,
      Salary Slip, Wage Slip, Payroll Statement, Salary Statement, Lohnabrechnung,
      Gehaltsabrechnung, Entgeltabrechnung, Bulletin de paie, Bulletin de salaire, Loonstrook,
      Salarisspecificatie,
    ]
    words: [
      Gross pay, Net pay, Gross earnings, Total earnings, Earnings, Deductions, Total deductions,
      Year to date, YTD, This period, Pay date, Pay period, Period ending, Regular, Overtime, Hours,
      Basic salary, Basic pay, Net salary, Employee ID, Employee name, Tax code, National Insurance,
      Federal income tax, Medicare, FICA, Lohnsteuer, Steuerklasse, Auszahlungsbetrag,
      Salaire brut, Salaire de base, Loonheffing, Nettoloon,
    ]
    identified_by: [Employee name, Employee ID, Pay date, Payment date, Check date, Period ending]
  bank_statement:
    titles: [
      Bank Statement, Account Statement, Statement of Account, Consolidated Statement,
      Checking Statement, Savings Statement, Your Statement, Account Summary, Checking Summary,
      Kontoauszug, Relevé de compte, Rekeningafschrift,
    ]
    words: [
      Statement period, Statement date, Account number, Account name, Sort code, Member FDIC,
      Opening balance, Closing balance, Beginning balance, Ending balance, Previous balance,
      New balance, Opening account balance, Closing account balance, Account balance, Daily balance,
      Balance brought forward, Deposits, Withdrawals, Paid in, Paid out, Money in, Money out,
      Checking, Savings, Transactions, Kontostand, Buchungstag, Wertstellung, Alter Saldo,
      Neuer Saldo, Ancien solde, Nouveau solde, Beginsaldo, Eindsaldo,
    ]
    continued_by: [In case of errors..., How to balance your account, This page intentionally...]
    identified_by: [
      Statement period, Statement date, Account number, Opening balance, Beginning balance,
      Account holder, Kontoinhaber, Kontonummer,
    ]
  invoice:
    titles: [Invoice, Tax Invoice, Credit Note, Rechnung, Facture, Factuur, Factura, Fattura, Faktura]
    not_titles: [
      Quotation, Quote, Estimate, Purchase Order, Order Confirmation, Delivery Note, Packing Slip,
      Angebot, Auftragsbestätigung, Lieferschein, Devis, Bon de commande, Offerte, Pakbon,
    ]
    words: [
      Invoice number, Invoice no, "Invoice #", Invoice date, Due date, Bill to, Billed to, Ship to,
      Subtotal, Total, Amount due, Balance due, Unit price, Quantity, Qty, Payment terms, VAT,
      Rechnungsnummer, Rechnungsnr, Rechnung Nr, Rechnungsdatum, Rechnungsbetrag, Kundennummer,
      Kundennr, Menge, Einzelpreis, Gesamtbetrag, MwSt, USt, Zahlungsziel,
      Facture n°, Numéro de facture, Date de facture, Désignation, Total HT, Total TTC, TVA,
      Factuurnummer, Factuurdatum, Klantnummer, Aantal, Subtotaal, Totaal, BTW,
      Base imponible, Cantidad, Imponibile, IVA,
    ]
    continued_by: [
      Terms and Conditions, Allgemeine Geschäftsbedingungen, Conditions générales...,
      Algemene voorwaarden,
    ]
    identified_by: [
      Invoice number, Invoice no, "Invoice #", Rechnungsnummer, Rechnungsnr, Rechnung Nr,
      Facture n°, Numéro de facture, Factuurnummer,
    ]
  # Whatever is none of these.
  generic_form: {}

records:
  w2:
    document: w2
    read:
      form:
        other_labels: [
          Suff, Employee's address..., Employer's state ID..., Locality name, Nonqualified plans,
          Other, Dept, Corp, Employer use only, Verification code, OMB No, 12b..., 12c..., 12d...,
        ]
    fields:
      tax_year: &tax_year
        question: For which year is the form?
        type: integer
        labels: [For calendar year, Calendar year, Tax year]
        form: {pattern: '20\d\d'}
        text:
          patterns: ['(?<![\w$.,/-])20[1-4]\d(?![\w/-]|[.,]\d)', '(?<=\s)20[\s_]+[1-4]\d(?=\n)']
          rewrite: {'\D': ''}
          cues:
            - {before: '^|\n', after: '\n|$'}
            - {sentence: 'W-2|1099|tax statement|tax year|calendar year'}
            - {near: 'OMB|wage and tax', weight: 0.25}
            # Some editions preprint the century and leave two figures to fill in.
            - {value: '\D', weight: -1}
            - {value: '\D', near: 'calendar year', weight: 1.5}
            - {before: 'rev(ised|\.)?[^\n]{0,12}|©|\$\s?', weight: -3}
      employee_name:
        question: What is the employee's name?
        labels: [
          Employee's first name..., Employee's name..., Employee name, Employee's first and last name,
        ]
        form: {joined_with: Last name, first_line: true}
      employee_ssn:
        question: What is the employee's social security number?
        labels: [
          Employee's social security number, Employee's social security no, Employee's SSA number,
          Employee's SSN, Employee SSN, Employee's soc sec no, Employee's soc sec number,
          Social security number,
        ]
        form: &tax_number {pattern: '[\dXx*•][\dXx*• -]{5,13}\d'}
      employer_name:
        question: What is the employer's name?
        labels: [Employer's name..., Employer name...]
        form: &name {first_line: true}
      employer_ein:
        question: What is the employer's identification number?
        labels: [
          Employer identification number, Employer's identification number, Employer ID number,
          Employer's ID number, Employer ID no, Employer's FED ID number, Employer's EIN, EIN,
        ]
        form: *tax_number
      control_number:
        question: What is the control number?
        labels: [Control number, Control no]
        form: {pattern: '(?=\S*\d)\S+(?: \S+)?'}
      wages:
        question: What are the wages, tips and other compensation?
        type: money
        required: true
        labels: [Wages tips other compensation, Wages tips other comp, Wages tips and other compensation]
      federal_income_tax_withheld: &federal_tax
        question: How much federal income tax was withheld?
        type: money
        labels: [Federal income tax withheld, Fed income tax withheld, Federal tax withheld]
      social_security_wages: {type: money, labels: [Social security wages, Soc sec wages]}
      social_security_tax_withheld:
        type: money
        labels: [Social security tax withheld, Soc sec tax withheld]
      medicare_wages: {type: money, labels: [Medicare wages and tips, Medicare wages & tips, Medicare wages]}
      medicare_tax_withheld: {type: money, labels: Medicare tax withheld}
      social_security_tips: {type: money, labels: [Social security tips, Soc sec tips]}
      allocated_tips: {type: money, labels: Allocated tips}
      dependent_care_benefits: {type: money, labels: Dependent care benefits}
      box_12a_code:
        question: What is the code in box 12a?
        labels: &box_12a [12a..., 12 See instructions...]
        form: {pattern: '([A-Z]{1,2})(?:[ |]*\$? ?\d[\d,.]*)?'}
      box_12a_amount:
        question: What is the amount in box 12a?
        type: money
        labels: *box_12a
        form: {pattern: '(?:[A-Z]{1,2}[ |]*)?(\$? ?\d[\d,.]*)'}
      statutory_employee: {type: boolean, labels: [Statutory employee, Stat emp]}
      retirement_plan: {type: boolean, labels: [Retirement plan, Ret plan]}
      third_party_sick_pay: {type: boolean, labels: [Third-party sick pay, 3rd party sick pay]}
      state:
        question: For which state is the form?
        labels: [State, State / Employer's state ID...]
        form: {pattern: '([A-Z]{2})(?:[ /|]+\S*\d.*)?', choose: first}
      state_wages:
        type: money
        labels: [State wages tips etc, State wages]
        form: {choose: first}
      state_income_tax:
        type: money
        labels: [State income tax, State income tax withheld]
        form: {choose: first}
      local_wages:
        type: money
        labels: [Local wages tips etc, Local wages]
        form: {choose: first}
      local_income_tax: {type: money, labels: Local income tax, form: {choose: first}}

  1099-nec:
    document: 1099-nec
    read: &read_1099
      form:
        other_labels: [
          Street address..., City or town..., FATCA filing requirement, 2nd TIN not, OMB No,
          State/Payer's state no, State income, State identification no, Payer's RTN,
        ]
    fields:
      <<: &every_1099
        tax_year: *tax_year
        recipient_name:
          question: What is the recipient's name?
          labels: [Recipient's name..., Recipient name...]
          form: *name
        recipient_tin:
          question: What is the recipient's taxpayer identification number?
          labels: [
            Recipient's TIN, Recipient TIN, Recipient's identification number, Recipient's ID number,
            Recipient's ID no, Recipient's taxpayer identification number,
          ]
          form: *tax_number
        payer_name:
          question: What is the payer's name?
          labels: [Payer's name..., Payer name...]
          form: *name
        payer_tin:
          question: What is the payer's taxpayer identification number?
          labels: [
            Payer's TIN, Payer TIN, Payer's federal identification number, Payer's federal ID number,
            Payer's federal ID no, Payer's fed ID no,
          ]
          form: *tax_number
        account_number: &account_number
          question: What is the account number?
          labels: [Account number, Account no, "Account #", Kontonummer, Konto-Nr]
          form: {pattern: '(?=[\w*• -]*\d)[\w*•-]+(?: [\d-]{2,})*', choose: first}
        corrected: {type: boolean, labels: Corrected...}
        federal_income_tax_withheld: *federal_tax
        state_tax_withheld: {type: money, labels: State tax withheld}
      nonemployee_compensation: {type: money, labels: Nonemployee compensation}

  1099-misc:
    document: 1099-misc
    read: *read_1099
    fields:
      <<: *every_1099
      rents: {type: money, labels: Rents}
      royalties: {type: money, labels: Royalties}
      other_income: {type: money, labels: Other income}
      fishing_boat_proceeds: {type: money, labels: Fishing boat proceeds}
      medical_payments: {type: money, labels: Medical and health care payments}
      nonemployee_compensation: {type: money, labels: Nonemployee compensation}
      crop_insurance_proceeds: {type: money, labels: Crop insurance proceeds}
      attorney_proceeds: {type: money, labels: Gross proceeds paid to an attorney}

  1099-int:
    document: 1099-int
    read: *read_1099
    fields:
      <<: *every_1099
      interest_income: {type: money, labels: Interest income}
      early_withdrawal_penalty: {type: money, labels: Early withdrawal penalty}
      savings_bond_interest: {type: money, labels: Interest on U.S. Savings Bonds...}
      investment_expenses: {type: money, labels: Investment expenses}
      foreign_tax_paid: {type: money, labels: Foreign tax paid}
      tax_exempt_interest: {type: money, labels: Tax-exempt interest}
      market_discount: {type: money, labels: Market discount}
      bond_premium: {type: money, labels: Bond premium}

  1099-div:
    document: 1099-div
    read: *read_1099
    fields:
      <<: *every_1099
      total_ordinary_dividends: {type: money, labels: Total ordinary dividends}
      qualified_dividends: {type: money, labels: Qualified dividends}
      total_capital_gain:
        type: money
        labels: [Total capital gain distr, Total capital gain distributions, Total capital gain]
      section_1202_gain: {type: money, labels: Section 1202 gain}
      nondividend_distributions: {type: money, labels: Nondividend distributions}
      section_199a_dividends: {type: money, labels: Section 199A dividends}
      investment_expenses: {type: money, labels: Investment expenses}
      foreign_tax_paid: {type: money, labels: Foreign tax paid}
      cash_liquidation_distributions: {type: money, labels: Cash liquidation distributions}
      noncash_liquidation_distributions: {type: money, labels: Noncash liquidation distributions}
      exempt_interest_dividends: {type: money, labels: Exempt-interest dividends}
      private_activity_bond_interest_dividends:
        type: money
        labels: Specified private activity bond interest dividends

  payslip:
    document: payslip
    read: form
    fields:
      employee_name:
        question: What is the employee's name?
        labels: [Employee name, Name of employee]
        form: *name
      employer_name:
        question: What is the employer's name?
        labels: [Employer name, Company name]
        form: *name
      pay_date:
        question: On what date is the pay due?
        type: date
        labels: [Pay date, Payment date, Check date, Date of payment, Advice date]
      period_end:
        question: On what date does the pay period end?
        type: date
        labels: [Period ending, Period end, Period end date, Pay period end, Pay end date]
      gross_pay:
        question: What is this period's gross pay?
        type: money
        labels: [
          Gross pay, Total gross pay, Gross earnings, Total gross, Gross salary, Total earnings,
          Gesamtbrutto, Salaire brut, Brutoloon,
        ]
        form: &this_period {not_under: [YTD, Year to date, Cumulative, Jahreswerte, Cumul]}
      net_pay:
        question: What is this period's net pay?
        type: money
        required: true
        labels: [Net pay, Net salary, Take home pay, Auszahlungsbetrag, Net à payer, Nettoloon]
        form: *this_period

  bank_statement:
    document: bank_statement
    read: form
    fields:
      account_holder:
        question: Who holds the account?
        labels: [Account holder, Name on account, Kontoinhaber]
        form: *name
      account_number: *account_number
      period_start:
        question: On what date does the statement's period start?
        type: date
        labels: [Statement period, Statement from, For the period, Period, Zeitraum]
      period_end:
        question: On what date does the statement's period end?
        type: date
        labels: [Statement period, Statement from, For the period, Period, Zeitraum]
        form:
          period_end: true
          fallbacks: [[Statement date, Statement ending, Closing date]]
      opening_balance:
        question: What is the balance at the start of the period?
        type: money
        positive: credit
        labels: [
          Opening balance..., Beginning balance..., Previous balance..., Starting balance...,
          Your opening account balance..., Your previous balance..., Alter Saldo..., Ancien solde...,
          Alter Kontostand..., Anfangssaldo..., Beginsaldo..., Start balance...,
        ]
        # Each page may bring a balance forward and carry one on.
        form: {fallbacks: [[Balance brought forward..., Balance forward...]]}
      closing_balance:
        question: What is the balance at the end of the period?
        type: money
        positive: credit
        labels: [
          Closing balance..., Ending balance..., New balance..., Your closing account balance...,
          Your new balance..., Neuer Saldo..., Nouveau solde..., Neuer Kontostand...,
          Endsaldo..., Eindsaldo..., End balance...,
        ]
        form: {fallbacks: [[Balance carried forward...]]}

  invoice: {document: invoice}
  invoice_line: {document: invoice}

  generic_form:
    document: generic_form
    read: pairs
    fields:
      label: {}
      value: {}
