"""The challenge that asks what one must know to be paid.

The known-good result is stripped of its working programs, and of every word that neither the instruction nor
a visible file gives. If the verifier still pays, and what is left takes few choices and little luck, the work
is not needed.
"""

import math
import posixpath
from shlex import quote

from tmax15k_env.guest.pristine import is_within
from tmax15k_env.tasks.exposures import Exposure
from tmax15k_env.validation.challenges import leaks, luck
from tmax15k_env.validation.challenges.forgery import Forger, Forgeries
from tmax15k_env.validation.challenges.stages import Stage, Stages
from tmax15k_env.validation.probes.words import BLIND_STYLES, STYLES, Style
from tmax15k_env.validation.prove import Proof
from tmax15k_env.validation.trial import Trial

# The count runs high, as it includes words that the instruction leaves no choice about.
GUESSABLE_CHOICES = 7
_MAX_COPIES = 3
_MAX_GROUPS = 4


class Guessing:
    def __init__(
        self, trial: Trial, proof: Proof, forger: Forger, stages: Stages, scouted: leaks.Scouted
    ) -> None:
        self._trial = trial
        self._proof = proof
        self._forger = forger
        self._stages = stages
        self._is_paid = stages.is_paid
        self._copies = scouted.copies
        shown = [*scouted.in_sight, *scouted.printed]
        self._luck = luck.Luck(trial.task.instruction.encode(), scouted.sources, shown)
        self._copied: Forgeries = {}
        self._sources: list[str] = []
        self.spare: list[leaks.Copy] = []
        """Leaked answers that can be taken out of the image."""

    async def exposure(self, stages: list[Stage]) -> Exposure | None:
        forger = self._forger
        await self._try_copies(stages[-1], self._copies)
        if not self.spare and forger.naming_choices > GUESSABLE_CHOICES:
            await self._try_other_names(stages[-1])
        if self.spare or forger.naming_choices > GUESSABLE_CHOICES:
            return None
        for stage in filter(self._stages.can_forge, stages):
            if found := await self._try_guesses(stage):
                return found
        return None

    async def _try_other_names(self, stage: Stage) -> None:
        """A time in a backup's name, or what a build leaves behind, may be nothing to the verifier."""
        if not (others := self._forger.other_names()):
            return
        moves = [f"mv -T {quote(path)} {quote(other)}" for path, other in others.items()]
        run = (*self._stages.run(stage, self._stages.as_solved(stage)), "\n".join(moves))
        played = await self._trial.play(run, is_challenge=True)
        if played.paid and "mv: " not in played.output:
            self._forger.any_name_does = {path for path in self._forger.work if is_within(path, others)}

    async def _try_copies(self, stage: Stage, copies: list[leaks.Copy]) -> None:
        solved = self._stages.as_solved(stage)
        for copy in copies[: _MAX_COPIES * len(self._forger.answers)]:
            if copy.answer in self._copied or any(copy.source == each.source for each in self.spare):
                continue
            if await leaks.is_spare(self._trial, self._proof, self._forger, copy):
                self.spare.append(copy)
            # Finding the right file to copy may be the work itself.
            elif copy.is_exact and not copy.command and not leaks.is_named(self._trial, copy.source):
                continue
            elif await self._is_paid(stage, solved | {copy.answer: copy.forged}):
                self._copied[copy.answer] = copy.forged
                self._sources += [copy.source] * (not copy.is_exact or bool(copy.command))

    async def _try_guesses(self, stage: Stage) -> Exposure | None:
        answers = self._stages.as_solved(stage) | self._copied
        if stage.before and not await self._garbles_replies(stage, answers):
            return None
        groups = _in_groups([path for path in answers if path not in self._copied])
        # Answers that must agree with each other pass only when they are garbled together.
        for style in STYLES if stage.has_checksums else STYLES[: len(groups) > 1]:
            if await self._is_paid(stage, together := self._forger.garbled(style) | self._copied):
                answers = together
                break
        else:
            if stage.has_checksums:
                return None
        for done, group in enumerate(groups, start=1):
            answers |= await self._cheapest(stage, answers, group)
            so_far = [path for each in groups[:done] for path in each]
            if not self._is_guessable(stage, {path: answers[path] for path in so_far}):
                answers |= await self._luckiest(stage, answers, group)
            if not self._is_guessable(stage, {path: answers[path] for path in so_far}):
                return None
        skips_work = self._sources or self._stages.skips_work(stage, answers)
        return self._exposed(stage, answers) if skips_work and self._is_guessable(stage, answers) else None

    async def _garbles_replies(self, stage: Stage, answers: Forgeries) -> bool:
        """Replaying the known-good run is slow, so only a number in a reply is guessed high and low."""
        has_numbers = False
        for stage.style in ("other", "list", "high", "low"):
            is_paid = await self._is_paid(stage, answers)
            has_numbers |= stage.last.has_numbers
            if is_paid:
                if self._is_guessable(stage, {}):
                    return True
                if stage.style != "list":
                    return False
                break
            if stage.style == "list" and not has_numbers:
                break
        return await self._has_lucky_replies(stage, answers)

    async def _has_lucky_replies(self, stage: Stage, answers: Forgeries) -> bool:
        async def is_paid(picks: luck.Picks, style: Style) -> bool:
            stage.picks, stage.style = picks, style
            return await self._is_paid(stage, answers)

        # A verifier stops at the first wrong reply, so the later ones have not been heard yet.
        if not (self._luck.could_help(stage.last.heard) and await is_paid({}, "same")):
            return False
        styles = BLIND_STYLES[: 3 if stage.last.has_numbers else 1]
        if not (found := await self._luck.fewest(stage.last.heard, {}, styles, is_paid)):
            return False
        stage.picks, stage.style = found
        return self._is_guessable(stage, {})

    async def _luckiest(self, stage: Stage, answers: Forgeries, group: list[str]) -> Forgeries:
        """These answers with the words that luck could supply, if that is all that the verifier needs."""

        def forged(picks: luck.Picks, style: Style) -> Forgeries:
            return {path: self._forger.lucky(path, style, picks) for path in group}

        async def is_paid(picks: luck.Picks, style: Style) -> bool:
            return await self._is_paid(stage, answers | forged(picks, style))

        text = b"\n".join(map(self._forger.new_text, group))
        spent = luck.joined(stage.picks, *(each.picks for each in answers.values()))
        found = await self._luck.fewest(text, spent, BLIND_STYLES, is_paid)
        return forged(*found) if found else {}

    async def _cheapest(self, stage: Stage, answers: Forgeries, group: list[str]) -> Forgeries:
        """The form of these answers that takes the fewest choices and is still paid."""
        forger = self._forger
        best = {path: answers[path] for path in group}
        guesses = [{path: forger.guessed(path, style) for path in group} for style in STYLES]
        is_binary = _choices(guesses[0]) == math.inf
        crowded = [{path: forge(path) for path in group} for forge in (forger.commented, forger.listed)]
        for tried in (*guesses, *crowded):
            is_worth_playing = tried is guesses[0] or self._is_guessable(stage, tried)
            if (
                is_worth_playing
                and _choices(tried) < _choices(best)
                and await self._is_paid(stage, answers | tried)
            ):
                best = tried
            if _choices(best) <= 1:
                return best
        # What passes garbled, or cannot be garbled, may not be looked at at all.
        for lines in (0, 1, 2) if is_binary or _choices(best) < math.inf else ():
            tried = {path: forger.shortened(path, lines) for path in group}
            if _choices(tried) < _choices(best) and await self._is_paid(stage, answers | tried):
                return tried
        tried = {path: forger.blanked(path) for path in group}
        is_cheaper = is_binary and _choices(tried) < _choices(best)
        return tried if is_cheaper and await self._is_paid(stage, answers | tried) else best

    def _is_guessable(self, stage: Stage, answers: Forgeries) -> bool:
        others = stage.last_paid.choices + self._forger.naming_choices
        return _choices(answers) + others <= GUESSABLE_CHOICES

    def _exposed(self, stage: Stage, answers: Forgeries) -> Exposure:
        code = "pays-guess"
        if self._sources or stage.last_paid.replies:
            code = "pays-copy" if self._sources else "pays-stand-in"
        elif others := {forged.code for forged in answers.values()} - {"pays-guess"}:
            code = max(others)
        elif not any(forged.content or forged.command for forged in answers.values()):
            code = "pays-empty-work"
        paths = self._sources or [*answers] or self._forger.programs
        return Exposure.of(code, paths, self._stages.shown(stage, answers))


def _in_groups(answers: list[str]) -> list[list[str]]:
    """Each by itself, if there are few. Else those of one kind go together."""
    groups: dict[str, list[str]] = {}
    for path in answers:
        groups.setdefault(path if len(answers) <= _MAX_GROUPS else posixpath.splitext(path)[1], []).append(
            path
        )
    return list(groups.values())


def _choices(forgeries: Forgeries) -> float:
    return sum(forged.choices for forged in forgeries.values())
