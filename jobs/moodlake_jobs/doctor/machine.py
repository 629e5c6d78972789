"""Checks of this machine: Java, jars, memory and GPUs."""

import os
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from moodlake_jobs.doctor.findings import Caution
from moodlake_jobs.reviews.aspects.extractors import kind_of
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.spark.jars import ENGINES, find_jars, find_java
from moodlake_lakehouse.storage.object_stores import STORES

GB = 1 << 30
GB_BESIDE_SPARK = 3.5  # Python, the models and the JVM's own use; so a machine of "8 GB" passes
# A container's limit, under cgroups v2 and v1.
MEMORY_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


def jars(config: Config, lake: str | None) -> str:
    """Downloads those that are missing, as a run would."""
    locations = [lake or "", *(path for _, source in config.sources for path in source.paths)]
    stores = (STORES.get(location.partition("://")[0]) for location in locations)
    bundles = dict.fromkeys([ENGINES, *(store.jars for store in stores if store)])
    for bundle in bundles:
        find_jars(find_java(), config.spark.maven_repository, bundle)
    return "; ".join(bundle.name for bundle in bundles)


def memory(config: Config) -> str:
    setting, has = config.spark.memory, _memory_bytes() / GB
    heap = int(setting[:-1]) / (1 if setting[-1] in "gG" else 1024)
    found = f"{has:.1f} GB, of which Spark may take {setting}"
    if heap >= has:
        raise InputError(f"{found}. Lower spark.memory, or add memory.")
    if heap + GB_BESIDE_SPARK > has:
        raise Caution(
            f"{found}, and the models need about {GB_BESIDE_SPARK} GB more. A large run may be "
            "killed. Lower spark.memory, or add memory."
        )
    return found


def _memory_bytes() -> int:
    limits = [os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")]
    for file in MEMORY_LIMITS:
        with suppress(OSError, ValueError):  # it reads "max" if there is no limit
            limits.append(int(Path(file).read_text()))
    return min(limits)


def gpus(config: Config) -> str:
    import torch

    if config.ray.address:
        return f"not checked: the cluster at ray.address={config.ray.address} has its own"
    usable = [torch.cuda.get_device_name(n) for n in range(torch.cuda.device_count())]
    kind = kind_of(config)
    on_vllm = kind == "vllm" or (kind == "cascade" and not config.llm.url)
    needed = max(config.ray.gpus, config.llm.tensor_parallel * on_vllm)
    problem = "" if usable else _why_unusable(torch.version.cuda)
    if len(usable) < needed:
        raise InputError(
            f"The settings need {needed}, and torch can use {len(usable)}. "
            + (problem or "Lower ray.gpus or llm.tensor_parallel, or serve the LLM at llm.url.")
        )
    if problem:
        raise Caution(f"The models would run on the CPU. {problem}")
    return ", ".join(usable) or "none, and the settings need none"


def _why_unusable(cuda_version: str | None) -> str:
    """Says why torch cannot use a GPU that the driver lists, or returns "" if it lists none."""
    program = shutil.which("nvidia-smi")
    if not program or b"GPU" not in subprocess.run([program, "-L"], capture_output=True).stdout:
        return ""
    if not cuda_version:
        return "nvidia-smi lists a GPU, but torch is the CPU build. Run: make setup TORCH=cuda"
    return (
        f"nvidia-smi lists a GPU, but CUDA {cuda_version} does not start. Check the driver's "
        "version, CUDA_VISIBLE_DEVICES, and that LD_LIBRARY_PATH finds libcuda."
    )
