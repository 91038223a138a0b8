"""Paths in the read-only copy of the image."""

from __future__ import annotations

import functools
import os
from collections.abc import Iterable

from .protocol import PRISTINE

_MAX_LINKS = 40


def links_to(path: str) -> list[str]:
    """Each link on the way to an image path, then the path itself with none left in it.

    The kernel would follow an absolute link out into the agent's root, so links are followed here.
    """
    links: list[str] = []
    here, ahead = "", path.split("/")
    while ahead:
        step = os.path.normpath(f"{here}/{ahead.pop(0)}").rstrip("/")
        if len(links) < _MAX_LINKS and os.path.islink(PRISTINE + step):
            links.append(step)
            target = os.readlink(PRISTINE + step)
            here, ahead = "" if target.startswith("/") else here, target.split("/") + ahead
        else:
            here = step
    return [*links, here]


@functools.lru_cache(4096)
def original(path: str) -> str:
    """Where to read an image path as it was built."""
    return PRISTINE + links_to(path)[-1]


def is_within(path: str, roots: Iterable[str]) -> bool:
    return any(path == root or path.startswith(root + "/") for root in roots)
