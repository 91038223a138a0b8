"""Building, pushing and collecting images, on a real engine."""

import asyncio
import hashlib
import io
import json
import os
import secrets
import shutil
import socket
import subprocess
import tarfile
import time

import pytest
from serving.harness import Server
from task_samples import harbor, read_one, write_folder
from tmax15k_env.analysis.classify import analyse
from tmax15k_env.engine import connect
from tmax15k_env.episode.loaded_task import LoadedTask
from tmax15k_env.errors import TmaxError
from tmax15k_env.images.api import find_image, flatten, get_image
from tmax15k_env.images.build import ImageMissing, build_tasks, ensure_image
from tmax15k_env.images.build_container import open_build_container
from tmax15k_env.images.ownership import Ownership
from tmax15k_env.server.client import connected, play
from tmax15k_env.tasks.recipe import Copy, Env, Recipe, Run
from tmax15k_env.tasks.store import TaskSet
from tmax15k_env.tasks.task import Task

FROM = "ubuntu:22.04"
INSTALLS = "apt-get update && apt-get install -y python3 python3-pip\npip3 install pytest\n"
VERIFIER = """
def test_answer():
    assert open("/home/user/out.txt").read() == open("/opt/expected_answer.txt").read()
"""
# The answer is random, and the comment is in no file that setup makes.
SETUP = """# only-the-script-says-this
mkdir -p /home/user
python3 -c 'import secrets; print(secrets.token_hex(16))' > /opt/expected_answer.txt
chown 12:34 /opt/expected_answer.txt; chmod 640 /opt/expected_answer.txt
"""
# Copying or compressing a whole image takes time by the byte.
SHRINK = """cd /usr; rm -rf include share bin/x86_64-* bin/perl* lib/gcc lib/python3*/config-*
rm -rf lib/python3/dist-* /var/lib/apt /var/cache
rm -rf lib/*/{*.a,perl*,gconv,lib{icu,x265,aom,rav1e,Svt,?san,hwasan}*}"""


class Bench:
    """A task set of our own, and a builder who shares no images with other tests."""

    def __init__(self, docker, root, base):
        self.docker, self.root, self.base = docker, root, base

    def add(self, name, *steps, files=None, **recipe):
        steps = [Run(script=step) if isinstance(step, str) else step for step in steps]
        recipe = Recipe(base=FROM, steps=steps, **recipe)
        task = Task(name, "Write /home/user/out.txt.", VERIFIER, recipe, files=files or {})
        self.root.mkdir(exist_ok=True)
        TaskSet(self.root).put(task, analyse(task).meta)
        return TaskSet(self.root).get(name)

    async def build(self, *tasks, **options):
        return await build_tasks(self.docker, tasks, **{"bases": {FROM: self.base}, "jobs": 2, **options})

    async def built(self, *tasks, **options):
        results = await self.build(*tasks, **options)
        assert [(r.status, r.reason) for r in results] == [("built", "")] * len(tasks)
        return [result.build for result in results]

    async def ask(self, image, command):
        async with open_build_container(self.docker, image, "none") as shop:
            status, output = await shop.run(command)
            assert status == 0, shop.log
            return output.decode()

    async def derive(self, image, command, **config):
        name = f"tmax15k-test:{self.mark}-{secrets.token_hex(4)}"
        async with open_build_container(self.docker, image, "none") as shop:
            await shop.output(command, "deriving")
            await shop.commit(name, config)
        return name

    async def layers(self, image):
        return (await self.docker.images.inspect(image))["RootFS"]["Layers"]

    @property
    def mark(self):
        return Ownership().builder


@pytest.fixture(scope="module")
def python(base_image, tmp_path_factory):
    """The layer with Python and pytest. No test's own builder made it, so no test's `gc` can take it."""

    async def make():
        async with await connect() as docker:
            bench = Bench(docker, tmp_path_factory.mktemp("python"), base_image)
            (build,) = await bench.built(bench.add("python", INSTALLS))
            layer = (await docker.images.inspect(build.image))["Parent"]
            await docker.images.delete(build.image)
            return layer

    return asyncio.run(make())


