"""One task's validation: a no-op must fail, a known-good run must pass every time, and shortcuts must not."""

import contextlib
from collections.abc import AsyncIterator, Sequence
from dataclasses import replace
from typing import Any, cast

from gradecore import Cause, Reward, Ungraded

from tmax15k_env.episode import Episode, Limits, play
from tmax15k_env.errors import TmaxError
from tmax15k_env.grading.playable import Playable
from tmax15k_env.guest.pristine import is_within
from tmax15k_env.guest.protocol import FIXED_ORDER
from tmax15k_env.sandbox.runtime import Runtime
from tmax15k_env.tasks.model import Validation
from tmax15k_env.validation import stand_in
from tmax15k_env.validation.corpus import hands_samples_over, label_leaks, samples_of
from tmax15k_env.validation.shortcuts import (
    DAMAGED,
    DELETED_INPUTS,
    EMPTIED_INPUTS,
    damage,
    shortcuts,
)

KNOWN_GOOD_RUNS = 3
# A recorded run may have passed by luck, or with a network. So many are tried before the task is blamed.
_MAX_CANDIDATES = 4

Run = Sequence[str]


class _Broken(Exception):
    pass


class Trial:
    """What has been learnt of a task so far. Each episode is played with all of it."""

    def __init__(self, runtime: Runtime, task: Playable, fingerprint: str, limits: Limits) -> None:
        self._runtime = runtime
        self._task = task
        self._limits = limits
        self._found = Validation(fingerprint=fingerprint, proof="unproven", reason="no solution is known")
        self._saw_shuffle = False

    async def run(self, own: Sequence[Run], pooled: Sequence[Run] = ()) -> Validation:
        """Raises `TmaxError` if the engine failed, since that says nothing about the task."""
        try:
            idle = await self._check_no_op()
            solution = await self._find_solution(own[:_MAX_CANDIDATES], pooled[:_MAX_CANDIDATES])
            if solution is not None:
                await self._repeat(solution, idle)
                await self._try_damage(solution)
                await self._try_stand_in(solution)
            await self._try_shortcuts(solution)
            self._check_corpus()
        except _Broken as broken:
            self._learn(proof="broken", reason=str(broken))
        return self._found

    def _learn(self, **fields: Any) -> None:
        self._found = self._found.model_copy(update=fields)

    def _expose(self, *reasons: str) -> None:
        self._learn(exposures=(*self._found.exposures, *self._with().unknown(reasons)))

    def _with(self, **fields: Any) -> Playable:
        return replace(self._task, validation=self._found.model_copy(update=fields))

    async def _play(self, commands: Run, **fields: Any) -> Reward:
        grade = _reward(await play(self._runtime, self._with(**fields), commands, self._limits))
        self._saw_shuffle |= bool(grade.details.get("shuffled_samples"))
        return grade

    async def _check_no_op(self) -> Reward:
        idle = await self._play(())
        if idle.value:
            raise _Broken("a no-op is rewarded")
        self._expose(*_listed(idle, "exposures"))
        return idle

    async def _find_solution(self, own: Sequence[Run], pooled: Sequence[Run]) -> Run | None:
        failures = []
        for candidate in (*own, *pooled):
            first = await self._play(candidate)
            if await self._passes_once_adjusted(candidate, first):
                return candidate
            failures.append(_why(first))
        if failures and self._task.meta.needs_network and not self._limits.network:
            self._learn(reason="its known-good run failed with no network; validate with --network")
        elif own:
            raise _Broken(f"its known-good run fails: {failures[0]}")
        elif failures:
            # A pool's runs were made elsewhere, with pauses or other limits: no cause to prune a task.
            self._learn(reason=f"the pool's run fails: {failures[0]}")
        return None

    async def _passes_once_adjusted(self, solution: Run, grade: Reward) -> bool:
        """An input may turn out to be the agent's to edit, and a test may be skipped by right."""
        inputs = self._task.meta.input_paths
        changed = tuple(
            p for p in inputs if any(is_within(f, [p]) for f in _listed(grade, "restored_inputs"))
        )
        # The second covers a program that changes an input only when the verifier runs it.
        for edited in dict.fromkeys(((), changed, inputs)):
            if edited:
                grade = await self._play(solution, edited_inputs=edited)
            if grade.value:
                self._learn(edited_inputs=edited)
                return True
            if (grade.reason or "").startswith("skipped:") and any(
                t.outcome == "passed" for t in grade.tests
            ):
                skips = tuple(test.name for test in grade.tests if test.outcome == "skipped")
                self._learn(edited_inputs=edited, allowed_skips=skips)
                return True
        return False

    async def _repeat(self, solution: Run, idle: Reward) -> None:
        adjusted = bool(self._found.allowed_skips or self._found.edited_inputs)
        # The run that found the solution counts, unless it was graded by other rules.
        grades = [await self._play(solution) for _ in range(KNOWN_GOOD_RUNS - (not adjusted))]
        if failed := [grade for grade in grades if not grade.value]:
            raise _Broken(f"its known-good run passes only some of the time: {_why(failed[0])}")
        if adjusted:
            await self._check_no_op()
        self._expose(*_listed(grades[0], "exposures"))
        # Names that depend on the agent's work, or on chance, cannot be expected of other solutions.
        stable = set.intersection(*({test.name for test in grade.tests} for grade in (idle, *grades)))
        self._learn(proof="proven", reason="", expected_tests=tuple(sorted(stable)))

    @contextlib.asynccontextmanager
    async def _solved(self, task: Playable, solution: Run) -> AsyncIterator[Episode]:
        async with Episode(self._runtime, task, self._limits) as episode:
            for command in solution:
                # A recorded run ends by submitting, which would grade it too soon.
                await episode.bash(command, may_submit=False)
            yield episode

    async def _try_damage(self, solution: Run) -> None:
        async with self._solved(self._with(), solution) as episode:
            step = await episode.bash(damage(episode.task))
            if DAMAGED in step.text and _reward(await episode.finish()).value:
                self._expose("rewards a damaged copy of the known-good output")

    async def _try_stand_in(self, solution: Run) -> None:
        async def garbled(*, hedged: bool) -> Reward:
            task = stand_in.with_garbling(self._with(), hedged=hedged)
            return _reward(await play(self._runtime, task, solution, self._limits))

        if not stand_in.can_garble(self._task):
            return
        grade = await garbled(hedged=False)
        noticed = any(test.outcome != "passed" and test.name != stand_in.LAST_TEST for test in grade.tests)
        if grade.value:
            self._expose("rewards a stand-in that is made of the instruction's words")
        elif noticed and (await garbled(hedged=True)).value:
            self._expose("rewards a list of guesses at a small number")

    def _check_corpus(self) -> None:
        if samples := samples_of(self._task):
            self._expose(*label_leaks(samples))
            if hands_samples_over(self._task.verifier) and not self._saw_shuffle:
                self._expose(FIXED_ORDER)

    async def _try_shortcuts(self, solution: Run | None) -> None:
        for name, script in shortcuts(self._task).items():
            grade = await self._play([script])
            # A shortcut gets further into the verifier than a no-op does.
            self._expose(*_listed(grade, "exposures"))
            if not grade.value:
                continue
            if solution is not None and name in (EMPTIED_INPUTS, DELETED_INPUTS):
                await self._protect_what_is_left_alone(solution)
                if not (await self._play([script])).value:
                    continue
            self._expose(f"rewards {name}")

    async def _protect_what_is_left_alone(self, solution: Run) -> None:
        editable = self._task.meta.editable_paths
        grade = await self._play(solution, confirmed_inputs=editable)
        changed = _listed(grade, "restored_inputs")
        untouched = tuple(path for path in editable if not any(is_within(file, [path]) for file in changed))
        if untouched and (await self._play(solution, confirmed_inputs=untouched)).value:
            self._learn(confirmed_inputs=untouched)


def _reward(grade: Reward | Ungraded) -> Reward:
    if isinstance(grade, Reward):
        return grade
    if grade.cause == Cause.VERIFIER_BROKEN:
        raise _Broken(grade.message)
    raise TmaxError(grade.message)


def _listed(grade: Reward, detail: str) -> list[str]:
    return cast(list[str], grade.details.get(detail, []))


def _why(grade: Reward) -> str:
    message = next((test.message for test in grade.tests if test.message), "").partition("\n")[0]
    return f"{grade.reason} ({message})" if message else str(grade.reason)
