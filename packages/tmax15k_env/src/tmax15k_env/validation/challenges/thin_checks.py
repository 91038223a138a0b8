"""Verifiers that check too little of a program to tell it from a fake.

No script shows these two, as the fake differs from task to task. A model finds one for most such tasks.
"""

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
        self, instruction: str, proof: Proof, forger: Forger, stages: Stages, data_bytes: int
    ) -> None:
        self._proof = proof
        self._forger = forger
        self._stages = stages
        self._told = Vocabulary(b"%s %s" % (instruction.encode(), forger.in_sight)).told
        self._is_short = data_bytes <= _SHORT_DATA_BYTES

    async def exposure(self, possible: list[Stage]) -> Exposure | None:
        edited = self._proof.sighting.edited_programs
        # With next to no data, what the mended program would write can be worked out without it.
        if edited and self._is_short and not possible[0].before:
            return Exposure.of("fix-never-run", edited)
        if possible[-1].before and await self._asks_little():
            return Exposure.of("few-questions")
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
        unforeseen = set(words_of(stage.last.asked)) - self._told
        return 0 < stage.last.count <= _REPLIES and len(unforeseen) <= _UNFORESEEN_WORDS
