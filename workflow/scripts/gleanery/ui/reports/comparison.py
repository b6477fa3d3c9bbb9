"""Documents side by side, from a summary with one row for each fact."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import pandas as pd
from IPython.display import HTML
from matplotlib import colormaps
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from gleanery.model.errors import GleaneryError
from gleanery.model.paths import Paths
from gleanery.ui.corpus import Corpus
from gleanery.ui.drawing import Picture
from gleanery.ui.reports.style import as_picture, new_chart, paragraph, shortened, table

TOTAL, OTHER = "out:total", "out:other"
DOCUMENTS_SHOWN, CLASSES_SHOWN, PANELS_IN_A_ROW = 24, 11, 3
REST = "all others"


class Comparison:
    """Compares the facts that hold for a whole document: those without an area or a subject."""

    def __init__(
        self,
        results: str,
        summary: str,
        breakdowns: Sequence[str],
        names: Mapping[str, str] | None = None,
    ) -> None:
        """`breakdowns` are the columns that have a total, and `names` what to call classes."""
        self._corpus, self._breakdowns, self._names = Corpus(results), list(breakdowns), names or {}
        path = Paths(Path(results)).summary_csv(summary)
        facts = pd.read_csv(path, dtype={"file": str, "subject": str}).dropna(subset="year")
        self._facts = facts[facts["area"].isna()].astype({"year": int})

    def _select(self, by: str = "", about: str = "", **wanted: str) -> pd.DataFrame:
        """One value for each place, with every other breakdown at its total.

        `about` is a subject, such as heat, that stands for the whole.
        """
        facts = self._facts
        if about:
            subjects = facts["subject"].fillna("").str.split(", ")
            rest = subjects.map(lambda all_: ", ".join(s for s in all_ if s != about) or None)
            facts = facts.assign(subject=rest).loc[[about in all_ for all_ in subjects]]
        for name, value in wanted.items():
            facts = facts[facts[name] == value]
        # One word may name two classes, as "solar thermal" does a carrier and a technology.
        others = facts[[name for name in self._breakdowns if name != by]].fillna(TOTAL) != TOTAL
        facts = facts[~others.iloc[:, : 1 if by else None].any(axis=1)]
        facts = facts.sort_values(["trust", "basis"], na_position="first")
        key = ["file", "scenario", "year"]
        if not by:
            return facts[facts["subject"].isna()].drop_duplicates(key)
        facts = facts[facts[by] != TOTAL].drop_duplicates([*key, by, "subject"])
        # Facts with a subject may overlap, so the largest stands for a class that has no other.
        ranked = facts.assign(is_whole=facts["subject"].isna())
        ranked = ranked.sort_values(["is_whole", "value"], ascending=False)
        # Classes that the ontology lacks are told apart by their subject.
        return ranked[~ranked.duplicated([*key, by]) | (ranked[by] == OTHER)]

    def gaps(self, columns: Mapping[str, Mapping[str, str]]) -> HTML:
        files = self._corpus.documents["file"]
        latest = {
            title: self._select(**wanted).groupby("file")["year"].max().astype(str)
            for title, wanted in columns.items()
        }
        frame = pd.DataFrame(latest).reindex(files).fillna("lacking")
        return table(frame.rename_axis("Document").reset_index())

    def mix(self, title: str, by: str, **wanted: str) -> Picture | HTML:
        """Each document's latest breakdown, in percent of its printed total if it has one."""
        facts = self._select(by, **wanted)
        if facts.empty:
            return paragraph(f"{title}: no document has it.")
        facts = facts[facts["year"] == facts.groupby("file")["year"].transform("max")]
        parts = facts.pivot_table("value", ["file", "year"], by, "sum", fill_value=0)
        parts = parts.head(DOCUMENTS_SHOWN)
        totals = self._select(**wanted).set_index(["file", "year"])["value"].reindex(parts.index)
        shares = 100 * parts.div(totals.fillna(parts.sum(axis=1)), axis=0)
        shown = shares.sum().nlargest(CLASSES_SHOWN).index
        rest = shares.drop(columns=shown).sum(axis=1)
        shares = (
            shares[shown].rename(columns=self._names).assign(**{REST: rest} if rest.any() else {})
        )
        figure, axes = new_chart(1.6 + 0.3 * len(shares), f"{title}, in percent")
        labels = [f"{shortened(file)}, {year}" for file, year in shares.index]
        # A class has the same colour in every chart.
        known = list(dict.fromkeys([*self._names.values(), *shares.columns]))
        palette = [*colormaps["tab20"](range(20)), *colormaps["tab20b"](range(20))]
        colours = [palette[known.index(name) % len(palette)] for name in shares.columns]
        shares.set_axis(labels).plot.barh(ax=axes, stacked=True, color=colours, legend=False)
        axes.invert_yaxis()
        figure.legend(loc="outside lower center", ncols=4)
        return as_picture(figure, title)

    def paths(self, title: str, **wanted: str) -> Iterator[Picture | HTML]:
        """A panel for each document, with a line for each scenario."""
        facts = self._select(**wanted).dropna(subset="scenario").sort_values("year")
        documents = [group for group in facts.groupby("file") if len(group[1]) > 1]
        if not documents:
            yield paragraph(f"{title}: no document has totals for several years.")
            return
        documents = documents[:DOCUMENTS_SHOWN]
        rows = -(-len(documents) // PANELS_IN_A_ROW)
        figure = Figure(figsize=(7.5, 0.7 + 1.9 * rows), dpi=120, layout="constrained")
        colours = {name: f"C{n}" for n, name in enumerate(sorted(set(facts["scenario"])))}
        lines = {}
        for number, (file, own) in enumerate(documents, 1):
            axes = figure.add_subplot(rows, PANELS_IN_A_ROW, number)
            for name, line in own.groupby("scenario"):
                # A scenario starts from the last figure before it.
                line = pd.concat([own[own["year"] < line["year"].min()].tail(1), line])
                years, values = line["year"], line["value"] / 1000
                [lines[name]] = axes.plot(years, values, ".-", color=colours[name])
            axes.set_title(shortened(str(file)), fontsize=5.5, fontweight="normal")
            axes.set_ylim(0, own["value"].max() / 1000 * 1.1 or 1)
            axes.xaxis.set_major_locator(MaxNLocator(4, integer=True))
        figure.suptitle(f"{title}, in 1,000 {facts['unit'].iloc[0]}", x=0.01, ha="left")
        figure.legend(lines.values(), lines, loc="outside lower center", ncols=len(lines))
        yield as_picture(figure, title)

    def per_head(
        self, heads: str, limits: Mapping[str, tuple[float, float]], **wanted: str
    ) -> HTML:
        """The totals outside their parameter's limits. `heads` is a query for `file, heads`."""
        try:
            population = self._corpus.sql(heads).dropna()
        except GleaneryError:
            population = pd.DataFrame()
        if population.empty:
            return paragraph("No register gives a population.")
        facts = pd.concat(
            self._select(parameter=name, **wanted).assign(least=least, most=most)
            for name, (least, most) in limits.items()
        ).merge(population, on="file")
        facts["per head"] = (facts["value"] / facts["heads"]).round(2)
        outside = facts[~facts["per head"].between(facts["least"], facts["most"])]
        return table(outside[["file", "page", "year", "value", "unit", "per head"]])
