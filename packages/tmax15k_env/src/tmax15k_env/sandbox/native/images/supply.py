"""Getting an image into the store: from an export, else from the local engine, else from a registry."""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncIterator
from pathlib import Path

from gradecore import Cause

from tmax15k_env.engine import ENGINE_ERRORS, EngineDown, connect
from tmax15k_env.errors import TmaxError
from tmax15k_env.files import flush
from tmax15k_env.images.api import has_any_image
from tmax15k_env.sandbox.native.errors import UnfitImage
from tmax15k_env.sandbox.native.images import engine, registry
from tmax15k_env.sandbox.native.images.exported import ExportedImage
from tmax15k_env.sandbox.native.images.source import FoundImage
from tmax15k_env.sandbox.native.images.store import LAYERS, StoredImage, layer_folder
from tmax15k_env.sandbox.native.session import Session
from tmax15k_env.tasks.export import origin_of, read_contents

_LAYERS_AT_ONCE = 4


@contextlib.asynccontextmanager
async def found(image_id: str, digest: str | None, scratch: Path) -> AsyncIterator[FoundImage]:
    """On the engine, or in the registry that `digest` names. Raises `TmaxError`."""
    why = "the engine lacks it"
    async with contextlib.AsyncExitStack() as stack:
        image: FoundImage | None = None
        try:
            docker = await stack.enter_async_context(await connect())
            for name in filter(None, (image_id, digest)):
                image = image or await stack.enter_async_context(engine.found_on(docker, name, scratch))
        except (EngineDown, *ENGINE_ERRORS) as error:
            why = str(error)
        if image is None and digest is None:
            raise TmaxError(f"the image {image_id} is not at hand ({why}); run `tmax15k build`")
        yield image or await stack.enter_async_context(registry.found_at(digest or "", scratch))


class Supply:
    def __init__(self, session: Session, tasks: Path | None) -> None:
        self._session = session
        self._store = session.store
        self._tasks = tasks and origin_of(tasks)
        self._exported = self._tasks and read_contents(self._tasks)
        self._slots = asyncio.Semaphore(_LAYERS_AT_ONCE)

    async def has(self, image_id: str, digest: str | None) -> bool:
        if self._store.find(image_id) or (self._exported and image_id in self._exported.images):
            return True
        with contextlib.suppress(EngineDown, *ENGINE_ERRORS):
            async with await connect() as docker:
                return await has_any_image(docker, image_id, digest)
        return False

    async def image(self, image_id: str, digest: str | None) -> StoredImage:
        """Raises `TmaxError` if it cannot be had, `UnfitImage`, and `OSError` if the machine fails."""
        if image := self._store.find(image_id):
            return image
        async with self._find(image_id, digest) as source:
            for layer in source.image.layers:
                async with self._store.turn_for(layer):
                    if not self._store.has_layer(layer):
                        async with self._slots:
                            await self._unpack(source, layer)
            await asyncio.to_thread(flush, self._store.root / LAYERS)
            await asyncio.to_thread(self._store.note, image_id, source.image)
            return source.image

    def _find(self, image_id: str, digest: str | None) -> contextlib.AbstractAsyncContextManager[FoundImage]:
        if self._tasks and self._exported and image_id in self._exported.images:
            return contextlib.nullcontext(ExportedImage(self._tasks, self._exported, image_id))
        return found(image_id, digest, self._store.root / self._session.folder)

    async def _unpack(self, source: FoundImage, layer: str) -> None:
        """A layer appears whole or not at all."""
        keeper, root = self._session.keeper, self._store.root
        folder = f"{self._session.folder}/layer-{secrets.token_hex(4)}"
        async with source.open_layer(layer) as tar:
            job = {
                "do": "unpack",
                "folder": folder,
                "offset": tar.offset,
                "size": tar.size,
                "sha256": tar.sha256,
            }
            code, error = await keeper.run(job, [tar.descriptor])
        if code == 0:
            (root / folder).rename(root / layer_folder(layer))
            return
        await keeper.remove(folder)
        message = f"a layer could not be unpacked in {root}: {error}"
        if code is None or "no space left" in error.lower():
            raise OSError(message)
        raise UnfitImage(message, Cause.START_FAILED)
