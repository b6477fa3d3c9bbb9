rule index:
    input:
        paths.documents_csv,
