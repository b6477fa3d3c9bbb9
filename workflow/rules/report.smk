rule reports:
    input:
        paths.documents_csv,
