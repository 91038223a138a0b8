"""Taking files out of a task's built image, without running its setup again."""

import shlex
from collections.abc import Mapping, Sequence

from aiodocker import Docker

from tmax15k_env.images.api import get_image
from tmax15k_env.images.build import ensure_image, new_name
from tmax15k_env.images.build_container import open_build_container
from tmax15k_env.images.ownership import Ownership
from tmax15k_env.tasks.store import StoredTask


async def remove_from_image(
    docker: Docker, task: StoredTask, classes: Mapping[str, Sequence[str]], truth: bytes
) -> None:
    """Adds the paths to these classes of `meta.json`, so that a later build keeps them out of all layers."""
    build, ownership = await ensure_image(docker, task), Ownership()
    config = (await get_image(docker, build.image)).config
    with ownership.in_use():
        async with open_build_container(docker, build.image, "none") as container:
            paths = [path for listed in classes.values() for path in listed]
            await container.output(f"rm -f -- {shlex.join(paths)}", "removing leaked answers")
            kept = {name: config[name] for name in ("Env", "WorkingDir", "Labels") if config.get(name)}
            image = await container.commit(new_name(ownership, task), kept)
        task.edit_meta(**{name: (*getattr(task.meta, name), *listed) for name, listed in classes.items()})
        changed = {"image": image, "digest": None, "fingerprint": task.image_fingerprint}
        task.save_build(build.model_copy(update=changed), truth)
