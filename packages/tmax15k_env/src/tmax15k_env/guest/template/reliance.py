"""What a template has taken from its image. It can serve any other image that has the same there."""

from __future__ import annotations

import os
import site
import sys
from collections.abc import Iterable

from ..pristine import links_to
from ..protocol import PRISTINE, Reliance

# libc and Python read these once, as they start.
_READ_AT_START = ("/etc/ld.so.preload", "/etc/localtime", "/usr/lib/locale")


def reliance() -> Reliance:
    """Also what would have been loaded, had it been there."""
    names: dict[str, set[str]] = {}

    def note_file(path: str) -> None:
        for folder, name in map(os.path.split, links_to(path.removeprefix(PRISTINE))):
            names.setdefault(folder, set()).add(name)

    def note_search(folders: Iterable[str], sought: set[str]) -> None:
        for folder in (each.removeprefix(PRISTINE) for each in folders if each):
            if os.path.isdir(folder):
                names.setdefault(links_to(folder)[-1], set()).update(sought)
            else:
                # Python and the dynamic loader never look there again.
                note_file(folder)

    with open("/proc/self/maps") as maps:
        mapped = {"/" + line.rstrip("\n").partition("/")[2] for line in maps if " /" in line}
    modules = {name.partition(".")[0] for name in sys.modules}
    note_search((*sys.path, *site.getsitepackages()), {"*.pth", *modules, *map(_any_suffix, modules)})
    libraries = {_any_suffix(os.path.basename(path)) for path in mapped if ".so" in path}
    note_search(os.environ["LD_LIBRARY_PATH"].split(":"), libraries)
    note_search(os.environ["PATH"].split(":"), {"python3", "pyvenv.cfg"})
    customised = getattr(sys.modules.get("sitecustomize"), "__file__", None)
    for path in filter(None, (*mapped, *_READ_AT_START, sys.executable, customised)):
        note_file(path)
    return {folder: sorted(found) for folder, found in names.items()}


def _any_suffix(name: str) -> str:
    return f"{name.partition('.')[0]}.*"
