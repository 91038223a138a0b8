"""What differs between engines, as far as it can be shown on this one. `./run test-hosts` has real ones."""

import os
import secrets
import socket

import pytest
from aiodocker import DockerError
from contract.shortcut_cases import WRONG
from contract.suite import assert_reward
from contract.verifiers import ADD_UP
from contract.workshop import with_verifier
from tmax15k_env.engine import EngineDown, connect
from tmax15k_env.episode.lifecycle import Episode, play
from tmax15k_env.images import registry
from tmax15k_env.images.build import choose_network
from tmax15k_env.images.build_container import open_build_container
from tmax15k_env.images.names import tags_among
from tmax15k_env.sandbox.docker.container import container_config
from tmax15k_env.sandbox.docker.runtime import DockerRuntime


async def test_a_low_open_files_limit_is_raised_and_no_mount_asks_for_a_label(workshop, monkeypatch):
    def as_on_docker_29(*arguments):
        config = container_config(*arguments)
        config["HostConfig"]["Ulimits"] = [{"Name": "nofile", "Soft": 1024, "Hard": 4096}]
        return config

    monkeypatch.setattr("tmax15k_env.sandbox.docker.runtime.container_config", as_on_docker_29)
    async with await DockerRuntime.connect() as runtime, Episode(runtime, workshop) as episode:
        assert (await episode.bash("ulimit -n")).result["head"] == "4096\n"
        (mount,) = (await runtime.docker.containers.get(episode.sandbox.name))["Mounts"]
    assert not mount["RW"] and "z" not in mount["Mode"].lower()


def test_a_digest_is_no_tag():
    listed = [
        "tmax15k-task:a",
        "registry.test/tmax15k@sha256:1",
        "<none>:<none>",
        "localhost/tmax15k-layer:b",
    ]
    assert tags_among(listed) == ["tmax15k-task:a", "tmax15k-layer:b"]


async def test_a_base_image_is_pulled_for_x86_64(docker, monkeypatch):
    def refuse(path, method, *, params, **_):
        raise DockerError(500, params["platform"])

    monkeypatch.setattr(docker, "_query", refuse)
    with pytest.raises(DockerError, match="linux/amd64"):
        await registry.pull_base(docker, "ubuntu:22.04")


async def test_a_user_outside_the_group_is_told_so(tmp_path_factory, monkeypatch):
    with socket.socket(socket.AF_UNIX) as closed:
        closed.bind(path := str(tmp_path_factory.mktemp("engine") / "s"))
        monkeypatch.setenv("DOCKER_HOST", f"unix://{path}")
        with pytest.raises(EngineDown, match="no Docker engine answers"):
            await connect()
        # Root may use any socket.
        monkeypatch.setattr(os, "access", lambda *_: False)
        with pytest.raises(EngineDown, match="Join the group docker"):
            await connect()


async def test_the_pytest_of_ubuntu_22_04_grades(docker, workshop):
    async with open_build_container(docker, workshop.build.image, await choose_network(docker, None)) as shop:
        await shop.output("pip3 install --no-cache-dir pytest==6.2.5 >&2", "installing")
        image = await shop.commit(f"tmax15k-test:{secrets.token_hex(4)}", {})
    verifier = """
        @pytest.mark.parametrize("lines", [1, 1.0])
        def test_total(lines, tmp_path):
            assert pytest.__version__ == "6.2.5"
            assert [open("/app/out.txt").read()] * int(lines) == [open("/app/truth.txt").read()]
    """
    task = with_verifier(workshop, verifier, {"image": image})
    try:
        async with await DockerRuntime.connect() as runtime:
            assert_reward(await play(runtime, task, [ADD_UP]), 1)
            assert (await play(runtime, task, [WRONG])).reason == "failed: test_total[1], test_total[1.0]"
    finally:
        await docker.images.delete(image, force=True)
