"""`tmax15k audit`"""

import argparse
import dataclasses
import json
import sys
from pathlib import Path

from tmax15k_env.cli import options
from tmax15k_env.errors import TmaxError
from tmax15k_env.files import write_atomically

MAX_NAMED = 20


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help="a zip, folder, Parquet file or hf:// dataset")
    parser.add_argument(
        "--html", type=Path, metavar="FILE", help="also write a report that lists every finding"
    )
    options.add_jobs(parser)
    options.add_json(parser)


def execute(arguments: argparse.Namespace) -> int:
    from tmax15k_env.analysis.scan import scan
    from tmax15k_env.analysis.scan_report import html_report, printable, summary
    from tmax15k_env.tasks.sources import open_source

    report: Path | None = arguments.html
    if report and (report.is_dir() or not report.parent.is_dir()):
        raise TmaxError(f"--html {report} is not a file in a folder that exists")
    if report and report.resolve() == Path(arguments.source).resolve():
        raise TmaxError(f"--html {report} is the source itself")
    results = []
    for result in scan(open_source(arguments.source), jobs=arguments.jobs, progress=True):
        results.append(result)
        if arguments.json:
            print(json.dumps({"format": 1, **dataclasses.asdict(result)}))
    unreadable = [(r.task, f.message) for r in results for f in r.findings if f.code == "unreadable"]
    if len(unreadable) == len(results):
        raise TmaxError(f"no task could be read; {unreadable[0][0]}: {unreadable[0][1]}")
    if report:
        write_atomically(report, html_report(arguments.source, results))
    if not arguments.json:
        print(summary(results))
        found = [(result.task, finding) for result in results for finding in result.findings]
        if 0 < len(found) <= MAX_NAMED:
            print(
                "",
                *(printable(f"{task} {finding.code}: {finding.message}") for task, finding in found),
                sep="\n",
            )
        elif found:
            print(
                f"\nThe report is {report}" if report else "\n--html FILE or --json names the tasks.",
                file=sys.stderr,
            )
    return 1 if any(result.findings for result in results) else 0
