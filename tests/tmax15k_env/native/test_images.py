"""Where the native runtime's images come from, and `gc`."""

import asyncio
import gzip
import hashlib
import io
import json
import os
import secrets
import shutil
import tarfile

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from serving.harness import SOLVE, Server, copy_of
from tmax15k_env import TmaxError, read_records
from tmax15k_env.images.api import import_root
from tmax15k_env.index import index_tasks
from tmax15k_env.sandbox.native.errors import UnfitImage
from tmax15k_env.sandbox.native.images import engine
from tmax15k_env.sandbox.native.images.supply import Supply
from tmax15k_env.sandbox.native.session import Session
from tmax15k_env.server.client import connected, play
from tmax15k_env.tasks.store import TaskSet

pytestmark = pytest.mark.slow


def tar_of(*members):
    """Each member is a name and its bytes, or a name and where it links to."""
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as tar:
        for name, content in members:
            member = tarfile.TarInfo(name)
            if isinstance(content, str):
                member.type, member.linkname, content = tarfile.SYMTYPE, content, b""
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    return archive.getvalue()


def digest(data):
    return f"sha256:{hashlib.sha256(data).hexdigest()}"


@pytest.fixture
async def session(tmp_path, monkeypatch):
    """On an empty store."""
    monkeypatch.setenv("TMAX15K_STORE", str(tmp_path / "store"))
    opened = await Session.open()
    yield opened
    await opened.keeper.remove("layers")
    await opened.close()


@pytest.fixture
async def registry(tmp_path):
    """The distribution protocol on loopback, behind a token. Gives its address and its content by digest."""
    content = {}

    async def token(request):
        return web.json_response(
            {"token": "granted" if request.query["scope"] == "repository:t:pull" else ""}
        )

    async def item(request):
        if request.headers.get("Authorization") != "Bearer granted":
            challenge = f'Bearer realm="{request.url.origin()}/token",scope="repository:t:pull"'
            return web.Response(status=401, headers={"WWW-Authenticate": challenge})
        found = content.get(request.match_info["digest"])
        return web.Response(status=404 if found is None else 200, body=found)

    application = web.Application()
    application.add_routes([web.get("/token", token), web.get("/v2/t/{kind}/{digest}", item)])
    async with TestServer(application, host="127.0.0.1") as server:
        yield f"127.0.0.1:{server.port}/t", content


def publish(registry, layer, claimed=None):
    address, content = registry
    blob = gzip.compress(layer)
    config = json.dumps(
        {"architecture": "amd64", "rootfs": {"diff_ids": [claimed or digest(layer)]}}
    ).encode()
    manifest = json.dumps(
        {"config": {"digest": digest(config)}, "layers": [{"digest": digest(blob)}]}
    ).encode()
    content.update({digest(each): each for each in (blob, config, manifest)})
    return digest(config), f"{address}@{digest(manifest)}"


async def test_a_layer_cannot_write_outside_its_folder(session, registry, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    outside.chmod(0o777)
    inside = [(f"{outside}/kept", b""), ("link", str(outside)), ("link/through", b"x"), ("../../up", b"y")]
    image = await Supply(session, None).image(*publish(registry, tar_of(*inside)))
    folder = session.store.root / image.layer_folders[0]
    assert os.listdir(outside) == []
    assert (folder / str(outside).lstrip("/") / "through").read_text() + (folder / "up").read_text() == "xy"


async def test_what_a_registry_gives_is_checked(session, registry):
    supply, other = Supply(session, None), digest(b"another task's layer")
    with pytest.raises(UnfitImage, match="damaged"):
        await supply.image(*publish(registry, tar_of(("a", b"1")), claimed=other))
    assert not session.store.has_layer(other)
    image_id, reference = publish(registry, tar_of(("a", b"2")))
    registry[1][reference.partition("@")[2]] += b" "
    with pytest.raises(TmaxError, match="something else"):
        await supply.image(image_id, reference)
    registry[1].clear()
    with pytest.raises(TmaxError, match=r"cannot pull.*404"):
        await supply.image(image_id, reference)


async def test_an_engine_whose_folders_are_closed_gives_its_layers_by_save(session, docker, monkeypatch):
    monkeypatch.setattr(engine, "_has_plain_folders", lambda _: False)
    image_id = await import_root(docker, io.BytesIO(tar_of((name := secrets.token_hex(4), b"saved"))))
    try:
        image = await Supply(session, None).image(image_id, None)
    finally:
        await docker.images.delete(image_id, force=True)
    assert (session.store.root / image.layer_folders[0] / name).read_text() == "saved"


async def test_an_export_is_served_with_no_engine_and_gc_follows_it(tasks, tmax15k, tmp_path):
    copy, out = copy_of(tasks, tmp_path), tmp_path / "export"
    refused = tmax15k("export", "--tasks", copy, "--out", out)
    assert (refused.returncode, out.exists()) == (2, False)
    assert "such as unbuilt, are not built" in refused.stderr
    shutil.rmtree(copy / "unbuilt")
    index_tasks(TaskSet(copy))
    done = tmax15k("export", "--tasks", copy, "--out", out, "--json")
    assert done.returncode == 0, done.stderr
    assert sorted(os.listdir(out)) == ["export.json", "layers-000.bin", "tasks.tar"]
    images = json.loads((out / "export.json").read_text())["images"].values()
    assert json.loads(done.stdout)["layers"] <= max(len(each["layers"]) for each in images) + 1
    shutil.rmtree(copy)

    node = {
        "DOCKER_HOST": f"unix://{tmp_path}/none.sock",
        "TMAX15K_STORE": str(tmp_path / "store"),
        "XDG_STATE_HOME": str(tmp_path / "state"),
        "TMAX15K_RUNTIME": "",
    }

    def gc():
        done = tmax15k("gc", "--json", env=os.environ | node, cwd=tmp_path)
        return json.loads(done.stdout)["store"] if done.stdout else done.stderr

    with await asyncio.to_thread(Server, out, **node) as server:
        async with connected(server.url) as environment:
            rewards = [(await play(environment, "adder", work)).reward for work in ([SOLVE], [])]
        assert rewards == [1, 0]
        assert "episodes are running" in gc()
    assert len(list(read_records(out / "_episodes"))) == 2
    assert gc() == {"images": 0, "layers": 0, "exports": 0}
    (out / "tasks.tar").write_bytes(b"cut")
    shutil.rmtree(tmp_path / "store/task-sets-1")
    assert "damaged or cut short" in tmax15k("doctor", "--tasks", out, env=os.environ | node).stderr
    assert gc()["layers"] > 1
    for kind in ("images", "layers", "running"):
        assert os.listdir(tmp_path / "store/native-1/files" / kind) == []
