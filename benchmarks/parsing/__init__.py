"""gleanery beside liteparse and pymupdf4llm: scores, CPU time and memory."""
