vocabularies:
  role:
    item: [item]
    total: [total]

records:
  statement_line:
    read: statement
    fields:
      heading:
        question: Under which main heading does the row stand?
      segment:
        question: Under which subheading does it stand?
      code:
        question: Which account code or note number does the row have?
      label:
        question: What is the row called?
      column:
        question: What is the header of the amount's column?
      amount:
        type: money
        required: true
        question: What is the amount as printed, before any scale?
      scale:
        type: integer
        default: 1
        question: Is the amount in units, thousands or millions?
      currency:
        question: In which currency is it?
      role:
        type: class
        question: Is the row an item or a total of other rows?
      adds_up:
        type: boolean
        question: Does the total equal the sum of its rows?
      title:
        question: What is the title of the statement?
      note:
        question: What do the footnotes on the amount, its row or its column say?

  transaction:
    read: transactions
    fields:
      date:
        type: date
        required: true
        question: On which day was it booked?
      text:
        question: How does the statement describe it?
      amount:
        type: money
        required: true
        question: By how much does it change the balance?
      balance:
        type: money
        question: Which balance is printed after it?
      currency:
        question: In which currency is the account kept?
      reconciled:
        type: boolean
        question: Do the printed balances bear it out?
