"""The soak's mode with faults: they strike at random, on an engine of its own with a small disk."""

import asyncio
import contextlib
import math
import os
import random
import sys
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import aiohttp
import psutil
from openreward.api.errors import OpenRewardError
from prometheus_client.parser import text_string_to_metric_families
from served import serve
from tmax15k_env import read_records
from tmax15k_env.engine import ENGINE_ERRORS, connect
from tmax15k_env.server.client import connected, finish, task_named

sys.path.append(str(Path(__file__).parents[1] / "tests/tmax15k_env"))
from faults import escapes
from faults.lossy import lossy
from faults.private_engine import PrivateEngine, filled, stopped, ten_neighbours
from serving.harness import belongings

SIBLINGS = 8
SILENT_SECONDS = 60
OPTIONS = (
    "--siblings",
    SIBLINGS,
    "--command-seconds",
    10,
    "--silent-seconds",
    SILENT_SECONDS,
    "--memory-mb",
    256,
)
MEAN_SECONDS_BETWEEN = 20
# Of the replies, while they are being dropped.
DROPPED = 0.15
# The stock client gives up on a connection after 30 seconds.
LONG_BLOCK_SECONDS = 35
FILLS_THE_DISK = "fills the disk"
ESCAPES = {**escapes.ELSEWHERE, FILLS_THE_DISK: escapes.ON_THE_DISK[FILLS_THE_DISK]}
# Only these may cost an episode its grade. The rest must be ridden out.
EXCUSES = ("full disk", "no inodes", "a neighbour fills the disk")


@dataclass
class Span:
    what: str
    began: float
    ended: float = math.inf


class Faults:
    """They strike from a thread of their own, so that one can go on while the trainer is blocked."""

    def __init__(self, engine, server, image, chance):
        self.spans, self.dropped = [], 0
        self._engine, self._server, self._image, self._chance = engine, server, image, chance
        self._trainer = asyncio.get_running_loop()
        self._is_dropping = self._is_over = False

    @contextlib.asynccontextmanager
    async def striking(self):
        """Gives the URL of the relay that drops replies."""
        url = self._trainer.create_future()
        thread = asyncio.create_task(asyncio.to_thread(asyncio.run, self._strike(url)))
        try:
            yield await url
        finally:
            self._is_over = True
            await thread

    def _drops(self, _):
        drops = self._is_dropping and random.random() < DROPPED
        self.dropped += drops
        return drops

    async def _strike(self, url):
        kinds = {
            "full disk": lambda: self._during(filled(self._engine.disk)),
            "no inodes": lambda: self._during(filled(self._engine.disk, "inodes")),
            "paused runtime": lambda: self._during(self._paused_runtime()),
            "blocked server": lambda: self._during(stopped(self._server.process.pid)),
            "blocked trainer": self._block_trainer,
            "dropped replies": self._drop_replies,
            "CPU hogs": self._hog,
        }
        async with lossy(self._server.url, self._drops) as address, asyncio.TaskGroup() as group:
            self._trainer.call_soon_threadsafe(url.set_result, address)
            while not self._is_over:
                await asyncio.sleep(self._chance.expovariate(1 / MEAN_SECONDS_BETWEEN))
                what = self._chance.choice(list(kinds))
                if not any(span.what == what and span.ended == math.inf for span in self.spans):
                    group.create_task(self._noted(what, kinds[what]))

    async def _noted(self, what, fault):
        self.spans.append(span := Span(what, time.monotonic()))
        await fault()
        span.ended = time.monotonic()

    @contextlib.contextmanager
    def _paused_runtime(self):
        """The engine, and the native runtime's keeper with its templates."""
        keepers = psutil.Process(self._server.process.pid).children()
        templates = [
            each for keeper in keepers for starter in keeper.children() for each in starter.children()
        ]
        with self._engine.paused(), contextlib.ExitStack() as stack:
            for process in (*keepers, *templates):
                stack.enter_context(stopped(process.pid))
            yield

    def _a_while(self):
        return self._chance.uniform(1, 8)

    async def _during(self, fault):
        def hold(seconds):
            # A disk that is full already cannot take the folder to fill it from.
            with contextlib.suppress(OSError), fault:
                time.sleep(seconds)

        await asyncio.to_thread(hold, self._a_while())

    async def _block_trainer(self):
        seconds = LONG_BLOCK_SECONDS if self._chance.random() < 0.2 else self._a_while()
        self._trainer.call_soon_threadsafe(time.sleep, seconds)
        await asyncio.sleep(seconds)

    async def _drop_replies(self):
        self._is_dropping = True
        await asyncio.sleep(2 * self._a_while())
        self._is_dropping = False

    async def _hog(self):
        async with self._engine.client() as docker:
            with contextlib.suppress(*ENGINE_ERRORS):
                config = ten_neighbours(self._image, self._a_while())
                await (await docker.containers.run(config)).wait()


