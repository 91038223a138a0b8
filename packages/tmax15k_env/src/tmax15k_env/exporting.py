"""Writing an export: the task set, and each layer of its images once."""

import asyncio
import os
import secrets
import shutil
import tarfile
from collections.abc import Callable
from pathlib import Path

from tmax15k_env.errors import TmaxError
from tmax15k_env.files import flush, write_atomically
from tmax15k_env.index import read_index
from tmax15k_env.sandbox.native.images.exported import LayerWriter
from tmax15k_env.sandbox.native.images.supply import found
from tmax15k_env.tasks.export import CONTENTS, TASKS, Contents, sha256_of
from tmax15k_env.tasks.store import TaskSet


async def export(tasks: TaskSet, out: Path, on_task: Callable[[str], object] = lambda _: None) -> Contents:
    """The indexed tasks, which must all be built. `out` appears whole or not at all. Raises `TmaxError`."""
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise TmaxError(f"{out} exists already; remove it, or choose another --out")
    entries = read_index(tasks)
    builds = {entry.id: tasks.get(entry.id).build for entry in entries}
    if stale := [e.id for e in entries if (build := builds[e.id]) is None or build.image != e.image]:
        raise TmaxError(
            f"{len(stale):,} indexed tasks, such as {stale[0]}, are not built or have changed; "
            "run `tmax15k build`, `validate` and `index` first"
        )
    partial = out.absolute().with_name(f".{out.absolute().name}.{secrets.token_hex(4)}.partial")
    partial.mkdir(parents=True)
    try:
        writer, images = LayerWriter(partial), {}
        for task_id, build in builds.items():
            if build is not None and build.image not in images:
                async with found(build.image, build.digest, partial) as source:
                    await writer.add(source)
                    images[build.image] = source.image.model_dump()
            on_task(task_id)
        await asyncio.to_thread(_pack_tasks, tasks, list(builds), partial / TASKS)
        contents = Contents(tasks_sha256=sha256_of(partial / TASKS), images=images, layers=writer.pieces)
        for file in partial.iterdir():
            flush(file)
        write_atomically(partial / CONTENTS, contents.model_dump_json())
        os.replace(partial, out)
        flush(partial.parent)
    finally:
        shutil.rmtree(partial, ignore_errors=True)
    return contents


def _pack_tasks(tasks: TaskSet, ids: list[str], archive: Path) -> None:
    # With the set's own small files, such as the choice of held-out tasks, but not its records.
    own = [
        path.name for path in tasks.root.iterdir() if path.is_file() and not path.name.endswith(".partial")
    ]
    with tarfile.open(archive, "w", dereference=True) as tar:
        for name in (*sorted(own), *ids):
            tar.add(tasks.root / name, name)
