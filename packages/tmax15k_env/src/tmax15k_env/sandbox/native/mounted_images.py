"""The images that templates can fork sandboxes of: mounted on demand, and let go once too many are idle."""

import asyncio
import os
from dataclasses import dataclass

from gradecore import Cause

from tmax15k_env.errors import TmaxError
from tmax15k_env.sandbox.native.images.store import StoredImage
from tmax15k_env.sandbox.native.images.supply import Supply
from tmax15k_env.sandbox.native.template import Template
from tmax15k_env.sandbox.native.templates import Templates
from tmax15k_env.sandbox.runtime import SandboxLost, SandboxSpec, Warmup


@dataclass(frozen=True)
class Mounted:
    image: StoredImage
    template: Template
    namespace: int
    """The descriptor of the mount namespace that holds the image."""


Mounting = asyncio.Task[Mounted]


class MountedImages:
    def __init__(self, supply: Supply, templates: Templates, most_idle: int) -> None:
        self._supply = supply
        self._templates = templates
        self._most_idle = most_idle
        self._takers: dict[Mounting, int] = {}
        self._kept: dict[tuple[str, Warmup], Mounting] = {}
        """For later episodes. The one that was used last comes last."""

    async def take(self, spec: SandboxSpec) -> Mounting:
        """It is done, and `give_back` must follow. Raises `SandboxLost`."""
        if (mounting := self._kept.pop(key := (spec.image, spec.warmup), None)) and _is_spoilt(mounting):
            self._let_go_if_idle(mounting)
            mounting = None
        mounting = mounting or asyncio.create_task(self._mount(spec))
        if not spec.warmup.needs_own_hash_seed:
            self._kept[key] = mounting
        self.take_again(mounting)
        try:
            await asyncio.shield(mounting)
        except BaseException:
            mounting.add_done_callback(self.give_back)
            raise
        return mounting

    def take_again(self, mounting: Mounting) -> None:
        self._takers[mounting] = self._takers.get(mounting, 0) + 1

    def give_back(self, mounting: Mounting) -> None:
        if mounting not in self._takers:
            return
        self._takers[mounting] -= 1
        if self._takers[mounting]:
            return
        if mounting not in self._kept.values():
            self._let_go_if_idle(mounting)
        idle = [key for key, kept in self._kept.items() if not self._takers[kept]]
        for key in idle[: max(0, len(idle) - self._most_idle)]:
            self._let_go_if_idle(self._kept.pop(key))

    async def close(self) -> None:
        takers, self._takers, self._kept = self._takers, {}, {}
        for mounting in takers:
            mounting.cancel()
        for mounted in await asyncio.gather(*takers, return_exceptions=True):
            if isinstance(mounted, Mounted):
                os.close(mounted.namespace)
        await self._templates.close()

    async def _mount(self, spec: SandboxSpec) -> Mounted:
        try:
            image = await self._supply.image(spec.image, spec.digest)
        except TmaxError as error:
            raise SandboxLost(str(error), Cause.IMAGE_MISSING) from error
        except OSError as error:
            raise SandboxLost(f"the image could not be stored: {error}", Cause.HOST_FAULT) from error
        template = await self._templates.take(image, spec.warmup)
        try:
            return Mounted(image, template, await template.mount(image))
        except BaseException:
            self._templates.give_back(template)
            raise

    def _let_go_if_idle(self, mounting: Mounting) -> None:
        if self._takers[mounting]:
            return
        del self._takers[mounting]
        if mounting.exception() is None:
            os.close(mounting.result().namespace)
            self._templates.give_back(mounting.result().template)


def _is_spoilt(mounting: Mounting) -> bool:
    return mounting.done() and bool(mounting.exception() or not mounting.result().template.link.is_open)
