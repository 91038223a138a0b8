"""Every command and public function that no other benchmark times, on a small input and a large one.

    python benchmarks/interfaces.py [--tasks DIR --source SOURCE]

With both options, the `tmax15k` commands are timed too: DIR is the set that `tmax15k demo --out` made, and
the large set is all of SOURCE. A last column above 1 means that the time grows faster than the input.
"""

import argparse
import asyncio
import random
import shutil
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime
from pathlib import Path

import gradecore as core
import simpleaudit_inspect as audits
from audit_load import enlarge, make_seed
from audit_support import scripted, timed, verdicts
from gradecore.arrow import read_parquet, write_parquet
from served import serve
from tmax15k_env import EpisodeRecord, read_records
from tmax15k_env.rollouts.records import Recorder, StepRecord
from tmax15k_env.tasks.store import TaskSet

PROGRAMS = Path(sys.executable).parent
EPOCHS = 10


def seconds(work, *arguments):
    """The best of three, where that takes little time."""
    first = timed(lambda: work(*arguments))[0]
    return first if first > 1 else min(first, *(timed(lambda: work(*arguments))[0] for _ in range(2)))


def command(program, *words):
    done = subprocess.run([PROGRAMS / program, *map(str, words)], capture_output=True, text=True)
    # 1 means that it ran to its end and found failures.
    if done.returncode > (program != "python"):
        sys.exit(done.stderr)


def table(unit, sizes, measure):
    small, large = map(measure, sizes)
    print(f"\n{'seconds, by ' + unit:44}" + "".join(f"{size:>10,}" for size in sizes) + f"{'growth':>10}")
    for name in small:
        growth = large[name] / small[name] * sizes[0] / sizes[1]
        print(f"{name:44}{small[name]:10.4f}{large[name]:10.4f}{growth:10.2f}", flush=True)


def starts():
    model = "import pydantic\nclass Model(pydantic.BaseModel): number: int"
    for name, words in {
        "python": ("python", "-c", "pass"),
        "one pydantic model": ("python", "-c", model),
        "import gradecore": ("python", "-c", "import gradecore"),
        "tmax15k --help": ("tmax15k", "--help"),
        "tmax15k serve --help": ("tmax15k", "serve", "--help"),
        "simpleaudit-inspect --help": ("simpleaudit-inspect", "--help"),
    }.items():
        print(f"{name:44}{seconds(command, *words):10.4f}")


def gradecore(size, folder):
    rng, items = random.Random(size), range(size // EPOCHS)
    ladder = list(core.Severity)
    judged = {item: [core.Verdict(severity=rng.choice(ladder)) for _ in range(EPOCHS)] for item in items}
    played = {item: [core.Reward(value=rng.randrange(2)) for _ in range(EPOCHS)] for item in items}
    grades = [grade for epochs in judged.values() for grade in epochs]
    texts = [grade.model_dump_json() for grade in grades]
    a, b = ({item: rng.random() for item in range(size)} for _ in "ab")
    return {
        "parse_grade": seconds(lambda: [core.parse_grade(text) for text in texts]),
        "modal_severity": seconds(core.modal_severity, core.severities(grades)),
        "coverage": seconds(core.coverage, grades),
        "summarize_verdicts": seconds(core.summarize_verdicts, judged),
        "mean_reward": seconds(core.mean_reward, played),
        "pass_at_k": seconds(core.pass_at_k, played, 4),
        "paired_difference": seconds(core.paired_difference, a, b),
        "write_parquet": seconds(write_parquet, grades, folder / "grades.parquet"),
        "read_parquet": seconds(read_parquet, folder / "grades.parquet"),
    }


def reports(size, seed, folder):
    enlarge(seed, size, log := folder / f"{size}.eval")
    cli = "simpleaudit-inspect"
    return {
        "report()": seconds(audits.report, log),
        "gate()": seconds(audits.gate, log),
        "compare()": seconds(audits.compare, log, log),
        f"{cli} report": seconds(command, cli, "report", log),
        f"{cli} report --html": seconds(command, cli, "report", log, "--html", folder / "report.html"),
        f"{cli} gate --junit": seconds(command, cli, "gate", log, "--junit", folder / "gate.xml"),
        f"{cli} compare": seconds(command, cli, "compare", log, log),
    }


def regrades(size, seed, folder):
    enlarge(seed, size, log := folder / f"{size}.eval")
    judge = scripted("judge", verdicts())
    return {
        "rejudge(), instant judge": seconds(audits.rejudge, log, judge),
        "robustness(), instant judge": seconds(audits.robustness, log, judge),
    }


def records(size, folder):
    step = StepRecord(command="ls", output="file\n" * 100, exit_code=0, seconds=0, keep=5000, may_submit=True)
    fields = {"task": "task", "image": None, "limits": {}, "seconds": 1, "steps_left_out": 0}
    record = EpisodeRecord(
        id="id", began=datetime.now(UTC), steps=[step] * 16, grade=core.Reward(value=1), **fields
    )
    recorder = Recorder(folder / f"records{size}")
    for _ in range(size):
        recorder.add(record)
    recorder.close()
    return {"read_records": seconds(lambda: sum(1 for _ in read_records(folder / f"records{size}")))}


async def serving(tasks):
    began = time.perf_counter()
    async with serve(tasks) as served:
        started = time.perf_counter()
        for split in await served.environment.list_splits():
            await served.environment.list_tasks(split)
        return {
            "tmax15k serve, until it listens": started - began,
            "list_tasks": time.perf_counter() - started,
        }


def task_commands(tasks):
    given = ("--tasks", tasks)
    return {
        "tmax15k index": seconds(command, "tmax15k", "index", *given),
        "tmax15k build, one that is up to date": seconds(command, "tmax15k", "build", "sales-totals", *given),
        "tmax15k validate, likewise": seconds(command, "tmax15k", "validate", "sales-totals", *given),
        "tmax15k run": seconds(command, "tmax15k", "run", "sales-totals", *given),
        "tmax15k doctor": seconds(command, "tmax15k", "doctor", *given),
        "tmax15k gc --dry-run": seconds(command, "tmax15k", "gc", "--dry-run", *given),
    } | asyncio.run(serving(tasks))


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--tasks", type=Path)
    parser.add_argument("--source")
    arguments = parser.parse_args()
    starts()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        table("grades", (10_000, 200_000), lambda size: gradecore(size, folder))
        table("episodes", (100, 10_000), lambda size: records(size, folder))
        seed = make_seed(scratch)
        table("samples", (75, 7_500), lambda size: reports(size, seed, folder))
        table("samples", (75, 750), lambda size: regrades(size, seed, folder))
        if arguments.tasks and arguments.source:
            sets = [shutil.copytree(arguments.tasks, folder / name) for name in ("small", "large")]
            command("tmax15k", "curate", arguments.source, "--out", sets[1])
            by_size = {sum(1 for _ in TaskSet.open(each)): each for each in sets}
            table("tasks", list(by_size), lambda size: task_commands(by_size[size]))


if __name__ == "__main__":
    main()
