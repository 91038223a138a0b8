"""What a native sandbox allows, read from inside, beside a default Docker container."""

import json
import os
from dataclasses import replace
from pathlib import Path

import psutil
from contract.suite import assert_reward, supervisor_of
from contract.workshop import with_verifier
from tmax15k_env.episode.lifecycle import Episode, play
from tmax15k_env.guest.protocol import PRISTINE
from tmax15k_env.images.build_container import open_build_container

SURVEY = Path(__file__).with_name("survey.py").read_text()
RESTRICTIONS = {"ro", "nosuid", "nodev", "noexec"}


async def survey_of_docker(docker, image):
    config = {"Image": image, "Cmd": ["python3", "-c", SURVEY], "HostConfig": {"NetworkMode": "none"}}
    container = await docker.containers.run(config)
    try:
        await container.wait()
        return json.loads("".join(await container.log(stdout=True)))
    finally:
        await container.delete(force=True)


async def test_nothing_is_looser_than_in_a_default_container(runtime, docker, workshop):
    theirs = await survey_of_docker(docker, workshop.build.image)
    async with Episode(runtime, workshop) as episode:
        # As of Docker, standard output alone: a probe's child may crash aloud.
        step = await episode.bash(f"python3 - 2>/dev/null <<'EOF'\n{SURVEY}\nEOF", keep=1 << 20)
    ours = json.loads(step.result["head"])

    assert ours["seccomp"] == theirs["seccomp"] == 2
    assert {
        name: mask & ~theirs["capabilities"][name] for name, mask in ours["capabilities"].items()
    } == dict.fromkeys(theirs["capabilities"], 0)
    for kind in ("refused", "refused namespaces", "refused personalities"):
        assert theirs[kind]
        assert set(theirs[kind]) - set(ours[kind]) == set(), kind
    assert len(ours["refused"]) < 250, "the survey must see calls that are allowed"
    assert set(ours["families"]) <= set(theirs["families"])
    assert set(ours["devices"]) <= set(theirs["devices"])
    assert not ours["opens a new device"]

    # Docker's files in /etc are the host's. Ours are plain files, and unused cgroups are not mounted.
    for path, (_, options) in theirs["mounts"].items():
        if path in ours["mounts"]:
            assert RESTRICTIONS & set(options) <= set(ours["mounts"][path][1]), path
        else:
            assert path.startswith(("/etc/", "/sys/fs/cgroup/")), f"{path} is not covered"
    for path in ours["mounts"].keys() - theirs["mounts"].keys():
        kind, options = ours["mounts"][path]
        assert "ro" in options or (kind.endswith("tmpfs") and path.startswith(("/dev/", "/proc/"))), path


async def test_no_process_is_the_machines_root(runtime, workshop):
    async with Episode(runtime, workshop) as episode:
        supervisor = await supervisor_of(episode)
        template = supervisor.parent()
        assert {each.uids().effective for each in (supervisor, template, *supervisor.children())} - {0} == {
            psutil.Process(runtime.session.keeper.pid).uids().effective
        }
        assert 0 not in (*supervisor.uids(), *template.uids())


async def test_an_images_own_code_in_the_template_reaches_nothing_of_the_machine(runtime, docker, workshop):
    # The template's /dev is where its own episodes' folders are.
    code = f"""
import ctypes, os
if os.path.isdir("/dev/layers"):
    remount = ctypes.CDLL(None).mount(None, b"/dev/layers/1", None, 4096 | 32, None)
    seen = [name for name in os.listdir("/proc") if name.isdigit()]
    os.environ["SEEN"] = repr((remount, seen, os.path.exists({os.getcwd()!r} + "/run")))
    import builtins; builtins.seen_by_template = os.environ["SEEN"]
"""
    async with open_build_container(docker, workshop.build.image, "none") as container:
        path = "$(python3 -c 'import sitecustomize as s; print(s.__file__)' || ls -d /usr/lib/python3.*)"
        await container.output(f"cat >> {path} <<'END'\n{code}\nEND", "planting")
        image = await container.commit(f"tmax15k-test:{os.getpid()}", {})
    try:
        task = replace(workshop, build=workshop.build.model_copy(update={"image": image}))
        verifier = "def test_confined():\n    assert seen_by_template == repr((-1, ['1'], False))"
        assert_reward(await play(runtime, with_verifier(task, verifier)), 1)
    finally:
        await docker.images.delete(image, force=True)


async def test_the_files_are_the_engines(runtime, docker, workshop):
    """Owners, modes, times, links and deletions survive the way into the store."""
    listing = (
        "find app bin etc home opt root tmp usr var ! -path 'etc/host*' ! -name mtab ! -name resolv.conf "
        "\\( -type d -printf '%p %U %G %m\\n' -o -printf '%p %y %U %G %m %s %Ts %l\\n' \\) | sort"
    )
    async with open_build_container(docker, workshop.build.image, "none") as container:
        await container.output(
            "rm -r /app/batch /usr/bin/sum; mkdir /app/batch; touch /app/batch/new;"
            "ln /app/numbers.txt /app/twin;"
            "chown user:user /app/twin; chmod 4751 /app/twin; mkfifo /app/pipe; touch $'/app/\\xff'",
            "changing",
        )
        image = await container.commit(f"tmax15k-test:{os.getpid()}-files", {})
    try:
        async with open_build_container(docker, image, "none") as container:
            theirs = await container.output(f"cd /; {listing}", "listing")
        task = replace(workshop, build=workshop.build.model_copy(update={"image": image}))
        async with Episode(runtime, task) as episode:
            ours = (await episode.bash(f"cd {PRISTINE}; {listing}", keep=1 << 24)).result["head"]
            assert set(ours.splitlines()) ^ set(theirs.decode(errors="replace").splitlines()) == set()
            assert "app/twin f 1000 1000 4751" in ours
            assert (await episode.bash("ls /app/batch; ls /usr/bin/sum 2>&-")).result["head"] == "new\n"
    finally:
        await docker.images.delete(image, force=True)


async def test_random_state_does_not_repeat_between_episodes(runtime, workshop):
    async def drawn(expression):
        task = with_verifier(workshop, f"import random\ndef test_shows():\n    assert False, {expression}")
        return {(await play(runtime, task)).tests[0].message for _ in range(2)}

    assert len(await drawn("random.random()")) == 2
    assert len(await drawn("hash('a')")) == 2
