"""Copies of hidden inputs and labelled samples for the agent's programs, under names that tell nothing."""

from __future__ import annotations

import os
import re
import shutil
import tempfile

from ..pristine import is_within, original
from ..view.files import View


class Staging:
    def __init__(self, view: View, corpus_paths: list[str]) -> None:
        self._view = view
        self._corpus_paths = corpus_paths

    def copy(self, path: str, keep_name: bool) -> str:
        folder = tempfile.mkdtemp()
        os.chmod(folder, 0o755)
        if path in self._view.vault.files or os.path.isfile(original(path)):
            stem, extension = os.path.splitext(os.path.basename(path))
            # Names in a corpus often differ by label in other ways too, such as `sqli_1` and `note_1`.
            is_renamed = is_within(path, self._corpus_paths) and not keep_name
            target = f"{folder}/{_random_name() if is_renamed else stem}{extension}"
        else:
            # Names inside stay: a program that is given a folder names its outputs after them.
            target = f"{folder}/{_random_name()}"
        self._write(path, target)
        return target

    def names_tell_labels(self, path: str) -> bool:
        """Of a sample or folder that keeps its names. A label is a folder, whatever it is called."""
        words: dict[str, set[str]] = {}
        for sample in self._view.vault.files:
            if is_within(sample, self._corpus_paths):
                label, name = os.path.split(sample)
                words.setdefault(label, set()).update(re.findall(r"[^\W\d_]+", name))
        holds_labels = sum(is_within(label, [path]) for label in words) > 1
        return holds_labels or len(set(map(frozenset, words.values()))) > 1

    def _write(self, path: str, target: str) -> None:
        vault = self._view.vault
        if path in vault.files:
            with open(target, "xb") as file:
                file.write(vault.files[path].data)
                os.fchmod(file.fileno(), vault.files[path].mode)
        elif os.path.isfile(original(path)):
            shutil.copy(original(path), target)
        else:
            os.mkdir(target)
            built = os.listdir(original(path)) if os.path.isdir(original(path)) else []
            for name in {*built, *vault.folders.get(path, ())}:
                self._write(f"{path}/{name}", f"{target}/{name}")


def _random_name() -> str:
    # Hexadecimal digits could spell "bad".
    return f"{int.from_bytes(os.urandom(6), 'big'):015}"
