"""Set known data in many layouts and locales with Typst and ReportLab, and read it back.

PYTHONPATH=tests python -m benchmarks.press [GENERATOR ...] [--first 1000] [--count 300]
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from press import GENERATORS, SCANNED
from press.proof import proof_of


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("generators", nargs="*", default=GENERATORS + SCANNED)
    parser.add_argument("--first", type=int, default=1000, help="the first seed")
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--preset", default="balanced")
    parser.add_argument("--keep", type=Path, help="a folder for the PDFs")
    arguments = parser.parse_args()
    for generator in arguments.generators:
        counts: Counter[str] = Counter()
        for seed in range(arguments.first, arguments.first + arguments.count):
            with tempfile.TemporaryDirectory() as folder:
                proof = proof_of(generator, seed, arguments.keep or Path(folder), arguments.preset)
            counts.update(printed=proof.printed, right=proof.right, wrong=len(proof.wrong))
            if proof.wrong or proof.missing:
                print(f"  seed {seed}: {len(proof.wrong)} wrong {proof.wrong[:1]}")
                print(
                    f"    {len(proof.missing)} missing {proof.missing[:1]} {[*proof.reasons][:1]}"
                )
        print(f"{generator}: {arguments.count} documents, {dict(counts)}")


if __name__ == "__main__":
    main()
