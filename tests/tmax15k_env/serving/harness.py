"""A small task set, and the real `tmax15k serve` over it."""

import asyncio
import contextlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import aiohttp
import psutil
from prometheus_client.parser import text_string_to_metric_families
from tmax15k_env.sandbox.docker import ownership

SETUP = """\
apt-get update && apt-get install -y python3 python3-pip
pip3 install pytest
mkdir -p /app
printf '%s\\n' 4 8 15 16 23 42 > /app/numbers.txt
echo total=108 > /app/truth.txt
"""
VERIFIER = """
def test_total():
    expected = open("/app/truth.txt").read()
    assert open("/app/out.txt").read() == expected, f"want {expected}"
"""
INSTRUCTION = "Add up /app/numbers.txt, and write total=N to /app/out.txt."
SOLVE = "n=0; for i in $(< /app/numbers.txt); do n=$((n + i)); done; echo total=$n > /app/out.txt"
SUBMIT = "echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT"


class Server:
    def __init__(self, tasks, *options, **variables):
        self._log = tempfile.TemporaryFile("w+")  # noqa: SIM115 (closed on exit)
        self.process = subprocess.Popen(
            [
                sys.executable,
                "-m",
                "tmax15k_env",
                "serve",
                "--tasks",
                tasks,
                "--port",
                "0",
                *map(str, options),
            ],
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
            env=os.environ | variables,
        )
        found = re.search(r"http://\S+", self.process.stdout.readline())
        assert found, self.stop()
        self.url = found[0]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        self._log.close()
        self.process.stdout.close()

    def stop(self):
        """Gives all that the server printed after its first line."""
        self.process.terminate()
        self.process.wait(120)
        self._log.seek(0)
        return self.process.stdout.read() + self._log.read()

    async def belongings(self, docker):
        return await belongings(docker, self.process.pid)

    async def request(self, method, path, session=None, headers=None, **options):
        headers = (headers or {}) | ({"X-Session-ID": session} if session else {})
        async with aiohttp.request(method, self.url + path, headers=headers, **options) as response:
            return response.status, await response.text()

    async def metric(self, name, **labels):
        families = text_string_to_metric_families((await self.request("GET", "/metrics"))[1])
        samples = (sample for family in families for sample in family.samples)
        return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())


class NativeSandbox:
    def __init__(self, supervisor):
        self.supervisor = supervisor

    async def delete(self, force=True):
        self.supervisor.kill()

    kill = delete

    async def show(self):
        """The little of an engine's description that the tests read, with its helpers' variables."""
        helpers = self.supervisor.parents()[:3]
        return {"State": {"Running": True}, "Env": [each.environ() for each in (self.supervisor, *helpers)]}


def native_sandboxes(pid):
    """A supervisor is PID 1 in a namespace below its template's."""
    found, depth = [], len(pids_of(os.getpid())) + 2
    with contextlib.suppress(psutil.NoSuchProcess):
        for process in psutil.Process(pid).children(recursive=True):
            with contextlib.suppress(OSError):
                if pids_of(process.pid)[depth - 1 :] == ["1"]:
                    found.append(NativeSandbox(process))
    return found


def pids_of(pid):
    return re.search(r"NSpid:(.*)", Path(f"/proc/{pid}/status").read_text())[1].split()


async def belongings(docker, pid):
    """A process's sandboxes on either runtime, and the names of its volumes."""
    owner = ownership.this_process().replace(f" {os.getpid()}", f" {pid}")
    filters = {"label": [f"{ownership.OWNER}={owner}"]}
    containers = await docker.containers.list(all=True, filters=json.dumps(filters))
    return [*containers, *native_sandboxes(pid)], [
        volume["Name"] for volume in (await docker.volumes.list(filters=filters))["Volumes"] or ()
    ]


async def eventually(condition, seconds=90):
    async with asyncio.timeout(seconds):
        while not await condition():
            await asyncio.sleep(0.1)


async def count_reaches(docker, pid, number):
    async def is_reached():
        return len((await belongings(docker, pid))[0]) == number

    await eventually(is_reached)


async def bash(session, command):
    return await session.call_tool("bash", {"command": command})


def copy_of(tasks, folder):
    return shutil.copytree(tasks, folder / "tasks", ignore=shutil.ignore_patterns("_episodes"))


class Relay:
    """Passes a socket's connections on, and can drop them all."""

    def __init__(self, connect):
        self._connect = connect
        self._writers = set()
        self.is_up = True

    async def __call__(self, reader, writer):
        if not self.is_up:
            return writer.close()
        far_reader, far_writer = await self._connect()
        self._writers |= {writer, far_writer}
        await asyncio.gather(self._copy(reader, far_writer), self._copy(far_reader, writer))
        return None

    async def _copy(self, reader, writer):
        with contextlib.suppress(OSError):
            while data := await reader.read(1 << 16):
                writer.write(data)
                await writer.drain()
        writer.close()

    def drop(self):
        while self._writers:
            self._writers.pop().transport.abort()
