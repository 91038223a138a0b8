"""The variables, folder and host names with which an episode starts."""

from __future__ import annotations

import os
import subprocess

from ..protocol import hosts_file


def task_environment(script: str) -> dict[str, str]:
    """The image's variables, as changed by `%environment`."""
    # Not `os.environ`, to which Python has added a locale.
    with open("/proc/self/environ", "rb") as given:
        image = _variables(given.read())
    del image["_"], image["LD_LIBRARY_PATH"]
    if library_path := image.pop("TMAX_IMAGE_LIBRARY_PATH"):
        image["LD_LIBRARY_PATH"] = library_path
    if not script:
        return image
    # Not a pipe, which a service that the script starts could hold open for ever.
    with open(os.memfd_create("environment"), "rb") as listing:
        command = ["/bin/bash", "-c", 'eval "$1" >/dev/null; exec /usr/bin/env -0', "bash", script]
        subprocess.run(command, stdout=listing, env=image, check=True)
        listing.seek(0)
        return _variables(listing.read())


def _variables(listing: bytes) -> dict[str, str]:
    return dict(os.fsdecode(entry).split("=", 1) for entry in listing.split(b"\0")[:-1])


def first_folder() -> str:
    """The image's working folder; else /app, where TMax's own environment starts; else the user's home."""
    folders = (os.getcwd(), "/app", "/home/user")
    return next((folder for folder in folders if folder != "/" and os.path.isdir(folder)), "/")


def name_loopback() -> None:
    """An engine that sets up no network writes no /etc/hosts either."""
    with open("/etc/hosts") as hosts:
        if "localhost" in hosts.read():
            return
    with open("/etc/hosts", "a") as hosts:
        hosts.write(hosts_file(os.uname().nodename))
