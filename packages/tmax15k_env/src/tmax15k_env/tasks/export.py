"""An export: a task set and its images in a few large files, which suit a cluster's shared file system."""

import hashlib
import os
import secrets
import shutil
import tarfile
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from tmax15k_env.errors import TmaxError
from tmax15k_env.files import flush_trees, write_atomically

CONTENTS, TASKS = "export.json", "tasks.tar"
# In an unpacked copy: the path of the export that it came from.
ORIGIN = "_export"


class Piece(BaseModel):
    file: str = Field(pattern=r"^[\w-]+\.bin$")
    offset: int
    size: int
    sha256: str


class Contents(BaseModel):
    """`export.json`."""

    format: Literal[1] = 1
    tasks_sha256: str = Field(pattern="^[0-9a-f]{64}$")
    images: dict[str, dict[str, Any]]
    layers: dict[str, Piece]


def store_folder() -> Path:
    """Where this machine keeps unpacked images and exports. It must be on a local disk."""
    if given := os.environ.get("TMAX15K_STORE"):
        return Path(given).absolute()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "tmax15k")


def origin_of(folder: Path) -> Path:
    """The export of which this is the unpacked copy. Any other folder is given back."""
    return Path(os.fsdecode((folder / ORIGIN).read_bytes())) if (folder / ORIGIN).is_file() else folder


def read_contents(folder: Path) -> Contents | None:
    """None if the folder is no export."""
    try:
        return Contents.model_validate_json((folder / CONTENTS).read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except ValidationError as error:
        problem = error.errors()[0]["msg"]
        raise TmaxError(f"{folder / CONTENTS} is damaged, or from a later release: {problem}") from error


def unpacked_copies() -> Path:
    return store_folder() / "task-sets-1"


def unpacked(folder: Path) -> Path:
    """The export's task set on this machine, unpacked on first use. Any other folder is given back."""
    if (contents := read_contents(folder)) is None:
        return folder
    if not (copy := unpacked_copies() / contents.tasks_sha256[:24]).is_dir():
        # It holds the hidden truth.
        copy.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        partial = copy.with_name(f".{secrets.token_hex(8)}")
        try:
            _unpack(folder / TASKS, contents.tasks_sha256, partial)
            flush_trees([partial])
            partial.rename(copy)
        except OSError as error:
            # Another process may have been first.
            if not copy.is_dir():
                raise TmaxError(f"cannot unpack {folder / TASKS} in {copy.parent}: {error}") from error
        finally:
            shutil.rmtree(partial, ignore_errors=True)
    if origin_of(copy) != folder.resolve():
        write_atomically(copy / ORIGIN, os.fsencode(folder.resolve()))
    return copy


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _unpack(archive: Path, sha256: str, target: Path) -> None:
    if sha256_of(archive) != sha256:
        raise TmaxError(f"{archive} is damaged or cut short; copy the export again")
    with tarfile.open(archive, "r:") as tar:
        for member in tar:
            if not (path := (target / member.name).resolve()).is_relative_to(target.resolve()):
                raise TmaxError(f"{archive} names a file outside itself: {member.name}")
            if member.isreg() and (content := tar.extractfile(member)) is not None:
                path.parent.mkdir(parents=True, exist_ok=True)
                with path.open("wb") as file:
                    shutil.copyfileobj(content, file)
