"""The part of a sandbox's disk on which a task is set and done."""

from __future__ import annotations

import itertools
import os
import re
from collections.abc import Iterator

from tmax15k_env.guest.protocol import PRISTINE

NO_FILES = ("/proc", "/sys", "/dev", "/tests", "/logs", PRISTINE)
_SYSTEM = {*NO_FILES, "/usr", "/bin", "/sbin", "/lib", "/lib64", "/boot", "/run", "/var/cache"}
_SYSTEM |= {"/var/lib/dpkg", "/var/lib/apt", "/var/log/apt", "/etc/ssl", "/etc/alternatives"}
# What tools fill with thousands of files.
_TOOLS_OWN = {".git", ".cache", ".cargo", ".rustup", ".npm", ".fingerprint", ".pytest_cache", "__pycache__"}
_TOOLS_OWN |= {"node_modules", "site-packages", "CMakeFiles", "incremental", "pkg"}
_MAX_ENTRIES = 50_000
_CODE = re.compile(
    r".*(\.(py|pyx|sh|bash|js|ts|rb|pl|php|lua|R|exp|awk|jq|sql|c|h|cc|cpp|hpp|go|rs|java|s|asm|f90|mk|proto)"
    r"|/([Mm]akefile|CMakeLists\.txt|Cargo\.toml|go\.mod|package\.json|pyproject\.toml))"
)
_PROGRAM_STARTS = (b"#!", b"\x7fELF", b"!<arch>")


def task_paths() -> Iterator[str]:
    """Files, links and folders, nearest to the root first."""

    def walk() -> Iterator[str]:
        folders = ["/", "/usr/local/bin"]
        for folder in folders:
            for entry in os.scandir(folder) if os.access(folder, os.R_OK) else ():
                if entry.path not in _SYSTEM and entry.name not in _TOOLS_OWN:
                    yield entry.path
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)

    return itertools.islice(walk(), _MAX_ENTRIES)


def read(path: str, size: int) -> bytes:
    with open(path, "rb") as file:
        return file.read(size)


def is_program(path: str) -> bool:
    return os.path.isfile(path) and (bool(_CODE.fullmatch(path)) or read(path, 8).startswith(_PROGRAM_STARTS))
