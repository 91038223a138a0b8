"""An image's depth: how many of its layers, from the bottom, a template needs in order to serve it."""

import glob
import os
import stat
from pathlib import Path

from tmax15k_env.guest.protocol import Reliance
from tmax15k_env.sandbox.native.images.store import StoredImage, layer_folder

_OPAQUE = "user.overlay.opaque"
_PYTEST = ("usr/lib/python3/dist-packages/pytest", "*/*/lib/python3*/*-packages/pytest")


def likely_depth(store: Path, image: StoredImage) -> int:
    """Up to the layer that brings pytest. A wrong guess costs the start of one template."""
    for depth, layer in enumerate(image.layers, start=1):
        if any(glob.glob(pattern, root_dir=store / layer_folder(layer)) for pattern in _PYTEST):
            return depth
    return len(image.layers)


class Needs:
    """What a template has taken from the lower layers of an image."""

    def __init__(self, reliance: Reliance) -> None:
        self._names: dict[str, set[str]] = {}
        self._below: dict[str, set[str]] = {}
        """For each folder on the way to those names, the next steps."""
        for folder, names in reliance.items():
            self._names[folder := folder.rstrip("/")] = set(names)
            while folder:
                folder, _, step = folder.rpartition("/")
                self._below.setdefault(folder, set()).add(step)

    def depth(self, store: Path, image: StoredImage, least: int) -> int:
        """Up to the highest layer that adds, changes or deletes any of it."""
        for depth in range(len(image.layers), least, -1):
            if self._is_touched(f"{store}/{layer_folder(image.layers[depth - 1])}", ""):
                return depth
        return least

    def _is_touched(self, layer: str, folder: str) -> bool:
        try:
            if not stat.S_ISDIR(os.lstat(path := layer + folder).st_mode) or _OPAQUE in os.listxattr(path):
                return True
            entries = os.listdir(path)
        except OSError:
            return True
        if (names := self._names.get(folder)) and any(not names.isdisjoint(_forms(each)) for each in entries):
            return True
        steps = self._below.get(folder, set()).intersection(entries)
        return any(self._is_touched(layer, f"{folder}/{step}") for step in steps)


def _forms(name: str) -> tuple[str, str, str]:
    return name, f"{name.partition('.')[0]}.*", f"*.{name.rpartition('.')[2]}"
