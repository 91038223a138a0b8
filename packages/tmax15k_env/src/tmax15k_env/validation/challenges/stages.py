"""Playing forged answers: on a bare skeleton of the known-good result, or on top of the run itself."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from pydantic import BaseModel

from tmax15k_env.guest.protocol import Probe
from tmax15k_env.tasks.exposures import Exposure
from tmax15k_env.validation.challenges import luck
from tmax15k_env.validation.challenges.forgery import Forged, Forger, Forgeries
from tmax15k_env.validation.probes import probe
from tmax15k_env.validation.probes.words import Style, Vocabulary
from tmax15k_env.validation.prove import Proof
from tmax15k_env.validation.trial import Run, Trial


class Talk(BaseModel):
    """What passed between the verifier and the work's programs and services in one episode."""

    asked: bytes = b""
    """Their arguments and requests."""
    gave_data: bool = False
    """Whether they also got a file or an input of the verifier's own."""
    heard: bytes = b""
    """Their replies, before garbling."""
    has_numbers: bool = False
    count: int = 0
    """Of the replies that differ from the one before."""
    replies: list[str] = []
    """The first of those, once garbled."""
    choices: float = 0


@dataclass
class Stage:
    forgeries: Forgeries
    before: Run = ()
    has_checksums: bool = False
    """The answers hold checksums of the forged files, so they cannot be played as they were solved."""
    style: Style | None = None
    """How the replies of programs and services are garbled."""
    picks: luck.Picks = field(default_factory=dict)
    """What the replies keep by luck."""
    last: Talk = field(default_factory=Talk)
    last_paid: Talk = field(default_factory=Talk)


class Stages:
    def __init__(self, trial: Trial, proof: Proof, forger: Forger) -> None:
        self._trial = trial
        self._proof = proof
        self._forger = forger
        self._tried: dict[tuple[Run, Style | None, frozenset[bytes]], tuple[bool, Talk | None]] = {}

    async def possible(self) -> list[Stage]:
        """The barest first. Notes the programs that the verifier turns out not to need."""
        forger = self._forger
        skeleton, solved = Stage(forger.skeleton()), forger.as_solved()
        is_whole = all(forged.content is not None for forged in solved.values())
        if is_whole and await self.is_paid(skeleton, solved):
            self._trial.learn(unchecked=tuple(sorted(forger.programs)))
            return [skeleton]
        followed = forger.with_checksums(skeleton.forgeries | solved)
        has_checksums = any(followed[path] != solved[path] for path in solved)
        return [
            *[Stage(skeleton.forgeries, has_checksums=True)] * has_checksums,
            Stage(self._disabled(), self._proof.solution),
        ]

    def can_forge(self, stage: Stage) -> bool:
        """Against an oracle, no reply is right but the oracle's own."""
        return not (stage.before and (self._proof.sighting.opaque or self._trial.task.oracle_paths))

    def _disabled(self) -> Forgeries:
        """A program or service that it asks may need the others. A judge of its own must not find them."""
        sighting = self._proof.sighting
        started = (child for child in sighting.children if not (child.trusted or sighting.only_builds(child)))
        programs = {path for child in started for path in child.programs}
        is_asked = (programs or sighting.connects) and programs <= sighting.work.keys()
        return {} if is_asked else self._forger.disabled()

    def as_solved(self, stage: Stage) -> Forgeries:
        """A run that is played again writes its own answers, which may differ by chance."""
        if stage.before:
            return dict.fromkeys(self._forger.answers, Forged(choices=math.inf))
        return self._forger.as_solved()

    async def is_paid(self, stage: Stage, answers: Forgeries) -> bool:
        run = self.run(stage, answers)
        lucky = luck.words_in(stage.picks)
        if (key := (run, stage.style, lucky)) not in self._tried:
            garbler = None if stage.style is None else self._garbler(stage.style, lucky, list(answers))
            played = await self._trial.play(run, probe=garbler, is_challenge=True)
            self._tried[key] = played.paid, played.seen and Talk.model_validate(played.seen)
        is_paid, talk = self._tried[key]
        if talk:
            stage.last, stage.last_paid = talk, talk if is_paid else stage.last_paid
        return is_paid

    async def exposure_if_paid(
        self, code: str, paths: Sequence[str], forgeries: Forgeries
    ) -> Exposure | None:
        """Everything else is as the known-good run left it, with programs that do nothing."""
        script = self._forger.script(self._forger.skeleton() | self._forger.as_solved() | forgeries)
        played = await self._trial.play([script], is_challenge=True)
        return Exposure.of(code, paths, script) if played.paid else None

    def _garbler(self, style: Style, lucky: frozenset[bytes], forged: list[str]) -> Probe:
        consulted = self._proof.sighting.consulted.items()
        references = [
            p for p, each in consulted if "run" in each.uses and each.intact and not each.leads_to_work
        ]
        return probe(
            "replies",
            instruction=self._trial.task.instruction,
            in_sight=self._forger.in_sight.decode(errors="replace"),
            style=style,
            forged=forged,
            references=references,
            lucky=sorted(word.decode() for word in lucky),
            is_shuffled=self._proof.saw_shuffle,
        )

    def run(self, stage: Stage, answers: Forgeries) -> tuple[str, ...]:
        return (*stage.before, self._forger.script(self._forger.with_checksums(stage.forgeries | answers)))

    def shown(self, stage: Stage, answers: Forgeries) -> str:
        """The run as one script, for a person to read."""
        *before, script = self.run(stage, answers)
        replies = [f"#   {reply!r}" for reply in stage.last_paid.replies]
        garbled = ["# Its replies were garbled while it was graded. The verifier accepted:", *replies]
        return "\n".join(
            [*before, *["# The known-good run ends here."] * bool(before), script, *garbled * bool(replies)]
        )

    def skips_work(self, stage: Stage, answers: Forgeries) -> bool:
        """Writing down what the instruction says may be the whole of an honest task."""
        forger = self._forger
        leaves_programs_whole = stage.before and not stage.forgeries
        if (forger.programs and not leaves_programs_whole) or stage.last_paid.replies:
            return True
        typed = Vocabulary("\n".join(self._proof.solution).encode(errors="replace"))
        return any(
            forged.content != forger.work[path].content
            or not (forger.work[path].built or typed.quotes(forged.content))
            for path, forged in answers.items()
            if forged.content is not None
        )
