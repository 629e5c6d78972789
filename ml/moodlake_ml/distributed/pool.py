"""Sizes the pool of scoring actors. A pool too large for the cluster would wait forever."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from moodlake_ml.models.annotator import AnnotatorSpec
from moodlake_ml.models.checkpoints import ModelError

Nodes = Sequence[Mapping[str, float]]  # each node's resources

_MAX_THREADS = 4


@dataclass(frozen=True)
class Pool:
    actors: int
    threads: int  # per actor
    cpus: int  # reserved per actor
    gpus: int  # reserved per actor


def share_actors(nodes: Nodes, specs: Sequence[AnnotatorSpec]) -> list[list[AnnotatorSpec]]:
    """Groups the models into jobs: one, unless those that need no GPU would keep GPUs waiting."""
    if not any(node.get("GPU") for node in nodes):
        return [list(specs)]
    groups = ([spec for spec in specs if spec.neural is neural] for neural in (False, True))
    return [group for group in groups if group]


def plan_pool(nodes: Nodes, batches: int, specs: Sequence[AnnotatorSpec]) -> Pool:
    """Divides the GPUs among actors if the models can use them, and otherwise the CPUs."""
    cpus = [int(node["CPU"]) for node in nodes if node.get("CPU", 0) >= 1] or [1]
    gpus = [int(node.get("GPU", 0)) for node in nodes]
    neural = any(spec.neural for spec in specs)
    wanted = max(spec.gpus for spec in specs) if neural else 0
    if wanted > max(1, *gpus):
        raise ModelError(
            f"llm.tensor_parallel is {wanted}, and no Ray node has more than {max(gpus)} GPUs. "
            "Lower it, or use larger nodes."
        )
    if wanted and any(gpus):
        # They reserve no CPU, which a node with GPUs may be short of.
        return Pool(min(_capacity(gpus, wanted), batches), 1, 0, wanted)
    # Starting an actor costs about as much as a few batches, and each holds its own models.
    max_threads = min(_MAX_THREADS, *cpus) if neural else 1
    limits = [spec.max_cpu_actors for spec in specs if spec.max_cpu_actors]
    limits.append(batches // (4 if neural else 2))
    actors = max(1, min(_capacity(cpus, max_threads if sum(cpus) > 8 else 1), *limits))
    threads = max(each for each in range(1, max_threads + 1) if _capacity(cpus, each) >= actors)
    return Pool(actors, threads, threads, 0)


def _capacity(sizes: Sequence[int], each: int) -> int:
    """Returns how many actors of size `each` fit on nodes of these sizes."""
    return sum(size // each for size in sizes)
