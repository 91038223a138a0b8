"""PYTHONSAFEPATH for Python 3.10, which would import the agent's `json.py` from the working folder."""

from __future__ import annotations

import functools
import io

from ..view.vault import Hidden

# Python puts that folder first on the path only after this has run, so the next import takes it off.
_SITECUSTOMIZE = """
import sys

class SafePath:
    known = list(sys.path)

    @classmethod
    def find_spec(cls, *_):
        if sys.path[0] not in cls.known:
            del sys.path[0]
            cls.known = sys.path

sys.meta_path.insert(0, SafePath)
"""


@functools.cache
def archive() -> Hidden:
    """To be put on PYTHONPATH."""
    import zipfile

    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as zipped:
        zipped.writestr("sitecustomize.py", _SITECUSTOMIZE)
    return Hidden(content.getvalue())
