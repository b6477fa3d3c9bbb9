import asyncio
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from decimal import Decimal
from pathlib import Path

import httpx
import pytest
from fastapi.testclient import TestClient
from mcp import Client, StdioServerParameters

from gleanery.model.record import Field
from gleanery.ui.serve import shapes
from gleanery.ui.serve.routes import create_app
from gleanery.ui.serve.service import Service
from gleanery.ui.serve.tools import mcp_server

BIN = Path(sys.executable).parent
BEARER = {"Authorization": "Bearer secret"}


def client_of(results, headers=BEARER):
    app = create_app(Service(results), "secret")
    return TestClient(app, base_url="http://localhost/v1", headers=headers)


@pytest.fixture(scope="module")
def client(example_results):
    return client_of(example_results)


def test_paging_gives_every_record_once(client):
    tickets, offset = [], 0
    while offset is not None:
        page = client.get("/records/fault", params={"offset": offset, "limit": 12}).json()
        tickets += [record["fields"]["ticket"]["value"] for record in page["items"]]
        offset = page["next_offset"]
    assert tickets == [f"F-{25001 + 3 * n}" for n in range(30)]


def test_a_range_is_served_with_both_ends():
    field = Field("read", Decimal(5), qualifier="range", high=Decimal("8.5"))
    served = shapes.Field.model_validate(field)
    assert (served.value, served.qualifier, served.high) == (5, "range", 8.5)


def test_a_record_leads_to_its_page(client):
    record = client.get("/records/invoice").json()["items"][0]
    total = record["fields"]["total"]
    assert (total["value"], total["unit"]) == (5846.4, "EUR")
    image = client.get(f"/documents/{record['document_id']}/pages/{total['evidence'][0]['page']}")
    assert image.content.startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "route",
    [
        "/documents/..%2F..%2Fdocuments.csv",
        "/documents/%2Fetc%2Fhostname/pages/1",
        "/documents/heat_plan.pdf/pages/3",
        "/records/sqlite_master",
        "/search?query=x&document=../x.pdf",
    ],
)
def test_what_is_not_in_the_corpus_is_not_found(client, route):
    assert client.get(route).status_code == 404


def test_coverage_follows_a_new_run(example_results, tmp_path):
    results = shutil.copytree(example_results, tmp_path / "results")
    client = client_of(results)
    assert "read" in {row["state"] for row in client.get("/coverage").json()["items"]}
    with closing(sqlite3.connect(results / ".work/records.sqlite")) as database, database:
        database.execute("DELETE FROM records")
    assert {row["state"] for row in client.get("/coverage").json()["items"]} == {"no record"}


def test_no_route_answers_without_the_token(example_results, client):
    routes = client.get("http://localhost/openapi.json").json()["paths"]
    named = {"document": "invoices.pdf", "page": 1, "type": "invoice"}
    urls = [f"http://localhost{route.format(**named)}?query=heat" for route in routes]
    assert {client.get(url).status_code for url in urls} == {200}
    stranger = client_of(example_results, headers={})
    assert {stranger.get(url).status_code for url in urls} == {401}
    assert stranger.post("http://localhost/mcp", json={}).status_code == 401


def test_mcp_pages_fit_a_clients_limit_and_leave_nothing_out(example_results):
    async def pages():
        offset = 0
        async with Client(mcp_server(Service(example_results))) as client:
            while offset is not None:
                page = await client.call_tool("list_records", {"type": "fault", "offset": offset})
                offset = page.structured_content["next_offset"]
                found.append(page)

    found = []
    asyncio.run(pages())
    assert max(len(page.model_dump_json()) for page in found) < 50_000
    records = [record for page in found for record in page.structured_content["items"]]
    assert len({record["id"] for record in records}) == len(records) == 30


def test_it_answers_while_a_run_has_taken_the_index_away(example_results, tmp_path):
    results = shutil.copytree(example_results, tmp_path / "results")
    client = client_of(results)
    for output in ("corpus.sqlite", "vectors.faiss"):
        (results / output).unlink()
    assert client.get("/search?query=tannery+terraces").json()[0]["file"] == "heat_plan.pdf"


@pytest.fixture(scope="module")
def served(example_results):
    """The address and token that the command prints with default settings."""
    command = [BIN / "gleanery", "serve", "--results", example_results, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address, token = re.search(
                r"(\S+)/docs\?token=(\S+)", server.stdout.readline()
            ).groups()
            assert httpx.get(f"{address}/v1/documents", timeout=120).status_code == 401
            yield address, token
        finally:
            server.terminate()


@pytest.mark.system
@pytest.mark.parametrize("transport", ["http", "stdio"])
def test_an_mcp_client_reads_the_corpus(transport, served, example_results):
    address, token = served
    arguments = ["serve", "--stdio", "--results", str(example_results)]
    stdio = StdioServerParameters(
        command=str(BIN / "gleanery"), args=arguments, env=dict(os.environ)
    )

    async def converse():
        async with Client(
            stdio if transport == "stdio" else f"{address}/mcp?token={token}"
        ) as client:
            return [
                await client.call_tool("list_records", {"type": "invoice"}),
                await client.call_tool("search", {"query": "river heat pump"}),
                await client.call_tool("get_page_image", {"document": "invoices.pdf", "page": 2}),
                await client.call_tool("get_coverage", {"document": "nothing.pdf"}),
            ]

    records, hits, image, mistake = asyncio.run(converse())
    assert records.structured_content["items"][1]["fields"]["number"]["value"] == "88412"
    assert hits.structured_content["result"][0]["file"] == "heat_plan.pdf"
    assert image.content[0].mime_type == "image/png"
    assert mistake.is_error
    assert "There is no document" in mistake.content[0].text


@pytest.mark.system
def test_the_api_keeps_to_its_schema(served, tmp_path):
    address, token = served
    command = [BIN / "schemathesis", "run", f"{address}/openapi.json", "--seed=1", "-n", "15"]
    command += ["--header", f"Authorization: Bearer {token}"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout
