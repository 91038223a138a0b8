"""Layers that tasks share, each named by a digest of its parent and of what it installs."""

import asyncio
import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from aiodocker import Docker

from tmax15k_env.images import names
from tmax15k_env.images.api import Image, find_image, get_image, list_images
from tmax15k_env.images.build_container import (
    BuildContainer,
    BuildFailed,
    open_build_container,
    with_variables,
)
from tmax15k_env.images.layers.installs import PIP_SWITCHES, Install
from tmax15k_env.images.layers.plan import Script
from tmax15k_env.images.scripts import run_script

# Raise it when a layer of the same name would come out differently.
FORMAT = 1
# Nearly every recipe asks for these, so they get layers of their own for the others to stand on.
COMMON_APT = ("python3", "python3-pip")
COMMON_PIP = ("pytest", "numpy", "scipy", "pandas")
# Deeper than this, layers are no longer added just to be reused.
REUSE_DEPTH = 12

# Left to itself, an update that reaches no mirror succeeds.
UPDATE = ("apt-get", "update", "-o", "APT::Update::Error-Mode=any")
APT_LISTS = "/var/lib/apt/lists"
STALE_LISTS = re.compile(r"Failed to fetch|Hash Sum mismatch")
SIMULATED = re.compile(r"^(Inst|Remv) (\S+)(?: \[[^\]]*\])?(?: \((\S+))?", re.MULTILINE)
DROP_CACHES = "rm -rf /root/.cache/pip /var/cache/apt/archives/*.deb /var/cache/apt/*.bin"

Work = Callable[[BuildContainer], Awaitable[object]]


