"""The task's own layer: setup, then stripping, in one container that is committed once.

Truth and setup scripts are in no layer because no layer is made while they are on disk.
"""

import base64
import io
import itertools
import json
import posixpath
import shlex
import stat
import tarfile
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, Literal

from aiodocker import Docker

from tmax15k_env.analysis.classify import confirm, probe
from tmax15k_env.analysis.image_facts import HEAD_BYTES, Entry, ImageFacts
from tmax15k_env.images import names
from tmax15k_env.images.api import Image, flatten
from tmax15k_env.images.archives import add_file
from tmax15k_env.images.build_container import (
    SCRATCH,
    BuildContainer,
    BuildFailed,
    open_build_container,
    with_variables,
)
from tmax15k_env.images.layers.cache import STALE_LISTS
from tmax15k_env.images.layers.plan import ALWAYS, Plan, Script
from tmax15k_env.images.offline import UNRESOLVED
from tmax15k_env.images.scripts import HOOKS, may_fetch, run_script
from tmax15k_env.tasks.model import Build
from tmax15k_env.tasks.recipe import Copy, Recipe, Run
from tmax15k_env.tasks.store import StoredTask

# A sandbox mounts the image's layers a second time, and their names must fit in one page of options.
MAX_DEPTH = 25
STAMP = f"{SCRATCH}/stamp"
INSIDE = f"{SCRATCH}/tmax15k_inside.py"
STARTSCRIPT = "/.singularity.d/startscript"
NOT_FOUND = 127
# For a script that installs later on, from a shared layer's package lists that have since grown old.
UPDATE = "apt-get update"
# For a recipe that leaves it to `test.sh` to install what the verifier runs on.
INSTALL_PYTEST = """
python3 -m pip install --no-cache-dir --break-system-packages pytest ||
python3 -m pip install --no-cache-dir pytest ||
{ apt-get update && apt-get install -y --no-install-recommends python3 python3-pytest; }
"""
KINDS: dict[int, Literal["file", "folder", "link"]] = {
    stat.S_IFREG: "file",
    stat.S_IFDIR: "folder",
    stat.S_IFLNK: "link",
}


class LacksPytest(BuildFailed):
    pass


