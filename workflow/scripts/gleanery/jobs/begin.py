"""What happens before the first job of a run, and so never in a dry run."""

import os
import shutil
from collections import defaultdict

from gleanery.jobs.claim import claim_results
from gleanery.jobs.job import RESULTS_VARIABLE
from gleanery.jobs.plan import Plan, ending_run
from gleanery.jobs.progress import announce
from gleanery.jobs.report_plan import notebooks
from gleanery.model.catalog import Entry, write_catalog
from gleanery.model.files import PARTIAL_PATTERN, write_bytes
from gleanery.model.settings.recorded import as_recorded


def begin_run(plan: Plan) -> None:
    settings, paths = plan.settings, plan.settings.paths
    with ending_run():
        claim_results(settings)
        # Until this run is complete, no record describes the results.
        paths.run_record.unlink(missing_ok=True)
        write_bytes(paths.settings, as_recorded(settings))
        if plan.listed is not None:
            write_catalog(paths.inputs, plan.listed)
        for folder in (".", "records", "summaries", "reports"):
            for half_written in (paths.root / folder).glob(PARTIAL_PATTERN):
                half_written.unlink()
        _forget_other_stages(plan)
        _remove_dropped_reports(plan)
        announce(paths, _documents_ahead(plan))
    os.environ[RESULTS_VARIABLE] = str(settings.results)


def is_unrecorded(plan: Plan) -> bool:
    """Search and the app go by the last run's settings, also by those that change no result."""
    paths = plan.settings.paths
    is_complete = paths.run_record.exists() and paths.settings.exists()
    is_complete &= not _dropped_reports(plan)
    return not is_complete or paths.settings.read_bytes() != as_recorded(plan.settings)


def _forget_other_stages(plan: Plan) -> None:
    """Such as a model's, once it is turned off. The summary would repeat what they said."""
    paths = plan.settings.paths
    earlier = {
        path.stem for path in [*paths.manifests.glob("*"), *paths.usage("").parent.glob("*")]
    }
    for stage in earlier - plan.stages:
        shutil.rmtree(paths.manifests / stage, ignore_errors=True)
        paths.usage(stage).unlink(missing_ok=True)
        (paths.notes / f"{stage}.txt").unlink(missing_ok=True)


def _dropped_reports(plan: Plan) -> set[str]:
    drawn = (plan.settings.paths.manifests / "report").glob("*.json")
    return {path.stem for path in drawn} - notebooks(plan.settings).keys()


def _remove_dropped_reports(plan: Plan) -> None:
    paths = plan.settings.paths
    for name in _dropped_reports(plan):
        note = [paths.notes / "report.txt"] if name == "retrieval" else []
        drawn = [paths.report(name), paths.report(name, ".ipynb")]
        for file in (*drawn, *note, paths.manifest("report", name)):
            file.unlink(missing_ok=True)


def _documents_ahead(plan: Plan) -> dict[str, list[Entry]]:
    ahead: dict[str, list[Entry]] = defaultdict(list)
    for stage, shard in plan.outdated:
        ahead[stage] += plan.shards.get(shard, []) if plan.listed else []
    return ahead
