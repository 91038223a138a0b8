"""Divides a recipe into what tasks can share and what is the task's own."""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from e2b_dockerfile_utils import ShellLex

from tmax15k_env.errors import TmaxError
from tmax15k_env.images.layers.installs import Install, split_installs
from tmax15k_env.tasks.recipe import Copy, Env, Recipe, Run

MAX_INSTALLS = 8
# A file copied here may change what an install does, or be overwritten by it.
SYSTEM_FOLDERS = re.compile(r"/(bin|etc|lib\w*|root|run|sbin|usr|var)(/|$)")
# Shared layers do not record which packages were asked for and which only came along.
READS_APT_MARKS = re.compile(r"auto-?(remove|purge)|apt-mark")
# In a recipe a backslash escapes a dollar sign, and nothing else.
PLAIN_BACKSLASH = re.compile(r"\\(?!\$)")
ALWAYS = {"DEBIAN_FRONTEND": "noninteractive"}


@dataclass(frozen=True)
class Script:
    """A `Run`, with the variables that it sees beyond the base image's."""

    run: Run
    variables: Mapping[str, str]


@dataclass
class Plan:
    shared_base: Script | None = None
    installs: list[Install] = field(default_factory=list)
    own: list[Copy | Script] = field(default_factory=list)
    env: dict[str, str] = field(default_factory=dict)
    """What the recipe sets in the image."""

    def drop_shared_base(self) -> None:
        """For a base image that stands in for that layer."""
        self.shared_base = None
        self.own = [step for step in self.own if not (isinstance(step, Script) and step.run.shared_base)]


def make_plan(recipe: Recipe, base_env: Mapping[str, str]) -> Plan:
    plan = Plan()
    can_lift = True
    variables: dict[str, str] = {}
    reads_marks = READS_APT_MARKS.search(recipe.own_script)
    for step in recipe.steps:
        if isinstance(step, Env):
            variables[step.name] = _expand(step.value, {**base_env, **variables})
            if step.kind == "env":
                plan.env[step.name] = variables[step.name]
            continue
        if isinstance(step, Copy):
            can_lift &= not _affects_installs(step.destination, variables)
            plan.own.append(step)
            continue
        script = Script(step, ALWAYS | variables)
        if can_lift and step.shared_base and not plan.installs and not plan.shared_base:
            plan.shared_base = script
        elif can_lift and is_plain_shell(step.shell) and not reads_marks:
            can_lift = _lift(script, plan)
        else:
            can_lift = False
            plan.own.append(script)
    return plan


def is_plain_shell(shell: tuple[str, ...]) -> bool:
    """sh or bash as root, rather than another interpreter or a change of user."""
    return posixpath.basename(shell[0]) in ("sh", "bash", "dash") and all(
        re.fullmatch(r"-[euxo]+|pipefail", word) for word in shell[1:]
    )


def _lift(script: Script, plan: Plan) -> bool:
    """Whether the script was nothing but installs."""
    split = split_installs(script.run.script, MAX_INSTALLS - len(plan.installs))
    copied = [step.destination for step in plan.own if isinstance(step, Copy)]
    if any(_affects_installs(path, dict(i.variables)) for i in split.installs for path in copied):
        plan.own.append(script)
        return False
    for install in split.installs:
        variables = {**script.variables, **dict(install.variables)}
        plan.installs.append(replace(install, variables=tuple(sorted(variables.items()))))
    if not split.is_whole:
        plan.own.append(replace(script, run=script.run.model_copy(update={"script": split.rest})))
    return split.is_whole


def _affects_installs(destination: str, env: Mapping[str, str]) -> bool:
    """Variables such as PIP_CONSTRAINT and PATH bring other places into play."""
    named = (path.rstrip("/") for value in env.values() for path in value.split(":") if path.startswith("/"))
    return bool(SYSTEM_FOLDERS.match(destination)) or any(
        f"{destination}/".startswith(f"{p}/") for p in named
    )


def _expand(value: str, known: Mapping[str, str]) -> str:
    lexer = ShellLex("\\", skip_process_quotes=True, env=known, skip_unset_env=False)
    try:
        return lexer.process_word(PLAIN_BACKSLASH.sub(r"\\\\", value))
    except ValueError as error:
        raise TmaxError(f"a variable of the recipe is invalid: {error}") from error
