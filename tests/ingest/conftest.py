import pytest

from gleanery.ingest.collect import collect
from gleanery.model.settings.load import load_settings
from link_server import LinkServer


@pytest.fixture
def server():
    with LinkServer() as links:
        yield links


@pytest.fixture
def ingest(tmp_path, monkeypatch):
    """`ingest(register=path, refresh=True)` gives the catalog; other keys go under `ingest`."""
    monkeypatch.chdir(tmp_path)

    def run(*, fetch=True, **given):
        roots = ("corpus", "pdfs", "register", "results", "store")
        overrides = {key: str(given.pop(key)) for key in roots if key in given}
        return collect(load_settings(overrides | {"ingest": {"retries": 0} | given}), fetch=fetch)

    return run
