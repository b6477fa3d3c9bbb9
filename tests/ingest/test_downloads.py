import gzip
import json
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from pathlib import Path

import pytest

from gleanery.ingest.remote.client import retry_after_seconds
from gleanery.model.errors import GleaneryError
from link_server import LinkServer

PDF, OTHER = b"%PDF-1.7 first", b"%PDF-1.7 second"


def link_list(*links):
    Path("links.txt").write_text("# Plans\n\n" + "\n".join(links))
    return "links.txt"


def content(entry):
    return Path(entry.path).read_bytes()


def test_each_kind_of_link_gets_its_state_and_none_ends_the_run(ingest, server):
    bomb = gzip.compress(PDF + bytes(3_000_000))
    expected = {
        server.serve("/good.pdf", PDF): ("ok", ""),
        server.serve("/Wärme plan.pdf", PDF): ("ok", ""),
        server.serve("/scan", b"\x89PNG\r\n"): ("ok", ""),
        server.slow("/slow.pdf", PDF, 0.05): ("ok", ""),
        server.redirect("/moved.pdf", "good.pdf"): ("ok", ""),
        server.dead("/dead.pdf"): ("unreachable", "HTTP 404 Not Found"),
        server.stalled("/stalled.pdf"): ("unreachable", "no answer for 1 seconds"),
        server.endless("/drip.pdf", b"0", 0.05): ("unreachable", "sends too slowly"),
        server.redirect("/loop.pdf", "/loop.pdf"): ("unreachable", "more than 10 redirects"),
        server.serve("/cut.pdf", PDF, headers={"Content-Length": 999}): ("unreachable", "broke"),
        server.busy("/closed.pdf", PDF, 3600): ("unreachable", "come back later"),
        server.login("/login.pdf"): ("rejected", "an HTML page"),
        server.serve("/secret.pdf", b"", 401): ("rejected", "asks for a login"),
        server.serve("/empty.pdf", b""): ("rejected", "an empty file"),
        server.oversized("/big.pdf"): ("rejected", "larger than 1 MB"),
        server.endless("/endless.pdf"): ("rejected", "larger than 1 MB"),
        server.serve("/zip.pdf", bomb, headers={"Content-Encoding": "gzip"}): ("rejected", "1 MB"),
        server.redirect("/local.pdf", Path("links.txt").absolute().as_uri()): (
            "rejected",
            "only http",
        ),
        server.url("/a.pdf").replace("http", "ftp"): ("rejected", "only http and https"),
        "http://127.0.0.1:port/a.pdf": ("rejected", "not a valid link"),
    }
    catalog = ingest(
        register=link_list(*expected), timeout_seconds=1, download_mb=1, connections_per_host=8
    )
    assert {entry.file: entry.state for entry in catalog.entries} == {
        link: state for link, (state, _) in expected.items()
    }
    for entry in catalog.entries:
        assert expected[entry.file][1] in entry.reason
    assert sorted(path.suffix for path in Path("store").rglob("files/*")) == [".pdf", ".png"]
    assert not [*Path("store").rglob("*.part")]


def test_two_links_with_one_file_name_are_two_documents(ingest, server):
    links = server.serve("/a/plan.pdf", PDF), server.serve("/b/plan.pdf", OTHER)
    first, second = ingest(register=link_list(*links, links[0] + "#page=3")).entries
    assert (content(first), content(second)) == (PDF, OTHER)
    assert first.id != second.id


def test_a_dead_link_is_tried_again_and_a_stored_one_is_not(ingest, server):
    register = link_list(server.serve("/a.pdf", PDF), server.dead("/b.pdf"))
    first = ingest(register=register)
    assert ingest(register=register) == first == ingest(register=register, fetch=False)
    server.serve("/b.pdf", OTHER)
    assert [*map(content, ingest(register=register).entries)] == [PDF, OTHER]
    assert {path: len(times) for path, times in server.requests.items()} == {
        "/a.pdf": 1,
        "/b.pdf": 3,
    }


