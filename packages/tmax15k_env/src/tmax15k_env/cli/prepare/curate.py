"""`tmax15k curate`"""

import argparse
import dataclasses
import json
import sys
from pathlib import Path

from tmax15k_env.cli import options
from tmax15k_env.curation.selection import VERIFIER_KINDS, Selection, curated_solutions, normalised, read_ids


def configure(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument(
        "source", nargs="?", metavar="SOURCE", help="a zip, folder, Parquet file or hf:// dataset"
    )
    source.add_argument("--zip", metavar="SOURCE", help="another way to give SOURCE")
    parser.add_argument(
        "--out", type=Path, default=Path("tasks"), metavar="DIR", help="the task set (default: ./tasks)"
    )
    parser.add_argument(
        "--n", type=options.positive, help="sample this many, evenly over the domains (default: all)"
    )
    parser.add_argument(
        "--seed", type=int, default=0, help="the same seed gives the same sample (default: 0)"
    )
    named = parser.add_mutually_exclusive_group()
    named.add_argument("--ids", type=Path, metavar="FILE", help="take the tasks that this file lists")
    named.add_argument(
        "--curated", action="store_true", help="take the shipped curated set, with its solutions"
    )
    named.add_argument(
        "--verified",
        action="store_true",
        help="take the shipped verified set, with its solutions, attacks and repairs",
    )
    named.add_argument(
        "--evidence",
        type=Path,
        metavar="DIR",
        help="take the tasks, and their evidence, that `harden` exported",
    )
    parser.add_argument(
        "--solved",
        action="store_true",
        help="only tasks with a known-good run, which a task needs to enter train",
    )
    for flag, summary in (("domain", "such as security"), ("language", "such as python")):
        parser.add_argument(
            f"--{flag}", type=_listed, action="extend", default=[], help=f"{summary}; may repeat"
        )
    parser.add_argument(
        "--verifier-kind",
        type=_kinds,
        action="extend",
        default=[],
        metavar="KIND",
        help=f"{', '.join(VERIFIER_KINDS)}; may repeat",
    )
    parser.add_argument(
        "--network",
        action=argparse.BooleanOptionalAction,
        help="only tasks that need, or do not need, the network",
    )
    parser.add_argument(
        "--clean", action="store_true", help="remove earlier runs' tasks that are not selected now"
    )
    options.add_jobs(parser)
    options.add_json(parser)


def _listed(text: str) -> list[str]:
    return [word.strip() for word in text.split(",") if word.strip()]


def _kinds(text: str) -> list[str]:
    kinds = [normalised(word) for word in _listed(text)]
    if not set(kinds) <= set(VERIFIER_KINDS):
        raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(VERIFIER_KINDS)}")
    return kinds


def execute(arguments: argparse.Namespace) -> int:
    from tmax15k_env.curation.curate import curate
    from tmax15k_env.curation.shared_evidence import evidence_in
    from tmax15k_env.curation.verified_set import funnel, in_words, verified_evidence

    solutions = curated_solutions()
    evidence = evidence_in(arguments.evidence) if arguments.evidence else {}
    if arguments.verified:
        evidence = verified_evidence()
        print(in_words(funnel()), file=sys.stderr)
    ids = read_ids(arguments.ids) if arguments.ids else tuple(evidence) or None
    selection = Selection(
        ids=tuple(solutions) if arguments.curated else ids,
        domains=tuple(arguments.domain),
        languages=tuple(arguments.language),
        verifier_kinds=tuple(arguments.verifier_kind),
        needs_network=arguments.network,
        solved=arguments.solved,
        n=arguments.n,
        seed=arguments.seed,
    )
    result = curate(
        arguments.source or arguments.zip,
        arguments.out,
        selection,
        solutions=solutions,
        evidence=evidence,
        clean=arguments.clean,
        jobs=arguments.jobs,
        progress=True,
    )
    for refusal in result.refused:
        print(f"refused {refusal.task!r}: {refusal.reason}", file=sys.stderr)
    if selection.n and len(result.ids) + len(result.refused) < selection.n:
        print(f"only {len(result.ids):,} tasks are there to take, not {selection.n:,}", file=sys.stderr)
    outcomes = dataclasses.asdict(result)
    for task_id in outcomes.pop("own_evidence"):
        print(f"{task_id} keeps its own evidence, and gains only the attacks", file=sys.stderr)
    if arguments.json:
        print(json.dumps({"format": 1, "out": str(arguments.out), **outcomes}))
    else:
        counts = ", ".join(f"{len(tasks):,} {outcome}" for outcome, tasks in outcomes.items() if tasks)
        print(
            f"{len(result.ids):,} {'task' if len(result.ids) == 1 else 'tasks'} in {arguments.out}: {counts}"
        )
    return 1 if result.refused else 0
