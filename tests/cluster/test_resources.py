import pytest

from gleanery.jobs.resources import Demand
from gleanery.model.catalog import Entry
from gleanery.model.settings.cluster import ClusterSettings


def demand(stage, megabytes, gpus=0, asks_model=False, **cluster):
    entries = [Entry(id="", file="", size=size * 1_000_000) for size in megabytes]
    return Demand(stage, entries, gpus, asks_model, ClusterSettings(**cluster))


def test_a_shards_memory_follows_its_largest_file_and_its_time_all_of_them():
    one, many, huge = (demand("parse", sizes) for sizes in ([2], [2] * 20, [400]))
    assert one.memory_mb(1) == many.memory_mb(1) < huge.memory_mb(1)
    assert one.minutes(1) < many.minutes(1) < huge.minutes(1)


def test_each_try_doubles_up_to_the_clusters_limits():
    parse = demand("parse", [10] * 10, max_memory_mb=10_000, max_hours=8)
    assert [parse.memory_mb(attempt) for attempt in (1, 2, 3)] == [3200, 6400, 10_000]
    assert [parse.minutes(attempt) for attempt in (1, 2, 3)] == [211, 422, 480]


def test_a_job_that_asks_a_model_gets_all_the_time_there_is():
    assert demand("refine", [1], gpus=1, asks_model=True, max_hours=2).minutes(1) == 120


@pytest.mark.parametrize(
    ("gpus", "cluster", "expected"),
    [
        (0, {}, {}),
        (1, {}, {"slurm_partition": "gpu"}),
        (1, {"gpu_partition": ""}, {}),
        (0, {"cpu_partition": "a", "account": "b"}, {"slurm_partition": "a", "slurm_account": "b"}),
    ],
)
def test_partition_and_account(gpus, cluster, expected):
    assert demand("parse", [1], gpus, **cluster).placement() == expected
