"""Images in an export: writing them, and reading them back."""

import contextlib
import os
from collections.abc import AsyncIterator
from pathlib import Path

from tmax15k_env.errors import TmaxError
from tmax15k_env.sandbox.native.images.source import FoundImage, LayerTar
from tmax15k_env.sandbox.native.images.store import StoredImage
from tmax15k_env.tasks.export import Contents, Piece

# A file takes no further layer once it is this large.
_FILE_BYTES = 8 << 30


class ExportedImage:
    def __init__(self, folder: Path, contents: Contents, image_id: str) -> None:
        self.image = StoredImage.model_validate(contents.images[image_id])
        self._folder = folder
        self._pieces = contents.layers

    @contextlib.asynccontextmanager
    async def open_layer(self, layer: str) -> AsyncIterator[LayerTar]:
        piece = self._pieces[layer]
        path = self._folder / piece.file
        if not path.is_file() or path.stat().st_size < piece.offset + piece.size:
            raise TmaxError(f"{path} is missing or cut short; copy the export again")
        with path.open("rb") as file:
            yield LayerTar(file.fileno(), piece.offset, piece.size, piece.sha256)


class LayerWriter:
    """Puts layers end to end in a few large files, each layer once."""

    def __init__(self, folder: Path) -> None:
        self.pieces: dict[str, Piece] = {}
        self._folder = folder
        self._number = self._size = 0

    async def add(self, found: FoundImage) -> None:
        for layer in found.image.layers:
            if layer not in self.pieces:
                async with found.open_layer(layer) as tar:
                    self.pieces[layer] = self._append(tar)

    def _append(self, tar: LayerTar) -> Piece:
        if self._size >= _FILE_BYTES:
            self._number, self._size = self._number + 1, 0
        piece = Piece(
            file=f"layers-{self._number:03}.bin", offset=self._size, size=tar.size, sha256=tar.sha256
        )
        with (self._folder / piece.file).open("ab") as file:
            for at in range(0, tar.size, 1 << 20):
                file.write(os.pread(tar.descriptor, min(1 << 20, tar.size - at), tar.offset + at))
        self._size += tar.size
        return piece
