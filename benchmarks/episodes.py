"""Our episodes, in process and through the real OpenReward client, beside TMax's own way and other sandboxes.

    python benchmarks/episodes.py --tasks DIR TASK_ID... [--peers PYTHON] [--json]

Every side plays the same episodes on the same images, and must give the right reward. The sides take turns in
each round. Latencies come from episodes played alone, and the rate from several at once.
"""

import argparse
import asyncio
import contextlib
import itertools
import json
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import asdict
from pathlib import Path

from baseline import Baseline
from served import in_process, serve
from tmax15k_env.cli.options import add_json, add_runtime, add_tasks, positive
from tmax15k_env.engine import connect
from tmax15k_env.episode.loaded_task import LoadedTask
from tmax15k_env.errors import TmaxError
from tmax15k_env.tasks.store import TaskSet
from workload import SHORT_COMMANDS, TEST_SCRIPT, Job, Timing, play_all, tar_of

OURS = ("in process", "served")
PEERS = ("nitrobox", "harbor", "swe-rex", "verifiers")
# Between episodes that are played alone. A warm sandbox starts in this time, as while a model thinks.
PAUSE_SECONDS = 1
# Each figure, and whether more of it is better.
FIGURES = {
    "first command, new (ms)": False,
    "first command, sibling (ms)": False,
    "command (ms)": False,
    "grade (ms)": False,
    "episodes a second": True,
}


def job_for(stored, folder, solve=True):
    task = LoadedTask.load(stored)
    archive = folder / f"{task.id}.tar"
    tests = {"tests/test.sh": TEST_SCRIPT, "tests/test_final_state.py": task.verifier}
    archive.write_bytes(tar_of(tests, task.truth))
    if not solve:
        return Job(task.id, task.build.image, SHORT_COMMANDS, 0, str(archive))
    if not stored.solutions:
        raise TmaxError(f"{task.id} has no known-good solution; try --unsolved")
    # In a subshell, since a solution may `exit`.
    solution = "(\n" + "\n".join(stored.solutions[0]) + "\n)"
    return Job(task.id, task.build.image, [*SHORT_COMMANDS[:-1], solution], 1, str(archive))


async def timed(side, jobs, at_once):
    """The timings, and the seconds until the last container has gone."""
    if isinstance(side, Peer):
        return await side.timed(jobs, at_once)
    began = time.perf_counter()
    timings = await play_all(side, jobs, at_once)
    while not await side.is_idle():
        await asyncio.sleep(0.02)
    return timings, time.perf_counter() - began


class Peer:
    """A worker of `peers.py`."""

    def __init__(self, process):
        self.process = process

    async def timed(self, jobs, at_once):
        self.process.stdin.write(json.dumps([[asdict(job) for job in jobs], at_once]).encode() + b"\n")
        reply = json.loads(await self.process.stdout.readline() or '{"error": "its worker ended"}')
        if "error" in reply:
            raise TmaxError(reply["error"])
        return [Timing(**timing) for timing in reply["timings"]], reply["seconds"]


@contextlib.asynccontextmanager
async def peer(python, name):
    pipes = {"stdin": asyncio.subprocess.PIPE, "stdout": asyncio.subprocess.PIPE, "limit": 1 << 24}
    process = await asyncio.create_subprocess_exec(
        python, Path(__file__).with_name("peers.py"), name, **pipes
    )
    try:
        yield Peer(process)
    finally:
        process.stdin.close()
        await process.wait()


async def measure_latency(side, job, siblings, samples):
    for number in range(siblings):
        await asyncio.sleep(PAUSE_SECONDS)
        (timing,), _ = await timed(side, [job], 1)
        samples[f"first command, {'sibling' if number else 'new'} (ms)"].append(timing.first * 1000)
        samples["command (ms)"] += [seconds * 1000 for seconds in timing.commands]
        samples["grade (ms)"].append(timing.grade * 1000)


def ours(name, arguments, runtime=None):
    runtime = runtime or arguments.runtime or "auto"
    if name == "in process":
        return in_process(arguments.tasks, arguments.siblings, runtime)
    return serve(arguments.tasks, "--siblings", arguments.siblings, "--runtime", runtime)


