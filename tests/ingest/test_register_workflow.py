import csv
import shutil

import pymupdf
import pytest

from kww_register import kww_row, write_workbook


def pdf(text):
    with pymupdf.open() as document:
        document.new_page().insert_text((72, 72), f"Kommunale Wärmeplanung der Stadt {text}")
        return document.tobytes()


@pytest.mark.system
def test_a_register_runs_and_a_link_that_stays_dead_reruns_nothing(snakemake, server, tmp_path):
    old, new = server.serve("/old.pdf", pdf("A, 2021")), server.serve("/new.pdf", pdf("A, 2024"))
    dead, login = server.dead("/dead.pdf"), server.login("/login.pdf")
    rows = [
        kww_row(1, "A", new),
        kww_row(1, "A", old, published="2021-01-01"),
        kww_row(2, "B", dead),
        kww_row(3, "C", login),
    ]
    config = {"corpus": "kwp", "register": write_workbook(tmp_path / "kww.xlsx", rows)}

    def states():
        with (tmp_path / "results/kwp/documents.csv").open() as file:
            return {row["file"]: (row["state"], row["is_current"]) for row in csv.DictReader(file)}

    snakemake(tmp_path, "parse", **config)
    assert states() == {
        old: ("ok", "false"),
        new: ("ok", "true"),
        dead: ("unreachable", "true"),
        login: ("rejected", "true"),
    }
    shutil.rmtree(logs := tmp_path / "results/kwp/logs")
    snakemake(tmp_path, "parse", **config)
    assert [log.stem for log in logs.iterdir()] == ["ingest"]
    server.serve("/dead.pdf", pdf("B"))
    snakemake(tmp_path, "parse", **config)
    assert states()[dead] == ("ok", "true")
