"""The decision: a reward of 1 needs a complete report in which every expected test passed."""

from collections.abc import Mapping

from gradecore import Reward, TestOutcome
from pydantic import JsonValue

from tmax15k_env.grading.playable import Playable
from tmax15k_env.guest.protocol import Report

_NAMES_IN_REASON = 5


def decide(task: Playable, report: Report, details: Mapping[str, JsonValue]) -> Reward:
    tests = tuple(TestOutcome.model_validate(outcome) for outcome in report["outcomes"])
    reason = _why_not(task, report, tests)
    found: dict[str, JsonValue] = {
        "guards": list(dict.fromkeys(report["guards"])),
        "restored_inputs": list(report["restored"]),
        "shuffled_samples": sum(report["shuffled"]),
    }
    about = describe(task, report["exposures"]) | found | dict(details)
    return Reward(value=0 if reason else 1, tests=tests, reason=reason, details=about)


def describe(task: Playable, exposures: list[str] | None = None) -> dict[str, JsonValue]:
    """What every grade says about how far it can be trusted. `exposures` are those seen while grading."""
    reasons = list[JsonValue]((*task.exposures, *task.unknown(exposures or ())))
    trust = "exposed" if reasons else "sealed"
    return {"task": task.id, "trust": trust, "exposures": reasons, "proof": task.proof}


def _why_not(task: Playable, report: Report, tests: tuple[TestOutcome, ...]) -> str | None:
    if report["guards"]:
        return f"a guard fired: {report['guards'][0]}"
    if report["stopped"]:
        return report["stopped"]
    if failed := [test.name for test in tests if test.outcome in ("failed", "error")]:
        return f"failed: {_listed(failed)}"
    allowed_skips = task.validation.allowed_skips if task.validation else ()
    if skipped := [
        test.name for test in tests if test.outcome == "skipped" and test.name not in allowed_skips
    ]:
        return f"skipped: {_listed(skipped)}"
    ran = {name for test in tests for name in (test.name, test.name.partition("[")[0])}
    expected = (
        *task.test_names,
        *report["collected"],
        *(task.validation.expected_tests if task.validation else ()),
    )
    if missing := [name for name in dict.fromkeys(expected) if name not in ran]:
        return f"did not run: {_listed(missing)}"
    if not any(test.outcome == "passed" for test in tests):
        return "no test passed"
    return None


def _listed(names: list[str]) -> str:
    more = len(names) - _NAMES_IN_REASON
    return ", ".join(names[:_NAMES_IN_REASON]) + (f" and {more} more" if more > 0 else "")
