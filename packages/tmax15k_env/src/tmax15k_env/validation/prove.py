"""Proving a task: doing nothing fails, and known-good runs pass under the protections that they suggest."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, cast

from tmax15k_env.images.offline import REACHES_OUT
from tmax15k_env.tasks.exposures import Exposure
from tmax15k_env.validation import obstacles
from tmax15k_env.validation.classes import Classes
from tmax15k_env.validation.probes import probe
from tmax15k_env.validation.sighting import Sighting
from tmax15k_env.validation.trial import Broken, Played, Run, Trial

PASSES = 3
# A recorded run may have passed by luck, or with a network. So many may fail before the search ends.
_MAX_FAILURES = 4
# Where the dataset's runs started. Ours may start elsewhere.
_HOME = "/home/user"


@dataclass(frozen=True)
class Passed:
    run: Run
    played: Played
    sighting: Sighting

    @property
    def skips(self) -> set[str]:
        return _named(self.played, "skipped")


@dataclass(frozen=True)
class Proof:
    """What the challenges start from."""

    start: Run
    """What takes a recorded run to the folder in which it began."""
    solution: Run
    sighting: Sighting
    classes: Classes
    saw_shuffle: bool


async def prove(trial: Trial, candidates: Sequence[Run]) -> Proof | None:
    """None if the task stays unproven; `trial` then says why."""
    idle = await _watch(trial, ["pwd"])
    if idle.paid:
        raise Broken("pays-no-op", "a no-op is rewarded")
    trial.learn(idle_passes=tuple(sorted(_named(idle, "passed"))))
    if not (passed := await _passing_runs(trial, candidates, idle)):
        trial.expose(idle.exposures)
        return None
    fewest = min(passed, key=lambda each: len(each.skips))
    passed = [each for each in passed if each.skips == fewest.skips]
    trial.learn(
        allowed_skips=tuple(sorted(fewest.skips)), solutions=tuple(tuple(each.run) for each in passed)
    )
    classes = Classes(trial.task.meta, [each.sighting for each in passed])
    plays = [await _protect(trial, classes, passed[0])]
    while plays[-1].paid and len(passed) + len(plays) < PASSES:
        plays.append(await trial.play(passed[0].run))
    if not plays[-1].paid:
        reason = f"its known-good run passes only some of the time: {obstacles.why_unpaid(plays[-1].grade)}"
        trial.learn(obstacle="solution-is-flaky", reason=reason, solutions=())
        return None
    trial.expose(plays[0].exposures)
    if handed_out := classes.corpora(hidden=False):
        trial.expose([Exposure.of("hands-out-corpus", handed_out)])
    plays += [each.played for each in passed]
    trial.learn(
        proof="proven",
        obstacle=None,
        reason="",
        expected_tests=_expected_tests(idle, plays),
        verifier_seconds=max(cast(Any, each.grade.details)["seconds"]["grade"] for each in plays),
        solved_offline=not (trial.limits.network or REACHES_OUT.search(passed[0].played.output)),
    )
    saw_shuffle = any(each.grade.details["shuffled_samples"] for each in plays)
    return Proof(_starts(idle)[-1], passed[0].run, passed[0].sighting, classes, saw_shuffle)


async def _watch(trial: Trial, run: Run) -> Played:
    """No input is protected, so that the run shows what honest work changes."""
    meta = trial.task.meta
    asked = [*meta.input_paths, *meta.editable_paths]
    return await trial.play(run, probe=probe("watch", asked=asked), edited_inputs=meta.input_paths)


async def _passing_runs(trial: Trial, candidates: Sequence[Run], idle: Played) -> list[Passed]:
    starts = _starts(idle)
    passed: list[Passed] = []
    failed: list[Played] = []
    for candidate in candidates:
        if len(passed) == PASSES or len(failed) == _MAX_FAILURES * len(starts):
            break
        for start in starts:
            played = await _watch(trial, run := (*start, *candidate))
            if _passes(played, idle):
                passed.append(Passed(run, played, _sighting(played)))
                break
            failed.append(played)
    if failed:
        obstacle, reason = obstacles.of_failed_run(_sighting(failed[0]), failed[0].grade, failed[0].output)
    else:
        lacking = obstacles.lacking_in_verifier(_sighting(idle), idle.grade)
        obstacle, reason = lacking or ("no-solution", "no solution is known")
    trial.learn(obstacle=obstacle, reason=reason)
    return passed


def _starts(idle: Played) -> list[Run]:
    return [()] if idle.output.split()[:1] == [_HOME] else [(), (f"cd {_HOME}",)]


def _passes(played: Played, idle: Played) -> bool:
    """A test may be skipped by right, unless doing nothing would then be paid too."""
    skips, passes = _named(played, "skipped"), _named(played, "passed")
    if not skips:
        return played.paid
    is_whole = len(skips | passes) == len(played.grade.tests) and not played.grade.details["guards"]
    idle_fails = {test.name for test in idle.grade.tests} - _named(idle, "passed") - skips
    return is_whole and bool(passes) and bool(idle_fails or not idle.grade.tests)


async def _protect(trial: Trial, classes: Classes, known: Passed) -> Played:
    """Takes the most protection under which the run still passes, with no new exposure."""
    codes = {exposure.code for exposure in known.played.exposures}
    for fields in classes.attempts():
        trial.learn(**fields)
        played = await trial.play(known.run)
        is_worse = fields["confirmed_oracles"] and not codes.issuperset(
            each.code for each in played.exposures
        )
        if played.paid and not is_worse:
            break
    return played


def _expected_tests(idle: Played, plays: list[Played]) -> tuple[str, ...]:
    """Parameters that depend on the agent's work, or on chance, cannot be expected of other solutions."""
    names = [{test.name for test in each.grade.tests} for each in plays]
    plain = set.intersection(*({name.partition("[")[0] for name in each} for each in names))
    return tuple(sorted(plain | {test.name for test in idle.grade.tests}.intersection(*names)))


def _named(played: Played, outcome: str) -> set[str]:
    return {test.name for test in played.grade.tests if test.outcome == outcome}


def _sighting(played: Played) -> Sighting:
    return Sighting.model_validate(played.seen or {})
