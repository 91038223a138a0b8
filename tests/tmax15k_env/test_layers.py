"""What is lifted out of a recipe, and that the rest still means the same."""

import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tmax15k_env.errors import TmaxError
from tmax15k_env.images.layers.installs import split_installs
from tmax15k_env.images.layers.plan import Script, make_plan
from tmax15k_env.images.registry import repository_named
from tmax15k_env.tasks.recipe import Copy, Env, Recipe, Run

APT = "apt-get update && apt-get install -y jq\n"


def lifted(script):
    return [(install.kind, *install.packages) for install in split_installs(script, 8).installs]


def plan(*steps, base_env=None):
    return make_plan(Recipe(base="base", steps=steps), base_env or {})


def test_leading_installs_are_lifted_and_line_numbers_stay():
    script = (
        "#!/bin/bash\nset -e\n  apt update && apt install -y \\\n    jq bc  # tools\n"
        "  pip3 install --no-cache-dir 'numpy<2' flask\nmkdir /a\npip3 install late\n"
    )
    assert lifted(script) == [("update",), ("apt", "jq", "bc"), ("pip", "flask", "numpy<2")]
    assert split_installs(script, 8).rest == "#!/bin/bash\nset -e\n\n\n\nmkdir /a\npip3 install late\n"


@pytest.mark.parametrize(
    "line",
    [
        "apt-get install -y jq || true",
        "apt-get install -y jq && touch /done",
        "apt-get install -y jq > /tmp/log",
        "apt-get install -y $TOOLS",
        "apt-get install -y jq &",
        "apt-get install jq",
        "apt-get install -y ./own.deb",
        "apt-get install -y jq nano-",
        "apt-get install -y 'lib*'",
        "apt-get install -y jq\r",
        "apt-get update &&",
        "pip3 install numpy>=2",
        "pip3 install -r requirements.txt",
        "pip3 install -e .",
        "pip3 install own-1.0.tar.gz",
        "pip3 install --target /app six",
        "pip3 install --index-url file:///app/index six",
        "cd /app; pip3 install six",
    ],
)
def test_a_line_that_may_mean_more_stays_in_the_script_with_all_that_follows(line):
    script = f"{line}\npip3 install pytest\n"
    split = split_installs(script, 8)
    assert (split.installs, split.rest, split.is_whole) == ([], script, False)


def test_exports_reach_the_installs_and_the_rest_of_the_script():
    made = plan(Env(name="A", value="1"), Run(script=f"export TZ=UTC\n{APT}date"))
    assert dict(made.installs[1].variables) == {"A": "1", "TZ": "UTC", "DEBIAN_FRONTEND": "noninteractive"}
    assert made.own[0].run.script == "export TZ=UTC\n\ndate"


def test_installs_pass_a_copied_fixture_and_span_several_runs():
    fixture = Copy(file="a", destination="/app/a")
    made = plan(fixture, Run(script=APT), Run(script="pip install six"), Run(script="ls"), Run(script=APT))
    assert [install.kind for install in made.installs] == ["update", "apt", "pip"]
    assert [step.run.script if isinstance(step, Script) else step for step in made.own] == [
        fixture,
        "ls",
        APT,
    ]


@pytest.mark.parametrize(
    "steps",
    [
        [Copy(file="a", destination="/etc/apt/sources.list.d/own.list"), Run(script=APT)],
        [Env(name="PIP_CONSTRAINT", value="/c.txt"), Copy(file="c", destination="/c.txt"), Run(script=APT)],
        [Copy(file="c", destination="/c.txt"), Run(script=f"export PIP_CONSTRAINT=/c.txt\n{APT}")],
        [Run(script=f"{APT}apt-get remove -y jq\napt-get autoremove -y")],
        [Run(script=APT, shell=("setpriv", "--reuid=user", "sh"))],
    ],
)
def test_a_recipe_that_cannot_be_split_safely_is_built_whole(steps):
    made = plan(*steps)
    assert made.installs == []
    assert made.own[-1].run == steps[-1]


def test_env_is_expanded_as_docker_does():
    made = plan(
        Env(name="PATH", value="/own:$PATH"),
        Env(name="B", value=r"${PATH} \$PATH [$UNSET] ${UNSET:-x}"),
        Env(name="C", value=r"it's \n/a${PATH:+:$PATH}${UNSET:+:$UNSET}"),
        base_env={"PATH": "/bin"},
    )
    assert made.env == {"PATH": "/own:/bin", "B": "/own:/bin $PATH [] x", "C": r"it's \n/a:/own:/bin"}
    with pytest.raises(TmaxError, match="missing '}'"):
        plan(Env(name="A", value="${B"))


PIECES = [
    *["apt-get install -y a", "pip3 install b", "pip3 install c"] * 3,
    *["\n"] * 8,
    *[
        " && ",
        "; ",
        " || ",
        " \\\n",
        "\\\n",
        " ",
        " d",
        ' "e"',
        "'",
        "#",
        " # \\",
        "echo x",
        "cat <<E\n",
        "E",
    ],
]
RECORDERS = """
record() { shift; for word; do [ "$word" = -y ] || echo "got $word"; done | LC_ALL=C sort -u; }
apt-get() { record "$@"; }; pip3() { record "$@"; }
"""


def played(script):
    done = subprocess.run(["bash", "-c", RECORDERS + script], capture_output=True, text=True, input="")
    return done.stdout.splitlines()


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=8))
def test_bash_does_the_same_with_the_split_script(pieces):
    script = "pip3 install first" + "".join(pieces)
    split = split_installs(script, 8)
    shared = [f"got {name}" for install in split.installs for name in sorted(set(install.packages))]
    assert shared + played(split.rest) == played(script)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("localhost:5000", "localhost:5000/tmax15k"),
        ("registry.example/", "registry.example/tmax15k"),
        ("registry.example:443/team/tasks", "registry.example:443/team/tasks"),
    ],
)
def test_a_registry_or_a_repository_may_be_named(typed, meant):
    assert repository_named(typed) == meant


@pytest.mark.parametrize("typed", ["tasks", "team/tasks", "https://registry.example", "registry.example/a:1"])
def test_a_push_goes_only_to_a_host_that_was_named(typed):
    with pytest.raises(TmaxError, match="cannot push to"):
        repository_named(typed)
