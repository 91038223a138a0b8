"""The part of a sandbox's disk on which a task is set and done."""

from __future__ import annotations

import itertools
import os
from collections.abc import Iterator

from .protocol import PRISTINE

NO_FILES = ("/proc", "/sys", "/dev", "/tests", "/logs", PRISTINE)
_SYSTEM = {*NO_FILES, "/usr", "/bin", "/sbin", "/lib", "/lib64", "/boot", "/run", "/var/cache"}
_SYSTEM |= {"/var/lib/dpkg", "/var/lib/apt", "/var/log/apt", "/etc/ssl", "/etc/alternatives"}
# What tools fill with thousands of files.
_TOOLS_OWN = {".git", ".cache", ".cargo", ".rustup", ".npm", ".fingerprint", ".pytest_cache", "__pycache__"}
_TOOLS_OWN |= {"node_modules", "site-packages", "CMakeFiles", "incremental", "pkg"}
_MAX_ENTRIES = 50_000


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
