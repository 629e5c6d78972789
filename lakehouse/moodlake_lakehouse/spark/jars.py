"""Finds Java, and downloads and caches the jars that Spark lacks."""

import hashlib
import logging
import os
import re
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from xml.sax.saxutils import quoteattr

from moodlake_lakehouse.errors import MoodlakeError

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Bundle:
    name: str
    packages: tuple[str, ...]  # group:name:version, and perhaps :classifier
    also: str = ""  # a regex of the dependencies' groups to download too; Spark has the others


ENGINES = Bundle(
    "Delta and GraphFrames",
    ("io.delta:delta-spark_4.1_2.13:4.4.1", "io.graphframes:graphframes-spark4_2.13:0.12.3"),
    r"io\.unitycatalog",
)
_INSTALL_JAVA = (
    "Install Java 17 or 21 (`apt install openjdk-17-jre-headless`, `brew install openjdk@17`) "
    "and put it on PATH, or set JAVA_HOME."
)


def find_java() -> str:
    """Returns the Java that Spark will start, after checking its version."""
    home = os.environ.get("JAVA_HOME")
    java = shutil.which(str(Path(home, "bin", "java")) if home else "java")
    if java is None:
        where = f"in JAVA_HOME ({home})" if home else "on PATH"
        raise MoodlakeError(f"Spark needs Java, and there is none {where}. {_INSTALL_JAVA}")
    banner = subprocess.run([java, "-version"], capture_output=True, text=True, check=False).stderr
    version = re.search(r'version "((\d+)[^"]*)"', banner)
    if version is None or int(version[2]) < 17:
        found = f"is Java {version[1]}" if version else "does not run"
        raise MoodlakeError(f"Spark needs Java 17 or later, and {java} {found}. {_INSTALL_JAVA}")
    return java


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "moodlake")


def find_jars(java: str, repository: str | None, bundle: Bundle = ENGINES) -> list[Path]:
    """Returns the bundle's jars, downloading them on first use."""
    folder = cache_folder() / f"jars-{hashlib.sha256(repr(bundle).encode()).hexdigest()[:12]}"
    listing = folder / "jars.txt"  # written last, so it marks a complete download
    complete = listing.is_file() and all(
        (folder / name).is_file() for name in listing.read_text().split()
    )
    if not complete:
        _fetch(java, repository, bundle, folder)
        listing.write_text("\n".join(sorted(jar.name for jar in folder.glob("*.jar"))))
    return [folder / name for name in listing.read_text().split()]


def _fetch(java: str, repository: str | None, bundle: Bundle, folder: Path) -> None:
    """Downloads the bundle into `folder` with Spark's own copy of Ivy."""
    import pyspark

    log.info("downloading the %s jars", bundle.name)
    root = f"root={quoteattr(repository)}" if repository else ""
    dependencies = "".join(_dependency(*package.split(":")) for package in bundle.packages)
    groups = [re.escape(package.partition(":")[0]) for package in bundle.packages]
    ivy = next(Path(pyspark.__file__).with_name("jars").glob("ivy-*.jar"))
    with tempfile.TemporaryDirectory() as work:
        Path(work, "settings.xml").write_text(
            '<ivysettings><settings defaultResolver="maven"/><resolvers>'
            f'<ibiblio name="maven" m2compatible="true" {root}/></resolvers></ivysettings>'
        )
        Path(work, "ivy.xml").write_text(
            '<ivy-module version="2.0" xmlns:m="http://ant.apache.org/ivy/maven">'
            '<info organisation="moodlake" module="jars"/>'
            f'<dependencies>{dependencies}<exclude matcher="regexp" '
            f'org="(?!({"|".join([*groups, bundle.also])})$).*"/></dependencies></ivy-module>'
        )
        command = [java, "-jar", str(ivy), "-settings", "settings.xml", "-cache", "cache"]
        command += ["-retrieve", f"{folder}/[artifact]-[revision].[ext]"]
        failed = subprocess.run(command, cwd=work, capture_output=True, check=False).returncode
    if failed:
        source = "spark.maven_repository" if repository else "Maven Central"  # a URL may be secret
        raise MoodlakeError(
            f"The {bundle.name} jars could not be fetched from "
            f"{source}. Check the connection, name a mirror with "
            f"--set spark.maven_repository=URL, or copy {folder} from a machine that has it."
        )


def _dependency(group: str, name: str, version: str, classifier: str = "") -> str:
    artifact = f'<artifact name="{name}" type="jar" m:classifier="{classifier}"/>'
    return (
        f'<dependency org="{group}" name="{name}" rev="{version}" conf="default" '
        f'transitive="{str(not classifier).lower()}">{artifact if classifier else ""}</dependency>'
    )
