"""The settings of the last run, as its results keep them."""

from gleanery.model.errors import GleaneryError
from gleanery.model.paths import Paths
from gleanery.model.settings.root import Settings


def as_recorded(settings: Settings) -> bytes:
    """With whole paths, since notebooks and the app read them from other folders."""
    folders = {name: getattr(settings, name).resolve() for name in ("results", "store", "cache")}
    return settings.model_copy(update=folders).model_dump_json(by_alias=True).encode()


def recorded_settings(paths: Paths) -> Settings:
    """A cache inside the results has moved with them."""
    if not paths.settings.exists():
        raise GleaneryError(f"There are no results in {paths.root}. Start with `gleanery run`.")
    settings = Settings.model_validate_json(paths.settings.read_bytes())
    cache = settings.cache
    if cache.is_relative_to(settings.results):
        cache = paths.root / cache.relative_to(settings.results)
    return settings.model_copy(update={"results": paths.root, "cache": cache})
