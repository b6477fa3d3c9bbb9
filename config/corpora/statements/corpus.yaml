# Financial statements and ledgers, with or without rules: one row for each amount.
