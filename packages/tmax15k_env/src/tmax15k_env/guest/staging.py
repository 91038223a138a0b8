"""Copies of hidden inputs and labelled samples for the agent's programs, under names that tell nothing."""

from __future__ import annotations

import os
import re
import shutil
import tempfile

from .pristine import original
from .view import View

_LABEL = re.compile(r"evil|clean|malicious|benign|attack|(un)?safe|(in)?valid|good|bad", re.I)


class Staging:
    def __init__(self, view: View) -> None:
        self._view = view

    def copy(self, path: str, keep_name: bool) -> str:
        folder = tempfile.mkdtemp()
        os.chmod(folder, 0o755)
        if path in self._view.vault.files or os.path.isfile(original(path)):
            stem, extension = os.path.splitext(os.path.basename(path))
            # Names in a corpus often differ by label in other ways too, such as `sqli_1` and `note_1`.
            target = f"{folder}/{_random_name() if tells_label(path) and not keep_name else stem}{extension}"
        else:
            # Names inside stay: a program that is given a folder names its outputs after them.
            target = f"{folder}/{_random_name()}"
        self._write(path, target)
        return target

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


def tells_label(path: str) -> bool:
    return _LABEL.search(path) is not None


def names_tell_labels(copy: str) -> bool:
    inside = (name for _, folders, files in os.walk(copy) for name in (*folders, *files))
    return any(map(tells_label, (os.path.basename(copy), *inside)))
