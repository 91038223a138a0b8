"""Frees this user's images that none of their task sets needs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from aiodocker import Docker, DockerError
from pydantic import ValidationError

from tmax15k_env.errors import TmaxError
from tmax15k_env.images import names
from tmax15k_env.images.api import list_images, remove_image
from tmax15k_env.images.ownership import Ownership
from tmax15k_env.tasks.model import Build
from tmax15k_env.tasks.store import TaskSet

Listed = dict[str, Any]


@dataclass
class Collected:
    removed: list[str] = field(default_factory=list)
    """Image ids."""
    freed_bytes: int = 0
    task_sets: list[str] = field(default_factory=list)
    """Those whose images were kept."""


def needed_images(also_keep: Sequence[Path]) -> tuple[list[Path], set[str]]:
    """This user's task sets, and the ids and digests of their images."""
    known = (*Ownership().sets().values(), *also_keep)
    roots = sorted({root.resolve() for root in known if TaskSet(root).ids()})
    return roots, {name for root in roots for name in _images_of(root)}


async def collect(docker: Docker, also_keep: Sequence[Path] = (), *, dry_run: bool = False) -> Collected:
    ownership = Ownership()
    with ownership.in_use(alone=True):
        sets = ownership.sets()
        roots, needed = needed_images(also_keep)
        images: dict[str, Listed] = {image["Id"]: image for image in await list_images(docker, all=True)}
        in_use = {container["ImageID"] for container in await docker.containers.list(all=True)}

        def is_ours(tag: str, image: Listed) -> bool:
            if tag.startswith(f"{names.LAYERS}:"):
                return (image["Labels"] or {}).get(names.BUILDER) == ownership.builder
            return tag.startswith((*sets, ownership.pulled_prefix))

        def is_spare(image: Listed) -> bool:
            tags = _tags(image)
            is_needed = {image["Id"], *_real(image["RepoDigests"])} & (needed | in_use)
            return bool(tags) and all(is_ours(tag, image) for tag in tags) and not is_needed

        parents = {image["ParentId"] for image in images.values()}
        # An unnamed parent goes or stays with its children.
        kept = [i for i in images.values() if not is_spare(i) and (_tags(i) or i["Id"] not in parents)]
        below_kept = {ancestor for image in kept for ancestor in _line(image, images)}
        spare = [image for image in images.values() if is_spare(image) and image["Id"] not in below_kept]

        collected = Collected(task_sets=[str(root) for root in roots])
        for image in sorted(spare, key=lambda image: len(_line(image, images)), reverse=True):
            if dry_run or await _remove(docker, image):
                collected.removed.append(image["Id"])
                collected.freed_bytes += image["Size"] - images.get(image["ParentId"], {"Size": 0})["Size"]
        return collected


def _images_of(root: Path) -> Iterable[str]:
    """Outdated builds count too: undoing an edit makes them good again."""
    for task in TaskSet(root):
        if (path := task.folder / "build.json").exists():
            try:
                build = Build.model_validate_json(path.read_bytes())
            except ValidationError as error:
                raise TmaxError(f"{path} is damaged, so what it needs is unknown; delete it first") from error
            yield from filter(None, (build.image, build.digest))


def _real(references: list[str] | None) -> list[str]:
    return [reference for reference in references or () if not reference.startswith("<none>")]


def _tags(image: Listed) -> list[str]:
    return names.tags_among(image["RepoTags"])


def _line(image: Listed, images: dict[str, Listed]) -> list[str]:
    """The image's id and those of its ancestors."""
    line = [image["Id"]]
    while (parent := images[line[-1]]["ParentId"]) in images:
        line.append(parent)
    return line


async def _remove(docker: Docker, image: Listed) -> bool:
    """Never by force: the engine refuses if something has come to use the image since we looked."""
    for reference in (*_tags(image), *_real(image["RepoDigests"])):
        try:
            await remove_image(docker, reference)
        except DockerError as error:
            if error.status == 409:
                return False
            raise
    return True
