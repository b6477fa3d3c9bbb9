"""Settings under `parse.doclayout`."""

from pathlib import Path
from typing import Literal

from pydantic import Field, PositiveInt

from gleanery.model.settings.base import Section


class DocLayoutSettings(Section):
    """PP-DocLayoutV3, which finds the regions of every page if `parse.engine` is `doclayout`."""

    model: str = "PaddlePaddle/PP-DocLayoutV3_safetensors"
    """The model's name on Hugging Face, or a folder that holds it."""
    device: Literal["auto", "cpu", "cuda"] = "auto"
    """Where it runs; `auto` takes a GPU if there is one. All but `cpu` ask a cluster for one."""
    batch_size: PositiveInt = 8
    """Pages that go through the model at once."""
    threshold: float = Field(0.5, ge=0, le=1)
    """The least confidence of a region."""

    @property
    def folder(self) -> Path | None:
        path = Path(self.model).expanduser()
        return path if path.is_dir() else None