class Layers:
    """Builds each layer once, however many tasks and processes want it."""

    def __init__(self, docker: Docker, network: str, builder: str) -> None:
        self._docker = docker
        self._network = network
        self._builder = builder
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._known: dict[str, Image | BuildFailed] = {}
        self._apt_sets: dict[str, dict[frozenset[str], str]] = {}

    async def with_script(self, parent: Image, script: Script) -> Image:
        key = _key(parent.id, script.run.model_dump(), script.variables)
        return await self._once(
            key, lambda: self._build(key, parent, lambda container: run_script(container, script))
        )

    async def with_installs(self, image: Image, installs: Sequence[Install]) -> Image:
        has_lists = False
        for install in installs:
            if install.kind == "update" and not has_lists:
                image = await self._with_command(image, replace(install, command=UPDATE))
            elif install.kind == "apt":
                image = await self._with_apt(image, install)
            elif install.kind == "pip":
                image = await self._with_pip(image, install)
            elif install.kind == "clean":
                image = await self._with_command(image, install)
            # A package may bring a new source with it, so only an update that follows an update is spared.
            has_lists = install.kind == "update"
        return image

    async def _with_pip(self, image: Image, install: Install) -> Image:
        # A pin or a switch could make pip choose otherwise in one go than in stages.
        plain = PIP_SWITCHES.isdisjoint(install.command) and not re.search("[<>=]", "".join(install.packages))
        stages = [name for name in COMMON_PIP if plain and name in install.packages]
        done = 0
        while done < len(stages) and image.depth < REUSE_DEPTH:
            done += 1
            image = await self._with_command(image, replace(install, packages=tuple(sorted(stages[:done]))))
        return image if done == len(install.packages) else await self._with_command(image, install)

    async def _with_command(self, parent: Image, install: Install) -> Image:
        key = _request_key(parent, install)
        return await self._once(
            key, lambda: self._build(key, parent, lambda container: _install(container, install))
        )

    async def _with_apt(self, root: Image, install: Install) -> Image:
        """Requests that come to the same packages get the same layer, under a name each."""
        key = _request_key(root, install)

        async def make() -> Image:
            wanted = await self._resolve(root, install)
            if wanted is None:
                return await self._build(key, root, lambda container: _install(container, install))
            if wanted and "python3-pip" in install.packages and install.packages != COMMON_APT:
                await self._with_apt(root, replace(install, packages=COMMON_APT))
            image = await self._with_exactly(root, install, wanted) if wanted else root
            if image.labels.get(names.BUILDER):
                await self._docker.images.tag(image.id, names.LAYERS, tag=key)
            return image

        return await self._once(key, make)

    async def _resolve(self, root: Image, install: Install) -> frozenset[str] | None:
        """Every `name=version` that apt would add. None if it would remove something too."""
        words = [*install.command, "--simulate", *install.packages]
        async with open_build_container(self._docker, root.id, "none") as container:
            output = await container.output(
                with_variables(dict(install.variables), words), _describe(install)
            )
        actions = SIMULATED.findall(output.decode(errors="replace"))
        if any(action == "Remv" for action, _, _ in actions):
            return None
        return frozenset(f"{name}={version}" for _, name, version in actions)

    async def _with_exactly(self, root: Image, install: Install, wanted: frozenset[str]) -> Image:
        """Stands on the largest layer that holds nothing unwanted, and adds the rest by name."""
        family = _key(root.id, install.variables)
        key = _key(family, sorted(wanted))

        async def make() -> Image:
            built = await self._apt_sets_of(family)
            parent, present = root, frozenset[str]()
            for packages in sorted((p for p in built if p <= wanted), key=len, reverse=True):
                found = await find_image(self._docker, built[packages])
                if found and found.depth < root.depth + 4:
                    parent, present = found, packages
                    break
            missing = sorted(package.partition("=")[0] for package in wanted - present)
            command = ("apt-get", "install", "-y", "--no-install-recommends")
            rest = replace(install, command=command, packages=tuple(missing))
            labels = {names.APT_ROOT: family, names.APT_PACKAGES: " ".join(sorted(wanted))}

            async def work(container: BuildContainer) -> None:
                await _install(container, rest, _describe(install))

            async def work_on_fresh_lists(container: BuildContainer) -> None:
                await _install(container, replace(install, command=UPDATE, packages=()))
                await _install(container, install)

            try:
                image = await self._build(key, parent, work, labels)
            except BuildFailed as failure:
                if not STALE_LISTS.search(failure.log):
                    raise
                # The mirror has moved on since the lists' layer was made. The new lists stay out of this one.
                return await self._build(key, parent, work_on_fresh_lists, scratch_folders=[APT_LISTS])
            built[wanted] = image.id
            return image

        return await self._once(key, make)

    async def _apt_sets_of(self, family: str) -> dict[frozenset[str], str]:
        if family not in self._apt_sets:
            listed = await list_images(self._docker, filters={"label": [f"{names.APT_ROOT}={family}"]})
            # Somebody's own image inherits our labels if it is built on our layer.
            ours = (
                i
                for i in listed
                if any(t.startswith(f"{names.LAYERS}:") for t in names.tags_among(i["RepoTags"]))
            )
            sets = {frozenset(image["Labels"][names.APT_PACKAGES].split()): image["Id"] for image in ours}
            self._apt_sets.setdefault(family, sets)
        return self._apt_sets[family]

    async def _once(self, key: str, make: Callable[[], Awaitable[Image]]) -> Image:
        async with self._locks[key]:
            if key not in self._known:
                try:
                    self._known[key] = await find_image(self._docker, f"{names.LAYERS}:{key}") or await make()
                except BuildFailed as failure:
                    self._known[key] = failure
        known = self._known[key]
        if isinstance(known, BuildFailed):
            raise BuildFailed(str(known), known.log)
        return known

    async def _build(
        self,
        key: str,
        parent: Image,
        work: Work,
        labels: dict[str, str] | None = None,
        scratch_folders: Sequence[str] = (),
    ) -> Image:
        name = f"{names.LAYERS}:{key}"
        async with open_build_container(
            self._docker, parent.id, self._network, turn=key, scratch_folders=scratch_folders
        ) as container:
            # The process whose turn came before ours may have built it.
            if not await find_image(self._docker, name):
                await work(container)
                await container.output(DROP_CACHES, "dropping caches")
                own = {names.BUILDER: self._builder, **(labels or {})}
                await container.commit(name, {"Labels": names.labels(own)})
        return await get_image(self._docker, name)


async def _install(container: BuildContainer, install: Install, doing: str = "") -> None:
    words = [*install.command, *install.packages]
    variables = {**dict(install.variables), "PIP_NO_CACHE_DIR": "1"}
    await container.output(f"cd /; {with_variables(variables, words)} >&2", doing or _describe(install))


def _describe(install: Install) -> str:
    return f"`{' '.join([*install.command, *install.packages])}`"


def _request_key(parent: Image, install: Install) -> str:
    return _key(parent.id, install.command, install.packages, install.variables)


def _key(*parts: object) -> str:
    return hashlib.sha256(json.dumps([FORMAT, *parts], sort_keys=True).encode()).hexdigest()[:32]
