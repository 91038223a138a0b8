"""The engine calls that building needs."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import IO, Any, TypeVar

from aiodocker import Docker, DockerError
from aiodocker.jsonstream import json_stream_list
from aiohttp import StreamReader

from tmax15k_env.engine import request
from tmax15k_env.errors import TmaxError
from tmax15k_env.images.names import tags_among

T = TypeVar("T")


@dataclass(frozen=True)
class Image:
    id: str
    depth: int
    """How many layers it has."""
    config: dict[str, Any]
    tags: tuple[str, ...]
    digests: tuple[str, ...]
    platform: str
    """Such as `linux/amd64`."""

    @property
    def env(self) -> dict[str, str]:
        return {name: value for name, _, value in (e.partition("=") for e in self.config.get("Env") or ())}

    @property
    def labels(self) -> dict[str, str]:
        return self.config.get("Labels") or {}


async def details_of(docker: Docker, name: str) -> dict[str, Any] | None:
    """As the engine describes the image. None if it lacks it."""
    try:
        return dict(await docker.images.inspect(name))
    except DockerError as error:
        if error.status == 404:
            return None
        raise


async def has_any_image(docker: Docker, *names: str | None) -> bool:
    return any([await details_of(docker, name) for name in names if name])


async def find_image(docker: Docker, name: str) -> Image | None:
    if (found := await details_of(docker, name)) is None:
        return None
    layers = found["RootFS"].get("Layers") or ()
    tags, digests = tuple(tags_among(found.get("RepoTags"))), tuple(found.get("RepoDigests") or ())
    platform = f"{found['Os']}/{found['Architecture']}"
    return Image(found["Id"], len(layers), found["Config"] or {}, tags, digests, platform)


async def get_image(docker: Docker, name: str) -> Image:
    if image := await find_image(docker, name):
        return image
    raise TmaxError(f"the image {name} was removed while it was in use")


async def list_images(docker: Docker, **options: Any) -> list[dict[str, Any]]:
    return await _despite_removals(lambda: docker.images.list(**options))


async def remove_image(docker: Docker, name: str) -> None:
    """Never by force. One that is gone already is no error."""
    try:
        await _despite_removals(lambda: docker.images.delete(name))
    except DockerError as error:
        if error.status != 404:
            raise


async def _despite_removals(call: Callable[[], Awaitable[T]]) -> T:
    """A call that walks the engine's images fails if another client removes one meanwhile."""
    for _ in range(4):
        try:
            return await call()
        except DockerError as error:
            if error.status != 500:
                raise
    return await call()


async def import_root(
    docker: Docker, tar: IO[bytes] | StreamReader, name: str = "", change: str = "", platform: str = ""
) -> str:
    """`docker import`, with one Dockerfile instruction applied. Returns the image's id."""
    async with request(
        docker,
        "images/create",
        "POST",
        params={
            "fromSrc": "-",
            "repo": name,
            "platform": platform,
            **({"changes": change} if change else {}),
        },
        data=tar,
        headers={"Content-Type": "application/x-tar"},
        timeout=None,
    ) as response:
        return str((await json_stream_list(response))[-1]["status"])


async def flatten(docker: Docker, container: str, platform: str = "") -> str:
    """`docker export | docker import`: the container's files as an image of one layer."""
    async with request(docker, f"containers/{container}/export", timeout=None) as response:
        return await import_root(docker, response.content, platform=platform)
