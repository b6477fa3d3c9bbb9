"""Prompts belong to the corpus, and are inherited from the corpora that it extends."""

from pathlib import Path

from gleanery.model.errors import GleaneryError
from gleanery.model.settings.root import Settings


def prompt_file(settings: Settings, name: str) -> Path:
    path = settings.corpus_file(f"prompts/{name}.md")
    if path is None:
        raise GleaneryError(f"The corpus `{settings.corpus}` has no prompts/{name}.md.")
    return path


def read_prompt(settings: Settings, name: str) -> str:
    return prompt_file(settings, name).read_text(encoding="utf-8-sig").strip()
