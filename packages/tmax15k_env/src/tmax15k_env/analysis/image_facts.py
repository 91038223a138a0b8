"""What a build asks about, and reports of, the image that setup made."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

HEAD_BYTES = 64 * 1024


@dataclass(frozen=True, slots=True)
class Entry:
    kind: Literal["file", "folder", "link", "other"]
    size: int = 0
    mode: int = 0o644
    head: bytes = b""
    """A file's first `HEAD_BYTES`. It may be left empty for what a package manager installed."""
    target: str = ""
    """Where a symbolic link points, as written."""


@dataclass(frozen=True, slots=True)
class Probe:
    """What `confirm` needs to know beyond the files that the task made."""

    paths: tuple[str, ...]
    modules: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ImageFacts:
    """The image before anything is stripped from it."""

    made: Mapping[str, Entry]
    """By absolute path: all that the task's own copies and scripts added or changed, folders included."""
    existing: frozenset[str] = frozenset()
    """Those of the probe's paths that exist, whichever layer made them."""
    modules: Mapping[str, str] = field(default_factory=dict)
    """Those of the probe's modules that `python3` can find, each with its file or folder ("" if built in)."""
    log: str = ""
    """What setup printed."""