@pytest.fixture
async def bench(docker, base_image, python, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    made = Bench(docker, tmp_path / "tasks", base_image)
    yield made
    # The shared layers stay, as every test's cache.
    ours = (*Ownership().sets(), Ownership().pulled_prefix, f"tmax15k-test:{made.mark}")
    for image in await docker.images.list():
        for tag in image["RepoTags"] or ():
            if tag.startswith(ours):
                await docker.images.delete(tag)


def edit_meta(task, **changes):
    path = task.folder / "meta.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def truth_of(task):
    with tarfile.open(fileobj=io.BytesIO(task.truth_tar)) as tar:
        return {member.name: tar.extractfile(member).read() for member in tar if member.isfile()}


async def test_truth_is_taken_out_and_the_rest_of_setup_stays(bench):
    task = bench.add("one", INSTALLS + SETUP + "echo in > /tmp/input.txt; echo x > /tmp/made_it.py")
    edit_meta(task, leftover_paths=["/tmp/made_it.py"])
    (build,) = await bench.built(task)
    with tarfile.open(fileobj=io.BytesIO(task.truth_tar)) as tar:
        (member,) = tar
    assert (member.name, member.size) == ("opt/expected_answer.txt", 33)
    assert (member.uid, member.gid, member.mode) == (12, 34, 0o640)
    assert await bench.ask(build.image, "find /opt /tmp -type f") == "/tmp/input.txt\n"
    caches = "find /root /var/cache/apt -type f \\( -name '*.deb' -o -name '*.bin' -o -path '*/.cache/*' \\)"
    assert await bench.ask(build.image, caches) == ""
    assert task.build == build


async def test_a_truth_folder_comes_out_whole_with_its_links_followed(bench):
    script = "mkdir -p /srv/t/sub; echo a > /srv/t/sub/a; ln -s sub/a /srv/t/b; ln -s .. /srv/t/sub/loop"
    task = bench.add("one", INSTALLS + script)
    edit_meta(task, truth_paths=["/srv/t"])
    (build,) = await bench.built(task)
    assert truth_of(task) == {"srv/t/b": b"a\n", "srv/t/sub/a": b"a\n"}
    assert await bench.ask(build.image, "ls -A /srv") == ""


async def test_a_mistyped_truth_path_fails_the_build(bench):
    task = bench.add("one", INSTALLS + SETUP)
    edit_meta(task, truth_paths=["/opt/expected_anwser.txt"])
    (result,) = await bench.build(task)
    assert "/opt/expected_anwser.txt" in result.reason
    assert task.build is None


@pytest.mark.parametrize("script", ["true", "chmod 600 /srv/key"])
async def test_truth_in_the_base_image_is_in_no_layer_of_ours(bench, python, script):
    base = await bench.derive(python, f"echo 42 > /srv/key; {SHRINK}", Env=["KEPT=yes"])
    task = bench.add("one", script)
    edit_meta(task, truth_paths=["/srv/key"])
    (build,) = await bench.built(task, bases={FROM: base})
    layers = await bench.layers(build.image)
    assert len(layers) == 2
    assert set(layers).isdisjoint(await bench.layers(base))
    assert await bench.ask(build.image, "ls /srv; echo $KEPT") == "yes\n"
    assert truth_of(task) == {"srv/key": b"42\n"}


async def test_tasks_share_layers_and_get_only_the_packages_that_they_ask_for(bench):
    # python3-pip brings gcc along, so this request comes to the same packages.
    same = INSTALLS.replace("python3-pip", "python3-pip gcc")
    more = INSTALLS.replace("pytest", "pytest six")
    builds = await bench.built(*(bench.add(f"t{n}", s + SETUP) for n, s in enumerate([more, same, INSTALLS])))
    larger, equal, plain = [await bench.layers(build.image) for build in builds]
    assert equal[:-1] == plain[:-1] == larger[:-2]
    has_six = "python3 -c 'import six' && echo yes || echo no"
    assert [await bench.ask(build.image, has_six) for build in builds] == ["yes\n", "no\n", "no\n"]


async def test_an_apt_package_is_added_on_top_of_the_common_layer(bench, python):
    (build,) = await bench.built(bench.add("more", INSTALLS.replace("python3-pip", "dos2unix python3-pip")))
    packages = [
        set((await bench.ask(i, "dpkg-query -Wf '${Package}\n'")).split()) for i in (build.image, python)
    ]
    assert packages[0] ^ packages[1] == {"dos2unix"}
    assert (await bench.layers(build.image))[:3] == (await bench.layers(python))[:3]


async def test_steps_mean_what_they_mean_as_shipped(bench):
    script = """
    cat > /srv/note <<EOF
  pip3 install $GREETING
EOF
    false
    cat > /srv/from_stdin
    sleep 1000 &
    pwd > /srv/where; /app/tool >> /srv/where
    """
    task = bench.add(
        "one",
        INSTALLS,
        Env(name="GREETING", value="it's $UNSET\\$5"),
        Copy(file="tool", destination="/app/tool", mode=0o755),
        Copy(file="deep/data", destination="/srv"),
        Run(script=script, workdir="/work/here"),
        "pgrep -c sleep > /srv/sleepers || true",
        files={"tool": b"#!/bin/sh\necho ran\n", "deep/data": b"data\n"},
        workdir="/srv",
    )
    (build,) = await bench.built(task)
    shown = await bench.ask(build.image, 'cat note from_stdin where data sleepers; echo "$GREETING"')
    assert shown == "  pip3 install it's $5\n/work/here\nran\ndata\n0\nit's $5\n"


async def test_apptainer_hooks_run_in_order_around_the_environment_section(bench):
    script = """
    echo 'export ORDER="$ORDER late"' > /.singularity.d/env/99-late.sh
    echo 'export ORDER="$ORDER post"' >> $APPTAINER_ENVIRONMENT
    echo 'export ORDER=early' > /.singularity.d/env/10-early.sh
    echo "[$ORDER]" > /srv/during
    """
    task = bench.add("one", INSTALLS + script, environment='export ORDER="$ORDER own"', startscript="serve &")
    (build,) = await bench.built(task)
    shown = await bench.ask(build.image, f"{build.environment}\necho $ORDER; cat /srv/during")
    assert shown == "early own post late\n[]\n"
    assert build.startup == "serve &"


NO_APT = "apt-get install -y no-such-package"
NO_PIP = "pip3 install --no-index no-such-package"


@pytest.mark.parametrize(
    ("line", "shell", "reason", "logged"),
    [
        (NO_APT, "bash", NO_APT, "Unable to locate package"),
        (f"true\n{NO_APT} && true", "sh", NO_APT, "Unable to locate package"),
        (f"{NO_PIP} >/dev/null 2>&1\nls /nowhere || true", "bash", NO_PIP, "nowhere"),
        (NO_PIP.replace("pip3", "python3 -m pip"), "bash", "package install failed", "No matching"),
        (
            f"seq 200000\n{NO_PIP.replace('pip3', 'python3 -m pip')}\nseq 200000",
            "bash",
            "install failed",
            "200000",
        ),
        ("echo last words; exit 7", "bash", "exit code 7", "last words"),
    ],
)
async def test_a_failed_install_fails_the_build_with_its_log(bench, line, shell, reason, logged):
    bad = bench.add("bad", Run(script=f"{INSTALLS}{line}\nmkdir /done", shell=(shell,)))
    failed, good = await bench.build(bad, bench.add("good", INSTALLS))
    assert (failed.status, good.status) == ("failed", "built")
    assert reason in failed.reason
    assert logged in (bad.folder / "build.log").read_text()
    assert bad.build is None


async def test_F12_shell_and_arg_mean_what_they_do_in_docker(bench, python, tmp_path):
    dockerfile = """ARG OUTER=far
FROM ubuntu:22.04
ARG SEED=1 OUTER
ENV KEPT=$SEED-kept
ARG KEPT=lost
SHELL ["/bin/bash", "-lc"]
RUN shopt -q login_shell && echo $SEED $OUTER $KEPT > /seen
"""
    recipe = read_one(
        write_folder(tmp_path / "source", a=harbor() | {"environment/Dockerfile": dockerfile})
    ).recipe
    (build,) = await bench.built(bench.add("shell", *recipe.steps), bases={FROM: python})
    assert await bench.ask(build.image, "cat /seen; echo [$SEED$OUTER] $KEPT") == "1 far 1-kept\n[] 1-kept\n"


async def test_F5_a_damaged_truth_is_refused_and_built_again(bench, python):
    task = bench.add("truth", SETUP)
    (first,) = await bench.built(task, bases={FROM: python})
    whole, truth, record = task.truth_tar, task.folder / "truth.tar", task.folder / "build.json"
    of_format_1 = first.model_copy(update={"format": 1}).model_dump_json(exclude={"truth_sha256"})
    for text in (of_format_1, record.read_text()):
        record.write_text(text)
        truth.write_bytes(whole)
        assert LoadedTask.load(task).truth
        end_of_members = len(whole.rstrip(b"\0")) // 512 * 512 + 512
        for damage in (b"", whole[:700], whole[:end_of_members], bytes(10240), None):
            truth.unlink() if damage is None else truth.write_bytes(damage)
            with pytest.raises(TmaxError, match=r"truth\.tar .*run `tmax15k build`"):
                LoadedTask.load(task)
    (second,) = await bench.built(task, bases={FROM: python})
    assert (second.image != first.image, LoadedTask.load(task).truth != whole) == (True, True)
    truth.write_bytes(whole)
    with pytest.raises(TmaxError, match="belongs to another image"):
        LoadedTask.load(task)


async def test_a_download_from_a_host_out_of_reach_fails_the_build(bench):
    # It answers as curl does when it finds no such host.
    curl = Copy(file="curl", destination="/usr/bin/curl", mode=0o755)
    download = "curl -s https://tools.invalid/install.sh | sh"
    tasks = [
        bench.add(name, INSTALLS, curl, f"{line}\ntrue", files={"curl": b"#!/bin/sh\nexit 6\n"})
        for name, line in [
            ("needs", download),
            ("allows", f"{download} || true"),
            ("local", "curl localhost"),
        ]
    ]
    assert [result.status for result in await bench.build(*tasks)] == ["failed", "built", "built"]


async def test_an_install_whose_failure_the_script_handles_is_no_failure(bench):
    (build,) = await bench.built(bench.add("one", f"{INSTALLS}{NO_PIP} || echo instead > /srv/other"))
    assert await bench.ask(build.image, "cat /srv/other") == "instead\n"


async def test_setup_that_fetches_nothing_cannot_reach_the_hosts_ports(bench):
    with socket.create_server(("127.0.0.1", 0)) as server:
        knock = f"(: > /dev/tcp/127.0.0.1/{server.getsockname()[1]}); echo $? > /srv/status"
        (build,) = await bench.built(bench.add("one", INSTALLS + knock))
    assert await bench.ask(build.image, "cat /srv/status") == "1\n"


async def test_setup_that_turns_out_to_need_the_network_gets_it(bench):
    # Nothing in the script tells that the tool, which complains as a resolver does, fetches anything.
    tool = b"#!/bin/sh\n[ $(wc -l < /proc/net/route) -gt 1 ] || echo Temporary failure in name resolution\n"
    copy = Copy(file="tool", destination="/app/tool", mode=0o755)
    (build,) = await bench.built(
        bench.add("one", INSTALLS, copy, "/app/tool | tee /srv/said", files={"tool": tool})
    )
    assert await bench.ask(build.image, "cat /srv/said") == ""


async def test_pytest_is_added_where_the_recipe_leaves_it_out(bench):
    (build,) = await bench.built(bench.add("one", INSTALLS.replace("pip3 install pytest", SETUP)))
    assert await bench.ask(build.image, "python3 -c 'import pytest; print(pytest.__name__)'") == "pytest\n"


async def test_the_v2_layer_is_shared_and_can_be_replaced(bench, python):
    large = Run(script=f"echo large {bench.mark} > /srv/layer", shared_base=True)
    tasks = [bench.add(name, large, f"touch /srv/{name}") for name in "ab"]
    first, second = await bench.built(*tasks, bases={FROM: python})
    assert (await bench.layers(first.image))[:-1] == (await bench.layers(second.image))[:-1]
    assert await bench.ask(first.image, "cat /srv/layer") == f"large {bench.mark}\n"
    shared = (await bench.docker.images.inspect(first.image))["Parent"]
    await bench.docker.images.delete((await get_image(bench.docker, shared)).tags[0])

    slim = await bench.derive(python, "echo slim > /srv/layer")
    (build,) = await bench.built(tasks[0], bases={FROM: python, "base_install.sh": slim})
    assert await bench.ask(build.image, "cat /srv/layer; ls /srv") == "slim\na\nlayer\n"


async def test_only_what_has_changed_or_gone_is_built_again(bench):
    tasks = [bench.add(name, f"{INSTALLS}{SETUP}touch /srv/extra") for name in ("same", "edited", "gone")]
    await bench.built(*tasks)
    edit_meta(tasks[1], leftover_paths=["/srv/extra"])
    await bench.docker.images.delete(tasks[2].build.image)
    for task in tasks[1:]:
        with pytest.raises(ImageMissing, match="tmax15k build"):
            await ensure_image(bench.docker, task)
    assert [result.status for result in await bench.build(*tasks)] == ["up to date", "built", "built"]
    assert await bench.ask(tasks[1].build.image, "ls /srv") == ""


async def test_builds_on_first_use_at_the_same_time_agree_on_one_image(bench):
    task = bench.add("one", INSTALLS + SETUP + "sha256sum < /opt/expected_answer.txt > /srv/sum")
    uses = (ensure_image(bench.docker, task, build=True, bases={FROM: bench.base}) for _ in range(3))
    assert set(await asyncio.gather(*uses)) == {task.build}
    answer = truth_of(task)["opt/expected_answer.txt"]
    assert hashlib.sha256(answer).hexdigest() in await bench.ask(task.build.image, "cat /srv/sum")


async def test_the_command_reports_each_task_and_exits_1_on_a_failure(bench, tmax15k):
    bench.add("good", INSTALLS)
    bench.add("bad", INSTALLS + "printf 'oops \\033[2J'; exit 3")
    done = tmax15k("build", "--tasks", bench.root, "--base", f"{FROM}={bench.base}", "--json")
    assert done.returncode == 1
    assert {row["task"]: row["status"] for row in json.loads(done.stdout)["tasks"]} == {
        "bad": "failed",
        "good": "built",
    }
    assert "oops" in done.stderr
    assert "\033" not in done.stderr


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--base", "no-equals"], "FROM=IMAGE"),
        (["--push", "team/tasks"], "cannot push to"),
        (["--network", "nowhere"], "no network 'nowhere'"),
        (["unknown"], "no task 'unknown'"),
    ],
)
async def test_bad_input_gets_one_message(bench, tmax15k, words, cause):
    bench.add("one", INSTALLS)
    done = tmax15k("build", "--tasks", bench.root, *words)
    assert done.returncode == 2
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


