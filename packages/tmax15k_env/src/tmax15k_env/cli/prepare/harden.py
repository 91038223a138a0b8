"""`tmax15k harden`"""

import argparse
import dataclasses
import json
import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from tmax15k_env.cli.limits import add_limits, limits_of
from tmax15k_env.cli.options import add_jobs, add_json, add_runtime, add_tasks, positive
from tmax15k_env.errors import TmaxError

if TYPE_CHECKING:
    from tmax15k_env.hardening.tasks import Hardened
    from tmax15k_env.tasks.store import StoredTask

LOGS = "_hardening-logs"
_ROLES = ("solver", "attacker", "inspector", "reviewer", "fixer")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task_ids", nargs="*", metavar="TASK_ID", help="only these tasks (default: all)")
    add_tasks(parser)
    work = parser.add_mutually_exclusive_group(required=True)
    work.add_argument("--model", help="an Inspect model, such as openai/gpt-5")
    work.add_argument(
        "--export", type=Path, metavar="DIR", help="only copy the evidence to a folder that can be shared"
    )
    parser.add_argument("--model-base-url", metavar="URL", help="where --model is served")
    parser.add_argument(
        "--model-role",
        type=_role,
        action="append",
        default=[],
        metavar="ROLE=MODEL",
        help=f"another model for the {', '.join(_ROLES)}; may repeat",
    )
    parser.add_argument(
        "--token-budget", type=positive, metavar="N", help="stop once this run has used so many tokens"
    )
    parser.add_argument(
        "--attempts", type=positive, default=3, metavar="N", help="repairs to try for a task (default: 3)"
    )
    parser.add_argument(
        "--replies", type=positive, default=64, metavar="N", help="the most in one conversation (default: 64)"
    )
    parser.add_argument(
        "--again", action="store_true", help="give finished tasks new attackers, and failed ones new tries"
    )
    parser.add_argument("--log-dir", type=Path, metavar="DIR", help=f"transcripts (default: TASKS/{LOGS})")
    add_jobs(parser)
    add_json(parser)
    add_runtime(parser)
    add_limits(parser)


def _role(text: str) -> tuple[str, str]:
    role, _, model = (part.strip() for part in text.partition("="))
    if role.lower() not in _ROLES or not model:
        raise argparse.ArgumentTypeError(f"{text!r} is not ROLE=MODEL with one of {', '.join(_ROLES)}")
    return role.lower(), model


def execute(arguments: argparse.Namespace) -> int:
    from tmax15k_env.tasks.store import TaskSet

    task_set = TaskSet.open(arguments.tasks)
    tasks = [task_set.get(task_id) for task_id in dict.fromkeys(arguments.task_ids or task_set.ids())]
    return _export(tasks, arguments) if arguments.export else _harden(tasks, arguments)


def _export(tasks: list["StoredTask"], arguments: argparse.Namespace) -> int:
    from tmax15k_env.curation.shared_evidence import export

    if not (ids := export(tasks, arguments.export)):
        raise TmaxError("none of these tasks has evidence; run `tmax15k harden --model MODEL`")
    as_json = json.dumps({"format": 1, "out": str(arguments.export), "tasks": ids})
    print(as_json if arguments.json else f"Wrote the evidence of {len(ids):,} tasks to {arguments.export}.")
    return 0


def _harden(tasks: list["StoredTask"], arguments: argparse.Namespace) -> int:
    import asyncio
    from importlib.util import find_spec

    if find_spec("inspect_ai") is None:
        raise TmaxError("to use a model, install tmax15k-env with its extra `inspect`")
    from tmax15k_env.hardening.conversation import Budget, Setting
    from tmax15k_env.hardening.tasks import harden_tasks, open_model
    from tmax15k_env.runtimes import open_runtime

    budget, logs = Budget(arguments.token_budget), arguments.log_dir or arguments.tasks / LOGS
    reported: list[str] = []

    def report(result: "Hardened") -> None:
        reported.append(result.task)
        line = f"[{len(reported)}/{len(tasks)}] {_line(result)}"
        print(line, file=sys.stderr if arguments.json else sys.stdout, flush=True)

    async def harden() -> list["Hardened"]:
        model = open_model(arguments.model, arguments.model_base_url)
        roles = {role: open_model(name) for role, name in arguments.model_role}
        async with open_runtime(arguments.runtime, arguments.tasks) as runtime:
            return await harden_tasks(
                Setting(runtime, limits_of(arguments), budget, arguments.replies),
                tasks,
                model,
                logs=logs,
                roles=roles,
                attempts=arguments.attempts,
                again=arguments.again,
                jobs=arguments.jobs,
                on_result=report,
            )

    results = asyncio.run(harden())
    for result in results:
        if result.task not in reported:
            report(result)
    counts = Counter(result.outcome for result in results)
    if arguments.json:
        print(*(json.dumps(dataclasses.asdict(result)) for result in results), sep="\n")
    else:
        repaired = sum(result.outcome == "verified" and bool(result.repairs) for result in results)
        listed = ", ".join(f"{count} {outcome}" for outcome, count in counts.most_common())
        print(f"{len(results)} task{'s' * (len(results) != 1)}: {listed}. Verified by a repair: {repaired}.")
    ending = "The same command goes on from here." if counts["unfinished"] else "Run `tmax15k index` next."
    print(
        f"Used {budget.spent:,} tokens. Transcripts: inspect view --log-dir {logs}\n{ending}", file=sys.stderr
    )
    return int(bool(counts["unfinished"]))


def _line(result: "Hardened") -> str:
    from tmax15k_env.cli.grades import printable

    is_repaired = result.outcome == "verified" and result.repairs
    how = f" by a repair of its {' and '.join(result.repairs)}" if is_repaired else ""
    return printable(f"{result.task}: {result.outcome}{how}{': ' * bool(result.reason)}{result.reason}")
