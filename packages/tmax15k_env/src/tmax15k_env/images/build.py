"""Building a task set, and finding a task's image when it is wanted."""

import asyncio
import contextlib
import fcntl
import logging
import os
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from aiodocker import Docker, DockerError

from tmax15k_env.engine import ENGINE_ERRORS, EngineDown
from tmax15k_env.errors import TmaxError
from tmax15k_env.files import write_atomically
from tmax15k_env.images import names, registry
from tmax15k_env.images.api import Image, find_image, get_image
from tmax15k_env.images.build_container import BuildFailed
from tmax15k_env.images.layers.cache import Layers
from tmax15k_env.images.layers.plan import make_plan
from tmax15k_env.images.layers.tools import Tools
from tmax15k_env.images.ownership import Ownership
from tmax15k_env.images.task_image import TaskImage
from tmax15k_env.tasks.model import Build
from tmax15k_env.tasks.recipe import Recipe, Run
from tmax15k_env.tasks.store import StoredTask

SHARED_BASE = "base_install.sh"
"""In `bases`, in place of a FROM: stands for the v2 tasks' base with their large shared layer on it."""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Result:
    task: str
    status: Literal["built", "up to date", "failed"]
    build: Build | None = None
    reason: str = ""
    log: str = ""
    seconds: float = 0


class ImageMissing(TmaxError):
    """The task has no image that may be served."""


async def build_tasks(
    docker: Docker,
    tasks: Sequence[StoredTask],
    *,
    bases: Mapping[str, str] | None = None,
    tools: Tools | None = None,
    push: str | None = None,
    jobs: int = 1,
    network: str | None = None,
    on_result: Callable[[Result], object] = lambda _: None,
) -> list[Result]:
    """A result a task, in the order given. One task's failure stops no other; a lost engine raises."""
    repository = registry.repository_named(push) if push is not None else None
    ownership = Ownership()
    results: dict[str, Result] = {}
    with ownership.in_use():
        network = await choose_network(docker, network)
        builder = _Builder(docker, ownership, bases or {}, tools or Tools(), network, repository)
        for name in builder.bases.values():
            await builder.base_image(name)
        waiting = iter(_in_building_order(tasks) if jobs > 1 else tasks)

        async def work() -> None:
            for task in waiting:
                results[task.id] = await builder.result(task)
                on_result(results[task.id])

        try:
            async with asyncio.TaskGroup() as workers:
                for _ in range(min(jobs, len(tasks))):
                    workers.create_task(work())
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None
    return [results[task.id] for task in tasks]


async def ensure_image(
    docker: Docker, task: StoredTask, *, build: bool = False, bases: Mapping[str, str] | None = None
) -> Build:
    """The task's build, its image on the engine: found there, pulled by digest or, if asked, built now."""
    try:
        return await _present(docker, task)
    except ImageMissing:
        if not build:
            raise
    (result,) = await build_tasks(docker, [task], bases=bases)
    if result.build is None:
        raise ImageMissing(f"{task.id} did not build: {result.reason}")
    return result.build


async def _present(docker: Docker, task: StoredTask) -> Build:
    build = task.build
    if build is None:
        raise ImageMissing(f"{task.id} is not built, or has changed since it was; run `tmax15k build`")
    if await find_image(docker, build.image):
        return build
    if not build.digest:
        raise ImageMissing(f"the image of {task.id} is missing from this engine; run `tmax15k build`")
    if not (image := await find_image(docker, build.digest)):
        try:
            await registry.pull(docker, build.digest)
        except DockerError as error:
            raise ImageMissing(
                f"the image of {task.id} is missing and cannot be pulled: {error.message}"
            ) from error
        image = await get_image(docker, build.digest)
    # Engines with different image stores give one image different ids.
    return build.model_copy(update={"image": image.id})


