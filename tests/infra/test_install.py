"""The choice of torch's build, with real uv on folders that stand in for the two indexes."""

import shutil
import socket
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
CUDA = ["nvidia-cublas==1.0", "numpy==1.0", "torch==2.0", "triton==1.0"]
CPU = ["numpy==1.0", "torch==2.0+cpu"]

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is one build")


def index(folder, pins):
    for name, version in (pin.split("==") for pin in pins):
        (project := folder / name).mkdir(parents=True)
        stem = f"{name.replace('-', '_')}-{version}"
        with zipfile.ZipFile(project / (file := f"{stem}-py3-none-any.whl"), "w") as wheel:
            metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
            wheel.writestr(f"{stem}.dist-info/METADATA", metadata)
            wheel.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
            wheel.writestr(f"{stem}.dist-info/RECORD", f"{stem}.dist-info/RECORD,,\n")
        (project / "index.html").write_text(f'<a href="{file}">{file}</a>')
    return folder.as_uri()


@pytest.fixture
def set_up(tmp_path):
    """Returns a function that installs, and returns the exit code, packages and messages."""
    venv.create(tmp_path / "venv", symlinks=True)
    folder, lock = tmp_path / "venv" / "bin", tmp_path / "lock"
    (folder / "uv").symlink_to(Path(sys.executable).with_name("uv"))
    lock.write_text("\n".join([f"{CUDA[0]} ; sys_platform == 'linux'", *CUDA[1:]]))
    environment = {
        "PATH": str(folder),
        "UV_DEFAULT_INDEX": index(tmp_path / "pypi", CUDA),
        "UV_CACHE_DIR": str(tmp_path / "cache"),
        "UV_NO_CONFIG": "1",
        "UV_HTTP_RETRIES": "0",
    }
    cpu_index = index(tmp_path / "cpu", CPU[1:])

    def run(build, url=cpu_index, gpu=False):
        if gpu:
            (folder / "nvidia-smi").write_text("#!/bin/sh\necho 'GPU 0: NVIDIA L4'")
            (folder / "nvidia-smi").chmod(0o755)
        command = [folder / "python", CHECKOUT / "infra/install.py", lock, f"--torch={build}"]
        done = subprocess.run(
            [*command, f"--index={url}"], env=environment, capture_output=True, text=True
        )
        found = (path.stem.split("-") for path in tmp_path.glob("venv/lib/*/*/*.dist-info"))
        packages = {f"{name.replace('_', '-')}=={version}" for name, version in found}
        return done.returncode, packages, done.stderr

    return run


@pytest.fixture
def unreachable():
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{refusing.getsockname()[1]}"


def test_the_cpu_build_is_for_a_machine_with_no_gpu(set_up):
    assert set_up("auto")[:2] == (0, set(CPU))
    assert set_up("auto", gpu=True)[:2] == (0, set(CUDA))


def test_a_chosen_build_replaces_the_other(set_up):
    assert set_up("cuda")[:2] == (0, set(CUDA))
    assert set_up("auto")[:2] == (0, set(CUDA))  # it is already downloaded
    assert set_up("cpu", gpu=True)[:2] == (0, set(CPU))


def test_without_its_index_auto_falls_back_and_cpu_stops(set_up, unreachable):
    code, packages, message = set_up("cpu", unreachable)
    assert (code, packages, "TORCH_INDEX=URL" in message) == (1, set(), True)
    code, packages, message = set_up("auto", unreachable)
    assert (code, packages, "out of reach" in message) == (0, set(CUDA), True)
    assert "error" not in message.lower()


def test_an_installed_cpu_build_needs_no_index(set_up, unreachable):
    set_up("auto")
    assert set_up("auto", unreachable)[:2] == (0, set(CPU))


def test_make_remembers_the_build_and_installs_again_for_another(tmp_path):
    (tmp_path / ".venv/bin").mkdir(parents=True)
    for name in (".venv/bin/uv", "pyproject.toml", "requirements.lock"):
        (tmp_path / name).touch()
    (tmp_path / ".venv/installed").write_text("cpu\n")

    def planned(*variables):
        make = [shutil.which("make"), "-n", "-f", CHECKOUT / "Makefile", "setup", *variables]
        return subprocess.check_output(make, cwd=tmp_path, env={"PATH": "/usr/bin:/bin"}, text=True)

    assert "install.py" not in planned() + planned("TORCH=cpu")
    assert "--torch='cuda'" in planned("TORCH=cuda")
