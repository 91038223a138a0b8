"""Code that runs inside the verifier, on the image's Python. Only the episodes of `validate` get it."""

import functools
from importlib.resources import files
from typing import Any

from tmax15k_env.guest.boot import PACKAGE
from tmax15k_env.guest.protocol import Probe

_SHARED = ("words", "disk")


def probe(name: str, **options: Any) -> Probe:
    return Probe(modules={f"_probe_{each}": _source(each) for each in (*_SHARED, name)}, options=options)


@functools.cache
def _source(name: str) -> str:
    text = files(__name__).joinpath(f"{name}.py").read_text(encoding="utf-8")
    return text.replace(f"{__name__}.", "_probe_").replace("tmax15k_env.guest", PACKAGE)
