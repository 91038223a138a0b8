"""An image's layers from the engine: from its folders where we may read them, else by `docker save`."""

import asyncio
import contextlib
import hashlib
import json
import os
import socket
import stat
import tarfile
import tempfile
from collections.abc import AsyncIterator
from pathlib import Path
from typing import IO, Any

from aiodocker import Docker

from tmax15k_env.engine import ENGINE_ERRORS
from tmax15k_env.errors import TmaxError
from tmax15k_env.images.api import details_of
from tmax15k_env.sandbox.docker.pristine import layers_of
from tmax15k_env.sandbox.native.images.source import LayerTar
from tmax15k_env.sandbox.native.images.store import StoredImage
from tmax15k_env.sandbox.native.keeper.unpacking import ATTRIBUTE, DELETED, OPAQUE, is_kept


class EngineImage:
    def __init__(self, docker: Docker, details: dict[str, Any], folders: list[str], scratch: Path) -> None:
        self.image = StoredImage.of(details["Architecture"], details["Config"], details["RootFS"]["Layers"])
        self._docker = docker
        self._id = details["Id"]
        is_whole = len(folders) == len(self.image.layers) and all(map(os.path.isdir, folders))
        self._folders = dict(zip(self.image.layers, reversed(folders), strict=True)) if is_whole else {}
        self._scratch = scratch
        self._saved: dict[str, LayerTar] = {}
        self.files = contextlib.ExitStack()

    @contextlib.asynccontextmanager
    async def open_layer(self, layer: str) -> AsyncIterator[LayerTar]:
        if not self._folders:
            self._saved = self._saved or await self._save()
            yield self._saved[layer]
            return
        with tempfile.TemporaryFile(dir=self._scratch) as file:
            digest = await asyncio.to_thread(_pack, self._folders[layer], file)
            # The engine takes an image off its list before it deletes the files.
            if await details_of(self._docker, self._id) is None:
                raise TmaxError(f"the image {self._id} was removed from the engine while it was read")
            yield LayerTar(file.fileno(), 0, os.fstat(file.fileno()).st_size, digest)

    async def _save(self) -> dict[str, LayerTar]:
        file = self.files.enter_context(tempfile.TemporaryFile(dir=self._scratch))  # noqa: SIM115
        try:
            async with self._docker.images.export_image(self._id) as stream:
                async for block in stream.iter_chunked(1 << 20):
                    file.write(block)
        except ENGINE_ERRORS as error:
            raise TmaxError(f"the engine could not give the image {self._id}: {error}") from error
        file.seek(0)
        with tarfile.open(fileobj=file, mode="r:") as tar:
            manifest = tar.extractfile("manifest.json")
            assert manifest is not None
            found = {}
            for layer, name in zip(self.image.layers, json.load(manifest)[0]["Layers"], strict=True):
                # A layer that comes twice is a link the second time.
                while (member := tar.getmember(name)).issym():
                    name = os.path.normpath(f"{os.path.dirname(name)}/{member.linkname}")
                found[layer] = LayerTar(file.fileno(), member.offset_data, member.size, layer)
        return found


@contextlib.asynccontextmanager
async def found_on(docker: Docker, name: str, scratch: Path) -> AsyncIterator[EngineImage | None]:
    """`scratch` is a folder with room for the image."""
    if (details := await details_of(docker, name)) is None:
        yield None
        return
    folders = (layers_of(details) or "").split(":") if _has_plain_folders(await docker.system.info()) else []
    with (image := EngineImage(docker, details, folders, scratch)).files:
        yield image


def _has_plain_folders(info: Any) -> bool:
    """Whether each layer's folder is on this machine and holds all of that layer, with its true owners."""
    is_remapped = any("rootless" in each or "userns" in each for each in info.get("SecurityOptions") or ())
    is_whole = dict(info.get("DriverStatus") or ()).get("Native Overlay Diff") == "true"
    return os.geteuid() == 0 and info.get("Name") == socket.gethostname() and is_whole and not is_remapped


def _pack(folder: str, file: IO[bytes]) -> str:
    """Writes an overlay's folder as a layer's tar, and gives its digest."""

    def fail(error: OSError) -> None:
        raise error

    with tarfile.open(fileobj=file, mode="w", copybufsize=1 << 20) as tar:  # type: ignore[call-overload]
        for parent, folders, files in os.walk(folder, onerror=fail):
            for name in sorted((*folders, *files)):
                _add(tar, f"{parent}/{name}", f"{parent}/{name}"[len(folder) + 1 :])
    file.seek(0)
    return f"sha256:{hashlib.file_digest(file, 'sha256').hexdigest()}"  # type: ignore[call-overload]


def _add(tar: tarfile.TarFile, path: str, name: str) -> None:
    status = os.lstat(path)
    if stat.S_ISCHR(status.st_mode) and status.st_rdev == 0:
        parent, deleted = os.path.split(name)
        tar.addfile(tarfile.TarInfo(os.path.join(parent, DELETED + deleted)))
        return
    if stat.S_ISSOCK(status.st_mode):
        return
    member = tar.gettarinfo(path, name)
    member.uname = member.gname = ""
    if status.st_mtime_ns % 10**9 == 0:
        member.mtime = int(member.mtime)
    attributes = {
        key: os.getxattr(path, key, follow_symlinks=False)
        for key in os.listxattr(path, follow_symlinks=False)
    }
    member.pax_headers = {
        ATTRIBUTE + key: os.fsdecode(value) for key, value in attributes.items() if is_kept(key)
    }
    with open(path, "rb") if member.isreg() else contextlib.nullcontext() as content:
        tar.addfile(member, content)
    if attributes.get("trusted.overlay.opaque") == b"y":
        tar.addfile(tarfile.TarInfo(f"{name}/{OPAQUE}"))
