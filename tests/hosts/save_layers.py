"""Saves the base image and the shared layers of the bundled tasks, so that a guest builds them offline."""

import asyncio
import sys
import tempfile
from importlib.resources import files
from pathlib import Path

from tmax15k_env.curation.curate import curate
from tmax15k_env.engine import connect
from tmax15k_env.files import write_atomically
from tmax15k_env.images import names
from tmax15k_env.images.base import UBUNTU, demo_base
from tmax15k_env.images.build import ensure_image
from tmax15k_env.tasks.store import TaskSet


async def save(tasks, archive):
    curate(str(files("tmax15k_env") / "bundled"), tasks)
    async with await connect() as docker:
        base = await demo_base(docker)
        build = await ensure_image(
            docker, TaskSet(tasks).get("sales-totals"), build=True, bases={UBUNTU: base}
        )
        image, wanted = await docker.images.inspect(build.image), [base]
        while image.get("Parent"):
            image = await docker.images.inspect(image["Parent"])
            wanted += [tag for tag in image["RepoTags"] if tag.startswith(names.LAYERS)]
        await docker.images.delete(build.image, force=True)
        async with docker._query("images/get?" + "&".join(f"names={name}" for name in wanted)) as response:
            write_atomically(archive, await response.read())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(save(Path(folder), Path(sys.argv[1])))
