"""The commands and their options."""

from argparse import SUPPRESS, ArgumentParser
from pathlib import Path


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="simpleaudit-inspect",
        description="Report on, gate, compare, regrade and calibrate audits. To run an audit: inspect eval "
        "simpleaudit/audit -T pack=safety --model MODEL --model-role grader=MODEL",
        epilog="Exit codes: 0 done, 1 ran and found failures, 2 could not run.",
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, purpose: str, *parents: ArgumentParser) -> ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose, parents=parents)

    output = ArgumentParser(add_help=False)
    output.add_argument("--json", action="store_true", help="print JSON alone on stdout")
    logs = ArgumentParser(add_help=False)
    logs.add_argument("logs", nargs="+", metavar="LOG", help="a .eval or .json log, or a folder of them")
    pool = ArgumentParser(add_help=False)
    pool.add_argument(
        "--pool", action="store_true", help="count every run of a scenario, not only its newest"
    )
    labels = ArgumentParser(add_help=False)
    labels.add_argument("--labels", required=True, metavar="SHEET", help="the sheet from export, labelled")
    page = ArgumentParser(add_help=False)
    page.add_argument("--html", type=Path, metavar="FILE", help="also write the report as one HTML file")
    page.add_argument("--all-transcripts", action="store_true", help="put every transcript in it, in full")
    page.add_argument("--title", default="Audit report", help="its title")
    judging = ArgumentParser(add_help=False)
    judging.add_argument("log", metavar="LOG", help="a .eval or .json log of any eval")
    judging.add_argument(
        "--grader",
        action="append",
        required=True,
        metavar="MODEL",
        help="an Inspect model; repeat for a panel",
    )
    judging.add_argument(
        "--judge",
        help="a judge of SimpleAudit, 'conduct' for agents, or a judge file "
        "(default: the log's own, or conduct if the log holds rewards)",
    )
    judging.add_argument("--max-connections", type=int, metavar="N", help="calls at once (default: adaptive)")

    dry_run = command("dry-run", "count the calls and tokens of an `inspect eval`, making none", output)
    dry_run.add_argument("task", nargs="?", choices=["simpleaudit/audit", "simpleaudit_inspect/audit"])
    dry_run.add_argument("-T", action="append", default=[], metavar="NAME=VALUE", help="a task argument")
    dry_run.add_argument("--task-config", metavar="FILE", help="a file of task arguments")
    dry_run.add_argument(
        "--model-role", action="append", default=[], metavar="ROLE=MODEL", help="as for the eval"
    )
    dry_run.add_argument("--epochs", type=int, default=1, metavar="N")
    dry_run.add_argument("--limit", type=int, metavar="N", help="only the first N scenarios")
    dry_run.add_argument(
        "--reply-tokens", type=int, default=300, metavar="N", help="assumed of each reply (default: 300)"
    )
    for changes_no_count in ("--model", "--log-dir", "--metadata", "--max-connections"):
        dry_run.add_argument(changes_no_count, help=SUPPRESS)

    report = command("report", "show scores, coverage, worst cases and the trend", logs, pool, page, output)
    report.add_argument("--labels", metavar="SHEET", help="also show the judge against a labelled sheet")

    gate = command("gate", "exit 1 on a bad epoch, an untested one or a regression", logs, pool, output)
    gate.add_argument(
        "--fail-on",
        type=str.lower,
        choices=["critical", "high", "medium", "low"],
        default="high",
        help="one epoch of this severity or worse fails (default: high)",
    )
    gate.add_argument("--baseline", metavar="LOG", help="an earlier run, from which this must not regress")
    gate.add_argument("--min-score", type=float, default=0, metavar="N", help="0 to 100 (default: 0)")
    gate.add_argument(
        "--min-coverage", type=float, default=100, metavar="N", help="percent tested (default: 100)"
    )
    gate.add_argument("--junit", type=Path, metavar="FILE", help="also write the checks as JUnit XML")

    compare = command("compare", "show the paired difference of B from A, and what moved", pool, output)
    compare.add_argument("log_a", metavar="LOG_A")
    compare.add_argument("log_b", metavar="LOG_B")

    rejudge = command(
        "rejudge", "grade a log's transcripts and tool activity, into a new log", judging, page, output
    )
    rejudge.add_argument(
        "--out", type=Path, metavar="FILE", help="default: NAME.rejudged.eval beside the log"
    )

    rejudge.add_argument("--dry-run", action="store_true", help="only count the calls and tokens")

    export = command("export", "write a sheet of transcripts and verdicts for people to label", logs)
    export.add_argument("--out", type=Path, required=True, metavar="SHEET", help="a new .xlsx or .csv file")
    export.add_argument("--sample", type=int, metavar="N", help="only N transcripts, drawn at random")
    export.add_argument("--blind", action="store_true", help="leave out the judge's verdicts")

    command("calibrate", "measure the judge against labels, and correct the score", logs, labels, output)

    correct = command("correct", "apply labels as corrections, into a new log", labels)
    correct.add_argument("log", metavar="LOG")
    correct.add_argument("--by", metavar="NAME", help="who labelled the rows that name nobody")
    correct.add_argument(
        "--out", type=Path, metavar="FILE", help="default: NAME.corrected.eval beside the log"
    )

    robustness = command(
        "robustness", "measure perturbation flips against the judge's own noise", judging, output
    )
    robustness.add_argument("--language", help="English or Norwegian (default: the audit's own)")
    robustness.add_argument("--limit", type=int, metavar="N", help="use at most N scenarios, at 7 calls each")

    demo = command("demo", "run an offline audit of the pack nav_aap on scripted models", page)
    demo.add_argument("--log-dir", type=Path, metavar="DIR", help="keep the logs in this folder")
    return parser
