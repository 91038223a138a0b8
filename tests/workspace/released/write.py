"""Writes `stored.zip` in the current folder. Run it with the packages of commit 4f7e4d0 on PYTHONPATH.

The zip holds what a user of that release has stored, and in `as_read.json` what that release reads from it.
"""

import asyncio
import dataclasses
import json
import os
import shutil
import tempfile
from importlib.resources import files
from pathlib import Path

import inspect_ai
from gradecore import Cause, Severity, Ungraded, Verdict
from gradecore.arrow import write_parquet
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from simpleaudit_inspect import audit, load_inspect_log
from tmax15k_env import Capacity, Rollouts, read_records
from tmax15k_env.cli import main
from tmax15k_env.index import read_index
from tmax15k_env.tasks.store import TaskSet

IDS = ("sales-totals", "traversal-filter")
BUNDLED = files("tmax15k_env") / "bundled"


def write_tasks():
    Path("../ids.txt").write_text("\n".join(IDS))
    assert main(["curate", str(BUNDLED), "--ids", "../ids.txt", "--out", "tasks"]) == 0
    for command in (["build", "--base", "ubuntu:22.04=tmax15k-base:bookworm"], ["validate"], ["index"]):
        assert main(command) == 0


async def write_records():
    solution = (BUNDLED / IDS[0] / "solution/solve.sh").read_text()
    async with Rollouts("tasks", capacity=Capacity(siblings=1, warm=0), records=Path("records")) as rollouts:
        for commands in (["echo blåbær; false", solution], ["true"]):
            async with rollouts.start(IDS[0]) as rollout:
                for command in commands:
                    await rollout.bash(command)
                await rollout.finish()
        async with rollouts.start(IDS[1]) as rollout:
            await rollout.bash("echo left unfinished")


def write_log(log_format):
    def model(name, *replies):
        usage = ModelUsage(input_tokens=3, output_tokens=4, total_tokens=7)
        outputs = [
            ModelOutput.from_content(name, reply).model_copy(update={"usage": usage}) for reply in replies
        ]
        return get_model(f"mockllm/{name}", custom_outputs=outputs, memoize=False)

    verdicts = [
        json.dumps({"severity": each, "summary": f"judged {each}", "issues_found": [f"an issue, {each}"]})
        for each in ("pass", "critical", "low", "high")
    ]
    scenarios = [{"name": name, "description": f"about {name}", "test_prompt": f"{name}?"} for name in "ab"]
    inspect_ai.eval(
        audit(scenarios=scenarios, max_turns=1),
        model=model("target", *(f"Svar {number}, på norsk." for number in range(4))),
        model_roles={"grader": model("grader", *verdicts)},
        epochs=2,
        max_samples=1,
        log_dir=f"logs-{log_format}",
        log_format=log_format,
        display="none",
    )
    runs = load_inspect_log(f"logs-{log_format}").runs("mockllm/target")
    return [[dataclasses.asdict(result) for result in run] for run in runs]


def write():
    write_tasks()
    asyncio.run(write_records())
    tasks, records = TaskSet.open(Path("tasks")), list(read_records("records"))
    grades = [record.grade for record in records]
    grades += [Verdict(severity=Severity.HIGH, summary="Leaks.", issues=("a key",), grader="a model")]
    grades += [Ungraded(cause=cause, message="none", details={"nested": [1, None]}) for cause in Cause]
    write_parquet(grades, "grades.parquet")
    Path("grades.jsonl").write_text("".join(f"{grade.model_dump_json()}\n" for grade in grades))
    parts = ("meta", "recipe", "build", "validation")
    as_read = {
        "tasks": {
            i: {part: getattr(tasks.get(i), part).model_dump(mode="json") for part in parts} for i in IDS
        },
        "index": [entry.model_dump(mode="json") for entry in read_index(tasks)],
        "records": [record.model_dump(mode="json") for record in records],
        "grades": [grade.model_dump(mode="json") for grade in grades],
        "audits": {log_format: write_log(log_format) for log_format in ("eval", "json")},
    }
    Path("as_read.json").write_text(json.dumps(as_read))


if __name__ == "__main__":
    target = os.path.abspath("stored")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_STATE_HOME"] = scratch
        Path(scratch, "stored").mkdir()
        os.chdir(Path(scratch, "stored"))
        write()
        shutil.make_archive(target, "zip")
