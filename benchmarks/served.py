"""Our two sides, with every guard and records on: `Rollouts`, and `tmax15k serve` behind the real client."""

import asyncio
import contextlib
import re
import sys
import tempfile

import aiohttp
from tmax15k_env import Capacity, Rollouts, TmaxError
from tmax15k_env.server.client import connected, task_named


class InProcess:
    def __init__(self, rollouts):
        self.rollouts = rollouts

    @contextlib.asynccontextmanager
    async def episode(self, job):
        async with self.rollouts.start(job.task) as rollout:

            async def bash(command):
                return (await rollout.bash(command)).text

            async def grade():
                return getattr(graded := await rollout.finish(), "value", graded)

            yield bash, grade

    async def is_idle(self):
        return not self.rollouts.shared.admission.running


@contextlib.asynccontextmanager
async def in_process(tasks, siblings, runtime):
    with tempfile.TemporaryDirectory() as records:
        async with Rollouts(
            tasks, capacity=Capacity(siblings=siblings), records=records, runtime=runtime
        ) as ours:
            yield InProcess(ours)


class Served:
    def __init__(self, process, url, environment, records):
        self.process, self.url, self.environment, self.records = process, url, environment, records

    @contextlib.asynccontextmanager
    async def episode(self, job):
        async with self.environment.session(task_named(job.task)) as session:

            async def bash(command):
                return (await session.call_tool("bash", {"command": command})).blocks[0].text

            async def grade():
                return (await session.call_terminal_tool()).reward

            await session.get_prompt()
            yield bash, grade

    async def health(self):
        async with aiohttp.request("GET", f"{self.url}/health") as response:
            return await response.json()

    async def is_idle(self):
        """An episode counts as running until its container has been removed."""
        return not (await self.health())["running"]


@contextlib.asynccontextmanager
async def serve(tasks, *options):
    with tempfile.TemporaryDirectory() as records:
        words = ["serve", "--tasks", tasks, "--port", 0, "--records", records, *options]
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "tmax15k_env", *map(str, words), stdout=asyncio.subprocess.PIPE
        )
        try:
            if not (url := re.search(r"http://\S+", (await process.stdout.readline()).decode())):
                raise TmaxError("the server did not start")
            async with connected(url[0]) as environment:
                yield Served(process, url[0], environment, records)
        finally:
            with contextlib.suppress(ProcessLookupError):
                process.terminate()
            await process.wait()
