"""Divide documents among jobs, so that imports and models load once for many."""

import math
import zlib
from collections import defaultdict

from gleanery.model.catalog import Entry
from gleanery.model.settings.cluster import ClusterSettings

HUGE_FILE_BYTES = 50_000_000
HUGE = "huge_"
# Below both, starting a second job costs more than it saves.
SMALL_CORPUS_BYTES = 1_000_000
SMALL_CORPUS_DOCUMENTS = 50
LOCAL_CORES = 8
SPARE_CORE = 0.3


def make_shards(entries: list[Entry], cluster: ClusterSettings) -> dict[str, list[Entry]]:
    """Hash ids into a power-of-two number of shards; a huge file gets one of its own."""
    count = _shard_count([entry for entry in entries if entry.size < HUGE_FILE_BYTES], cluster)
    members = defaultdict(list)
    for entry in entries:
        code = zlib.crc32(entry.id.encode())
        name = f"{code % count:03}" if entry.size < HUGE_FILE_BYTES else f"{HUGE}{code:08x}"
        members[name].append(entry)
    return dict(sorted(members.items()))


def cores_for(
    shard: str, shards: dict[str, list[Entry]], cluster: ClusterSettings, local_cores: int | None
) -> int:
    """Its share of the cores, by bytes. `local_cores` is None if jobs are sent to a cluster."""
    if local_cores is None:
        # A job that asks for more cores than any node has would wait for ever.
        cores = most = cluster.parse_cores or 1
    else:
        cores, most = local_cores, cluster.parse_cores or LOCAL_CORES
    sizes = {name: sum(entry.size for entry in entries) for name, entries in shards.items()}
    share = cores * sizes[shard] / max(sum(sizes.values()), 1)
    # Rounding up keeps the largest from running on alone.
    return min(max(1, math.ceil(share - SPARE_CORE)), most)


def _shard_count(entries: list[Entry], cluster: ClusterSettings) -> int:
    size = sum(entry.size for entry in entries)
    fewest = 1 if size < SMALL_CORPUS_BYTES and len(entries) < SMALL_CORPUS_DOCUMENTS else 4
    wanted = max(fewest, len(entries) / cluster.shard_documents, size / 1e6 / cluster.shard_mb)
    return 2 ** math.ceil(math.log2(wanted))
