"""What each command does with its arguments. Each returns whether it found nothing wrong."""

import json
import sys
import tempfile
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

import simpleaudit_inspect as api
from simpleaudit_inspect.commands.report import Report, report_of
from simpleaudit_inspect.errors import InputError, explain
from simpleaudit_inspect.files import write_text
from simpleaudit_inspect.inspect_private import private
from simpleaudit_inspect.logs.audits import read_audits
from simpleaudit_inspect.logs.reading import Outline, read_outline

REPORTED_SAMPLES = 1_000
"""`rejudge` prints the report of a log up to this size. A report holds every sample in memory."""


def _show(result: Any, arguments: Namespace) -> None:
    print(json.dumps(result.to_dict(), indent=2) if arguments.json else result, flush=True)


def _write_page(report: Report, arguments: Namespace) -> None:
    if arguments.html:
        write_text(arguments.html, report.to_html(arguments.all_transcripts, arguments.title))
        print(f"Wrote {arguments.html}", file=sys.stderr)


@contextmanager
def _calling_models() -> Iterator[None]:
    """Reads API keys as `inspect eval` does, and keeps what libraries print out of our stdout."""
    from dotenv import find_dotenv, load_dotenv

    load_dotenv(find_dotenv(usecwd=True))
    with redirect_stdout(sys.stderr):
        yield


def _report(arguments: Namespace) -> bool:
    report = api.report(arguments.logs, arguments.pool, arguments.labels)
    _write_page(report, arguments)
    _show(report, arguments)
    return True


def _gate(arguments: Namespace) -> bool:
    options = ("min_score", "min_coverage", "fail_on", "baseline", "pool")
    result = api.gate(arguments.logs, **{name: getattr(arguments, name) for name in options})
    if arguments.junit:
        write_text(arguments.junit, result.to_junit())
    _show(result, arguments)
    return result.passed


def _compare(arguments: Namespace) -> bool:
    _show(api.compare(arguments.log_a, arguments.log_b, arguments.pool), arguments)
    return True


def _panel_size(roles: list[str]) -> int:
    """Read as Inspect reads --model-role, but with no model made, since that would need its key."""
    graders = [private("parse_cli_config")([role], None).get("grader") for role in roles]
    return sum(len(each) if isinstance(each, list) else 1 for each in graders if each) or 1


def _dry_run(arguments: Namespace) -> bool:
    from simpleaudit_inspect.running.options import with_absolute_paths

    with _calling_models():
        try:
            task = private("parse_cli_config")(arguments.T, arguments.task_config)
        except Exception as error:  # Inspect's reader has no error type of its own.
            raise InputError(f"Cannot read the task's arguments: {explain(error)}") from None
        counts = arguments.epochs, _panel_size(arguments.model_role), arguments.limit, arguments.reply_tokens
        result = api.dry_run(*counts, **with_absolute_paths(task))
    _show(result, arguments)
    return True


def _export(arguments: Namespace) -> bool:
    rows = api.export(arguments.logs, arguments.out, arguments.sample, arguments.blind)
    print(f"Wrote {arguments.out} with {rows} transcripts. Fill its column 'label', then run calibrate.")
    return True


def _calibrate(arguments: Namespace) -> bool:
    _show(api.calibrate(arguments.logs, arguments.labels), arguments)
    return True


def _correct(arguments: Namespace) -> bool:
    path = api.correct(arguments.log, arguments.labels, arguments.by, arguments.out)
    print(f"Wrote {path}", file=sys.stderr)
    print(report_of(read_audits(path, transcripts=False)))
    return True


def _rejudge(arguments: Namespace) -> bool:
    if arguments.dry_run:
        from simpleaudit_inspect.commands.dry_run import dry_rejudge

        graders = _panel_size([f"grader={each}" for each in arguments.grader])
        _show(dry_rejudge(arguments.log, graders, arguments.judge), arguments)
        return True
    with _calling_models():
        path = api.rejudge(
            arguments.log, arguments.grader, arguments.judge, arguments.out, arguments.max_connections
        )
    print(f"Wrote {path}", file=sys.stderr)
    if (
        not (arguments.html or arguments.json)
        and (outline := read_outline(path)).coverage.total > REPORTED_SAMPLES
    ):
        _print_outline(outline)
        return outline.coverage.complete and not outline.partly_tested
    report = report_of(read_audits(path, transcripts=bool(arguments.html)))
    _write_page(report, arguments)
    _show(report, arguments)
    return all(model.summary.coverage.complete and not model.partly_tested for model in report.models)


def _print_outline(outline: Outline) -> None:
    print(f"Coverage       {outline.coverage}")
    print(f"Partly tested  {outline.partly_tested}")
    print("Epochs        ", ", ".join(f"{count} {severity}" for severity, count in outline.counts.items()))
    print("For the scores and the worst cases, run `simpleaudit-inspect report` on the new log.")


def _robustness(arguments: Namespace) -> bool:
    options = {name: getattr(arguments, name) for name in ("judge", "language", "limit", "max_connections")}
    with _calling_models():
        result = api.robustness(arguments.log, arguments.grader, **options)
    _show(result, arguments)
    return result.passed


def _demo(arguments: Namespace) -> bool:
    print("Auditing two scripted models with the pack nav_aap, five epochs each.", flush=True)
    print("The grader is scripted too, so these figures describe no real model.", flush=True)
    from simpleaudit_inspect.commands.demo import run_demo

    with tempfile.TemporaryDirectory() as scratch:
        logs = run_demo(arguments.log_dir or Path(scratch))
        api.load_inspect_log(logs).summary()
        report = api.report(logs)
        _write_page(report, arguments)
    return all(model.summary.coverage.complete for model in report.models)


ACTIONS: dict[str, Callable[[Namespace], bool]] = {
    "dry-run": _dry_run,
    "report": _report,
    "gate": _gate,
    "compare": _compare,
    "rejudge": _rejudge,
    "export": _export,
    "calibrate": _calibrate,
    "correct": _correct,
    "robustness": _robustness,
    "demo": _demo,
}
