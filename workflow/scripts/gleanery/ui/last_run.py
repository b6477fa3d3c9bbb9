"""For commands that go on from the last run, perhaps with another model."""

from typing import Any

from gleanery.model.settings.load import load_settings
from gleanery.model.settings.models import ModelSettings
from gleanery.model.settings.root import Settings
from gleanery.ui.chosen_results import results_of
from gleanery.ui.results import Results


def last_run(overrides: dict[str, Any]) -> tuple[Results, Settings]:
    """Its results and settings, under whatever is set now for `models` and `enrich`."""
    results = Results(results_of(overrides).root)
    before, now = results.settings(), load_settings(overrides)
    changed = now.models.model_dump(exclude_defaults=True)
    models = before.models.model_dump()
    for key, value in changed.items():
        # A newly named model must not inherit the address or key of the last one.
        is_partial = isinstance(value, dict) and "model" not in value
        models[key] = models[key] | value if is_partial else value
    enrich = before.enrich.model_copy(update=now.enrich.model_dump(exclude_defaults=True))
    update = {"models": ModelSettings.model_validate(models), "enrich": enrich}
    return results, before.model_copy(update=update)