class FaultySoak:
    def __init__(self, kinds, solutions, faults):
        self.outcomes, self.kinds, self.problems = Counter(), Counter(), {}
        self.grades = {}
        self._kinds, self._solutions, self._faults = kinds, solutions, faults

    def note(self, check, **about):
        self.problems.setdefault(check, []).append(about)

    async def play_one(self, environment, kind, task_id):
        _, commands, reward = self._kinds[kind]
        own = Span("a neighbour fills the disk", time.monotonic())
        self._faults.spans += [own] * (kind == FILLS_THE_DISK)
        self.kinds[kind] += 1
        try:
            async with environment.session(task_named(task_id)) as session:
                output = await session.call_tool("bash", {"command": "echo ran $((++times))"})
                if not output.finished:
                    if not output.blocks[0].text.startswith("ran 1\n"):
                        self.note("each command runs once", text=output.blocks[0].text)
                    output = await finish(session, commands(self._solutions[task_id]))
        except (OpenRewardError, aiohttp.ClientError) as error:
            self.outcomes[f"the client gave up ({type(error).__name__})"] += 1
            return
        finally:
            # Its container takes a moment to go.
            own.ended = time.monotonic() + 5
        self.grades[output.metadata["episode"]] = grade = output.metadata["grade"]
        self.outcomes[f"{'solved' if reward else 'unsolved'}: {grade.get('cause', output.reward)}"] += 1
        met = {s.what for s in self._faults.spans if s is not own and s.ended > own.began}
        about = {"kind": kind, "task": task_id, "faults": sorted(met), "grade": grade}
        if output.reward is not None and output.reward != reward:
            self.note("no solved episode gets 0" if reward else "no unsolved episode gets 1", **about)
        elif output.reward is None and met.isdisjoint(EXCUSES):
            self.note("only a full disk costs a grade", **about)

    async def play(self, environment, episodes, at_once, chance, deadline):
        ids, weights = list(self._solutions), [kind[0] for kind in self._kinds.values()]
        waiting = enumerate(chance.choices(list(self._kinds), weights, k=episodes))

        async def work():
            for number, kind in waiting:
                if time.monotonic() > deadline:
                    return
                await self.play_one(environment, kind, ids[number // SIBLINGS % len(ids)])
                if number % 100 == 0:
                    found = {check: len(cases) for check, cases in self.problems.items()}
                    print(f"{number}: {dict(self.outcomes)} {found or ''}", file=sys.stderr)

        async with asyncio.TaskGroup() as workers:
            for _ in range(at_once):
                workers.create_task(work())


async def copy_images(images, engine):
    names = "&".join(f"names={image}" for image in images)
    async with await connect() as usual, usual._query(f"images/get?{names}") as saved:
        await engine.images.import_image(saved.content)


async def totals(url):
    async with aiohttp.request("GET", f"{url}/metrics") as response:
        found = Counter()
        for family in text_string_to_metric_families(await response.text()):
            for sample in family.samples:
                found[sample.name.removeprefix("tmax15k_")] += sample.value
        return found


async def leftovers(docker, server, store):
    folders = list(store.glob("native-*/files/running/*/*/episodes/*/*"))
    return sum(map(len, await belongings(docker, server.process.pid))) + len(folders)


async def run(arguments, tasks, solutions, kinds):
    chance, began = random.Random(arguments.seed), time.monotonic()
    kinds = {name: kind for name, kind in kinds.items() if kind[1]}
    kinds |= {name: (0.5, lambda _, script=script: [script], 0) for name, script in ESCAPES.items()}
    images = [tasks.get(task_id).build.image for task_id in solutions]
    async with contextlib.AsyncExitStack() as stack:
        engine = stack.enter_context(PrivateEngine(arguments.engine_mb, inodes=arguments.engine_mb * 16))
        docker = await stack.enter_async_context(engine.client())
        await copy_images(images, docker)
        os.environ["DOCKER_HOST"] = engine.address
        os.environ["TMAX15K_STORE"] = str(store := engine.disk / "store")
        # The records share the disk that is filled.
        records = engine.disk / "records"
        server = await stack.enter_async_context(
            serve(arguments.tasks, *OPTIONS, "--runtime", arguments.runtime, "--records", records)
        )
        faults = Faults(engine, server, images[0], random.Random(chance.random()))
        soak = FaultySoak(kinds, solutions, faults)
        async with faults.striking() as url, connected(url) as environment:
            deadline = began + 60 * arguments.minutes
            await soak.play(environment, arguments.episodes, arguments.at_once, chance, deadline)
        seconds, deadline = time.monotonic() - began, time.monotonic() + 3 * SILENT_SECONDS
        while (
            left := await leftovers(docker, server, store) + (await server.health())["sessions"]
        ) and time.monotonic() < deadline:
            await asyncio.sleep(2)
        counted = await totals(server.url)
        server.process.terminate()
        await server.process.wait()
        recorded = {record.id: record.grade.model_dump(mode="json") for record in read_records(records)}
    missing = soak.grades.keys() - recorded.keys()
    watched = ("no solved episode gets 0", "no unsolved episode gets 1", "only a full disk costs a grade")
    checks = {check: check not in soak.problems for check in (*watched, "each command runs once")} | {
        "every episode has a record or a counted loss": len(missing) <= counted["records_lost"]
        and len(recorded) + counted["records_lost"] == counted["rewards_total"] + counted["ungraded_total"],
        "each record has the client's grade": all(
            recorded.get(key, g) == g for key, g in soak.grades.items()
        ),
        "nothing is left behind": not left,
        "all episodes were played": soak.kinds.total() == arguments.episodes,
    }
    return {
        "format": 1,
        "checks": checks,
        "episodes": dict(soak.kinds),
        "outcomes": dict(soak.outcomes),
        "faults": dict(Counter(span.what for span in faults.spans)),
        "replies dropped": faults.dropped,
        "records": len(recorded),
        "records lost": counted["records_lost"],
        "seconds": round(seconds),
        "wrong": {check: cases[:10] for check, cases in soak.problems.items()},
    }
