"""Find a corpus and merge its settings with the user's, key by key."""

from collections.abc import Iterable, Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

from gleanery.model.errors import GleaneryError, nearest
from gleanery.model.paths import WORKFLOW
from gleanery.model.settings.root import Layer, Settings
from gleanery.model.start_up import entry_points
from gleanery.model.yaml_file import YamlFile, as_saved

CORPUS_FILE = "corpus.yaml"
PROJECT_CONFIG = Path("config/config.yaml")
CORPORA = Path("config/corpora")
PRESETS = WORKFLOW / "config" / "presets"
ENTRY_POINT_GROUP = "gleanery.corpora"
SOURCE_KEYS = ("pdfs", "register")


class CorpusLayer(Layer):
    extends: str = "default"


def load_settings(
    overrides: Mapping[str, Any] | None = None, config_files: Iterable[Path] = ()
) -> Settings:
    """Layer `default`, the corpus, `config/config.yaml`, further files and the overrides."""
    own = own_settings(overrides or {}, config_files)
    has_source = any(own.get(key) for key in SOURCE_KEYS)
    chain = _corpus_chain(own.get("corpus") or ("default" if has_source else "example"))
    merged = _merge_layers([*reversed(chain.values()), own])
    if preset := merged.get("models", {}).get("preset"):
        merged = _merge(_given(YamlFile.read(PRESETS / f"{preset}.yaml").validate(Layer)), merged)
    name = next(iter(chain)).name
    results = merged.get("results") or Path("results", name)
    complete = merged | {
        "corpus": name,
        "corpus_folders": list(chain),
        "results": results,
        "store": merged.get("store") or Path("store", name),
        "cache": merged.get("cache") or results / ".cache",
    }
    return YamlFile("the settings", complete).validate(Settings)


def own_settings(overrides: Mapping[str, Any], config_files: Iterable[Path] = ()) -> dict[str, Any]:
    """What the user has set, without the corpus's settings and the defaults."""
    project = [*filter(Path.is_file, [as_saved(PROJECT_CONFIG)])]
    sources = [YamlFile.read(path) for path in [*project, *config_files]]
    sources.append(YamlFile("the command line", nested(overrides)))
    return _merge_layers(_given(source.validate(Layer)) for source in sources)


def known_corpora() -> dict[str, Path]:
    """Corpora by name: the project's own before installed ones before those shipped."""
    installed = {
        point.name: Path(str(files(point.module)))
        for point in entry_points(group=ENTRY_POINT_GROUP)
    }
    return _corpora_in(WORKFLOW / CORPORA) | installed | _corpora_in(CORPORA)


def _corpora_in(folder: Path) -> dict[str, Path]:
    return {path.name: path.absolute() for path in sorted(folder.glob("*")) if is_corpus(path)}


def is_corpus(folder: Path) -> bool:
    return any(as_saved(folder / name).is_file() for name in (CORPUS_FILE, "spec.yaml"))


def _find_corpus(name: str, base: Path) -> Path:
    known = known_corpora()
    if name in known:
        return known[name]
    if is_corpus(folder := base / Path(name).expanduser()):
        return folder.resolve()
    raise GleaneryError(
        f"There is no corpus `{name}`. Did you mean `{nearest(name, known)}`? Name one of "
        f"{', '.join(sorted(known))}, or a folder with a {CORPUS_FILE} or a spec.yaml."
    )


def _corpus_chain(name: str) -> dict[Path, dict[str, Any]]:
    """The settings of a corpus and of each that it extends, down to the shipped `default`."""
    chain: dict[Path, dict[str, Any]] = {}
    folder = _find_corpus(name, Path())
    while True:
        path = as_saved(folder / CORPUS_FILE)
        source = YamlFile.read(path) if path.is_file() else YamlFile(str(path), {})
        layer = source.validate(CorpusLayer, context={"base": folder})
        chain[folder] = {key: value for key, value in _given(layer).items() if key != "extends"}
        if folder == WORKFLOW / CORPORA / "default":
            return chain
        parent = _find_corpus(layer.extends, folder)
        # A project's own `kwp` may extend the shipped corpus of that name.
        folder = WORKFLOW / CORPORA / layer.extends if parent in chain else parent
        if folder in chain or not is_corpus(folder):
            raise GleaneryError(
                f"{source.where(['extends'])}: corpora extend each other in a circle."
            )


def _given(layer: Layer) -> dict[str, Any]:
    given = layer.model_dump(exclude_unset=True, by_alias=True)
    text: dict[str, str] = {"model": layer.llm_model} if layer.llm_model else {}
    if layer.llm_url:
        text |= {"provider": "openai_compatible", "url": layer.llm_url}
    return _merge(given, {"models": {"text": text}}) if text else given


def nested(overrides: Mapping[str, Any]) -> dict[str, Any]:
    """Spell `parse.preset: fast` as `parse: {preset: fast}`."""
    result: dict[str, Any] = {}
    for dotted, value in overrides.items():
        first, *rest = dotted.split(".")
        for key in reversed(rest):
            value = {key: value}
        result = _merge(result, {first: value})
    return result


def _merge_layers(layers: Iterable[dict[str, Any]]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for layer in layers:
        if any(layer.get(key) for key in SOURCE_KEYS):
            # A source replaces an earlier one of either kind.
            merged = {key: value for key, value in merged.items() if key not in SOURCE_KEYS}
        merged = _merge(merged, layer)
    return merged


def _merge(base: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in over.items():
        both_nested = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = _merge(base[key], value) if both_nested else value
    return merged
