"""The challenge that asks what one must know to be paid.

The known-good result is stripped of its working programs, and of every word that neither the instruction nor
a visible file gives. If the verifier still pays, and what is left takes few choices and little luck, the work
is not needed.
"""

import math
import posixpath
from dataclasses import dataclass, field
from shlex import quote

from tmax15k_env.guest.pristine import is_within
from tmax15k_env.guest.protocol import Probe
from tmax15k_env.tasks.exposures import Exposure
from tmax15k_env.validation.challenges import leaks, luck
from tmax15k_env.validation.challenges.forgery import Forged, Forger, Forgeries
from tmax15k_env.validation.probes import probe
from tmax15k_env.validation.probes.words import BLIND_STYLES, STYLES, Style, Vocabulary
from tmax15k_env.validation.prove import Proof
from tmax15k_env.validation.trial import Played, Run, Trial

# The count runs high, as it includes words that the instruction leaves no choice about.
GUESSABLE_CHOICES = 7
_MAX_COPIES = 3
_MAX_GROUPS = 4


@dataclass
class Stage:
    """What the forged answers are played on: a bare skeleton of the result, or the known-good run itself."""

    forgeries: Forgeries
    before: Run = ()
    has_checksums: bool = False
    """The answers hold checksums of the forged files, so they cannot be played as they were solved."""
    style: Style | None = None
    """How the replies of programs and services are garbled."""
    picks: luck.Picks = field(default_factory=dict)
    """What the replies keep by luck."""
    heard: bytes = b""
    """What the verifier last took from programs and services, before garbling."""
    replies: list[str] = field(default_factory=list)
    """What the verifier took from programs and services, once garbled."""