def test_a_dry_run_asks_for_nothing(ingest, server):
    (entry,) = ingest(pdfs=server.serve("/a.pdf", PDF), fetch=False).entries
    assert (entry.state, entry.reason) == ("unreachable", "not downloaded yet")
    assert not server.requests
    assert not Path("store").exists()


def test_a_stored_file_outlives_its_link(ingest, server):
    link = server.serve("/a.pdf", PDF)
    stored = ingest(pdfs=link)
    server.login("/a.pdf")
    assert ingest(pdfs=link, refresh=True) == stored


def test_a_refresh_keeps_both_editions(ingest, server):
    link = server.serve("/a.pdf", PDF)
    before = ingest(pdfs=link)
    assert ingest(pdfs=link, refresh=True) == before
    server.serve("/a.pdf", OTHER)
    assert ingest(pdfs=link) == before
    old, new = ingest(pdfs=link, refresh=True).entries
    assert (content(old), old.is_current) == (PDF, False)
    assert (content(new), new.is_current, new.supersedes) == (OTHER, True, old.id)
    assert ingest(pdfs=link).entries == [old, new]


def test_a_file_deleted_from_the_store_is_fetched_again(ingest, server):
    link = server.serve("/a.pdf", PDF)
    Path(ingest(pdfs=link).entries[0].path).unlink()
    assert content(ingest(pdfs=link).entries[0]) == PDF


def test_retry_after_is_waited_for(ingest, server):
    assert ingest(pdfs=server.busy("/a.pdf", PDF, 1), retries=1).entries[0].state == "ok"
    refused, repeated = server.requests["/a.pdf"]
    assert repeated - refused >= 1


def test_retry_after_may_be_a_date():
    header = format_datetime(datetime.now(UTC) + timedelta(hours=1), usegmt=True)
    assert retry_after_seconds(header) == pytest.approx(3600, abs=60)
    assert retry_after_seconds("soon") == 0


def test_hosts_are_asked_in_parallel_but_each_gently(ingest, server):
    both_hosts, active, crowds = threading.Barrier(2, timeout=20), [], []

    def answer(request):
        active.append(request.server)
        crowds.append(active.count(request.server))
        both_hosts.wait()
        time.sleep(0.2)
        active.remove(request.server)
        request.reply(200, PDF)

    with LinkServer() as other:
        links = [host.route(f"/{n}.pdf", answer) for host in (server, other) for n in range(3)]
        catalog = ingest(register=link_list(*links), connections_per_host=1)
    assert {entry.state for entry in catalog.entries} == {"ok"}
    assert crowds == [1] * 6


def test_a_refused_connection_is_unreachable(ingest):
    with socket.socket() as unserved:
        unserved.bind(("127.0.0.1", 0))
        (entry,) = ingest(pdfs=f"http://127.0.0.1:{unserved.getsockname()[1]}/a.pdf").entries
    assert entry.state == "unreachable"
    assert entry.reason.startswith("no connection to 127.0.0.1")


def test_a_password_is_sent_but_not_kept(ingest, server):
    def answer(request):
        request.reply(200 if request.headers["Authorization"] else 401, PDF)

    link = server.route("/a.pdf", answer)
    catalog = ingest(register=link_list(link.replace("//", "//me:sesame@")))
    assert [(entry.file, entry.state) for entry in catalog.entries] == [(link, "ok")]
    assert "sesame" not in repr(catalog) + next(Path("store").rglob("*.json")).read_text()


def test_two_runs_share_a_store(ingest, server):
    register = link_list(*(server.slow(f"/{n}.pdf", PDF + bytes(n), 0.05) for n in range(3)))
    with ThreadPoolExecutor() as pool:
        one, two = pool.map(lambda results: ingest(register=register, results=results), "ab")
    assert one == two
    assert [*map(content, one.entries)] == [PDF + bytes(n) for n in range(3)]


def test_a_newer_store_is_refused(ingest, server):
    link = server.serve("/a.pdf", PDF)
    ingest(pdfs=link)
    record = next(Path("store").rglob("*.json"))
    record.write_text(json.dumps(json.loads(record.read_text()) | {"format_version": 99}))
    with pytest.raises(GleaneryError, match="Upgrade gleanery"):
        ingest(pdfs=link)
