import pytest

from gleanery.jobs.resources import Demand
from gleanery.model.catalog import Entry
from gleanery.model.settings.cluster import ClusterSettings
from gleanery.model.settings.models import Role


def entries(*megabytes):
    return [Entry(id="", file="", size=size * 1_000_000) for size in megabytes]


def demand(stage, role=None, gpus=0, **cluster):
    return Demand(stage, ClusterSettings(**cluster), role, gpus)


def test_a_shards_memory_follows_its_largest_file_and_its_time_all_of_them():
    parse, one, many, huge = demand("parse"), entries(2), entries(*[2] * 20), entries(400)
    assert parse.memory_mb(one, 1) == parse.memory_mb(many, 1) < parse.memory_mb(huge, 1)
    assert parse.minutes(one, 1) < parse.minutes(many, 1) < parse.minutes(huge, 1)


def test_each_try_doubles_up_to_the_clusters_limits():
    parse, shard = demand("parse", max_memory_mb=10_000, max_hours=8), entries(*[10] * 10)
    assert [parse.memory_mb(shard, attempt) for attempt in (1, 2, 3)] == [3200, 6400, 10_000]
    assert [parse.minutes(shard, attempt) for attempt in (1, 2, 3)] == [211, 422, 480]


def test_a_job_that_asks_a_model_gets_all_the_time_there_is():
    role = Role(model="m", provider="vllm", gpus=1)
    assert demand("refine", role, max_hours=2).minutes(entries(1), 1) == 120


@pytest.mark.parametrize(
    ("gpus", "cluster", "expected"),
    [
        (0, {}, {}),
        (1, {}, {"slurm_partition": "gpu", "gpu": 1}),
        (1, {"gpu_partition": ""}, {"gpu": 1}),
        (0, {"cpu_partition": "a", "account": "b"}, {"slurm_partition": "a", "slurm_account": "b"}),
    ],
)
def test_partition_and_account(gpus, cluster, expected):
    assert demand("parse", gpus=gpus, **cluster).placement() == expected


def test_a_server_gets_one_node_and_cores_for_its_processes():
    placement = demand("ask_model", Role(model="m", provider="vllm", gpus=4)).placement()
    assert (placement["nodes"], placement["gpu"], placement["cpus_per_task"]) == (1, 4, 12)
    assert demand("ask_model", Role(model="m", provider="openai")).placement() == {"models": 1}