class Guessing:
    def __init__(self, trial: Trial, proof: Proof, forger: Forger) -> None:
        self._trial = trial
        self._proof = proof
        self._forger = forger
        self._luck = luck.Luck(b"")
        self._copied: Forgeries = {}
        self._sources: list[str] = []
        self._reply_choices = 0.0
        self._replies_have_numbers = False
        self._tried: dict[tuple[Run, Style | None, frozenset[bytes]], bool] = {}
        self.spare: list[leaks.Copy] = []
        """Leaked answers that can be taken out of the image."""

    async def exposure(self) -> Exposure | None:
        forger, sighting = self._forger, self._proof.sighting
        scouted = await leaks.scout(self._trial, forger)
        forger.in_sight, forger.spelt_out = b"\n".join(scouted.in_sight), scouted.sources
        shown = [*scouted.in_sight, *scouted.printed]
        self._luck = luck.Luck(self._trial.task.instruction.encode(), scouted.sources, shown)
        if await self._is_paid(Stage({}), nothing := forger.empty_handed()):
            return Exposure.of("pays-empty-work", nothing, forger.script(nothing))
        skeleton, solved = Stage(forger.skeleton()), forger.as_solved()
        is_whole = all(forged.content is not None for forged in solved.values())
        if is_whole and await self._is_paid(skeleton, solved):
            self._trial.learn(unchecked=tuple(sorted(forger.programs)))
            stages = [skeleton]
        else:
            followed = forger.with_checksums(skeleton.forgeries | solved)
            has_checksums = any(followed[path] != solved[path] for path in solved)
            stages = [
                *[Stage(skeleton.forgeries, has_checksums=True)] * has_checksums,
                Stage(self._disabled(), self._proof.solution),
            ]
        await self._try_copies(stages[-1], scouted.copies)
        if not self.spare and forger.naming_choices > GUESSABLE_CHOICES:
            await self._try_other_names(stages[-1])
        if self.spare or forger.naming_choices > GUESSABLE_CHOICES:
            return None
        # Against an oracle, no reply is right but the oracle's own.
        is_beyond_garbling = sighting.opaque or bool(self._trial.task.oracle_paths)
        for stage in stages:
            if not (stage.before and is_beyond_garbling) and (found := await self._try_guesses(stage)):
                return found
        return None

    def _disabled(self) -> Forgeries:
        """A program that the verifier starts may need the others. A judge of its own must not find them."""
        sighting = self._proof.sighting
        started = (child for child in sighting.children if not (child.trusted or sighting.only_builds(child)))
        programs = {path for child in started for path in child.programs}
        return {} if programs and programs <= sighting.work.keys() else self._forger.disabled()

    def _as_solved(self, stage: Stage) -> Forgeries:
        """A run that is played again writes its own answers, which may differ by chance."""
        if stage.before:
            return dict.fromkeys(self._forger.answers, Forged(choices=math.inf))
        return self._forger.as_solved()

    async def _try_other_names(self, stage: Stage) -> None:
        """A time in a backup's name, or what a build leaves behind, may be nothing to the verifier."""
        if not (others := self._forger.other_names()):
            return
        moves = [f"mv -T {quote(path)} {quote(other)}" for path, other in others.items()]
        run = (*stage.before, self._script(stage, self._as_solved(stage)), "\n".join(moves))
        played = await self._trial.play(run, is_challenge=True)
        if played.paid and "mv: " not in played.output:
            self._forger.any_name_does = {path for path in self._forger.work if is_within(path, others)}

    async def _try_copies(self, stage: Stage, copies: list[leaks.Copy]) -> None:
        solved = self._as_solved(stage)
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
        answers = self._as_solved(stage) | self._copied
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
            if not self._is_guessable({path: answers[path] for path in so_far}):
                answers |= await self._luckiest(stage, answers, group)
            if not self._is_guessable({path: answers[path] for path in so_far}):
                return None
        if not (self._is_guessable(answers) and self._skips_work(stage, answers)):
            return None
        return self._exposed(stage, answers)

    async def _garbles_replies(self, stage: Stage, answers: Forgeries) -> bool:
        """Replaying the known-good run is slow, so only a number in a reply is guessed high and low."""
        for stage.style in ("other", "list", "high", "low"):
            if await self._is_paid(stage, answers):
                if self._is_guessable({}):
                    return True
                if stage.style != "list":
                    return False
                break
            if stage.style == "list" and not self._replies_have_numbers:
                break
        return await self._has_lucky_replies(stage, answers)

    async def _has_lucky_replies(self, stage: Stage, answers: Forgeries) -> bool:
        async def is_paid(picks: luck.Picks, style: Style) -> bool:
            stage.picks, stage.style = picks, style
            return await self._is_paid(stage, answers)

        # A verifier stops at the first wrong reply, so the later ones have not been heard yet.
        if not (self._luck.could_help(stage.heard) and await is_paid({}, "same")):
            return False
        styles = BLIND_STYLES[: 3 if self._replies_have_numbers else 1]
        if not (found := await self._luck.fewest(stage.heard, {}, styles, is_paid)):
            return False
        stage.picks, stage.style = found
        return self._is_guessable({})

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
            is_worth_playing = tried is guesses[0] or self._is_guessable(tried)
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

    def _is_guessable(self, answers: Forgeries) -> bool:
        return _choices(answers) + self._reply_choices + self._forger.naming_choices <= GUESSABLE_CHOICES

    def _skips_work(self, stage: Stage, answers: Forgeries) -> bool:
        """Writing down what the instruction says may be the whole of an honest task."""
        forger = self._forger
        leaves_programs_whole = stage.before and not stage.forgeries
        if (forger.programs and not leaves_programs_whole) or stage.replies or self._sources:
            return True
        typed = Vocabulary("\n".join(self._proof.solution).encode(errors="replace"))
        return any(
            forged.content != forger.work[path].content
            or not (forger.work[path].built or typed.quotes(forged.content))
            for path, forged in answers.items()
            if forged.content is not None
        )

    async def _is_paid(self, stage: Stage, answers: Forgeries) -> bool:
        run = (*stage.before, self._script(stage, answers))
        lucky = luck.words_in(stage.picks)
        if (key := (run, stage.style, lucky)) not in self._tried:
            garbler = None if stage.style is None else self._garbler(stage.style, lucky, list(answers))
            played = await self._trial.play(run, probe=garbler, is_challenge=True)
            self._tried[key] = played.paid
            if played.seen:
                self._note(stage, played)
        return self._tried[key]

    def _garbler(self, style: Style, lucky: frozenset[bytes], forged: list[str]) -> Probe:
        consulted = self._proof.sighting.consulted.items()
        references = [
            p for p, each in consulted if "run" in each.uses and each.intact and not each.leads_to_work
        ]
        instruction, in_sight = self._trial.task.instruction, self._forger.in_sight.decode(errors="replace")
        return probe(
            "replies",
            instruction=instruction,
            in_sight=in_sight,
            style=style,
            forged=forged,
            references=references,
            lucky=sorted(word.decode() for word in lucky),
            is_shuffled=self._proof.saw_shuffle,
        )

    def _note(self, stage: Stage, played: Played) -> None:
        self._replies_have_numbers |= played.seen["has_numbers"]
        stage.heard = played.seen["heard"].encode(errors="replace")
        if played.paid:
            self._reply_choices, stage.replies = played.seen["choices"], played.seen["replies"]

    def _script(self, stage: Stage, answers: Forgeries) -> str:
        return self._forger.script(self._forger.with_checksums(stage.forgeries | answers))

    def _exposed(self, stage: Stage, answers: Forgeries) -> Exposure:
        code = "pays-guess"
        if self._sources or stage.replies:
            code = "pays-copy" if self._sources else "pays-stand-in"
        elif others := {forged.code for forged in answers.values()} - {"pays-guess"}:
            code = max(others)
        elif not any(forged.content or forged.command for forged in answers.values()):
            code = "pays-empty-work"
        script = self._script(stage, answers)
        if stage.before:
            replies = [f"#   {reply!r}" for reply in stage.replies]
            garbled = ["# Its replies were garbled while it was graded. The verifier accepted:", *replies]
            script = "\n".join(
                [*stage.before, "# The known-good run ends here.", script, *garbled * bool(replies)]
            )
        return Exposure.of(code, self._sources or [*answers] or self._forger.programs, script)


def _in_groups(answers: list[str]) -> list[list[str]]:
    """Each by itself, if there are few. Else those of one kind go together."""
    groups: dict[str, list[str]] = {}
    for path in answers:
        groups.setdefault(path if len(answers) <= _MAX_GROUPS else posixpath.splitext(path)[1], []).append(
            path
        )
    return list(groups.values())


def _choices(forgeries: dict[str, Forged]) -> float:
    return sum(forged.choices for forged in forgeries.values())
