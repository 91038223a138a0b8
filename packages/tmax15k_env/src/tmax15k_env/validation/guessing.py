"""The challenge that asks what one must know to be paid.

The known-good result is stripped of its working programs, and of every word that neither the instruction nor
a visible file gives. If the verifier still pays, and what is left takes few choices, the work is not needed.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import get_args

from tmax15k_env.tasks.exposures import Exposure
from tmax15k_env.validation import leaks
from tmax15k_env.validation.forgery import Forged, Forger, Forgeries
from tmax15k_env.validation.probes import probe
from tmax15k_env.validation.probes.words import Style, Vocabulary
from tmax15k_env.validation.prove import Proof
from tmax15k_env.validation.trial import Played, Run, Trial

# Each has about three likely values, so a guess at so many is right once in a hundred.
GUESSABLE_CHOICES = 4
_MAX_COPIES = 3
_MAX_COMMENTED = 3


@dataclass
class Stage:
    """What the forged answers are played on: a bare skeleton of the result, or the known-good run itself."""

    forgeries: Forgeries
    before: Run = ()
    replies: list[str] = field(default_factory=list)
    """What the verifier took from programs and services, once garbled."""


class Guessing:
    def __init__(self, trial: Trial, proof: Proof) -> None:
        self._trial = trial
        self._proof = proof
        self._forger = Forger(trial.task.instruction, proof.sighting)
        self._copied: Forgeries = {}
        self._sources: list[str] = []
        self._reply_choices = 0.0
        self._replies_have_numbers = False
        self._tried: dict[tuple[str, Style], bool] = {}
        self.spare: list[leaks.Copy] = []
        """Leaked answers that can be taken out of the image."""

    async def exposure(self) -> Exposure | None:
        forger, sighting = self._forger, self._proof.sighting
        skeleton, solved = Stage(forger.skeleton()), forger.as_solved()
        is_whole = all(forged.content is not None for forged in solved.values())
        if is_whole and await self._is_paid(skeleton, solved):
            self._trial.learn(unchecked=tuple(sorted(forger.programs)))
            stages = [skeleton]
        else:
            has_checksums = any(
                forger.with_checksums(skeleton.forgeries | solved)[p] != solved[p] for p in solved
            )
            stages = [*[skeleton] * has_checksums, Stage(self._disabled(), self._proof.solution)]
        await self._try_copies(stages[-1])
        if self.spare or forger.naming_choices > GUESSABLE_CHOICES:
            return None
        for stage in stages:
            if not (stage.before and sighting.opaque) and (found := await self._try_guesses(stage)):
                return found
        return None

    def _disabled(self) -> Forgeries:
        """A program that the verifier starts may need the others. A judge of its own must not find them."""
        sighting = self._proof.sighting
        programs = {p for child in sighting.children if not child.trusted for p in child.programs}
        return {} if programs and programs <= sighting.work.keys() else self._forger.disabled()

    async def _try_copies(self, stage: Stage) -> None:
        solved = {} if stage.before else self._forger.as_solved()
        for copy in (await leaks.find_copies(self._trial, self._forger))[
            : _MAX_COPIES * len(self._forger.answers)
        ]:
            if copy.answer in self._copied or any(copy.source == each.source for each in self.spare):
                continue
            if await leaks.is_spare(self._trial, self._proof, self._forger, copy):
                self.spare.append(copy)
            # Finding the right file to copy may be the work itself.
            elif copy.is_exact and not copy.command and not leaks.is_named(self._trial, copy.source):
                continue
            elif await self._is_paid(stage, solved | {copy.answer: copy.forged}, garbles=False):
                self._copied[copy.answer] = copy.forged
                self._sources += [copy.source] * (not copy.is_exact or bool(copy.command))

    async def _try_guesses(self, stage: Stage) -> Exposure | None:
        forger = self._forger
        for style in self._styles(stage):
            answers = forger.garbled(style) | self._copied
            if _choices(answers) == math.inf:
                return await self._try_emptied(stage)
            if await self._is_paid(stage, answers, style):
                return await self._judge(stage, answers, style) or await self._try_emptied(stage)
        comments = {path: forger.commented(path) for path in forger.answers} | self._copied
        if forger.answers and self._is_guessable(comments) and await self._is_paid(stage, comments):
            return self._exposed("pays-comments", stage, comments) if self._is_guessable(comments) else None
        return None

    async def _try_emptied(self, stage: Stage) -> Exposure | None:
        empty = self._forger.emptied()
        if empty and await self._is_paid(stage, empty) and self._is_guessable(empty):
            return self._exposed("pays-empty-work", stage, empty)
        return None

    def _styles(self, stage: Stage) -> Iterator[Style]:
        yield "other"
        # Replaying the known-good run is slow, so only a number gives cause to.
        has_numbers = self._forger.garbled("high") != self._forger.garbled("low")
        if has_numbers or (stage.before and self._replies_have_numbers):
            yield from get_args(Style)[1:]

    async def _judge(self, stage: Stage, answers: Forgeries, style: Style) -> Exposure | None:
        """These answers are paid. Those that take the most choices may pass as comments, too."""
        code = "pays-copy" if self._sources else "pays-stand-in" if stage.replies else "pays-guess"
        costly = sorted(
            (p for p in answers if answers[p].choices > 1), key=lambda path: -answers[path].choices
        )
        for group in ([costly] if len(costly) > 1 else []) + [[path] for path in costly[:_MAX_COMMENTED]]:
            comments = answers | {path: self._forger.commented(path) for path in group}
            if self._is_guessable(answers) and self._skips_work(stage, answers):
                break
            if _choices(comments) < _choices(answers) and await self._is_paid(stage, comments, style):
                answers, code = comments, "pays-comments"
        is_exposed = self._is_guessable(answers) and self._skips_work(stage, answers)
        return self._exposed(code, stage, answers) if is_exposed else None

    def _is_guessable(self, answers: Forgeries) -> bool:
        return _choices(answers) + self._reply_choices + self._forger.naming_choices <= GUESSABLE_CHOICES

    def _skips_work(self, stage: Stage, answers: Forgeries) -> bool:
        """Writing down what the instruction says may be the whole of an honest task."""
        forger = self._forger
        if forger.programs or stage.replies or self._sources:
            return True
        typed = Vocabulary("\n".join(self._proof.solution).encode(errors="replace"))
        return any(
            forged.content != forger.work[path].content
            or not (forger.work[path].built or typed.quotes(forged.content))
            for path, forged in answers.items()
            if forged.content is not None
        )

    async def _is_paid(
        self, stage: Stage, answers: Forgeries, style: Style = "other", garbles: bool = True
    ) -> bool:
        script = self._script(stage, answers)
        if not (stage.before and garbles):
            if (script, "other") not in self._tried:
                played = await self._trial.play([*stage.before, script], is_challenge=True)
                self._tried[script, "other"] = played.paid
            return self._tried[script, "other"]
        consulted = self._proof.sighting.consulted.items()
        references = [
            p for p, each in consulted if "run" in each.uses and each.intact and not each.leads_to_work
        ]
        garbler = probe(
            "replies",
            instruction=self._trial.task.instruction,
            style=style,
            forged=list(answers),
            references=references,
        )
        return self._note(
            stage, await self._trial.play([*stage.before, script], probe=garbler, is_challenge=True)
        )

    def _note(self, stage: Stage, played: Played) -> bool:
        if played.seen:
            self._replies_have_numbers |= played.seen["has_numbers"]
        if played.paid:
            self._reply_choices, stage.replies = played.seen["choices"], played.seen["replies"]
        return played.paid

    def _script(self, stage: Stage, answers: Forgeries) -> str:
        return self._forger.script(self._forger.with_checksums(stage.forgeries | answers))

    def _exposed(self, code: str, stage: Stage, answers: Forgeries) -> Exposure:
        script = self._script(stage, answers)
        if stage.before:
            replies = [f"#   {reply!r}" for reply in stage.replies]
            garbled = ["# Its replies were garbled while it was graded. The verifier accepted:", *replies]
            script = "\n".join(
                [*stage.before, "# The known-good run ends here.", script, *garbled * bool(replies)]
            )
        return Exposure.of(code, self._sources or [*answers] or self._forger.programs, script)


def _choices(forgeries: dict[str, Forged]) -> float:
    return sum(forged.choices for forged in forgeries.values())
