"""Time and disk of `tmax15k build` beside a plain `docker build`, and how the images differ.

    python benchmarks/build.py SOURCE [--n 100] [--plain 25] [--base FROM=IMAGE ...] > result.json

Tasks are drawn uniformly and built from cold, and their times are summed. Evenly spaced among them, a sample
is also built by `docker build` and once more by us, so that both sides meet the same load.
"""

import argparse
import asyncio
import json
import os
import random
import re
import secrets
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median

from image_diff import differences
from tmax15k_env.cli.prepare.build import add_bases
from tmax15k_env.curation.curate import curate
from tmax15k_env.curation.selection import Selection
from tmax15k_env.engine import connect
from tmax15k_env.errors import TmaxError
from tmax15k_env.images.api import remove_image
from tmax15k_env.images.build import SHARED_BASE, build_tasks, choose_network
from tmax15k_env.images.gc import collect
from tmax15k_env.images.layers.plan import make_plan
from tmax15k_env.tasks.recipe import Copy, Env
from tmax15k_env.tasks.sources import open_source, read_task
from tmax15k_env.tasks.store import TaskSet


def docker_cli(*words, text=None):
    return subprocess.run(
        ["docker", *words], input=text, check=True, capture_output=True, text=True
    ).stdout.strip()


def is_v2(recipe):
    return any(getattr(step, "shared_base", False) for step in recipe.steps)


def base_of(recipe, bases):
    return bases[SHARED_BASE if SHARED_BASE in bases and is_v2(recipe) else recipe.base]


def cold_copy(image):
    """The same files under a new id, which no layer or build cache stands on yet."""
    name = f"tmax15k-benchmark:{secrets.token_hex(4)}"
    docker_cli("build", "-t", name, "-", text=f"FROM {image}\nLABEL benchmark={name}\n")
    return name


def write_context(source, task, bases, folder):
    """The task's own Docker folder or, where its format has none, the recipe as a plain Dockerfile."""
    shipped = Path(source, task.id, "environment")
    if (shipped / "Dockerfile").is_file():
        shutil.copytree(shipped, folder)
        lines = (folder / "Dockerfile").read_text().splitlines()
    else:
        folder.mkdir()
        lines = [
            "FROM",
            *(line for pair in enumerate(task.recipe.steps) for line in render(task, *pair, folder)),
        ]
    # Both sides stand on the same replacements.
    lines = [line for line in lines if not (SHARED_BASE in bases and SHARED_BASE in line)]
    text = re.sub(r"(?m)^FROM\b.*", f"FROM {base_of(task.recipe, bases)}", "\n".join(lines), count=1)
    (folder / "Dockerfile").write_text(text)


def render(task, number, step, folder):
    if isinstance(step, Env):
        return [f"ENV {step.name}={json.dumps(step.value)}"]
    if isinstance(step, Copy):
        shutil.copyfile(task.file_path(step.file), folder / str(number))
        (folder / str(number)).chmod(step.mode)
        return [f"COPY {json.dumps([str(number), step.destination])}"]
    name = SHARED_BASE if step.shared_base else f"{number}.sh"
    (folder / name).write_text(step.script)
    call = shlex.join([*step.shell, f"/tmp/{name}"])
    return [f"COPY {name} /tmp/{name}", f"RUN cd {shlex.quote(step.workdir)} && {call} && rm /tmp/{name}"]


async def layer_sizes(docker, image, base):
    """Bytes by image id, from the top down to the base."""
    sizes, stop = {}, (await docker.images.inspect(base))["Id"]
    top = await docker.images.inspect(image)
    while top["Id"] != stop:
        below = await docker.images.inspect(top["Parent"]) if top["Parent"] else {"Id": stop, "Size": 0}
        sizes[top["Id"]], top = top["Size"] - below["Size"], below
    return sizes


class Journal:
    """What has been measured, a line at a time, so that a run that was cut short can go on."""

    def __init__(self, path):
        self.path, self.rows = path, {}
        for line in path.read_text().splitlines() if path.exists() else ():
            self._merge(json.loads(line))

    def add(self, task, **found):
        self._merge({"task": task, **found})
        with self.path.open("a") as file:
            print(json.dumps({"task": task, **found}), file=file)
        print(task, *found, file=sys.stderr)

    def has(self, task, *keys):
        return any(key in self.rows.get(task.id, ()) for key in keys)

    def _merge(self, row):
        self.rows.setdefault(row["task"], {}).update(row)


