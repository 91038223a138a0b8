"""Partial credit: the share of the tests that an attempt passes, beyond those that doing nothing passes."""

from collections.abc import Iterable, Sequence

from gradecore import TestOutcome

from tmax15k_env.tasks.model import VALIDATOR, Validation


def share_of_tests(validation: Validation | None, tests: Sequence[TestOutcome]) -> float:
    """For an attempt that has not earned 1. It is 0 where no validation has shown what a no-op passes."""
    if validation is None or validation.validator != VALIDATOR:
        return 0
    # The known-good run's tests, so that an agent whose files add cases cannot add to its share. A function
    # counts once if its cases differ from run to run, and else once a case.
    cases = [name for name in validation.expected_tests if "[" in name]
    counted = set(validation.expected_tests) - set(map(_function, cases)) - set(validation.allowed_skips)
    run = [test for test in tests if test.outcome != "skipped" or test.name not in validation.allowed_skips]
    passed = _named(test.name for test in run) - _named(test.name for test in run if test.outcome != "passed")
    free = len(counted & _named(validation.idle_passes))
    # Something failed, even if it is none of these. Breaking a test that a no-op passes costs one.
    earned = min(len(counted & passed), len(counted) - 1) - free
    return earned / (len(counted) - free) if earned > 0 else 0


def _function(name: str) -> str:
    return name.partition("[")[0]


def _named(names: Iterable[str]) -> set[str]:
    return {each for name in names for each in (name, _function(name))}
