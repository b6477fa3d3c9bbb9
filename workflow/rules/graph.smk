rule graph:
    input:
        paths.documents_csv,
