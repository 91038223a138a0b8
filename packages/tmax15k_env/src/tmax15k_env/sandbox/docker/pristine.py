"""How an engine is asked to mount an episode's image a second time.

Each sandbox has a mount of its own. In a shared one, one episode's file lease would stall the others.
"""

from dataclasses import dataclass
from typing import Any, Self

from tmax15k_env.guest.protocol import PRISTINE

Json = dict[str, Any]


def layers_of(image: Json) -> str | None:
    """The image's folders as an overlay's `lowerdir`; None unless the engine keeps it in that form."""
    driver = image.get("GraphDriver") or {}
    layers = driver.get("Data") or {}
    if driver.get("Name") not in ("overlay", "overlay2") or not layers.get("LowerDir"):
        return None
    return f"{layers['UpperDir']}:{layers['LowerDir']}"


@dataclass(frozen=True)
class Mounter:
    is_podman: bool
    has_user_attributes: bool
    """A rootless engine marks deleted folders with `user.` attributes, which the mount must be told."""

    @classmethod
    def of(cls, version: Json, info: Json) -> Self:
        is_podman = any("Podman" in part["Name"] for part in version.get("Components") or ())
        return cls(is_podman, dict(info.get("DriverStatus") or ()).get("userxattr") == "true")

    def mount(self, image: Json, name: str, labels: dict[str, str]) -> tuple[Json, Json | None]:
        """Settings for the container's `HostConfig`, and the volume to make first, if it takes one."""
        layers = layers_of(image)
        # Podman mounts a volume with the `mount` program, which refuses a long list of layers.
        if self.is_podman or layers is None:
            # Some releases of Docker 29 name a folder after the source, and a whole id makes that name
            # too long.
            short_id = image["Id"].removeprefix("sha256:")[:24]
            # Podman's are read-only unless asked otherwise, and it refuses the word.
            flags = {} if self.is_podman else {"ReadOnly": True}
            return {"Mounts": [{"Type": "image", "Source": short_id, "Target": PRISTINE, **flags}]}, None
        options = f"ro,lowerdir={layers}"
        overlay = {
            "type": "overlay",
            "device": "overlay",
            "o": options + ",userxattr" * self.has_user_attributes,
        }
        volume = {"Name": name, "Driver": "local", "DriverOpts": overlay, "Labels": labels}
        # Under SELinux, Docker relabels a volume that is given no mode, as all in `Mounts` are. That
        # needs writing.
        return {"Binds": [f"{name}:{PRISTINE}:ro,nocopy"]}, volume
