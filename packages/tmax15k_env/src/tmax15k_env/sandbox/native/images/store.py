"""The store: each layer unpacked once, and a small file for each image that lists its layers."""

import asyncio
import contextlib
import fcntl
import os
import re
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, ValidationError

from tmax15k_env.errors import TmaxError
from tmax15k_env.files import write_atomically
from tmax15k_env.tasks.export import store_folder

LAYERS, IMAGES, RUNNING, LOCKS = "layers", "images", "running", "locks"
_POLL_SECONDS = 0.05
_FORMAT = "1"
_DIGEST = r"sha256:[0-9a-f]{64}"


class StoredImage(BaseModel):
    details: dict[str, Any]
    """`Architecture` and `Config`, as the engine gives them."""
    layers: list[Annotated[str, Field(pattern=f"^{_DIGEST}$")]]
    """From the bottom up, each by the digest of the tar that was first made of it."""

    @classmethod
    def of(cls, architecture: str, config: dict[str, Any] | None, layers: list[str]) -> Self:
        kept = {name: (config or {}).get(name) for name in ("Env", "WorkingDir")}
        return cls(details={"Architecture": architecture, "Config": kept}, layers=layers)

    def lowest(self, depth: int) -> Self:
        """Without the layers above these, and without its working folder."""
        config = {"Env": self.details["Config"].get("Env")}
        return self.of(self.details["Architecture"], config, self.layers[:depth])

    @property
    def layer_folders(self) -> list[str]:
        """From the top down. An overlay refuses a layer twice, and only its highest place shows."""
        return [layer_folder(layer) for layer in dict.fromkeys(reversed(self.layers))]


def layer_folder(layer: str) -> str:
    return f"{LAYERS}/{layer.partition(':')[2]}"


def _root() -> Path:
    return store_folder() / f"native-{_FORMAT}" / "files"


@dataclass(frozen=True)
class Store:
    root: Path

    @classmethod
    def open(cls) -> Self:
        store = cls(_root())
        # Only this folder keeps other users from the setuid programs of the images.
        store.root.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if (found := store.root.parent.stat()).st_uid != os.geteuid() or found.st_mode & 0o077:
            raise PermissionError(f"{store.root.parent} is not this user's alone")
        for name in ("", LAYERS, IMAGES, RUNNING, LOCKS):
            store.make_shared_folder(name)
        return store

    @staticmethod
    def exists() -> bool:
        return _root().is_dir()

    def make_shared_folder(self, name: str) -> None:
        """With the keeper, which is another user where we are root."""
        (self.root / name).mkdir(exist_ok=True)
        (self.root / name).chmod(0o777)

    @contextlib.contextmanager
    def in_use(self, alone: bool) -> Iterator[None]:
        with (self.root / "lock").open("a") as file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB if alone else fcntl.LOCK_SH)
            except BlockingIOError:
                raise TmaxError("episodes are running on the native runtime") from None
            yield

    @contextlib.asynccontextmanager
    async def turn_for(self, layer: str) -> AsyncIterator[None]:
        """So that, of all who want a layer, in any process, one unpacks it."""
        with (self.root / LOCKS / layer[-2:]).open("a") as file:
            while not self.has_layer(layer):
                with contextlib.suppress(BlockingIOError):
                    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    break
                await asyncio.sleep(_POLL_SECONDS)
            yield

    def has_layer(self, layer: str) -> bool:
        return (self.root / layer_folder(layer)).is_dir()

    def find(self, image_id: str) -> StoredImage | None:
        """None unless it is whole."""
        with contextlib.suppress(FileNotFoundError, ValidationError):
            if re.fullmatch(_DIGEST, image_id):
                image = StoredImage.model_validate_json(self.path_of(image_id).read_bytes())
                return image if all(map(self.has_layer, image.layers)) else None
        return None

    def note(self, image_id: str, image: StoredImage) -> None:
        if re.fullmatch(_DIGEST, image_id):
            write_atomically(self.path_of(image_id), image.model_dump_json())

    def path_of(self, image_id: str) -> Path:
        return self.root / IMAGES / f"{image_id.partition(':')[2]}.json"
