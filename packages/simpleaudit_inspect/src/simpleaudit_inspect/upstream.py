"""Living beside a SimpleAudit release that has an Inspect integration of its own, under our names."""

from contextlib import suppress
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path


def load_upstream() -> bool:
    """Have it register now, if it is there. The last to register a name has it, and Inspect sets no order."""
    spec = find_spec("simpleaudit")
    folders = (spec and spec.submodule_search_locations) or ()
    if not any(Path(folder, "integrations", "inspect").is_dir() for folder in folders):
        return False
    for point in entry_points(group="inspect_ai", name="simpleaudit"):
        if point.module.partition(".")[0] == "simpleaudit":
            with suppress(Exception):  # Inspect loads it too, and reports its errors.
                point.load()
    return True
