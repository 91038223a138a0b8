"""Taking files out of a task's built image, without running its setup again."""

import shlex
from collections.abc import Mapping, Sequence

from aiodocker import Docker

from tmax15k_env.images.api import get_image
from tmax15k_env.images.build import ensure_image, new_name
from tmax15k_env.images.holdings import Holdings
from tmax15k_env.images.workshop import open_workshop
from tmax15k_env.tasks.store import StoredTask


async def remove_from_image(
    docker: Docker, task: StoredTask, classes: Mapping[str, Sequence[str]], truth: bytes
) -> None:
    """Adds the paths to these classes of `meta.json`, so that a later build keeps them out of all layers."""
    build, holdings = await ensure_image(docker, task), Holdings()
    config = (await get_image(docker, build.image)).config
    with holdings.in_use():
        async with open_workshop(docker, build.image, "none") as shop:
            paths = [path for listed in classes.values() for path in listed]
            await shop.output(f"rm -f -- {shlex.join(paths)}", "removing leaked answers")
            kept = {name: config[name] for name in ("Env", "WorkingDir", "Labels") if config.get(name)}
            image = await shop.commit(new_name(holdings, task), kept)
        task.edit_meta(**{name: (*getattr(task.meta, name), *listed) for name, listed in classes.items()})
        changed = {"image": image, "digest": None, "fingerprint": task.image_fingerprint}
        task.save_build(build.model_copy(update=changed), truth)
