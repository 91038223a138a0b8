"""How our images are named and labelled."""

LAYERS = "tmax15k-layer"
TASKS = "tmax15k-task"

BUILDER = "tmax15k.builder"
"""On a shared layer: who built it, and so who may collect it."""
APT_ROOT = "tmax15k.apt.root"
"""On a layer of apt packages: the image and settings that they were resolved against."""
APT_PACKAGES = "tmax15k.apt.packages"
"""On the same: all that it adds to that image, as `name=version`."""
BASE = "tmax15k.base"
"""On a task's image: the id of the base image."""
TOOLS = "tmax15k.tools"
"""On the same: a digest of what `build --install` added."""


def labels(own: dict[str, str]) -> dict[str, str]:
    """An image inherits its parent's labels, so those that do not apply are blanked."""
    return dict.fromkeys((BUILDER, APT_ROOT, APT_PACKAGES, BASE, TOOLS), "") | own


def tags_among(references: list[str] | None) -> list[str]:
    """The containerd image store lists digests among an image's tags, and Podman puts `localhost/`
    before ours.
    """
    return [
        r.removeprefix("localhost/") for r in references or () if "@" not in r and not r.startswith("<none>")
    ]
