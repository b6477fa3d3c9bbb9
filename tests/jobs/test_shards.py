from gleanery.jobs.shards import HUGE_FILE_BYTES, make_shards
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
