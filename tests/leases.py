"""A corpus with one labelled field, and one that only a model can answer."""

SPEC = """
records:
  lease:
    read: form
    fields:
      number: {labels: Lease no, required: true}
      rent: {type: money, question: "What is the rent?"}
"""
