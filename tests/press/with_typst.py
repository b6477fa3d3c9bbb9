"""Set pages with Typst."""

import json

import typst

from press.pages import Pages, Space, Table, Text

FONTS = {"serif": "Libertinus Serif", "sans": "New Computer Modern", "mono": "DejaVu Sans Mono"}
STROKES = {"rows": "(y: 0.4pt)", "grid": "0.4pt"}


def typeset(pages: Pages) -> bytes:
    left, right = (_footer(text) for text in pages.footer)
    mark = f"rotate(-40deg, text(60pt, fill: luma(215), {_string(pages.watermark)}))"
    lines = [
        f"#set page(width: {pages.width}pt, height: {pages.height}pt, margin: {pages.margin}pt,",
        f"  footer: context text(7pt)[{left} #h(1fr) {right}], background: {mark})",
        f'#set text(font: "{FONTS[pages.font]}", size: {pages.size}pt, hyphenate: false)',
        *map(_item, pages.content),
    ]
    return typst.compile("\n".join(lines).encode(), ignore_system_fonts=True, timestamp=0)


def _string(text):
    return json.dumps(text, ensure_ascii=False)


def _footer(text):
    return "#counter(page).display()".join(f"#{_string(part)};" for part in text.split("{page}"))


def _text(text: Text):
    size = f"size: {text.size}pt, " if text.size else ""
    weight = "bold" if text.bold else "regular"
    content = f'text({size}weight: "{weight}", {_string(text.text)})'
    return f"pad(left: {text.indent * 9}pt, {content})" if text.indent else content


def _cell(text: Text, valign="bottom"):
    stroke = "stroke: (top: 0.5pt), " if text.rule_above else ""
    return (
        f"table.cell(colspan: {text.span}, align: {text.align} + {valign}, {stroke}{_text(text)})"
    )


def _item(item):
    if isinstance(item, Space):
        return f"#v({item.points}pt)"
    if isinstance(item, Text):
        return f"#align({item.align}, {_text(item)})"
    return _table(item)


def _table(table: Table):
    header = [_cell(text) for row in table.header for text in row]
    header += ["table.hline(stroke: 0.6pt)"] * bool(header and table.rules == "header")
    repeat = str(table.repeat_header).lower()
    parts = [
        f"columns: ({', '.join(f'{width}fr' for width in table.widths)},)",
        f"stroke: {STROKES.get(table.rules, 'none')}",
        f"inset: (x: 4pt, y: {table.padding + 1}pt)",
        *["fill: (_, y) => if calc.odd(y) { luma(235) }"] * table.striped,
        *[f"table.header(repeat: {repeat}, {', '.join(header)})"] * bool(header),
        *(_cell(text, table.valign) for row in table.rows for text in row),
    ]
    return f"#set table.cell(breakable: false)\n#table({', '.join(parts)})"
