"""Why a figure that shows data gave no chart."""

from __future__ import annotations

from gleanery.model.document import Figure
from gleanery.parse.charts.cartesian import IN_DEPTH
from gleanery.parse.charts.scene import Scene

FEWEST_NUMBERS = 3
MARGIN = 15.0
LARGE = 0.12  # Of the figure's width.
RAGGED = 25  # Corners.


def why_unread(figure: Figure, scene: Scene) -> str:
    """Nothing for a logo, a photograph or a diagram without numbers."""
    box = figure.box
    numbers = [
        label
        for label in scene.labels
        if box.padded(MARGIN).shared_area(label.box)
        and label.words[-1].text.strip("%")[-1:].isdigit()
    ]
    patches = [patch for patch in scene.patches if box.holds_centre_of(patch.box)]
    if len(numbers) < FEWEST_NUMBERS or len({patch.paint for patch in patches}) < 2:
        return ""
    odd = [p for p in patches if not p.is_rectangle and p.box.width > LARGE * box.width]
    ragged = [p for p in patches if not p.is_curved and len(p.points) > RAGGED]
    nodes = [p for p in patches if p.is_rectangle and p.box.height > p.box.width]
    flows = [p for p in odd if sum(abs(p.box.x_overlap(n.box)) < 1 for n in nodes) > 1]
    if len(flows) > 2:
        return "it shows flows between nodes, as a Sankey diagram does"
    if len(odd) > 2 and sum(label.text.endswith("%") for label in numbers) > 2:
        return f"its slices form no circle: {IN_DEPTH}, or it is no pie"
    if len(ragged) > 5:
        return "it shows irregular areas, as a map does"
    return "no scale was found on which its numbers and its marks agree"
