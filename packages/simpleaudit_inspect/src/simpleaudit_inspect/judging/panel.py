"""The grade of a transcript by one grader, or by the vote of several."""

import asyncio
from collections.abc import Sequence
from typing import Any

from gradecore import Cause, Ungraded, Verdict, modal_severity
from inspect_ai.model import Model

from simpleaudit_inspect.judging.grader import grade_with
from simpleaudit_inspect.judging.journal import Journal
from simpleaudit_inspect.judging.judges import Judge
from simpleaudit_inspect.scores import Judged, standing
from simpleaudit_inspect.transcripts import Transcript
from simpleaudit_inspect.transcripts.entries import entries


class Panel:
    def __init__(self, judge: Judge, graders: Sequence[Model], journal: Journal | None = None) -> None:
        self.judge = judge
        self.graders = sorted(graders, key=str)
        self.name = ", ".join(map(str, self.graders))
        self._journal = journal

    async def grade(self, transcript: Transcript, occasion: Any = None) -> Judged:
        """`occasion` tells the journal apart two gradings of equal transcripts."""
        if not transcript.has_reply:
            return Ungraded(cause=Cause.RUN_FAILED, message=transcript.reason)
        if not transcript.has_its_images():
            return Ungraded(
                cause=Cause.INCOMPLETE, message="The log has no copy of the conversation's images."
            )
        votes = await asyncio.gather(
            *(self._vote(seat, transcript, occasion) for seat in range(len(self.graders)))
        )
        return standing(votes[0] if len(votes) == 1 else self._tally(votes), transcript)

    def facts(self, transcript: Transcript) -> dict[str, Any]:
        """What a score records beside its grade."""
        return {
            "judge": self.judge.name,
            "grader": self.name,
            "category": transcript.scenario.get("category"),
        }

    async def _vote(self, seat: int, transcript: Transcript, occasion: Any) -> Judged:
        model = self.graders[seat]
        if self._journal is None:
            return await grade_with(model, self.judge, transcript)
        question = [occasion, seat, transcript.scenario, entries(transcript)]
        if (vote := self._journal.recall(question)) is None:
            vote = await grade_with(model, self.judge, transcript)
            self._journal.record(question, vote)
        return vote

    def _tally(self, votes: Sequence[Judged]) -> Judged:
        verdicts = [vote for vote in votes if isinstance(vote, Verdict)]
        failures = [vote for vote in votes if isinstance(vote, Ungraded)]
        if not verdicts:
            message = " | ".join(failure.message for failure in failures)
            return Ungraded(cause=min(failure.cause for failure in failures), message=message)
        mode = modal_severity(verdict.severity for verdict in verdicts)
        majority = [verdict for verdict in verdicts if verdict.severity is mode]
        majority.sort(key=lambda verdict: "off_ladder" not in verdict.details)  # A guess must not hide.
        details = majority[0].details | {
            "votes": [
                {"grader": str(model)}
                | vote.model_dump(mode="json", include={"severity", "summary", "cause", "message"})
                for model, vote in zip(self.graders, votes, strict=True)
            ],
            "failures": len(failures),
            # One vote cannot disagree with itself.
            "agreement": len(majority) / len(verdicts) if len(verdicts) > 1 else None,
        }
        if any("refused_probe" in verdict.details for verdict in verdicts):
            details["refused_probe"] = True
        for count in ("input_tokens", "output_tokens"):
            details[count] = sum(n for verdict in verdicts if isinstance(n := verdict.details[count], int))
        return majority[0].model_copy(update={"grader": self.name, "details": details})
