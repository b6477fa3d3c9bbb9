import pytest

from gleanery.jobs.shards import HUGE_FILE_BYTES, cores_for, make_shards
from gleanery.model.catalog import Entry
from gleanery.model.settings.cluster import ClusterSettings


def shard_of_each(sizes):
    entries = [Entry(id=f"plan-{n}", file="", size=size) for n, size in enumerate(sizes)]
    shards = make_shards(entries, ClusterSettings(shard_documents=50))
    return {entry.id: shard for shard, members in shards.items() for entry in members}


def test_a_new_document_moves_no_other():
    before, after = shard_of_each([1000] * 300), shard_of_each([1000] * 301)
    assert len(set(before.values())) == 8
    assert before.items() < after.items()


def test_a_huge_file_has_a_shard_to_itself():
    shards = shard_of_each([HUGE_FILE_BYTES, *[1000] * 20])
    assert list(shards.values()).count(shards["plan-0"]) == 1


@pytest.mark.parametrize(
    ("sizes", "local_cores", "parse_cores", "expected"),
    [
        ([9], 2, None, [2]),
        ([5, 5, 5, 5], 2, None, [1] * 4),
        ([80, 20], 2, None, [2, 1]),
        ([5, 5], 64, None, [8, 8]),
        ([5, 5], 64, 3, [3, 3]),
        ([75, 25], None, None, [1, 1]),
        ([75, 25], None, 8, [6, 2]),
    ],
)
def test_a_job_takes_its_share_of_the_cores(sizes, local_cores, parse_cores, expected):
    shards = {str(n): [Entry(id="plan", file="", size=size)] for n, size in enumerate(sizes)}
    cluster = ClusterSettings(parse_cores=parse_cores)
    assert [cores_for(name, shards, cluster, local_cores) for name in shards] == expected