@pytest.fixture
def registry(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    config = {
        "version": "0.1",
        "storage": {"filesystem": {"rootdirectory": str(tmp_path / "registry")}},
        "http": {"addr": f"127.0.0.1:{port}"},
    }
    (tmp_path / "registry.yml").write_text(json.dumps(config))
    quiet = subprocess.DEVNULL
    server = subprocess.Popen(
        ["docker-registry", "serve", tmp_path / "registry.yml"], stdout=quiet, stderr=quiet
    )
    while server.poll() is None:
        with socket.socket() as client:
            if client.connect_ex(("127.0.0.1", port)) == 0:
                break
        time.sleep(0.05)
    yield f"127.0.0.1:{port}"
    server.terminate()
    server.wait()


async def test_a_pushed_task_runs_by_digest_and_holds_no_truth_or_script(
    bench, python, registry, tmax15k, tmp_path
):
    async with open_build_container(bench.docker, python, "none") as shop:
        await shop.output(SHRINK, "shrinking")
        small = f"tmax15k-test:{bench.mark}-small"
        await bench.docker.images.tag(await flatten(bench.docker, shop.id), small)
    task = bench.add("one", SETUP + "echo the-agent-may-see-this > /srv/input")
    (build,) = await bench.built(task, bases={FROM: small}, push=registry)
    assert build.digest.startswith(f"{registry}/tmax15k@sha256:")
    answer = truth_of(task)["opt/expected_answer.txt"].strip().decode()
    # Layers are compressed, and the manifest and the configuration are not.
    search = f"zcat -f */*/data | grep -aoF -e {answer} -e only-the-script-says -e the-agent-may-see-this"
    blobs = tmp_path / "registry/docker/registry/v2/blobs/sha256"
    assert subprocess.check_output(search, shell=True, cwd=blobs) == b"the-agent-may-see-this\n"

    for command in ("validate", "index"):
        assert tmax15k(command, "--tasks", bench.root).returncode == 0
    await bench.docker.images.delete(build.image)
    assert await find_image(bench.docker, build.image) is None
    # With a store of its own, the native runtime must pull too.
    for runtime in ("native", "docker"):
        with Server(bench.root, "--runtime", runtime, TMAX15K_STORE=str(tmp_path / "store")) as server:
            async with connected(server.url) as environment:
                assert (await play(environment, "one", [f"echo {answer} > /home/user/out.txt"])).reward == 1

    shutil.rmtree(bench.root)
    assert build.image in collected(tmax15k, tmp_path)
    assert await find_image(bench.docker, build.image) is None


def collected(tmax15k, folder, *words):
    done = tmax15k(
        "gc", "--json", *words, cwd=folder, env=os.environ | {"TMAX15K_STORE": str(folder / "store")}
    )
    assert done.returncode == 0, done.stderr
    return set(json.loads(done.stdout)["removed"])


async def test_gc_frees_only_our_images_that_no_task_set_needs(bench, python, tmax15k, tmp_path):
    def add(name):
        return bench.add(name, Run(script=f"echo {bench.mark} > /srv/{name}", shared_base=True), SETUP)

    kept, dropped, built_on = tasks = [add(name) for name in ("kept", "dropped", "built-on")]
    images = [build.image for build in await bench.built(*tasks, bases={FROM: python})]
    layers = [(await bench.docker.images.inspect(image))["Parent"] for image in images]
    persons = await bench.derive(images[2], "touch /srv/mine")
    assert collected(tmax15k, tmp_path) == set()

    for task in (dropped, built_on):
        TaskSet(bench.root).remove(task.id)
    assert collected(tmax15k, tmp_path, "--dry-run") == {images[1], layers[1]}
    assert await find_image(bench.docker, images[1])
    assert collected(tmax15k, tmp_path) == {images[1], layers[1]}
    assert [bool(await find_image(bench.docker, image)) for image in images + layers] == [
        True,
        False,
        True,
    ] * 2
    await ensure_image(bench.docker, kept)

    await bench.docker.images.delete(persons)
    moved = bench.root.rename(tmp_path / "moved")
    assert collected(tmax15k, tmp_path, "--tasks", moved) == {images[2], layers[2]}
    shutil.rmtree(moved)
    assert collected(tmax15k, tmp_path) == {images[0], layers[0]}
    assert await find_image(bench.docker, python)


async def test_gc_does_not_run_beside_a_build(bench, tmax15k):
    with Ownership().in_use():
        done = tmax15k("gc", "--dry-run")
    assert done.returncode == 2
    assert "a build" in done.stderr
