"""Installs the pinned dependencies beside this Python, with the chosen build of torch.

Run by `make setup`, before anything but uv is installed.
"""

import argparse
import re
import shutil
import subprocess
import sys
from pathlib import Path

CPU_INDEX = "https://download.pytorch.org/whl/cpu"

_FOR_CUDA = re.compile(r"cuda-|nvidia-|triton==")


def install(lock: Path, build: str, index: str) -> None:
    """Installs the lock file. `build` is cpu, cuda or auto."""
    pins = lock.read_text("utf-8").splitlines()
    (torch,) = (pin for pin in pins if pin.startswith("torch=="))
    for_cuda = list(filter(_FOR_CUDA.match, pins))
    installed = _uv("freeze").stdout.splitlines()
    if build == "auto" and (torch in installed or has_gpu()):
        build = "cuda"
    if sys.platform == "linux" and build != "cuda":  # elsewhere, PyPI's torch has no CUDA
        _say("Installing the CPU build of torch. For NVIDIA GPUs: make setup TORCH=cuda")
        tried = _uv("install", "--no-deps", "--index", index, f"{torch}+cpu", check=False)
        if not tried.returncode:
            _say("Installing the pinned dependencies into .venv (about 3 GB)")
            _uv("uninstall", *(pin.partition("==")[0] for pin in for_cuda))
            _install_pins([pin for pin in pins if pin not in (torch, *for_cuda)])
            return
        if build == "cpu":
            sys.exit(f"{tried.stderr}Name a mirror with TORCH_INDEX=URL, or give TORCH=cuda.")
        _say("Its index is out of reach, or lacks it. PyPI's CUDA build also runs on a CPU.")
    _say("Installing the pinned dependencies into .venv (about 7 GB)")
    # The CPU build satisfies the pin, so uv would keep it.
    flags = ["--reinstall-package=torch"] if f"{torch}+cpu" in installed else []
    _install_pins(pins, *flags)


def has_gpu() -> bool:
    """Returns whether NVIDIA's driver lists a GPU."""
    if not (program := shutil.which("nvidia-smi")):
        return False
    return b"GPU 0" in subprocess.run([program, "-L"], capture_output=True, check=False).stdout


def _install_pins(pins: list[str], *flags: str) -> None:
    _uv("install", "--no-deps", "--compile-bytecode", *flags, *pins)


def _uv(*arguments: str, check: bool = True) -> subprocess.CompletedProcess[str]:
    uv = Path(sys.executable).with_name("uv")
    command = [str(uv), "pip", *arguments, "--color=never", "--python", sys.executable]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if check and done.returncode:
        sys.exit(done.stderr)
    return done


def _say(message: str) -> None:
    print(message, file=sys.stderr)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lock", type=Path)
    parser.add_argument("--torch", choices=("auto", "cpu", "cuda"), default="auto")
    parser.add_argument("--index", help="of the CPU build; by default, PyTorch's own")
    given = parser.parse_args()
    install(given.lock, given.torch, given.index or CPU_INDEX)
