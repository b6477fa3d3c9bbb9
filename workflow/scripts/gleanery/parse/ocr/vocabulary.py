"""Whether a word is English or German. A misreading seldom is.

The file is a Bloom filter, since a list would take longer to load than a page takes to read.
One or two in a hundred other words pass it.
"""

import re
import struct
from collections.abc import Iterable
from functools import cache, lru_cache
from hashlib import blake2b
from pathlib import Path

FILE = Path(__file__).with_name("vocabulary.bin")
BITS = 2**22
BITS_PER_WORD = 6
SHORTEST_PART = 4
LONGEST_WORD = 40
WORD = re.compile(r"\b[^\W\d_]{2,}\b")


def is_known(word: str) -> bool:
    is_cased_well = word.islower() or word.istitle() or word.isupper()
    return is_cased_well and len(word) <= LONGEST_WORD and _is_made_of_words(word.lower())


def unknown_words(text: str) -> int:
    return sum(not is_known(word) for word in WORD.findall(text))


@lru_cache(maxsize=4096)
def _is_made_of_words(letters: str) -> bool:
    """German joins words at will, at times with an s."""
    return _is_listed(letters) or any(
        (_is_listed(letters[:cut]) or _is_listed(letters[:cut].removesuffix("s")))
        and _is_made_of_words(letters[cut:])
        for cut in range(SHORTEST_PART, len(letters) - SHORTEST_PART + 1)
    )


def _is_listed(word: str) -> bool:
    return all(_filter()[bit // 8] >> bit % 8 & 1 for bit in _bits_of(word))


def filter_of(words: Iterable[str]) -> bytes:
    bits = bytearray(BITS // 8)
    for word in words:
        for bit in _bits_of(word):
            bits[bit // 8] |= 1 << bit % 8
    return bytes(bits)


def _bits_of(word: str) -> list[int]:
    digest = blake2b(word.lower().encode(), digest_size=4 * BITS_PER_WORD).digest()
    return [number % BITS for number in struct.unpack(f"<{BITS_PER_WORD}I", digest)]


@cache
def _filter() -> bytes:
    return FILE.read_bytes()
