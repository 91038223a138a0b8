"""Compares our grader with each task's stock verifier, on the no-op and on a known-good solution.

    python benchmarks/agreement.py --tasks DIR [TASK_ID ...] [--no-op-only] [--json]

The stock side has none of our guest code: it is a plain container of the same image, with the hidden files
put back, a `docker exec` a command, and then pytest as `test.sh` runs it.
Exits with 0 if all runs agree, 1 if any differs or could not be played, and 2 if nothing could run.
"""

import argparse
import asyncio
import io
import json
import sys
import tarfile
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from xml.etree import ElementTree

from aiodocker import Docker
from aiodocker.containers import DockerContainer
from gradecore import Reward
from tmax15k_env.cli.options import add_jobs, add_json, add_tasks
from tmax15k_env.engine import ENGINE_ERRORS, connect
from tmax15k_env.episode.lifecycle import Limits, play
from tmax15k_env.episode.loaded_task import LoadedTask
from tmax15k_env.errors import TmaxError
from tmax15k_env.images.archives import add_file
from tmax15k_env.runtimes import open_runtime
from tmax15k_env.sandbox.docker import ownership
from tmax15k_env.sandbox.runtime import Runtime
from tmax15k_env.tasks.store import VERIFIER, StoredTask, TaskSet
from tqdm.asyncio import tqdm

LIMITS = Limits()
SCRATCH = "/logs/stock"
# The folder and the exports pass from one exec to the next, as in TMax's own environment.
RUN_COMMAND = f"""
source {SCRATCH}/state
trap '{{ export -p; printf "cd %q\\n" "$PWD"; }} > {SCRATCH}/state' EXIT
source "$0"
"""
RUN_VERIFIER = f"""
source {SCRATCH}/environment
cd /tests
python3 -m pytest {VERIFIER} -v --junitxml={SCRATCH}/report.xml
"""
JUNIT_OUTCOMES = {"failure": "failed", "error": "error", "skipped": "skipped"}


@dataclass(frozen=True)
class Result:
    reward: float | None
    """None if there is no grade."""
    outcomes: dict[str, str] = field(default_factory=dict)
    messages: dict[str, str] = field(default_factory=dict)
    note: str = ""


@dataclass(frozen=True)
class Comparison:
    task: str
    run: str
    ours: Result
    stock: Result

    @property
    def same_reward(self) -> bool:
        return self.ours.reward is not None and self.ours.reward == self.stock.reward

    @property
    def agrees(self) -> bool:
        return self.same_reward and self.ours.outcomes == self.stock.outcomes


async def play_ours(runtime: Runtime, task: LoadedTask, commands: Sequence[str]) -> Result:
    grade = await play(runtime, task, commands, LIMITS)
    if not isinstance(grade, Reward):
        return Result(None, note=grade.message)
    outcomes = {test.name: test.outcome for test in grade.tests}
    return Result(grade.value, outcomes, {t.name: t.message for t in grade.tests}, grade.reason or "")


async def play_stock(docker: Docker, task: StoredTask, loaded: LoadedTask, commands: Sequence[str]) -> Result:
    build = loaded.build
    container = await docker.containers.create(
        {
            "Image": build.image,
            # bash reaps orphans. Under a bare `sleep` a killed daemon stays a zombie, and seems alive.
            "Entrypoint": ["bash", "-c", "while :; do sleep infinity & wait; done"],
            "Cmd": [],
            "User": "0:0",
            # So that the next run removes it if this one is killed.
            "Labels": {ownership.OWNER: ownership.this_process()},
            **({"WorkingDir": loaded.folder} if loaded.folder else {}),
            "HostConfig": {
                "NetworkMode": "none",
                "Memory": LIMITS.memory_bytes,
                "PidsLimit": LIMITS.processes,
            },
        }
    )
    try:
        await container.start()
        if task.truth_tar.strip(b"\0"):
            await container.put_archive("/", task.truth_tar)
        startup = [f"{{\n{build.startup}\n}} &"] if build.startup.strip() else []
        scripts = {f"{SCRATCH}/{number}.sh": text for number, text in enumerate([*startup, *commands])}
        texts = {
            f"{SCRATCH}/environment": build.environment,
            f"{SCRATCH}/state": build.environment,
            **scripts,
        }
        await put_files(container, {path: text.encode() for path, text in texts.items()})
        for path in scripts:
            await execute(container, LIMITS.command_seconds, RUN_COMMAND, path)

        tests = {VERIFIER: task.verifier.encode(), **task.verifier_files}
        await put_files(container, {f"/tests/{name}": data for name, data in tests.items()})
        code = await execute(container, loaded.meta.verifier_timeout, RUN_VERIFIER)
        return await read_report(container, code)
    finally:
        await container.delete(force=True, v=True)


async def put_files(container: DockerContainer, files: dict[str, bytes]) -> None:
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as tar:
        for path, data in files.items():
            add_file(tar, path.lstrip("/"), data, 0o755)
    await container.put_archive("/", archive.getvalue())


async def execute(container: DockerContainer, seconds: float, script: str, *arguments: str) -> int:
    # Output goes nowhere, since a background job would hold the exec's stream open.
    silent = f"exec < /dev/null &> /dev/null\n{script}"
    limit = ["timeout", "--foreground", "--signal=KILL", str(seconds)]
    process = await container.exec([*limit, "bash", "-c", silent, *arguments])
    async with process.start() as stream:
        while await stream.read_out():
            pass
    while (state := await process.inspect())["Running"]:
        await asyncio.sleep(0.02)
    return int(state["ExitCode"])


