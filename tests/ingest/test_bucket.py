import os
from pathlib import Path

import boto3
import pytest
from moto.server import ThreadedMotoServer

from gleanery.ingest.watch import Watcher
from gleanery.model.errors import GleaneryError
from gleanery.model.settings.load import load_settings

PDF, OTHER = b"%PDF-1.7 first", b"%PDF-1.7 second"


@pytest.fixture(scope="module")
def s3():
    """A local S3 server, and an environment in which no other can be reached."""
    server = ThreadedMotoServer("127.0.0.1", port=0, verbose=False)
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("AWS_")]:
            patch.delenv(name)
        for name, value in {
            "ACCESS_KEY_ID": "test",
            "SECRET_ACCESS_KEY": "test",
            "DEFAULT_REGION": "us-east-1",
            "EC2_METADATA_DISABLED": "true",
            "CONFIG_FILE": os.devnull,
            "SHARED_CREDENTIALS_FILE": os.devnull,
        }.items():
            patch.setenv(f"AWS_{name}", value)
        server.start()
        endpoint = f"http://127.0.0.1:{server.get_host_and_port()[1]}"
        patch.setenv("AWS_ENDPOINT_URL", endpoint)
        client = boto3.client("s3", endpoint_url=endpoint)
        client.create_bucket(Bucket="plans")
        yield client
        server.stop()


def put(s3, key, body=PDF):
    s3.put_object(Bucket="plans", Key=key, Body=body)


def contents(catalog):
    return {e.file: Path(e.path).read_bytes() if e.path else e.state for e in catalog.entries}


def test_a_prefix_is_mirrored_as_it_changes(s3, ingest):
    for key in ("in/a.pdf", "in/b/Wärme [neu].PDF", "in/notes.txt", "inside/c.pdf"):
        put(s3, key)
    put(s3, "in/page.pdf", b"<html>")
    assert set(contents(ingest(pdfs="s3://plans/in", fetch=False)).values()) == {"unreachable"}
    first = ingest(pdfs="s3://plans/in")
    assert contents(first) == {"a.pdf": PDF, "b/Wärme [neu].PDF": PDF, "page.pdf": "rejected"}
    assert ingest(pdfs="s3://plans/in/") == first
    put(s3, "in/a.pdf", OTHER)
    s3.delete_object(Bucket="plans", Key="in/b/Wärme [neu].PDF")
    assert contents(ingest(pdfs="s3://plans/in")) == {"a.pdf": OTHER, "page.pdf": "rejected"}
    assert contents(ingest(pdfs="s3://plans/in/a.pdf")) == {"a.pdf": OTHER}


def test_a_public_bucket_is_read_without_credentials(s3, ingest, monkeypatch):
    s3.create_bucket(Bucket="open", ACL="public-read")
    s3.put_object(Bucket="open", Key="a.pdf", Body=PDF, ACL="public-read")
    for name in ("ACCESS_KEY_ID", "SECRET_ACCESS_KEY"):
        monkeypatch.delenv(f"AWS_{name}")
    with pytest.raises(GleaneryError, match="public_bucket=true"):
        ingest(pdfs="s3://open")
    assert contents(ingest(pdfs="s3://open", public_bucket=True)) == {"a.pdf": PDF}


def test_a_missing_bucket_or_prefix_is_an_error(s3, ingest):
    for source in ("s3://nothing/in", "s3://plans/nothing"):
        with pytest.raises(GleaneryError, match=f"{source}.*Check `pdfs=`"):
            ingest(pdfs=source)


def test_a_prefix_is_watched_for_its_start_file(s3, ingest):
    source, runs = "s3://plans/batch", []

    def run(arrived):
        runs.append(contents(ingest(pdfs=source, arrivals=arrived)))
        return 0

    watcher = Watcher(load_settings({"pdfs": source}), run, batch=True, settle_seconds=1)
    put(s3, "batch/a.pdf")
    watcher.poll(0)
    watcher.poll(1)
    assert runs == []
    put(s3, "batch/START_PIPELINE", b"")
    watcher.poll(2)
    watcher.poll(3)
    assert runs == [{"a.pdf": PDF}]
    assert s3.list_objects_v2(Bucket="plans", Prefix="batch/")["KeyCount"] == 1
