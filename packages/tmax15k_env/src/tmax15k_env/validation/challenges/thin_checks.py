"""Verifiers that check too little of a program to tell it from a fake.

Mostly no script shows it, as the fake differs from task to task. A model finds one for most such tasks.
"""

import math
from collections.abc import Mapping

from tmax15k_env.tasks.exposures import Exposure
from tmax15k_env.validation.challenges.forgery import Forger
from tmax15k_env.validation.challenges.stages import Stage, Stages
from tmax15k_env.validation.probes.words import Style, Vocabulary, words_of
from tmax15k_env.validation.prove import Proof

_SHORT_DATA_BYTES = 1024
_REPLIES = 6
# A count in so few replies is read off or guessed more often than it is worked out.
_VERY_FEW_REPLIES = 3
# A password, a wrong one and a name that does not exist are no data.
_UNFORESEEN_WORDS = 6


class ThinChecks:
    def __init__(
        self, instruction: str, proof: Proof, forger: Forger, stages: Stages, data: Mapping[str, int]
    ) -> None:
        self._proof = proof
        self._forger = forger
        self._stages = stages
        self._told = Vocabulary(b"%s %s" % (instruction.encode(), forger.in_sight)).told
        self._has_data = bool(data)
        self._is_short = sum(data.values()) <= _SHORT_DATA_BYTES
        # With next to no data, what a mended program would give can be worked out without it.
        self._needless_fixes = proof.sighting.edited_programs if self._is_short else []

    async def exposure(self, stage: Stage) -> Exposure | None:
        """`stage` is the one that the known-good answers are paid on."""
        if stage.before:
            return Exposure.of("few-questions") if await self._asks_little() else None
        if self._needless_fixes:
            return Exposure.of("fix-never-run", self._needless_fixes)
        if self._has_data or not self._forger.programs:
            return None
        # However long, an answer in the instruction's own words was worked out from nothing.
        answers = self._forger.garbled("other")
        if all(e.choices < math.inf for e in answers.values()) and await self._stages.is_paid(stage, answers):
            return Exposure.of("pays-guess", answers, self._stages.shown(stage, answers))
        return None

    async def _asks_little(self) -> bool:
        """Canned replies would do, unless a number that only a calculation gives is checked."""
        stages, sighting = self._stages, self._proof.sighting
        stage = Stage({}, self._proof.solution, style="same")
        if not (stages.can_forge(stage) and (sighting.connects or sighting.children)):
            return False
        if not await stages.is_paid(stage, stages.as_solved(stage)) or stage.last.gave_data:
            return False
        first, asked = stage.last, set(words_of(stage.last.asked))
        if not 0 < first.count <= _REPLIES or len(asked - self._told) > _UNFORESEEN_WORDS:
            return False
        if not (await self._pays_other(stage, "decimals") or self._needless_fixes):
            return False
        # What is asked at random cannot be canned.
        if not asked.issuperset(words_of(stage.last.asked)):
            return False
        # A verifier stops at the first wrong reply.
        is_constant = first.heard.startswith(stage.last.heard)
        are_counts_cheap = is_constant and (self._is_short or first.count <= _VERY_FEW_REPLIES)
        return are_counts_cheap or await self._pays_other(stage, "numbers")

    async def _pays_other(self, stage: Stage, style: Style) -> bool:
        """Whether the known-good run is paid with its replies and answers garbled in this style."""
        garbled = self._forger.garbled(style).items()
        changed = {path: each for path, each in garbled if each.content != self._forger.work[path].content}
        stage.style = style
        return await self._stages.is_paid(stage, self._stages.as_solved(stage) | changed)
