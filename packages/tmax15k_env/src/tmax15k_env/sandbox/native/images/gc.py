"""Frees what the store holds and no task set needs."""

import secrets
import shutil
from collections.abc import Collection
from dataclasses import dataclass

from tmax15k_env.sandbox.native.images.store import IMAGES, LAYERS, Store, layer_folder
from tmax15k_env.sandbox.native.session import Session
from tmax15k_env.tasks.export import origin_of, read_contents, unpacked_copies


@dataclass
class Freed:
    images: int = 0
    layers: int = 0
    exports: int = 0
    """Unpacked task sets whose export has gone or changed."""


async def collect_store(needed: Collection[str], dry_run: bool) -> Freed | None:
    """Keeps these images, and those of exports that still exist. Raises `TmaxError` while episodes run."""
    if not Store.exists():
        return None
    freed, session = Freed(), await Session.open(alone=True)
    try:
        store, wanted = session.store, set(needed)
        for copy in unpacked_copies().glob("[0-9a-f]*"):
            if (contents := read_contents(origin_of(copy))) and contents.tasks_sha256.startswith(copy.name):
                wanted.update(contents.images)
            else:
                freed.exports += 1
                if not dry_run:
                    shutil.rmtree(copy.rename(copy.with_name(f".{secrets.token_hex(8)}")))
        kept = {name: image for name in wanted if (image := store.find(name))}
        spare_images = set((store.root / IMAGES).glob("*.json")) - {store.path_of(name) for name in kept}
        in_use = {store.root / layer_folder(layer) for image in kept.values() for layer in image.layers}
        spare_layers = set((store.root / LAYERS).iterdir()) - in_use
        freed.images, freed.layers = len(spare_images), len(spare_layers)
        if not dry_run:
            for path in spare_images:
                path.unlink()
            # The keeper empties this folder as it ends. Half a layer must never be taken for a whole one.
            for path in spare_layers:
                path.rename(store.root / session.folder / path.name)
    finally:
        await session.close()
    return freed
