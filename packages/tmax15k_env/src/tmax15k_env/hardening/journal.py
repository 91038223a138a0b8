"""Keeping a task's journal, which is written after every turn."""

from collections.abc import Sequence
from typing import Any

from tmax15k_env.hardening.conversation import Conversation
from tmax15k_env.hardening.faults import Fault
from tmax15k_env.hardening.proposal import Proposal
from tmax15k_env.tasks.evidence import JOURNAL, REPAIR, Journal, Outcome, Result, Role, Turn, version_of
from tmax15k_env.tasks.plain_files import short_digest
from tmax15k_env.tasks.store import StoredTask

_NOTE_CHARACTERS = 1000


class JournalKeeper:
    def __init__(self, task: StoredTask, *, again: bool) -> None:
        """With `again`, only the scripts and their reviews count, so every role gets a new turn."""
        self._task, content = task, task.content_digest
        _set_aside_outdated(task, content)
        known = task.evidence.journal
        self.journal = known or Journal(made_for=content)
        if again:
            self._save(earlier_turns=len(self.journal.turns), outcome="unfinished", reason="")

    @property
    def _counted(self) -> list[Turn]:
        turns, count = self.journal.turns, self.journal.earlier_turns
        return [
            *(turn for turn in turns[:count] if turn.script and not _is_failed_solver(turn)),
            *turns[count:],
        ]

    def turns(self, role: Role, *, repair: str | None = None, script: str | None = None) -> list[Turn]:
        return [
            turn
            for turn in self._counted
            if turn.role == role and repair in (None, turn.repair) and script in (None, turn.script)
        ]

    def failed_solvers(self, repair: str) -> int:
        return sum(_is_failed_solver(turn) for turn in self._counted if turn.repair == repair)

    def fixers_of_present_faults(self) -> list[Turn]:
        """An accepted repair, or the inspector's turn, gives the fixer all its attempts again."""
        turns = self._counted
        anew = (
            at for at, turn in enumerate(turns, 1) if turn.result == "accepted" or turn.role == "inspector"
        )
        since = turns[max(anew, default=0) :]
        return [turn for turn in since if turn.role == "fixer" and turn.result != "rejected"]

    def gaps(self) -> list[Fault]:
        """What the inspector reported of the task as it now is. A report alone keeps no task out."""
        turns = self.turns("inspector", repair=version_of(self._task.repair))
        return [
            Fault("gap", "an inspector found a gap", each.note) for each in turns if each.result == "reported"
        ]

    def add(
        self, talk: Conversation[Any], result: Result, repair: str = "", script: str = "", note: str = ""
    ) -> None:
        note = " ".join(note.encode(errors="replace").decode().split())[:_NOTE_CHARACTERS]
        about = {"model": str(talk.model), "tokens": talk.tokens, "script": script, "note": note}
        self._append(Turn.model_validate({"role": talk.role, "result": result, "repair": repair, **about}))

    def judge(self, result: Result, repair: str, note: str = "") -> None:
        """What playing made of a fixer's repair."""
        self._append(Turn(role="fixer", result=result, repair=repair, note=note))

    def note_found(self, faults: Sequence[Fault]) -> None:
        found = self.journal.found if self._task.repair else ()
        self._save(found=found or tuple(dict.fromkeys(fault.code for fault in faults)))

    def conclude(self, outcome: Outcome, reason: str = "") -> Journal:
        repair = version_of(self._task.repair)
        found = () if outcome == "verified" and not repair else self.journal.found
        self._save(outcome=outcome, reason=reason, repair=repair, found=found)
        return self.journal

    def _append(self, turn: Turn) -> None:
        self._save(turns=(*self.journal.turns, turn), outcome="unfinished", reason="")

    def _save(self, **fields: object) -> None:
        if (changed := self.journal.model_copy(update=fields)) != self.journal:
            self._task.evidence.write(JOURNAL, changed)
        self.journal = changed


def _is_failed_solver(turn: Turn) -> bool:
    is_mistaken = turn.result == "dismissed" and turn.script.startswith("solutions/")
    return is_mistaken or (turn.role, turn.result) == ("solver", "gave-up")


def _set_aside_outdated(task: StoredTask, content: str) -> None:
    """What was made for other content moves to `outdated/`. Attacks stay, since none may ever be paid."""
    evidence, proposal = task.evidence, Proposal(task.folder)
    if proposal.repair and proposal.repair.made_for != content:
        proposal.clear()
    made_for = {each.made_for for each in (evidence.repair, evidence.journal) if each} - {content}
    if not made_for:
        return
    is_all_old = evidence.journal is not None and evidence.journal.made_for != content
    place = evidence.folder / "outdated" / short_digest(repr(list(evidence.files())))
    place.mkdir(parents=True, exist_ok=True)
    names = [REPAIR] if evidence.repair and evidence.repair.made_for != content else []
    for name in (*names, *(("solutions", "rejected", JOURNAL) if is_all_old else ())):
        if (evidence.folder / name).exists():
            (evidence.folder / name).rename(place / name)
