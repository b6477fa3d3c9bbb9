"""Write the draft reader's vocabulary: `python -m training.vocabulary FOLDER`."""

import sys
from pathlib import Path

from gleanery.parse.ocr.vocabulary import FILE, filter_of

DICTIONARIES = ("american-english", "ngerman")

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    texts = ((folder / "texts" / name).read_text("utf-8") for name in DICTIONARIES)
    words = (word for text in texts for word in text.split() if word.isalpha() and len(word) > 1)
    (folder / FILE.name).write_bytes(filter_of(words))
