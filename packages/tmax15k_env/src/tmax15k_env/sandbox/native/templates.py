"""A runtime's templates. Images with the same Python and pytest in their lower layers share one.

It starts on those layers alone, so no image's own code has a say in another's episodes.
"""

import asyncio
import itertools
from dataclasses import dataclass

from tmax15k_env.sandbox.channel import Bytecode
from tmax15k_env.sandbox.native.errors import UnfitImage
from tmax15k_env.sandbox.native.images.depth import Needs, likely_depth
from tmax15k_env.sandbox.native.images.store import StoredImage
from tmax15k_env.sandbox.native.session import Session
from tmax15k_env.sandbox.native.template import Template
from tmax15k_env.sandbox.runtime import Warmup

_Key = tuple[str, Warmup]


@dataclass
class _Use:
    key: _Key
    started: asyncio.Task[Needs]
    takers: int = 0


class Templates:
    def __init__(self, session: Session, cgroups: list[str]) -> None:
        self._session = session
        self._cgroups = cgroups
        self._bytecode: Bytecode = {}
        self._numbers = itertools.count()
        self._uses: dict[Template, _Use] = {}
        self._shared: dict[_Key, Template] = {}
        self._too_shallow: dict[_Key, Needs] = {}
        """Of those that could not serve some image, which spares starting them for the next."""

    def __len__(self) -> int:
        return len(self._uses)

    async def take(self, image: StoredImage, warmup: Warmup) -> Template:
        """`give_back` must follow. Raises `SandboxLost`."""
        store, whole = self._session.store.root, len(image.layers)
        depth = likely_depth(store, image) if _may_share(warmup) else whole
        while True:
            lower = image.lowest(depth)
            key = (lower.model_dump_json(), warmup)
            if (known := self._too_shallow.get(key)) and (needed := known.depth(store, image, depth)) > depth:
                depth = needed
                continue
            template = self._find(key) or self._start(key, lower)
            (use := self._uses[template]).takers += 1
            try:
                needs = await asyncio.shield(use.started)
            except BaseException as error:
                self._give_back_once_started(template)
                if depth == whole or not isinstance(error, UnfitImage):
                    raise
                depth = whole
                continue
            if known or needs.depth(store, image, depth) == depth:
                return template
            self._too_shallow[key] = needs
            self.give_back(template)

    def give_back(self, template: Template) -> None:
        if (use := self._uses.get(template)) is None:
            return
        use.takers -= 1
        if not use.takers:
            if self._shared.get(self._uses.pop(template).key) is template:
                del self._shared[use.key]
            template.begin_closing()

    async def close(self) -> None:
        uses, self._uses = self._uses, {}
        for use in uses.values():
            use.started.cancel()
        await asyncio.gather(*(use.started for use in uses.values()), return_exceptions=True)
        await asyncio.gather(*(template.close() for template in uses))

    def _give_back_once_started(self, template: Template) -> None:
        if use := self._uses.get(template):
            use.started.add_done_callback(lambda _: self.give_back(template))

    def _find(self, key: _Key) -> Template | None:
        if (template := self._shared.get(key)) is None or not template.takes_images:
            return None
        started = self._uses[template].started
        return None if started.done() and started.exception() else template

    def _start(self, key: _Key, image: StoredImage) -> Template:
        template, warmup = Template(self._session, f"{self._session.folder}/{next(self._numbers)}"), key[1]
        started = asyncio.create_task(template.start(image, warmup, self._cgroups, self._bytecode))
        self._uses[template] = _Use(key, started)
        if not warmup.needs_own_hash_seed:
            self._shared[key] = template
        return template


def _may_share(warmup: Warmup) -> bool:
    """A library or a plugin may take more from its image than a template knows of."""
    return warmup.left_out_plugins is not None and not (warmup.libraries or warmup.needs_own_hash_seed)