@dataclass(frozen=True)
class TaskImage:
    """What it takes to build one."""

    docker: Docker
    task: StoredTask
    plan: Plan
    base_name: str
    base: Image
    parent: Image
    """The top shared layer."""
    network: str
    name: str
    tools: str
    """The digest of the operator's tools, which `parent` holds."""

    async def build(self) -> tuple[Build, bytes]:
        """The record, and the truth as a tar."""
        steps = list(self.plan.own)
        # On the host's network, setup would meet the host's services and those of another task's setup.
        offline = self.network == "host" and not any(
            isinstance(step, Script) and may_fetch(step.run.script) for step in steps
        )
        update, add_pytest = (Script(Run(script=s), ALWAYS | self.plan.env) for s in (UPDATE, INSTALL_PYTEST))
        while True:
            try:
                return await self._build(steps, offline)
            except BuildFailed as failure:
                if offline and UNRESOLVED.search(failure.log):
                    offline = False
                elif isinstance(failure, LacksPytest) and add_pytest not in steps:
                    steps, offline = [*steps, add_pytest], False
                elif self.plan.installs and STALE_LISTS.search(failure.log) and update not in steps:
                    steps = [update, *steps]
                else:
                    raise

    async def _build(self, steps: Sequence[Copy | Script], offline: bool) -> tuple[Build, bytes]:
        recipe = self.task.recipe
        network = "none" if offline else self.network
        turn = "host-network" if network == "host" else ""
        async with open_build_container(self.docker, self.parent.id, network, turn=turn) as container:
            inherited = await self._start(container)
            await self._set_up(container, steps)
            if offline and UNRESOLVED.search(container.log):
                raise BuildFailed("setup needs the network", container.log)
            meta = self.task.update_meta(confirm(self.task, await self._facts(container)))
            fingerprint = self.task.image_fingerprint
            request = {"truth": meta.truth_paths, "leftovers": meta.leftover_paths}
            line, _, truth = (await self._ask(container, "strip", request)).partition(b"\n")
            report = json.loads(line)
            if report["absent"]:
                raise BuildFailed(
                    f"truth_paths in meta.json names {report['absent'][0]}, which setup did not make"
                )
            is_below = report["in_lower_layer"] or inherited & {*meta.truth_paths, *meta.leftover_paths}
            image = await self._commit(container, bool(is_below) or self.parent.depth >= MAX_DEPTH)
        build = Build(
            fingerprint=fingerprint,
            image=image,
            base=self.base_name,
            startup=recipe.startscript or (f"sh {STARTSCRIPT}" if STARTSCRIPT in report["hooks"] else ""),
            environment=_environment(recipe, [hook for hook in report["hooks"] if hook != STARTSCRIPT]),
        )
        return build, truth

    async def _start(self, container: BuildContainer) -> set[str]:
        """Returns the paths to be stripped that hold something already, whatever setup then does to them."""
        meta = self.task.meta
        paths = shlex.join([*meta.truth_paths, *meta.leftover_paths])
        held = await container.output(
            # The engine makes no layer of an empty change, hence the touch.
            f"mkdir {SCRATCH} && : >{STAMP} && cat >{INSIDE} && touch -c /tmp && for p in {paths}; do "
            '[ ! -e "$p" ] || [ -z "$(find "$p" -type f -size +0 -print -quit)" ] || '
            'printf "%s\\0" "$p"; done',
            "starting",
            files(__package__).joinpath("inside.py").read_bytes(),
        )
        return set(held.decode().split("\0"))

    async def _set_up(self, container: BuildContainer, steps: Sequence[Copy | Script]) -> None:
        for is_copy, group in itertools.groupby(steps, key=lambda step: isinstance(step, Copy)):
            batch = list(group)
            if is_copy:
                await self._copy(container, [step for step in batch if isinstance(step, Copy)])
            for step in batch:
                if isinstance(step, Script):
                    await run_script(container, step)

    async def _copy(self, container: BuildContainer, copies: list[Copy]) -> None:
        listed = await container.output(
            'while IFS= read -rd "" p; do [ ! -d "$p" ] || printf "%s\\0" "$p"; done',
            "looking for folders",
            "".join(f"{copy.destination}\0" for copy in copies).encode(),
        )
        folders = set(listed.decode().split("\0"))
        archive = io.BytesIO()
        with tarfile.open(fileobj=archive, mode="w") as tar:
            for copy in copies:
                # Both Docker and Apptainer put a file into a destination that is a folder.
                inside = f"/{posixpath.basename(copy.file)}" if copy.destination in folders else ""
                content = self.task.file_path(copy.file).read_bytes()
                add_file(tar, f".{copy.destination}{inside}", content, copy.mode)
        await container.output("tar -xpmf - -C /", "copying the task's files", archive.getvalue())

    async def _facts(self, container: BuildContainer) -> ImageFacts:
        asked = probe(self.task)
        request = {"paths": asked.paths, "modules": [*asked.modules, "pytest"], "head_bytes": HEAD_BYTES}
        found = json.loads(await self._ask(container, "facts", request))
        if "pytest" not in found["modules"]:
            raise LacksPytest("python3 cannot import pytest, and installing it did not help", container.log)
        made = {
            path: Entry(
                KINDS.get(stat.S_IFMT(mode), "other"), size, stat.S_IMODE(mode), base64.b64decode(head), to
            )
            for path, (mode, size, head, to) in found["made"].items()
        }
        return ImageFacts(made, frozenset(found["existing"]), found["modules"], container.log)

    async def _ask(self, container: BuildContainer, question: str, request: dict[str, Any]) -> bytes:
        call = with_variables(self.plan.env, ["python3", "-B", INSIDE, question, STAMP])
        status, answer = await container.run(f"cd /; {call} 3>&1 >&2", json.dumps(request).encode())
        if status == NOT_FOUND:
            raise LacksPytest("the image has no python3, and installing it did not help", container.log)
        if status:
            last_words = container.log.rstrip().rpartition("\n")[2]
            raise BuildFailed(f"looking into the image failed: {last_words}", container.log)
        return answer

    async def _commit(self, container: BuildContainer, must_flatten: bool) -> str:
        config = {
            "Env": [f"{name}={value}" for name, value in (self.parent.env | self.plan.env).items()],
            "WorkingDir": self.task.recipe.workdir or self.parent.config.get("WorkingDir") or "",
            "Labels": names.labels({names.BASE: self.base.id, names.TOOLS: self.tools}),
        }
        await container.output("rm -rf /root/.cache/pip /var/cache/apt/archives/*.deb", "dropping caches")
        if not must_flatten:
            return await container.commit(self.name, config)
        # Deleting a file only hides it from the layers above, so this task can share none.
        flat = await flatten(self.docker, container.id, self.parent.platform)
        async with open_build_container(self.docker, flat, "none") as second:
            await second.output("touch -c /tmp", "starting")
            return await second.commit(self.name, config)


def _environment(recipe: Recipe, hooks: list[str]) -> str:
    """Apptainer sources its hooks in order of name, and `%environment` is the one named 90-environment.sh."""
    parts = {hook: f". {shlex.quote(hook)}" for hook in hooks}
    if recipe.environment.strip():
        own = f"{HOOKS}/90-environment.sh"
        parts[own] = f"{parts.get(own, '')}\n{recipe.environment}".lstrip("\n")
    return "\n".join(parts[hook] for hook in sorted(parts))
