"""Evidence on its way between task sets: a folder a task id, with nothing of the tasks themselves."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from tmax15k_env.errors import TmaxError
from tmax15k_env.tasks.evidence import FOLDER, JOURNAL, REPAIR, Evidence
from tmax15k_env.tasks.model import TASK_ID
from tmax15k_env.tasks.plain_files import read_text, short_digest
from tmax15k_env.tasks.repair import content_digest
from tmax15k_env.tasks.store import LEDGER, StoredTask
from tmax15k_env.tasks.task import Task

# A digest of the evidence as it came, by which later changes are told.
_TAKEN = ".taken"


class Taken(NamedTuple):
    is_changed: bool
    keeps_own: bool
    """The task has evidence of its own. That stays, and gains only the attacks that it lacks."""


def evidence_in(folder: Path) -> dict[str, Evidence]:
    """By task id, from a folder that `export` wrote or from another task set."""
    if not folder.is_dir():
        raise TmaxError(f"{folder} is not a folder")
    places = {
        path.name: path / FOLDER if (path / LEDGER).exists() else path
        for path in sorted(folder.iterdir())
        if re.fullmatch(TASK_ID, path.name)
    }
    found = {task_id: Evidence(place) for task_id, place in places.items() if place.is_dir()}
    if not found:
        raise TmaxError(f"{folder} holds no evidence; `tmax15k harden --export DIR` writes such a folder")
    return found


def require_fit(evidence: Evidence, task: Task) -> None:
    """Raises `TmaxError` if it is damaged, or was made for other content."""
    list(evidence.files())
    if any(each and each.made_for != content_digest(task) for each in (evidence.repair, evidence.journal)):
        raise TmaxError(f"{evidence.folder} was made for other content than the source's task of that id")


def take(evidence: Evidence, task: StoredTask) -> Taken:
    own, new = task.evidence, dict(evidence.files())
    present = dict(own.files()) if own.folder.exists() else {}
    mark = own.folder / _TAKEN
    is_untouched = mark.exists() and read_text(mark) == _digest(present)
    if present.items() <= new.items() or is_untouched:
        _replace(own, present, new)
        own.write(_TAKEN, _digest(new))
        return Taken(is_changed=present != new, keeps_own=False)
    lacking = [name for name in new if name.startswith("attacks/") and new[name] not in present.values()]
    for name in lacking:
        own.write(f"{name[:-3]}-{short_digest(new[name])[:6]}.sh" if name in present else name, new[name])
    return Taken(is_changed=bool(lacking), keeps_own=True)


def export(tasks: Iterable[StoredTask], folder: Path) -> list[str]:
    """Gives the ids that have evidence. Those of other tasks in `folder` stay, so batches add up."""
    exported = []
    for task in tasks:
        if not (task.evidence.folder.exists() and (new := dict(task.evidence.files()))):
            continue
        target = Evidence(folder / task.id)
        if (target.folder / LEDGER).exists():
            raise TmaxError(f"{folder} is a task set; export to a folder of its own")
        _replace(target, dict(target.files()) if target.folder.exists() else {}, new)
        exported.append(task.id)
    return exported


def _replace(target: Evidence, present: dict[str, str], new: dict[str, str]) -> None:
    """Attacks come first and the journal last, so that half of it never passes for a verified task."""
    if present == new:
        return
    (target.folder / JOURNAL).unlink(missing_ok=True)
    for name in sorted(new, key=lambda name: (name == JOURNAL, name == REPAIR, name)):
        if name == JOURNAL or present.get(name) != new[name]:
            target.write(name, new[name])
    for name in present.keys() - new.keys():
        (target.folder / name).unlink(missing_ok=True)


def _digest(files: dict[str, str]) -> str:
    return short_digest(repr(sorted(files.items())))
