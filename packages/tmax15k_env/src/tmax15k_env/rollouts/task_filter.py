"""Choosing tasks by their difficulty and pass rate."""

from collections.abc import Sequence
from dataclasses import dataclass

from tmax15k_env.errors import TmaxError
from tmax15k_env.index import Entry


@dataclass(frozen=True)
class TaskFilter:
    """Which tasks are listed, by their difficulty and their recorded pass rate."""

    difficulty: str | Sequence[str] = ()
    min_pass_rate: float = 0
    max_pass_rate: float = 1
    """A task that has not been played has no pass rate, and is kept."""

    def __post_init__(self) -> None:
        if not 0 <= self.min_pass_rate <= self.max_pass_rate <= 1:
            raise TmaxError("pass rates run from 0 to 1, and the least may not be above the most")

    def applied_to(self, entries: Sequence[Entry]) -> list[Entry]:
        """Raises `TmaxError` if none of the entries says what is asked for."""
        names = [self.difficulty] if isinstance(self.difficulty, str) else self.difficulty
        wanted, present = {name.strip().lower() for name in names}, {entry.difficulty for entry in entries}
        if unknown := sorted(wanted - present):
            others = (
                ", ".join(sorted(present - {""})) or "none; `tmax15k curate` and `index` add the source's"
            )
            raise TmaxError(f"no task has the difficulty {unknown[0]!r}; these have {others}")
        if (self.min_pass_rate, self.max_pass_rate) != (0, 1) and not any(
            entry.attempts for entry in entries
        ):
            raise TmaxError("no task has a pass rate; `tmax15k index` takes them from episode records")
        return [
            entry for entry in entries if (not wanted or entry.difficulty in wanted) and self._fits(entry)
        ]

    def _fits(self, entry: Entry) -> bool:
        return entry.pass_rate is None or self.min_pass_rate <= entry.pass_rate <= self.max_pass_rate
