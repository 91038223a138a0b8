"""nitrobox, Harbor, SWE-ReX and verifiers, each playing the episode through its own sandbox class.

`episodes.py --peers PYTHON` starts this with an interpreter that has them (they need Python 3.12, nitrobox
root, and Harbor the `docker compose` plugin):

    python3.12 -m venv /tmp/peers && /tmp/peers/bin/pip install nitrobox harbor swe-rex verifiers

Each gets its best case: no agent, trial or rollout machinery, a thread an episode, and a grade of two calls.
"""

import asyncio
import contextlib
import json
import logging
import os
import subprocess
import sys
import tempfile
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path

from workload import Job, play

ARCHIVE = "/tmp/tests.tar"
GRADE = f"tar -xf {ARCHIVE} -C / && bash /tests/test.sh > /dev/null; cat /logs/verifier/reward.txt"


def calls(bash, upload):
    async def grade():
        await upload()
        return float(await bash(GRADE))

    return bash, grade


class Peer:
    def prepare(self, image):
        """Not timed."""

    def close(self):
        pass


class Nitrobox(Peer):
    """With no limits. It takes a root folder as its image, which is unpacked beforehand."""

    def __init__(self):
        self._folder = tempfile.TemporaryDirectory(dir="/var/tmp")
        self._roots = {}

    def prepare(self, image):
        import nitrobox.sandbox

        # It would wait for a BuildKit to describe the image.
        nitrobox.sandbox._apply_image_defaults = lambda config: None
        if image not in self._roots:
            root = self._roots[image] = tempfile.mkdtemp(dir=self._folder.name)
            os.chmod(root, 0o755)
            unpack = 'c=$(docker create "$1" true); docker export "$c" | tar -xC "$2"; docker rm "$c"'
            subprocess.run(["sh", "-ec", unpack, "sh", image, root], capture_output=True, check=True)

    def close(self):
        self._folder.cleanup()

    @contextlib.asynccontextmanager
    async def episode(self, job):
        from nitrobox import Sandbox, SandboxConfig

        folders = {
            "env_base_dir": f"{self._folder.name}/run",
            "rootfs_cache_dir": f"{self._folder.name}/cache",
        }
        config = SandboxConfig(image=self._roots[job.image], net_isolate=True, **folders)
        with Sandbox(config, name=uuid.uuid4().hex) as sandbox:

            async def bash(command):
                return sandbox.run(command)[0]

            async def upload():
                sandbox.copy_to(job.archive, ARCHIVE)

            yield calls(bash, upload)


class Harbor(Peer):
    # Compose would make a bridge network an episode, and wait ten seconds for `sleep` to stop.
    COMPOSE = "services:\n  main:\n    network_mode: none\n    stop_grace_period: 0s\n"

    @contextlib.asynccontextmanager
    async def episode(self, job):
        from harbor.environments.docker.docker import DockerEnvironment
        from harbor.models.task.config import EnvironmentConfig
        from harbor.models.trial.paths import TrialPaths

        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "docker-compose.yaml").write_text(self.COMPOSE)
            settings = EnvironmentConfig(docker_image=job.image)
            paths = TrialPaths(trial_dir=folder / "trial")
            sandbox = DockerEnvironment(folder, "benchmark", f"peer-{uuid.uuid4().hex}", paths, settings)

            async def bash(command):
                return (await sandbox.exec(command)).stdout or ""

            try:
                await sandbox.start(force_build=False)
                yield calls(bash, lambda: sandbox.upload_file(job.archive, ARCHIVE))
            finally:
                await sandbox.stop(delete=False)


class SweRex(Peer):
    """Its server is installed in the image beforehand, and listens on the host's loopback alone."""

    def __init__(self):
        self._images = {}

    def prepare(self, image):
        if image not in self._images:
            tag = f"tmax15k-peer:{uuid.uuid4().hex}"
            recipe = f"FROM {image}\nRUN pip3 install swe-rex aiohttp\n".encode()
            command = ["docker", "build", "--quiet", "--force-rm", "--network", "host", "--tag", tag, "-"]
            subprocess.run(command, input=recipe, capture_output=True, check=True)
            self._images[image] = tag

    def close(self):
        for tag in self._images.values():
            subprocess.run(["docker", "rmi", "--force", tag], capture_output=True)

    @contextlib.asynccontextmanager
    async def episode(self, job):
        from swerex.deployment.docker import DockerDeployment
        from swerex.runtime.abstract import BashAction, CreateBashSessionRequest, UploadRequest

        class OnLoopback(DockerDeployment):
            def _get_swerex_start_cmd(self, token):
                address = ["--host", "127.0.0.1", "--port", str(self._config.port)]
                return ["swerex-remote", "--auth-token", token, *address]

        # On the host's network the engine publishes no port.
        sandbox = OnLoopback(image=self._images[job.image], pull="never", docker_args=["--network", "host"])

        async def bash(command):
            return (await sandbox.runtime.run_in_session(BashAction(command=command, check="silent"))).output

        try:
            await sandbox.start()
            await sandbox.runtime.create_session(CreateBashSessionRequest(startup_timeout=60))
            upload = UploadRequest(source_path=job.archive, target_path=ARCHIVE)
            yield calls(bash, lambda: sandbox.runtime.upload(upload))
        finally:
            await sandbox.stop()


class Verifiers(Peer):
    @contextlib.asynccontextmanager
    async def episode(self, job):
        from verifiers.v1.runtimes.docker import DockerConfig, DockerRuntime

        sandbox = DockerRuntime(DockerConfig(image=job.image), f"peer-{uuid.uuid4().hex}")

        async def bash(command):
            return (await sandbox.run(["bash", "-c", command], {})).stdout

        try:
            await sandbox.start()
            yield calls(bash, lambda: sandbox.write(ARCHIVE, Path(job.archive).read_bytes()))
        finally:
            await sandbox.stop()


def work(peer):
    """A line of jobs in, a line of timings out."""
    replies, sys.stdout = sys.stdout, sys.stderr
    os.environ["HARBOR_TELEMETRY"] = "0"
    logging.disable(logging.WARNING)
    with contextlib.closing(peer):
        for line in sys.stdin:
            rows, at_once = json.loads(line)
            jobs = [Job(**row) for row in rows]
            try:
                for job in jobs:
                    peer.prepare(job.image)
                began = time.perf_counter()
                with ThreadPoolExecutor(at_once) as threads:
                    timings = list(threads.map(lambda job: asyncio.run(play(peer, job)), jobs))
                reply = {"timings": list(map(asdict, timings)), "seconds": time.perf_counter() - began}
            except Exception as error:
                reply = {"error": f"{type(error).__name__}: {error}"}
            print(json.dumps(reply), file=replies, flush=True)


if __name__ == "__main__":
    work({"nitrobox": Nitrobox, "harbor": Harbor, "swe-rex": SweRex, "verifiers": Verifiers}[sys.argv[1]]())
