"""How annotators share out a cluster's CPUs and GPUs. What cannot fit would wait for ever."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from moodlake_ml.models.annotator import AnnotatorSpec
from moodlake_ml.models.checkpoints import ModelError

Nodes = Sequence[Mapping[str, float]]  # each one's resources

_MAX_THREADS = 4


@dataclass(frozen=True)
class Pool:
    actors: int
    threads: int  # each
    cpus: int  # what each reserves
    gpus: int  # each


def plan_pool(nodes: Nodes, batches: int, specs: Sequence[AnnotatorSpec]) -> Pool:
    """Actors share out the GPUs if the models can use them, and otherwise the CPUs."""
    cpus = [int(node["CPU"]) for node in nodes if node.get("CPU", 0) >= 1] or [1]
    gpus = [int(node.get("GPU", 0)) for node in nodes]
    neural = any(spec.neural for spec in specs)
    wanted = max(spec.gpus for spec in specs) if neural else 0
    if wanted > max(1, *gpus):
        raise ModelError(
            f"llm.tensor_parallel is {wanted}, and no Ray node has more than {max(gpus)} GPUs."
        )
    if wanted and any(gpus):
        # They reserve no CPU, which a node with GPUs may be short of.
        return Pool(min(_fitting(gpus, wanted), batches), 1, 0, wanted)
    # Starting an actor costs about as much as a few batches, and each holds its own models.
    widest = min(_MAX_THREADS, *cpus) if neural else 1
    limits = [spec.max_cpu_actors for spec in specs if spec.max_cpu_actors]
    actors = max(1, min(_fitting(cpus, widest if sum(cpus) > 8 else 1), batches // 4, *limits))
    threads = max(each for each in range(1, widest + 1) if _fitting(cpus, each) >= actors)
    return Pool(actors, threads, threads, 0)


def _fitting(sizes: Sequence[int], each: int) -> int:
    return sum(size // each for size in sizes)
