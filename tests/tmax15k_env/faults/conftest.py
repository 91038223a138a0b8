import asyncio
import os
import tempfile
from dataclasses import replace

import pytest
from contract import verifiers as v
from contract.workshop import with_verifier
from tmax15k_env.engine import connect
from tmax15k_env.images.api import import_root
from tmax15k_env.images.base import PATH
from tmax15k_env.images.build_container import open_build_container
from tmax15k_env.sandbox import channel
from tmax15k_env.sandbox.docker.runtime import DockerRuntime

from faults.private_engine import PrivateEngine, can_start

# Copying an image takes time by the byte.
SLIM_ROOT = """cd /; tar -cf - \
--exclude={usr/include,usr/share,usr/lib/gcc,'usr/bin/x86_64-*','usr/bin/perl*'} \
--exclude='usr/lib/python3*/config-*' --exclude='usr/lib/python3/dist-*' --exclude='usr/lib/*/*.a' \
--exclude='usr/lib/*/'{'perl*',gconv,'lib'{icu,x265,aom,rav1e,Svt,'?san',hwasan,apt,gprof,db-}'*'} \
--exclude='var/*/*' app bin etc home lib* opt root sbin tmp usr var"""


@pytest.fixture
def task(workshop):
    return with_verifier(workshop, v.TEXT.verifier)


@pytest.fixture
async def runtime():
    async with await DockerRuntime.connect() as connected:
        yield connected


@pytest.fixture(scope="session")
def private(workshop):
    """An engine of its own, and as `task` the workshop on it."""
    if not can_start():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("a private engine needs root and dockerd")

    async def copy_image(engine):
        async with await connect() as shared, engine.client() as own:
            async with open_build_container(shared, workshop.build.image, "none") as shop:
                root = await shop.output(SLIM_ROOT, "copying")
            with tempfile.TemporaryFile() as archive:
                archive.write(root)
                archive.seek(0)
                flat = await import_root(own, archive, change=f"ENV PATH={PATH}")
            async with open_build_container(own, flat, "none") as shop:
                await shop.output("touch /tmp", "adding a layer")
                return await shop.commit("faults:workshop", {})

    with PrivateEngine(megabytes=600, inodes=16_000) as engine:
        build = workshop.build.model_copy(update={"image": asyncio.run(copy_image(engine))})
        engine.task = with_verifier(replace(workshop, build=build), v.TEXT.verifier)
        yield engine


@pytest.fixture
async def private_runtime(private, monkeypatch):
    monkeypatch.setenv("DOCKER_HOST", private.address)
    async with await DockerRuntime.connect() as connected:
        yield connected


@pytest.fixture
def impatient(monkeypatch):
    """Silence is judged after 6 seconds in place of 120, which still spans a heartbeat."""
    monkeypatch.setattr(channel, "TICK_SECONDS", 2)
    monkeypatch.setattr(channel, "SILENT_TICKS", 3)
