# Written in ten minutes from the ten examples of mixed.csv, before any spec was learnt from them.
records:
  mixed:
    read: form
    fields:
      product:
        labels: [Product name, Product identifier used on the label, GHS product identifier]
        form: {fallbacks: [Product identifier], choose: first, first_line: true}
      revised:
        type: date
        labels: [Revision date, Date reviewed, Date of issue/Date of revision]
        day_first: false
        form: {choose: first}
      version:
        type: number
        labels: [Version, Revision number]
        form: {choose: first}
      supplier:
        labels: [Company, Supplier, Manufacturer, Manufacturer/Supplier, Supplier's details, Supplier address]
        form: {choose: first, first_line: true}
