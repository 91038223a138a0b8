"""Images that share a template, and those that must not."""

import asyncio
import contextlib
import os
import secrets
from dataclasses import replace

import psutil
import pytest
from contract import verifiers as v
from contract.suite import assert_reward, supervisor_of
from tmax15k_env.episode.lifecycle import Episode, play
from tmax15k_env.images.build_container import open_build_container
from tmax15k_env.sandbox.native.images.depth import Needs
from tmax15k_env.sandbox.native.images.store import StoredImage, layer_folder

SITE = "$(python3 -c 'import site; print(site.getsitepackages()[0])')"


@pytest.fixture
async def changed(docker, task):
    """Gives the task on an image with one more layer, and with another verifier if that is given."""
    async with contextlib.AsyncExitStack() as stack:

        async def change(script, test=""):
            async with open_build_container(docker, task.build.image, "none") as container:
                await container.output(script, "changing")
                image = await container.commit(f"tmax15k-test:{secrets.token_hex(6)}", {})
            stack.push_async_callback(docker.images.delete, image, force=True)
            other = replace(task, build=task.build.model_copy(update={"image": image}))
            return (
                replace(other, verifier=f"def test_it():\n    {test}\n", test_names=("test_it",))
                if test
                else other
            )

        yield change


async def template_of(runtime, task):
    async with Episode(runtime, task) as episode:
        return (await supervisor_of(episode)).ppid()


async def test_each_image_of_a_shared_template_keeps_its_own_files_and_libraries(runtime, task, changed):
    has_library = "import added; assert added.__file__.startswith('/.pristine') and added.N == 7"
    first = await changed(f"echo N = 7 > {SITE}/added.py; touch /opt/first", has_library)
    second = await changed("touch /opt/second", "import importlib.util as u; assert not u.find_spec('added')")
    assert (
        len(set(await asyncio.gather(*(template_of(runtime, each) for each in (task, first, second))))) == 1
    )
    for each, own in ((first, "first"), (second, "second")):
        async with Episode(runtime, each) as episode:
            seen = await episode.bash(
                "echo /opt/{first,second}* /.pristine/opt/{first,second}* | xargs ls 2>&-"
            )
            assert seen.text.split()[:-1] == [f"/.pristine/opt/{own}", f"/opt/{own}"]
            assert_reward(await episode.finish(), 1)


@pytest.mark.parametrize(
    "script",
    [
        f"echo 'import sys; sys.is_marked = True' > {SITE}/mark.pth",
        "echo 'import sys; sys.is_marked = True' >> $(python3 -c 'import pytest; print(pytest.__file__)')",
    ],
    ids=["start-up", "pytest"],
)
async def test_code_that_an_image_adds_to_python_runs_for_its_own_episodes_alone(runtime, changed, script):
    marked = await changed(script, "import sys; assert sys.is_marked")
    plain = await changed("touch /opt/plain", "import sys; assert not hasattr(sys, 'is_marked')")
    for each in (marked, plain, marked):
        assert_reward(await play(runtime, each), 1)
    assert await template_of(runtime, marked) != await template_of(runtime, plain)


async def test_a_new_image_plays_after_the_keeper_of_its_template_was_killed(runtime, task, changed):
    async with Episode(runtime, task):
        psutil.Process(runtime.session.keeper.pid).kill()
        assert_reward(await play(runtime, await changed("touch /opt/new"), [v.ADD_UP]), 1)


@pytest.mark.parametrize(
    ("path", "is_folder", "matters"),
    [
        ("home/user/json.py", False, False),
        ("lib/python/other.py", False, False),
        ("lib/python/jsonschema", True, False),
        ("lib/python/other/json.py", False, False),
        ("lib/python/json.py", False, True),
        ("lib/python/json", True, True),
        ("lib/python/any.pth", False, True),
        # A deletion is no folder either.
        ("lib/python", False, True),
        ("lib", False, True),
    ],
)
def test_a_layer_matters_if_it_touches_what_the_template_took(tmp_path, path, is_folder, matters):
    image = StoredImage.of("amd64", {}, [f"sha256:{digit * 64}" for digit in "123"])
    for layer in image.layers:
        os.makedirs(tmp_path / layer_folder(layer))
    (place := tmp_path / layer_folder(image.layers[1]) / path).parent.mkdir(parents=True, exist_ok=True)
    place.mkdir() if is_folder else place.touch()
    needs = Needs({"/lib/python": ["*.pth", "json", "json.*"]})
    assert needs.depth(tmp_path, image, 1) == 1 + matters
