# Your settings. They override the corpus's; the command line overrides them.
#
# pdfs: pdfs           # A folder of documents. With none, the example corpus runs.
# corpus: incidents    # What to read from them: a shipped corpus, or a folder in config/corpora.
# vectors: false       # Search by words alone, with no model to download.