@dataclass
class Run:
    docker: object
    source: str
    scratch: Path
    journal: Journal
    network: str
    bases: dict
    started: float

    async def ours(self, tasks, jobs=1, on_result=lambda _: None):
        options = {"bases": self.bases, "network": self.network, "jobs": jobs, "on_result": on_result}
        return await build_tasks(self.docker, tasks, **options)

    async def beside_plain(self, task):
        """A plain build, ours again now that its packages are in a layer, and the images compared."""
        folder, name = self.scratch / f"plain-{task.id}", f"tmax15k-benchmark:plain-{secrets.token_hex(4)}"
        write_context(self.source, task, self.bases, folder)
        network = "default" if self.network == "bridge" else self.network
        started = time.perf_counter()
        try:
            await asyncio.to_thread(
                docker_cli, "build", "--no-cache", "--force-rm", "--network", network, "-t", name, folder
            )
        except subprocess.CalledProcessError as error:
            return {"plain_failed": error.stderr[-500:]}
        plain = {"seconds": time.perf_counter() - started}
        try:
            plain["bytes"] = sum((await layer_sizes(self.docker, name, task.build.base)).values())
            started = time.perf_counter()
            (again,) = await self.ours([TaskSet(self.scratch / "again").get(task.id)])
            warm = {"seconds": time.perf_counter() - started}
            if not again.build:
                return {"warm_failed": again.reason}
            layers = [await layer_sizes(self.docker, b.image, b.base) for b in (again.build, task.build)]
            warm["bytes"] = sum(size for layer, size in layers[0].items() if layer not in layers[1])
            images = (name, task.build.image, again.build.image)
            stripped = task.meta.truth_paths + task.meta.leftover_paths
            found = await asyncio.to_thread(differences, *images, stripped, self.started)
            await remove_image(self.docker, again.build.image)
        finally:
            await remove_image(self.docker, name)
        return {"plain": plain, "warm": warm, "differences": found}

    async def all(self, tasks, plain, jobs):
        journal, built = self.journal, {task.id: asyncio.Event() for task in tasks}

        def note(result):
            ours = {"seconds": result.seconds} | ({} if result.build else {"failed": result.reason})
            journal.add(result.task, load=os.getloadavg()[0], ours=ours)
            built[result.task].set()

        async def build_all():
            left = [task for task in tasks if not journal.has(task, "ours")]
            # One alone, or every job's time would include the wait for the layer that all stand on.
            alone = len(left) == len(tasks)
            await self.ours(left[:alone], 1, note)
            await self.ours(left[alone:], jobs, note)

        # Evenly spaced. The next task stands in for one that we could not build.
        samples = (tasks[len(tasks) * n // plain : len(tasks) * (n + 1) // plain] for n in range(plain))

        async def compare(candidates):
            for task in candidates:
                if journal.has(task, "plain", "plain_failed", "warm_failed"):
                    return
                if not journal.has(task, "ours"):
                    await built[task.id].wait()
                if task.build:
                    async with slots:
                        journal.add(task.id, **await self.beside_plain(task))
                    return

        slots = asyncio.Semaphore(jobs)
        await asyncio.gather(build_all(), *map(compare, samples))

    async def with_sizes(self, tasks):
        """Each task's row. A shared layer counts for the first task that stands on it."""
        seen = set()
        for task in tasks:
            if build := task.build:
                sizes = await layer_sizes(self.docker, build.image, build.base)
                added = sum(size for layer, size in sizes.items() if layer not in seen)
                self.journal.rows[task.id]["ours"] |= {"bytes": added, "own_bytes": sizes[build.image]}
                seen |= set(sizes)
        return [self.journal.rows[task.id] for task in tasks]


def package_sets(source, ids):
    """Each readable task's kind, and what it installs."""
    for bundle in source.bundles(ids, runs=False):
        try:
            recipe = read_task(bundle).recipe
        except TmaxError:
            continue
        yield bundle.id, (is_v2(recipe), tuple(make_plan(recipe, {}).installs))


def summarise(rows, sets):
    built = [row for row in rows if "failed" not in row["ours"]]
    pairs = [row for row in built if "plain" in row]
    summary = {"drawn": len(rows), "built": len(built), "compared": len(pairs)}
    for unit in ("seconds", "bytes") if pairs else ():
        plain, warm = ([row[side][unit] for row in pairs] for side in ("plain", "warm"))
        # The time that our failures took counts against us.
        cold = sum(row["ours"].get(unit, 0) for row in rows)
        summary[unit] = {
            "plain_mean": mean(plain),
            "warm_mean": mean(warm),
            "plain_over_warm": sum(plain) / max(sum(warm), 1e-9),
            "plain_over_warm_median": median(p / max(w, 1e-9) for p, w in zip(plain, warm, strict=True)),
            "cold": cold,
            "plain_estimate": mean(plain) * len(built),
            "cold_over_plain": cold / (mean(plain) * len(built)),
        }
    return summary | {"projection": [projection(built, sets, v2) for v2 in (False, True)]}


def projection(built, sets, v2):
    """Each distinct package set of the source costs what one did here, and so does each own layer."""
    corpus = [each for each in sets.values() if each[0] == v2]
    rows = [row for row in built if sets[row["task"]][0] == v2]
    found = {"v2": v2, "tasks": len(corpus), "package_sets": len(set(corpus))}
    if rows:
        own = [row["ours"]["own_bytes"] for row in rows]
        shared = sum(row["ours"]["bytes"] for row in rows) - sum(own)
        a_set = shared / len({sets[row["task"]] for row in rows})
        found |= {"bytes_a_set": a_set, "bytes_a_task": mean(own)}
        found["bytes"] = a_set * found["package_sets"] + mean(own) * len(corpus)
    if plain := [row["plain"]["bytes"] for row in rows if "plain" in row]:
        found["plain_bytes"] = mean(plain) * len(corpus)
    return found


async def measure(arguments, scratch):
    source = open_source(arguments.source)
    everything = sorted(source.ids)
    drawn = random.Random(arguments.seed).sample(everything, min(arguments.n, len(everything)))
    out = arguments.keep or scratch / "tasks"
    stored = set(curate(arguments.source, out, Selection(ids=tuple(drawn))).ids)
    curate(arguments.source, scratch / "again", Selection(ids=tuple(drawn)))
    tasks = [TaskSet(out).get(task_id) for task_id in drawn if task_id in stored]
    swaps = dict(arguments.base)
    needed = {SHARED_BASE if SHARED_BASE in swaps and is_v2(t.recipe) else t.recipe.base for t in tasks}
    journal = Journal(out / "benchmark.jsonl")
    if "" not in journal.rows:
        journal.add(
            "", bases={name: cold_copy(swaps.get(name, name)) for name in needed}, started=time.time()
        )
    bases, started = journal.rows[""]["bases"], journal.rows[""]["started"]
    async with await connect() as docker:
        run = Run(
            docker, arguments.source, scratch, journal, await choose_network(docker, None), bases, started
        )
        try:
            await run.all(tasks, arguments.plain, arguments.jobs)
            rows = await run.with_sizes(tasks)
        finally:
            if not arguments.keep:
                shutil.rmtree(out)
                await collect(docker)
                subprocess.run(["docker", "rmi", *bases.values()], capture_output=True, check=False)
    return {"format": 1, "summary": summarise(rows, dict(package_sets(source, everything))), "tasks": rows}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("source", metavar="SOURCE", help="any source that `tmax15k curate` takes")
    parser.add_argument("--n", type=int, default=100, help="tasks to draw (default: 100)")
    parser.add_argument("--plain", type=int, default=25, help="of which to build plainly (default: 25)")
    parser.add_argument("--jobs", type=int, default=1, help="tasks at once, on both sides (default: 1)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--keep", type=Path, metavar="DIR", help="leave the tasks built here, and resume from here"
    )
    add_bases(parser)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="tmax15k-benchmark-") as scratch:
        if not arguments.keep:
            # As a builder of its own, it can collect its images and nobody else's.
            os.environ["XDG_STATE_HOME"] = f"{scratch}/state"
        print(json.dumps(asyncio.run(measure(arguments, Path(scratch))), indent=1))


if __name__ == "__main__":
    main()