async def measure(arguments, jobs):
    samples, left_out = defaultdict(lambda: defaultdict(list)), {}
    own = OURS[:1] if arguments.no_server else OURS
    async with contextlib.AsyncExitStack() as stack:
        sides = {name: await stack.enter_async_context(ours(name, arguments)) for name in own}
        if arguments.on_docker_too:
            sides["on Docker"] = await stack.enter_async_context(ours("served", arguments, "docker"))
        sides["baseline"] = Baseline(await stack.enter_async_context(await connect()))
        for name in (arguments.peer or PEERS) if arguments.peers else ():
            sides[name] = await stack.enter_async_context(peer(arguments.peers, name))
        # Unmeasured, so that no side pays for imports, a cold page cache or an empty store.
        for name, side in list(sides.items()):
            is_ours = name in (*OURS, "on Docker")
            try:
                await timed(side, jobs[:1] * (arguments.siblings if is_ours else 1), arguments.at_once)
            except TmaxError as error:
                left_out[name] = str(error)
                del sides[name]
        if arguments.cold:
            await timed(sides["in process"], jobs, arguments.at_once)

        groups = list(itertools.islice(itertools.cycle(jobs), max(len(jobs), arguments.groups)))
        for number in range(arguments.rounds):
            for name in list(sides)[:: -1 if number % 2 else 1]:
                siblings = (
                    arguments.siblings if name in OURS else arguments.their_siblings or arguments.siblings
                )
                batch = [job for job in groups for _ in range(siblings)]
                is_new = arguments.cold and name in OURS
                async with ours(name, arguments) if is_new else contextlib.nullcontext(sides[name]) as side:
                    if not arguments.rate_only:
                        await measure_latency(
                            side, jobs[number % len(jobs)], arguments.siblings, samples[name]
                        )
                    _, seconds = await timed(side, batch, arguments.at_once)
                samples[name]["episodes a second"].append(rate := len(batch) / seconds)
                print(f"round {number + 1}: {name}, {rate:.2f} episodes a second", file=sys.stderr)
    return samples, left_out


def summarise(samples):
    """Medians, and how many times better each of our sides is than each other side."""
    medians = {
        name: {figure: statistics.median(found[figure]) for figure in FIGURES if figure in found}
        for name, found in samples.items()
    }
    ratios = {
        f"{own} over {name}": {
            f: medians[own][f] / theirs[f] if FIGURES[f] else theirs[f] / medians[own][f] for f in theirs
        }
        for name, theirs in medians.items()
        for own in OURS
        if name not in OURS and own in medians
    }
    return medians, ratios


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("task_ids", nargs="+", metavar="TASK_ID", help="built and indexed tasks")
    add_tasks(parser)
    add_runtime(parser)
    parser.add_argument("--on-docker-too", action="store_true", help="add our server on the Docker runtime")
    parser.add_argument("--no-server", action="store_true", help="play ours only in process")
    parser.add_argument("--cold", action="store_true", help="start each round of ours with no template up")
    parser.add_argument("--rounds", type=positive, default=3)
    parser.add_argument("--siblings", type=positive, default=8, help="episodes of a task in a row")
    parser.add_argument(
        "--their-siblings", type=positive, help="fewer for the other sides, which share nothing between them"
    )
    parser.add_argument("--groups", type=positive, default=4, help="at least this many such rows a round")
    parser.add_argument("--at-once", type=positive, default=8)
    parser.add_argument(
        "--unsolved", action="store_true", help="the 16th command is short too, not the solution"
    )
    parser.add_argument("--rate-only", action="store_true", help="leave out the latencies")
    parser.add_argument("--peers", metavar="PYTHON", help="an interpreter that has the peers; see peers.py")
    parser.add_argument("--peer", action="append", help=f"only this one of {', '.join(PEERS)}; may repeat")
    add_json(parser)
    arguments = parser.parse_args()
    try:
        tasks = TaskSet.open(arguments.tasks)
        with tempfile.TemporaryDirectory() as folder:
            jobs = [
                job_for(tasks.get(each), Path(folder), not arguments.unsolved) for each in arguments.task_ids
            ]
            samples, left_out = asyncio.run(measure(arguments, jobs))
    except TmaxError as error:
        print(error, file=sys.stderr)
        return 2
    medians, ratios = summarise(samples)
    if arguments.json:
        rates = {name: found["episodes a second"] for name, found in samples.items()}
        print(
            json.dumps(
                {"format": 2, "medians": medians, "ratios": ratios, "rates": rates, "left_out": left_out}
            )
        )
        return 0
    print(f"{'':28}" + "".join(f"{figure:>29}" for figure in medians["baseline"]))
    for rows, form in ((medians, "{:.2f}"), (ratios, "{:.1f}x")):
        for name, found in rows.items():
            print(f"{name:28}" + "".join(f"{form.format(value):>29}" for value in found.values()))
    for name, why in left_out.items():
        print(f"{name} does not run here: {why}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
