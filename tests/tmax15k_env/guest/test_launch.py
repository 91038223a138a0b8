"""Which of the verifier's children are its own instruments, and what each is given."""

import os
import shlex
from pathlib import Path

import pytest
from tmax15k_env.guest.findings import GuardFired
from tmax15k_env.guest.spawn.commands import commands_of
from tmax15k_env.guest.spawn.launch import Launch, trusted_environment
from tmax15k_env.guest.spawn.launch_path import LaunchPath
from tmax15k_env.guest.spawn.oracle_needs import check_oracles


@pytest.fixture
def launch(world):
    made = Launch(world.plan, world.view, world.findings, "/tests", "/usr/bin")

    def prepare(command, has_input=False):
        made.prepare(shlex.split(world.full(command)), has_input)
        return made

    yield prepare
    for descriptor in made.descriptors:
        os.close(descriptor)


@pytest.mark.parametrize(
    ("command", "is_instrument"),
    [
        ("cmp @/out.txt @/truth.txt", True),
        ("/usr/bin/sort @/data.csv", True),
        ("@/oracle x", True),
        ("sh @/reference", True),
        ("awk '{ print $2 }' @/data.csv", True),
        ("sqlite3 @/db 'select 1'", True),
        ("""python3 -c 'print(open("@/truth.txt").read())'""", True),
        ("sh -c 'cat @/data.csv | @/oracle | diff - @/out.txt'", True),
        ("""sh -c "tr ';' , < @/data.csv | sort" """, True),
        ("@/program @/data.csv", False),
        ("@/cmp @/out.txt @/truth.txt", False),
        ("ps aux", False),
        ("awk -f @/filter.awk @/data.csv", False),
        ("sh -c 'sqlite3 @/db < @/out.txt'", False),
        ("python3 @/program", False),
        ("python3 -c 'print(1)'", False),
        ("""python3 -c 'import solution; solution.run("@/data.csv")'""", False),
        ("""python3 -c 'import pickle; open("@/truth.txt")'""", False),
        ("sh -c '@/program | diff - @/truth.txt'", False),
        ("sh -c 'cat @/truth.txt # then\n@/program'", False),
        ("sh -c 'cat $(cat @/out.txt)'", False),
        ("sh -c 'echo only builtins'", False),
    ],
)
def test_what_is_an_instrument(launch, world, command, is_instrument):
    made = launch(command)
    assert made.trusted == is_instrument
    assert (made.executable or "").startswith((world.image, "/proc/self/fd/")) == is_instrument


def test_a_program_that_the_verifier_read_from_the_agents_file_is_the_agents(launch, world):
    assert not launch(f"awk '{world.read('@/filter.awk')}' @/data.csv").trusted


@pytest.mark.parametrize(
    ("command", "place", "content"),
    [
        ("cat @/truth.txt", "/proc/self/fd/", "42"),
        ("cat @/data.csv", "IMAGE", "1,2"),
        ("cat @/out.txt", "@/out.txt", "41"),
        ("cmp @/truth.txt @/out.txt", "/proc/self/fd/", "41"),
        ("@/program @/data.csv", "@/data.csv", "changed"),
        ("sed -i s/1/2/ @/data.csv", "@/data.csv", "changed"),
    ],
)
def test_where_a_childs_last_argument_leads(launch, world, command, place, content):
    world.write("@/data.csv", "changed")
    given = launch(command).argv[-1]
    assert given.startswith(world.full(place.replace("IMAGE", world.image)))
    assert Path(given).read_text() == content


@pytest.mark.parametrize("command", ["@/program ", "@/program --input=", "@/oracle "])
def test_a_sample_comes_under_a_name_that_tells_no_label(launch, world, command):
    made = launch(f"{command}@/corpus/evil/1.txt")
    alias = made.argv[-1].removeprefix("--input=")
    assert (Path(alias).read_text(), Path(alias).suffix, Path(alias).stem.isdigit()) == (
        "attack",
        ".txt",
        True,
    )
    assert "evil" not in alias
    assert made.renamed[alias] == world.full("@/corpus/evil/1.txt")


@pytest.mark.parametrize(
    ("command", "exposures"),
    [
        ("cmp @/out.txt @/truth.txt", []),
        ("@/program @/corpus/evil/1.txt", []),
        ("diff -r @/answers @/logs", ["truth-on-disk"]),
        ("sh -c '@/oracle | @/program'", ["oracle-on-disk"]),
    ],
)
def test_what_a_child_exposes(launch, world, command, exposures):
    launch(command)
    assert world.findings.exposures == exposures


@pytest.mark.parametrize("command", ["@/program", "sh @/program"])
def test_a_copy_of_a_withdrawn_oracle_is_refused(launch, world, command):
    world.write("@/program", Path(world.full("@/reference")).read_text())
    with pytest.raises(GuardFired, match="a copy of the oracle"):
        launch(command)


def test_an_instrument_takes_no_loader_or_interpreter_settings_from_the_agent(world):
    given = dict.fromkeys(("LD_PRELOAD", "PYTHONPATH", "BASH_ENV", "ENV", "HOME", "PATH", "LANG"), "/agent")
    kept = trusted_environment(given, "")
    assert [name for name, value in kept.items() if value == "/agent"] == ["LANG"]
    assert kept["PATH"].startswith(world.image)


@pytest.mark.parametrize(
    ("built", "live", "plan", "outcome"),
    [
        ("real", "real", {}, "passes"),
        ("real", "fake", {}, "refused"),
        (None, "fake", {}, "refused"),
        ("real", "fake", {"own_programs": ["probe"]}, "passes"),
        ("real", "fake", {"network": True}, "agent-tools"),
    ],
)
def test_a_tool_that_must_run_in_the_agents_world(world, monkeypatch, built, live, plan, outcome):
    monkeypatch.setenv("PATH", world.full("@/bin"))
    world.write("@/bin/probe", live)
    if built:
        world.write(f"{world.image}@/bin/probe", built)
    guard = LaunchPath(world.plan | plan, world.view, world.findings, [])
    try:
        guard.check_tools(commands_of(["sh", "-c", "true | probe"], "/"), os.environ["PATH"])
    except GuardFired:
        assert outcome == "refused"
    else:
        assert (world.findings.exposures or ["passes"]) == [outcome]


@pytest.mark.parametrize(
    ("line", "exposures", "programs"),
    [
        ("cat @/data.csv", [], []),
        ("/usr/bin/sort", [], ["/usr/bin/sort"]),
        (". @/settings.ini", ["oracle-uses-agent-file"], []),
    ],
)
def test_what_an_oracle_rests_on(world, line, exposures, programs):
    world.write(f"{world.image}@/reference", world.full(f"#!/bin/sh\n{line}"))
    assert check_oracles(world.plan | {"stops_agent": True}, world.view, world.findings) == programs
    assert world.findings.exposures == exposures
