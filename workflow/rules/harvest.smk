rule records:
    input:
        paths.documents_csv,