class _Builder:
    def __init__(
        self,
        docker: Docker,
        ownership: Ownership,
        bases: Mapping[str, str],
        tools: Tools,
        network: str,
        repository: str | None,
    ) -> None:
        self.bases = bases
        self._tools = tools
        self._docker = docker
        self._ownership = ownership
        self._network = network
        self._repository = repository
        self._layers = Layers(docker, network, ownership.builder)
        self._base_images: dict[str, Image | str] = {}

    async def result(self, task: StoredTask) -> Result:
        started = time.monotonic()
        log_file = task.folder / "build.log"
        try:
            async with _locked(task):
                current = await self._current(task)
                build = await self._pushed(task, current or await self._build(task))
        except (TmaxError, ValueError, *ENGINE_ERRORS) as error:
            await self._require_engine()
            printed = error.log if isinstance(error, BuildFailed) else ""
            write_atomically(log_file, f"{printed}\n{error}\n".lstrip())
            return Result(task.id, "failed", None, str(error), printed, time.monotonic() - started)
        log_file.unlink(missing_ok=True)
        return Result(
            task.id, "up to date" if current else "built", build, seconds=time.monotonic() - started
        )

    async def base_image(self, name: str) -> Image:
        if name not in self._base_images:
            try:
                if not await find_image(self._docker, name):
                    await registry.pull_base(self._docker, name)
                self._base_images[name] = found = await get_image(self._docker, name)
                if found.platform != registry.PLATFORM:
                    log.warning(
                        "The base image %s is for %s, where tasks that hold x86-64 programs fail. "
                        "To build for that instead: docker pull --platform %s %s",
                        *(name, found.platform, registry.PLATFORM, name),
                    )
            except DockerError as error:
                self._base_images[name] = error.message
        image = self._base_images[name]
        if isinstance(image, str):
            hint = "" if name in self.bases.values() else f"; name another with --base {name}=IMAGE"
            raise BuildFailed(f"the base image {name} is not here and cannot be pulled ({image}){hint}")
        if image.config.get("Volumes"):
            raise BuildFailed(f"the base image {name} has a VOLUME, where setup's files would be lost")
        return image

    def _replacement(self, recipe: Recipe) -> str | None:
        if SHARED_BASE in self.bases and any(isinstance(s, Run) and s.shared_base for s in recipe.steps):
            return self.bases[SHARED_BASE]
        return self.bases.get(recipe.base)

    async def _current(self, task: StoredTask) -> Build | None:
        """A build stays good on the base and tools that it has, unless others are asked for."""
        try:
            build = await _present(self._docker, task)
            _ = task.truth_tar
        except TmaxError:
            # Setup may be random, so a damaged truth or record takes a new image too.
            return None
        image = await get_image(self._docker, build.image)
        replacement = self._replacement(task.recipe)
        if replacement and image.labels.get(names.BASE) != (await self.base_image(replacement)).id:
            return None
        if self._tools.digest not in ("", image.labels.get(names.TOOLS)):
            return None
        await _hold(self._docker, self._ownership, task, image)
        return build

    async def _build(self, task: StoredTask) -> Build:
        recipe = task.recipe
        base_name = self._replacement(recipe) or recipe.base
        parent = base = await self.base_image(base_name)
        plan = make_plan(recipe, base.env)
        if SHARED_BASE in self.bases:
            plan.drop_shared_base()
        if plan.shared_base:
            try:
                parent = await self._layers.with_script(parent, plan.shared_base)
            except BuildFailed as failure:
                hint = f"replace it with --base {SHARED_BASE}=IMAGE"
                raise BuildFailed(f"in the v2 tasks' shared layer, {failure}; {hint}", failure.log) from None
        for script in self._tools.scripts:
            try:
                parent = await self._layers.with_script(parent, script)
            except BuildFailed as failure:
                raise BuildFailed(f"in what --install adds, {failure}", failure.log) from None
        parent = await self._layers.with_installs(parent, plan.installs)
        name = new_name(self._ownership, task)
        image = TaskImage(
            self._docker, task, plan, base_name, base, parent, self._network, name, self._tools.digest
        )
        build, truth = await image.build()
        return task.save_build(build, truth)

    async def _pushed(self, task: StoredTask, build: Build) -> Build:
        if self._repository is None:
            return build
        tag = f"{task.id[:100]}-{build.image.removeprefix('sha256:')[:12]}"
        try:
            digest = await registry.push(self._docker, build.image, self._repository, tag)
        except DockerError as error:
            raise BuildFailed(f"built, but not pushed to {self._repository}: {error.message}") from error
        if digest != build.digest:
            return task.save_build(build.model_copy(update={"digest": digest}), task.truth_tar)
        return build

    async def _require_engine(self) -> None:
        try:
            await self._docker.version()
        except ENGINE_ERRORS as error:
            raise EngineDown(f"the engine stopped answering ({error}); build again to resume") from error


def new_name(ownership: Ownership, task: StoredTask) -> str:
    return f"{ownership.prefix(task.folder.parent)}{task.id[:100]}-{secrets.token_hex(4)}"


async def _hold(docker: Docker, ownership: Ownership, task: StoredTask, image: Image) -> None:
    """Names the image as this task set's too: it was pulled, or the set was copied or moved."""
    if not any(tag.startswith(ownership.prefix(task.folder.parent)) for tag in image.tags):
        await docker.images.tag(image.id, names.TASKS, tag=new_name(ownership, task).partition(":")[2])


@contextlib.asynccontextmanager
async def _locked(task: StoredTask) -> AsyncIterator[None]:
    """Setup may be random, so two builds at once could pair one's image with the other's truth."""
    folder = os.open(task.folder, os.O_RDONLY)
    try:
        while True:
            with contextlib.suppress(BlockingIOError):
                fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            await asyncio.sleep(0.2)
        yield
    finally:
        os.close(folder)


async def choose_network(docker: Docker, asked: str | None) -> str:
    """The engine's default bridge where it has one, which keeps setup off the host's loopback."""
    known = {network["Name"] for network in await docker.networks.list()}
    if asked is None:
        return "bridge" if known & {"bridge", "podman"} else "host"
    if asked not in known | {"host", "none"}:
        raise TmaxError(f"the engine has no network {asked!r}; it has {', '.join(sorted(known))}")
    return asked


def _in_building_order(tasks: Sequence[StoredTask]) -> list[StoredTask]:
    """One task of each package set first, so that none waits; small sets first, for others to stand on."""
    seen: Counter[object] = Counter()

    def rank(task: StoredTask) -> tuple[int, int]:
        try:
            installs = tuple(make_plan(task.recipe, {}).installs)
        except TmaxError:
            return 0, 0
        seen[installs] += 1
        return min(seen[installs], 2), sum(len(install.packages) for install in installs)

    return sorted(tasks, key=rank)
