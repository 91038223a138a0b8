"""A runtime's templates: started on demand, and stopped once too many are idle."""

import asyncio
import itertools
from collections.abc import Awaitable, Callable, Hashable

from tmax15k_env.sandbox.native.session import Session
from tmax15k_env.sandbox.native.template import Template
from tmax15k_env.sandbox.runtime import SandboxSpec

Starter = Callable[[Template, SandboxSpec], Awaitable[None]]


class Templates:
    def __init__(self, session: Session, most_idle: int, start: Starter) -> None:
        self._session = session
        self._most_idle = most_idle
        self._start = start
        self._numbers = itertools.count()
        self._shared: dict[Hashable, tuple[Template, asyncio.Future[None]]] = {}
        """The one that was used last comes last."""
        self._starts: set[asyncio.Future[None]] = set()

    def __len__(self) -> int:
        return len(self._shared)

    async def take(self, spec: SandboxSpec) -> Template:
        """`give_back` must follow. Raises `SandboxLost`."""
        key = (spec.image, spec.warmup)
        template, starting = self._shared.pop(key) if key in self._shared else self._new(spec)
        if not template.link.is_open:
            self._stop_if_idle(template)
            template, starting = self._new(spec)
        if not spec.warmup.needs_own_hash_seed:
            self._shared[key] = (template, starting)
        template.sandboxes += 1
        try:
            await asyncio.shield(starting)
        except BaseException as error:
            if isinstance(error, Exception) and self._shared.get(key, (None,))[0] is template:
                del self._shared[key]
            starting.add_done_callback(lambda _: self.give_back(template))
            raise
        return template

    def give_back(self, template: Template) -> None:
        template.sandboxes -= 1
        if template.sandboxes:
            return
        if not any(template is shared for shared, _ in self._shared.values()):
            self._stop_if_idle(template)
        idle = [key for key, (shared, _) in self._shared.items() if not shared.sandboxes]
        for key in idle[: max(0, len(idle) - self._most_idle)]:
            self._stop_if_idle(self._shared.pop(key)[0])

    async def close(self) -> None:
        for starting in self._starts:
            starting.cancel()
        await asyncio.gather(*self._starts, return_exceptions=True)
        await asyncio.gather(*(template.close() for template, _ in self._shared.values()))

    def _new(self, spec: SandboxSpec) -> tuple[Template, asyncio.Future[None]]:
        template = Template(self._session, f"{self._session.folder}/{next(self._numbers)}")
        starting = asyncio.ensure_future(self._start(template, spec))
        self._starts.add(starting)
        starting.add_done_callback(self._starts.discard)
        return template, starting

    @staticmethod
    def _stop_if_idle(template: Template) -> None:
        if not template.sandboxes:
            template.begin_closing()
