"""The grammar of printed numbers, dates, currencies and units, which every stage shares."""
