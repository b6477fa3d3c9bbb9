"""The choices of layout that no value may depend on."""

from functools import cache
from pathlib import Path
from random import Random

import yaml

from press.pages import Pages, Table


@cache
def account_words(language):
    return yaml.safe_load(Path(__file__).with_name("accounts.yaml").read_bytes())[language]


def any_table(random: Random, widths, header, rows, valign="bottom") -> Table:
    return Table(
        widths,
        header,
        rows,
        rules=random.choice(["none", "header", "header", "rows", "grid"]),
        striped=random.random() < 0.2,
        repeat_header=random.random() < 0.7,
        padding=random.choice([1, 2, 4]),
        valign=valign,
    )


def any_pages(random: Random, content, footer, watermark) -> Pages:
    """Some are short, so that tables break."""
    font = random.choice(["serif", "serif", "sans", "sans", "mono"])
    return Pages(
        content,
        font=font,
        size=7 if font == "mono" else random.choice([8, 9]),
        footer=random.choice([("", ""), (footer, "{page}"), ("", f"{footer}   {{page}}")]),
        watermark=watermark if random.random() < 0.25 else "",
        height=random.choice([842, 842, 420]),
    )
