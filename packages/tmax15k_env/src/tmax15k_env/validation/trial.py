"""One task's validation so far. Each episode is played with all that has been learnt."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, cast

from gradecore import Cause, Reward

from tmax15k_env.episode.lifecycle import Episode, Limits
from tmax15k_env.episode.loaded_task import LoadedTask
from tmax15k_env.errors import TmaxError
from tmax15k_env.guest.protocol import Probe
from tmax15k_env.sandbox.runtime import Runtime
from tmax15k_env.tasks.exposures import Exposure, with_new_codes
from tmax15k_env.tasks.model import VALIDATOR, Obstacle, Validation

Run = Sequence[str]


class Broken(Exception):
    def __init__(self, obstacle: Obstacle, reason: str) -> None:
        super().__init__(reason)
        self.obstacle = obstacle


@dataclass(frozen=True)
class Played:
    grade: Reward
    output: str
    """What the commands printed."""

    @property
    def paid(self) -> bool:
        return self.grade.value == 1

    @property
    def seen(self) -> Any:
        """What the probe reported; None if the verifier did not get that far."""
        return next(iter(cast(list[Any], self.grade.details.get("seen", []))), None)

    @property
    def exposures(self) -> list[Exposure]:
        return [Exposure.model_validate(each) for each in cast(list[Any], self.grade.details["reasons"])]


def described(limits: Limits) -> dict[str, float | bool]:
    return {name: value for name, value in asdict(limits).items() if isinstance(value, int | float)}


class Trial:
    def __init__(self, runtime: Runtime, task: LoadedTask, fingerprint: str, limits: Limits) -> None:
        self.limits = limits
        self.found = Validation(
            fingerprint=fingerprint, validator=VALIDATOR, limits=described(limits), proof="unproven"
        )
        self._runtime = runtime
        self._task = task

    @property
    def task(self) -> LoadedTask:
        return replace(self._task, validation=self.found)

    def learn(self, **fields: Any) -> None:
        self.found = self.found.model_copy(update=fields)

    def expose(self, exposures: Iterable[Exposure]) -> None:
        known = self.task.standing.exposures
        new = with_new_codes(known, (each for each in exposures if each.code not in self.found.overruled))
        self.learn(exposures=(*self.found.exposures, *new[len(known) :]))

    async def play(
        self, commands: Run, *, probe: Probe | None = None, is_challenge: bool = False, **fields: Any
    ) -> Played:
        """`fields` change what is known, for this episode alone."""
        task = replace(self._task, validation=self.found.model_copy(update=fields))
        return await self.play_task(replace(task, probe=probe, is_challenge=is_challenge), commands)

    async def play_task(self, task: LoadedTask, commands: Run) -> Played:
        """Raises `TmaxError` if the episode got no grade, since that says nothing about the task."""
        async with Episode(self._runtime, task, self.limits) as episode:
            # A recorded run ends by submitting, which would grade it too soon.
            steps = [await episode.bash(command, may_submit=False) for command in commands]
            grade = await episode.finish()
        if isinstance(grade, Reward):
            return Played(grade, "\n".join(step.text for step in steps))
        if grade.cause == Cause.VERIFIER_BROKEN:
            raise Broken("verifier-broken", grade.message)
        raise TmaxError(grade.message)
