"""The decision: a reward of 1 needs a complete report in which every expected test passed."""

from collections.abc import Iterable, Mapping

from gradecore import Reward, TestOutcome
from pydantic import JsonValue

from tmax15k_env.episode.loaded_task import LoadedTask
from tmax15k_env.episode.partial_credit import share_of_tests
from tmax15k_env.guest.protocol import Report
from tmax15k_env.tasks.exposures import Exposure, in_short, with_new_codes

_NAMES_IN_REASON = 5


def decide(
    task: LoadedTask, report: Report, details: Mapping[str, JsonValue], partial_credit: bool = False
) -> Reward:
    tests = tuple(TestOutcome.model_validate(outcome) for outcome in report["outcomes"])
    reason = _why_not(task, report, tests)
    found: dict[str, JsonValue] = {
        "guards": list(dict.fromkeys(report["guards"])),
        "restored_inputs": list(report["restored"]),
        "shuffled_samples": sum(report["shuffled"]),
    }
    if task.probe:
        found["seen"] = report["seen"]
    seen = (Exposure.of(code, paths) for code, *paths in report["exposures"])
    about = describe(task, seen) | found | dict(details)
    value: float = 0 if reason else 1
    if reason and partial_credit and not (report["guards"] or report["stopped"]):
        value = share_of_tests(task.validation, tests)
    return Reward(value=value, tests=tests, reason=reason, details=about)


def describe(task: LoadedTask, seen: Iterable[Exposure] = ()) -> dict[str, JsonValue]:
    """What every grade says about how far it can be trusted. `seen` are the exposures that grading showed."""
    standing = task.standing
    exposures = with_new_codes(standing.exposures, seen)
    return {
        "task": task.id,
        "trust": "exposed" if exposures else standing.trust,
        "proof": standing.proof,
        "exposures": [exposure.message for exposure in exposures],
        "reasons": [exposure.model_dump(mode="json", exclude={"script"}) for exposure in exposures],
        "unchecked": list(standing.unchecked),
        "repairs": list(task.repairs),
    }


def _why_not(task: LoadedTask, report: Report, tests: tuple[TestOutcome, ...]) -> str | None:
    if report["guards"]:
        return f"a guard fired: {report['guards'][0]}"
    if report["stopped"]:
        return report["stopped"]
    if failed := [test.name for test in tests if test.outcome in ("failed", "error")]:
        return f"failed: {in_short(failed, _NAMES_IN_REASON)}"
    allowed_skips = task.validation.allowed_skips if task.validation else ()
    if skipped := [
        test.name for test in tests if test.outcome == "skipped" and test.name not in allowed_skips
    ]:
        return f"skipped: {in_short(skipped, _NAMES_IN_REASON)}"
    ran = {name for test in tests for name in (test.name, test.name.partition("[")[0])}
    expected = (*report["collected"], *(task.validation.expected_tests if task.validation else ()))
    if missing := [name for name in dict.fromkeys(expected) if name not in ran]:
        return f"did not run: {in_short(missing, _NAMES_IN_REASON)}"
    if not any(test.outcome == "passed" for test in tests):
        return "no test passed"
    return None
