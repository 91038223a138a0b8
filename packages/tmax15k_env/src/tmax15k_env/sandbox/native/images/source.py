"""What an engine, a registry and an export have in common."""

from contextlib import AbstractAsyncContextManager
from typing import NamedTuple, Protocol

from tmax15k_env.sandbox.native.images.store import StoredImage


class LayerTar(NamedTuple):
    """A part of an open file. It may be gzipped, and `sha256` is then of what it holds."""

    descriptor: int
    offset: int
    size: int
    sha256: str


class FoundImage(Protocol):
    @property
    def image(self) -> StoredImage: ...

    def open_layer(self, layer: str) -> AbstractAsyncContextManager[LayerTar]:
        """Raises `TmaxError`."""
