"""What `harden` made of a task, for a person."""

from collections.abc import Iterator

from tmax15k_env.tasks.evidence import REPAIR
from tmax15k_env.tasks.store import StoredTask


def hardening_of(task: StoredTask) -> Iterator[str]:
    path, journal = task.evidence.folder / REPAIR, task.evidence.journal
    if repair := task.repair:
        yield f"A repair changes its {' and '.join(repair.kinds)} ({path}). {repair.reason}".strip()
    elif path.exists():
        yield "Its repair is switched off: `tmax15k validate --repairs` switches it on."
    if task.is_verified:
        yield f"It has been through `tmax15k harden`. The scripts are in {task.evidence.folder}."
    elif journal and journal.outcome in ("unsolved", "unrepaired"):
        yield f"`tmax15k harden` left it {journal.outcome}: {journal.reason}"
    elif journal:
        yield "`tmax15k harden` has not finished with it as it now is."
