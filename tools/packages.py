"""Fetch and unpack pinned npm and Debian packages for the vendor scripts."""

import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@contextmanager
def npm(name: str, version: str) -> Iterator[Path]:
    """The package's files, in a temporary folder. None of its scripts is run."""
    with tempfile.TemporaryDirectory() as scratch:
        _run(scratch, "npm", "pack", "--silent", "--ignore-scripts", f"{name}@{version}")
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
            archive.extractall(scratch, members=_plain_files(archive))
        yield Path(scratch, "package")


@contextmanager
def debian(name: str, version: str) -> Iterator[Path]:
    """The package's /usr/share, in a temporary folder. Versions are those of Debian 12."""
    with tempfile.TemporaryDirectory() as scratch:
        _run(scratch, "apt-get", "-qq", "download", f"{name}={version}")
        _run(scratch, "dpkg-deb", "--extract", str(next(Path(scratch).glob("*.deb"))), ".")
        yield Path(scratch, "usr/share")


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def write(target: Path, text: str) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(text, encoding="utf-8", newline="\n")


def _plain_files(archive: tarfile.TarFile) -> Iterator[tarfile.TarInfo]:
    for member in archive:
        parts = Path(member.name).parts
        if member.isfile() and parts[0] == "package" and ".." not in parts:
            yield member


def _run(folder: str, *command: str) -> None:
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
