"""Train the draft reader on lines made as it learns, and write it as ONNX.

    python -m training.train FOLDER [--steps 8000] [--start EARLIER.pt]

`training/gather.sh FOLDER` fetches the fonts and texts. It needs PyTorch, and one CPU core.
"""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import nn

from gleanery.parse.ocr.darkness import HEIGHT, STEP, STRIDE
from training.lines import Press
from training.texts import ALPHABET

CLASSES = {character: number for number, character in enumerate(ALPHABET, 1)}
CHANNELS = 160
BATCH_COLUMNS = 4096
IGNORED = -100
# CTC alone may name a character anywhere near it, but word boxes need its middle.
MIDDLE_WEIGHT = 0.15
# Going on from an earlier network, the rate and that weight are so much of the above.
LATER_RATE, LATER_MIDDLE_WEIGHT = 0.5, 0.15
RATE = 4e-3
WEIGHT_DECAY = 0.1
MOMENTUM = 0.93
WARM_UP = 60  # Steps.
COOL_DOWN = 0.7  # Of all steps.
STEPS_PER_REPORT = 500

Sample = tuple[np.ndarray, str, list[float]]


def _layer(inputs: int, outputs: int, kernel=3, stride=1, padding=1, dilation=1) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Reader(nn.Module):
    """Plain convolutions only: they are what a CPU runs fastest."""

    def __init__(self) -> None:
        super().__init__()
        self.shapes = nn.Sequential(
            _layer(1, 16, kernel=4, stride=2),
            _layer(16, 48, stride=2),
            _layer(48, 48),
            _layer(48, 80, stride=(2, 1)),
            _layer(80, CHANNELS, padding=(0, 1)),
        )
        self.context = nn.ModuleList(
            _layer(CHANNELS, CHANNELS, (1, 3), padding=(0, reach), dilation=(1, reach))
            for reach in (2, 4, 1)
        )
        self.classes = nn.Linear(CHANNELS, STRIDE // STEP * (len(ALPHABET) + 1))

    def forward(self, darkness: torch.Tensor) -> torch.Tensor:
        """The scores of one line, a row for each step."""
        features = self.shapes(darkness)
        for layer in self.context:
            features = features + layer(features)
        columns = features.permute(0, 2, 3, 1).reshape(-1, CHANNELS)
        return self.classes(columns).reshape(-1, len(ALPHABET) + 1)


class Muon(torch.optim.Optimizer):
    """Momentum made orthogonal. PyTorch's own takes no convolutions, and works in bfloat16."""

    def __init__(self, weights: list[nn.Parameter]) -> None:
        super().__init__(weights, {"lr": RATE})

    @torch.no_grad()
    def step(self) -> None:
        rate = self.param_groups[0]["lr"]
        for weight in self.param_groups[0]["params"]:
            mean = self.state[weight].setdefault("mean", torch.zeros_like(weight))
            mean.lerp_(weight.grad, 1 - MOMENTUM)
            change = weight.grad.lerp(mean, MOMENTUM).flatten(1)
            change /= change.norm() + 1e-12
            for _ in range(4):  # Newton-Schulz, with Keller Jordan's coefficients.
                gram = change @ change.T
                change = 3.4445 * change + (2.0315 * gram @ gram - 4.775 * gram) @ change
            weight.mul_(1 - rate * WEIGHT_DECAY)
            weight.sub_(change.view(weight.shape), alpha=rate * 0.2 * change.shape[1] ** 0.5)


def _batches(press: Press) -> Iterator[list[Sample]]:
    batch: list[Sample] = []
    while True:
        sample = press.sample()
        if sum(darkness.shape[1] for darkness, _, _ in [*batch, sample]) > BATCH_COLUMNS:
            yield batch
            batch = []
        batch.append(sample)


def _loss(reader: Reader, batch: list[Sample], middle_weight: float) -> torch.Tensor:
    """The lines stand side by side in one row, so that none is padded."""
    row = np.hstack([darkness for darkness, _, _ in batch]) / np.float32(255)
    row = np.pad(row, ((0, 0), (0, BATCH_COLUMNS - row.shape[1]))) ** random.uniform(0.8, 1.25)
    logs = reader(torch.from_numpy(row)[None, :, :, None].permute(0, 3, 1, 2)).log_softmax(1)
    steps = [darkness.shape[1] // STEP for darkness, _, _ in batch]
    at_step = np.full(len(logs), IGNORED)
    for start, (_, text, middles) in zip(np.cumsum([0, *steps]), batch, strict=False):
        at_step[start + (np.array(middles) // STEP).astype(int)] = [*map(CLASSES.get, text)]
    lines = nn.utils.rnn.pad_sequence([*logs[: sum(steps)].split(steps)])
    labels = torch.tensor([CLASSES[character] for _, text, _ in batch for character in text])
    lengths = [len(text) for _, text, _ in batch]
    spelling = nn.functional.ctc_loss(lines, labels, steps, lengths, 0, "sum", zero_infinity=True)
    places = nn.functional.nll_loss(logs, torch.from_numpy(at_step))
    return spelling / len(labels) + middle_weight * places


def train(press: Press, steps: int, path: Path, start: Path | None) -> None:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    random.seed(0)
    reader = Reader().to(memory_format=torch.channels_last)
    rate, middle_weight = RATE, MIDDLE_WEIGHT
    if start:
        reader.load_state_dict(torch.load(start))
        rate, middle_weight = rate * LATER_RATE, middle_weight * LATER_MIDDLE_WEIGHT
    inner = [weight for weight in reader.parameters() if weight.ndim == 4][1:]
    others = [weight for weight in reader.parameters() if all(weight is not w for w in inner)]
    optimisers = Muon(inner), torch.optim.AdamW(others, weight_decay=0.01, fused=True)
    losses = []
    for step, batch in zip(range(1, steps + 1), _batches(press), strict=False):
        loss = _loss(reader, batch, middle_weight)
        reader.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(reader.parameters(), 1.0)
        for optimiser in optimisers:
            pace = min(step / WARM_UP, 1, (1 - step / steps) / COOL_DOWN + 0.01)
            optimiser.param_groups[0]["lr"] = rate * pace
            optimiser.step()
        losses.append(loss.item())
        if step % STEPS_PER_REPORT == 0 or step == steps:
            print(f"Step {step}: loss {np.mean(losses[-STEPS_PER_REPORT:]):.3f}", flush=True)
            _export(reader, path)


def _export(reader: Reader, path: Path) -> None:
    torch.save(reader.state_dict(), path.with_suffix(".pt"))
    whole, example = nn.Sequential(reader, nn.Softmax(1)), torch.zeros(1, 1, HEIGHT, BATCH_COLUMNS)
    axes = {"x": {3: "width"}, "steps": {0: "steps"}}
    names = {"input_names": ["x"], "output_names": ["steps"]}
    torch.onnx.export(whole, (example,), path, dynamic_axes=axes, dynamo=False, **names)
    model = onnx.load(path)
    onnx.helper.set_model_props(model, {"character": "\n".join(ALPHABET)})
    onnx.save(model, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--steps", type=int, default=8000)
    parser.add_argument("--start", type=Path, help="the .pt file of an earlier run")
    given = parser.parse_args()
    press = Press(given.folder / "fonts", given.folder / "texts", seed=int(bool(given.start)))
    train(press, given.steps, given.folder / "draft_reader.onnx", given.start)


if __name__ == "__main__":
    main()