async def read_report(container: DockerContainer, code: int) -> Result:
    """The reward is `test.sh`'s: 1 when pytest exits with 0."""
    reward, note = float(code == 0), f"pytest exited with {code}"
    if await execute(container, 60, f"test -s {SCRATCH}/report.xml"):
        return Result(reward, note=note)
    with await container.get_archive(f"{SCRATCH}/report.xml") as tar:
        report = tar.extractfile("report.xml")
        assert report is not None
        cases = ElementTree.parse(report).iter("testcase")
    outcomes: dict[str, str] = {}
    messages: dict[str, str] = {}
    for case in cases:
        problem = next((child for child in case if child.tag in JUNIT_OUTCOMES), None)
        if not (scope := case.get("classname")):
            note += f"; the module did not load: {(''.join(case.itertext()).splitlines() or [''])[-1]}"
            continue
        name = "::".join([*scope.split(".")[1:], case.attrib["name"]])
        # A test that fails and then breaks in its teardown is listed twice.
        outcomes.setdefault(name, "passed" if problem is None else JUNIT_OUTCOMES[problem.tag])
        messages.setdefault(name, "" if problem is None else problem.get("message", ""))
    return Result(reward, outcomes, messages, note)


async def compare(runtime: Runtime, docker: Docker, task: StoredTask, no_op_only: bool) -> list[Comparison]:
    loaded = LoadedTask.load(task)
    runs: dict[str, Sequence[str]] = {"no-op": ()}
    if task.solutions and not no_op_only:
        runs["known-good"] = task.solutions[0]
    comparisons = []
    for run, commands in runs.items():
        ours = await play_ours(runtime, loaded, commands)
        try:
            stock = await play_stock(docker, task, loaded, commands)
        except ENGINE_ERRORS as error:
            stock = Result(None, note=str(error))
        comparisons.append(Comparison(task.id, run, ours, stock))
        # At once, since a whole set takes a while.
        if not comparisons[-1].agrees:
            print(f"{task.id} differs on its {run} run", file=sys.stderr)
    return comparisons


async def compare_all(tasks: Sequence[StoredTask], jobs: int, no_op_only: bool) -> list[Comparison]:
    slots = asyncio.Semaphore(jobs)
    async with open_runtime() as runtime, await connect() as docker:

        async def in_turn(task: StoredTask) -> list[Comparison]:
            async with slots:
                return await compare(runtime, docker, task, no_op_only)

        found = await tqdm.gather(*map(in_turn, tasks), unit="task", disable=None)
    return [comparison for of_task in found for comparison in of_task]


def print_difference(comparison: Comparison) -> None:
    ours, stock = comparison.ours, comparison.stock
    print(f"{comparison.task}, {comparison.run}:")
    print(f"  ours {ours.reward} {ours.note[:300]!r}; stock {stock.reward} {stock.note[:300]!r}")
    for name in ours.outcomes | stock.outcomes:
        if ours.outcomes.get(name) != stock.outcomes.get(name):
            print(f"  {name!r}")
            for side, result in (("ours", ours), ("stock", stock)):
                outcome, message = result.outcomes.get(name, "did not run"), result.messages.get(name, "")
                print(f"    {side}: {outcome} {message[:200]!r}")


def print_summary(comparisons: Sequence[Comparison], unbuilt: Sequence[str]) -> None:
    for comparison in comparisons:
        if not comparison.agrees:
            print_difference(comparison)
    for run in dict.fromkeys(comparison.run for comparison in comparisons):
        group = [comparison for comparison in comparisons if comparison.run == run]
        print(
            f"{run}: {len(group)} tasks, {sum(len(c.stock.outcomes) for c in group)} tests; "
            f"same reward on {sum(c.same_reward for c in group)}, "
            f"same outcome of every test on {sum(c.agrees for c in group)}; "
            f"reward 1 on {sum(c.ours.reward == 1 for c in group)} (ours) "
            f"and {sum(c.stock.reward == 1 for c in group)} (stock)"
        )
    if unbuilt:
        print(f"not built, so not compared: {', '.join(unbuilt)}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("ids", nargs="*", metavar="TASK_ID", help="default: every task of the set")
    parser.add_argument("--no-op-only", action="store_true", help="leave out the known-good runs")
    add_tasks(parser)
    add_jobs(parser)
    add_json(parser)
    arguments = parser.parse_args()
    try:
        task_set = TaskSet.open(arguments.tasks)
        tasks = [task_set.get(task_id) for task_id in arguments.ids or task_set.ids()]
        unbuilt = [task.id for task in tasks if task.build is None]
        if not (built := [task for task in tasks if task.id not in unbuilt]):
            raise TmaxError("none of these tasks is built; run `tmax15k build`")
        comparisons = asyncio.run(compare_all(built, arguments.jobs, arguments.no_op_only))
    except TmaxError as error:
        print(f"agreement: {error}", file=sys.stderr)
        return 2
    if arguments.json:
        runs = [{**asdict(comparison), "agrees": comparison.agrees} for comparison in comparisons]
        print(json.dumps({"runs": runs, "unbuilt": unbuilt}))
    else:
        print_summary(comparisons, unbuilt)
    return int(bool(unbuilt) or not all(comparison.agrees for comparison in comparisons))


if __name__ == "__main__":
    sys.exit(main())
