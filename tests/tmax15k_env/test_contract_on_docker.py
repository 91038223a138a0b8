import asyncio
import contextlib
import json

import pytest
from contract.engine_suite import OnAnEngine
from contract.suite import Contract
from tmax15k_env.episode.lifecycle import Episode
from tmax15k_env.sandbox.docker.container import container_config
from tmax15k_env.sandbox.docker.ownership import RUNTIME
from tmax15k_env.sandbox.docker.runtime import DockerRuntime
from tmax15k_env.validation.doctor import prove_guards


@pytest.fixture
async def runtime():
    async with await DockerRuntime.connect() as connected:
        yield connected


@pytest.fixture
def runtime_on(monkeypatch):
    @contextlib.asynccontextmanager
    async def connected(engine):
        monkeypatch.setenv("DOCKER_HOST", engine)
        async with await DockerRuntime.connect() as runtime:
            yield runtime

    return connected


class TestDocker(Contract, OnAnEngine):
    pass


async def test_closing_a_runtime_leaves_nothing(docker, workshop):
    async def leftovers():
        label = {"label": [f"{RUNTIME}={runtime.id}"]}
        containers = await docker.containers.list(all=True, filters=json.dumps(label))
        return len(containers) + len((await docker.volumes.list(filters=label))["Volumes"] or ())

    async with await DockerRuntime.connect() as runtime:
        await Episode(runtime, workshop).start()
        cancelled = asyncio.create_task(Episode(runtime, workshop).start())
        await asyncio.sleep(0.02)
        cancelled.cancel()
        assert await leftovers() > 0
    assert await leftovers() == 0


async def test_the_doctor_sees_a_guard_that_does_not_hold(runtime, workshop, monkeypatch):
    def without_limit(*arguments):
        config = container_config(*arguments)
        del config["HostConfig"]["PidsLimit"]
        return config

    monkeypatch.setattr("tmax15k_env.sandbox.docker.runtime.container_config", without_limit)
    failed = [check.name for check in await prove_guards(runtime, workshop) if not check.holds]
    assert failed == ["processes are limited"]
