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

    async def exposure(self, stage: Stage) -> Exposure | None:
        """`stage` is the one that the known-good answers are paid on."""
        if stage.before:
            return Exposure.of("few-questions") if await self._asks_little() else None
        # With next to no data, what the mended program would write can be worked out without it.
        if (edited := self._proof.sighting.edited_programs) and self._is_short:
            return Exposure.of("fix-never-run", edited)
        if self._has_data or not self._forger.programs:
            return None
        # However long, an answer in the instruction's own words was worked out from nothing.
        answers = self._forger.garbled("other")
        if all(e.choices < math.inf for e in answers.values()) and await self._stages.is_paid(stage, answers):
            return Exposure.of("pays-guess", answers, self._stages.shown(stage, answers))
        return None

    async def _asks_little(self) -> bool:
        """Canned replies would do, unless a number that only a calculation gives is checked."""
        forger, stages, sighting = self._forger, self._stages, self._proof.sighting
        style: Style = "decimals" if self._is_short else "numbers"
        stage = Stage({}, self._proof.solution, style=style)
        if not (stages.can_forge(stage) and (sighting.connects or sighting.children)):
            return False
        garbled = forger.garbled(style).items()
        changed = {path: each for path, each in garbled if each.content != forger.work[path].content}
        if not await stages.is_paid(stage, stages.as_solved(stage) | changed) or stage.last.gave_data:
            return False
        asked = set(words_of(stage.last.asked))
        if not 0 < stage.last.count <= _REPLIES or len(asked - self._told) > _UNFORESEEN_WORDS:
            return False
        # What is asked at random cannot be canned.
        stage.style = "same"
        is_paid = await stages.is_paid(stage, stages.as_solved(stage))
        return is_paid and asked == set(words_of(stage.last.asked))
