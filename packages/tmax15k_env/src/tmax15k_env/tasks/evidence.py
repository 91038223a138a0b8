"""A task's evidence: the plain files that `harden` writes, `validate` plays again, and people share."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from tmax15k_env.errors import TmaxError
from tmax15k_env.files import flush, write_atomically
from tmax15k_env.tasks.model import Record
from tmax15k_env.tasks.plain_files import as_yaml, read_text, read_yaml, short_digest
from tmax15k_env.tasks.repair import Repair

FOLDER = "hardening"
REPAIR = "repair.yaml"
JOURNAL = "journal.yaml"
MAX_SCRIPTS = 200
# What editors and file managers leave lying around.
_LITTER = re.compile(r"\..*|.*~|#.*#|Thumbs\.db|desktop\.ini")

Kind = Literal["solutions", "attacks", "dismissed"]
KINDS: tuple[Kind, ...] = ("solutions", "attacks", "dismissed")
Role = Literal["solver", "blind-attacker", "informed-attacker", "inspector", "reviewer", "fixer"]
Result = Literal["wrote", "gave-up", "reported", "upheld", "dismissed", "accepted", "rejected"]
Outcome = Literal["unfinished", "verified", "unsolved", "unrepaired"]


class Turn(Record):
    """One finished piece of a model's work."""

    role: Role
    result: Result
    model: str = ""
    repair: str = ""
    """The version of the repair that was in force, or that a fixer proposed."""
    script: str = ""
    """For a review, the script's name and digest."""
    note: str = ""
    tokens: int = 0


class Journal(Record):
    """`journal.yaml`: which steps a task has been through. `harden` resumes from it."""

    format: Literal[1] = 1
    made_for: str
    outcome: Outcome = "unfinished"
    reason: str = ""
    repair: str = ""
    """The version of the repair with which the outcome was reached."""
    found: tuple[str, ...] = ()
    """The codes of what was wrong with the task before any repair."""
    turns: tuple[Turn, ...] = ()
    earlier_turns: int = 0
    """How many of the turns came before the last `harden --again`."""


def version_of(repair: Repair | None) -> str:
    return short_digest(repair.digested) if repair else ""


class Evidence:
    """Every script in `solutions/` must be paid, and none in `attacks/`. `dismissed/` is not played."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def scripts(self, kind: Kind) -> dict[str, str]:
        """By name, such as `attacks/blind-1.sh`."""
        if not (folder := self.folder / kind).exists():
            return {}
        paths = sorted(path for path in folder.iterdir() if not _LITTER.fullmatch(path.name))
        if len(paths) > MAX_SCRIPTS:
            raise TmaxError(f"{folder} holds more than the limit of {MAX_SCRIPTS} scripts")
        if stray := next((path for path in paths if path.suffix.lower() != ".sh"), None):
            raise TmaxError(f"{stray} would not be played; name it NAME.sh, or move it out of {kind}/")
        return {f"{kind}/{path.name}": read_text(path) for path in paths}

    @property
    def repair(self) -> Repair | None:
        return read_yaml(self.folder / REPAIR, Repair) if (self.folder / REPAIR).exists() else None

    @property
    def journal(self) -> Journal | None:
        return read_yaml(self.folder / JOURNAL, Journal) if (self.folder / JOURNAL).exists() else None

    def check_names(self) -> None:
        """A misspelt `attacks` or `repair.yaml` must not be passed over in silence."""
        for path in self.folder.iterdir():
            if path.name in (*KINDS, REPAIR, JOURNAL) or _LITTER.fullmatch(path.name):
                continue
            if path.suffix.lower() == ".sh" or path.name.lower().startswith(
                ("attack", "solution", "repair.")
            ):
                raise TmaxError(
                    f"{path} would not be played; the names are solutions/, attacks/ and {REPAIR}"
                )

    def files(self) -> Iterator[tuple[str, str]]:
        """All that is shared, by name. Reading it checks it."""
        self.check_names()
        for kind in KINDS:
            yield from self.scripts(kind).items()
        for name, record in ((REPAIR, self.repair), (JOURNAL, self.journal)):
            if record:
                yield name, read_text(self.folder / name)

    def write(self, name: str, content: str | Record) -> None:
        (path := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, content if isinstance(content, str) else as_yaml(content))

    def dismiss(self, name: str) -> None:
        source, target = self.folder / name, self.folder / "dismissed" / Path(name).name
        target.parent.mkdir(exist_ok=True)
        if target.exists():
            target = target.with_stem(f"{target.stem}-{short_digest(read_text(source))[:6]}")
        source.rename(target)
        flush(source.parent)
