"""Pushing and pulling, as the user whom `docker login` signed in."""

import asyncio
import contextlib
import json
import os
import re
from pathlib import Path
from typing import Any

from aiodocker import Docker

from tmax15k_env.errors import TmaxError
from tmax15k_env.images.api import get_image, remove_image
from tmax15k_env.images.ownership import Ownership

HOST = r"(?:localhost|[\w-]+(?:\.[\w-]+)+|[\w-]+(?=:))(?::\d+)?"
PATH = r"[a-z0-9]+(?:(?:[./]|__?|-+)[a-z0-9]+)*"
# The tasks were written for it, and some hold x86-64 programs. Left to itself, an engine pulls its own.
PLATFORM = "linux/amd64"
DOCKER_HUB = "https://index.docker.io/v1/"


def repository_named(text: str) -> str:
    """A registry alone stands for its repository `tmax15k`."""
    text = text.strip().rstrip("/")
    if re.fullmatch(HOST, text):
        return f"{text}/tmax15k"
    # A name without a host would publish the images on Docker Hub.
    if not re.fullmatch(f"{HOST}/{PATH}", text):
        raise TmaxError(f"cannot push to {text!r}: give HOST[:PORT][/REPOSITORY], in lower case, with no tag")
    return text


async def push(docker: Docker, image: str, repository: str, tag: str) -> str:
    """Returns `repository@sha256:...`. All tasks go to one repository, so each layer is sent once."""
    await docker.images.tag(image, repository, tag=tag)
    try:
        await docker.images.push(repository, tag=tag, auth=await login_for(repository))
        # The engine shortens Docker Hub's names.
        known = (await get_image(docker, image)).digests
        digests = [d.partition("@")[2] for d in known if f"/{repository}".endswith(f"/{d.partition('@')[0]}")]
    finally:
        await remove_image(docker, f"{repository}:{tag}")
    if not digests:
        raise TmaxError(f"the engine names no digest for {repository}:{tag}")
    return f"{repository}@{digests[0]}"


async def pull(docker: Docker, digest: str) -> None:
    """Pulls a task's image, and names it as ours for `gc`."""
    await _pull(docker, digest, None)
    # A server may have no home to write in. Its images then are not `gc`'s to remove.
    with contextlib.suppress(OSError):
        repository, _, tag = f"{Ownership().pulled_prefix}{digest[-16:]}".partition(":")
        await docker.images.tag(digest, repository, tag=tag)


async def pull_base(docker: Docker, reference: str) -> None:
    await _pull(docker, reference, PLATFORM)


async def _pull(docker: Docker, reference: str, platform: str | None) -> None:
    named = reference if re.match(f"{HOST}/", reference) else f"docker.io/{reference}"
    await docker.images.pull(named, auth=await login_for(named), platform=platform)


async def login_for(reference: str) -> dict[str, Any]:
    host = reference.partition("/")[0]
    server = DOCKER_HUB if host == "docker.io" else host
    path = Path(os.environ.get("DOCKER_CONFIG") or Path.home() / ".docker", "config.json")
    try:
        config = json.loads(path.read_bytes()) if path.exists() else {}
    except ValueError as error:
        raise TmaxError(f"{path} is not valid JSON: {error}") from error
    if helper := config.get("credHelpers", {}).get(host) or config.get("credsStore"):
        return await _ask_helper(helper, server)
    logins = config.get("auths", {})
    return dict(logins.get(server) or logins.get(f"https://{host}") or {})


async def _ask_helper(helper: str, server: str) -> dict[str, Any]:
    pipe = asyncio.subprocess.PIPE
    try:
        process = await asyncio.create_subprocess_exec(
            f"docker-credential-{helper}", "get", stdin=pipe, stdout=pipe, stderr=pipe
        )
    except FileNotFoundError:
        return {}
    answer, _ = await process.communicate(server.encode())
    if process.returncode:
        return {}
    login = json.loads(answer)
    if login["Username"] == "<token>":
        return {"identitytoken": login["Secret"]}
    return {"username": login["Username"], "password": login["Secret"]}
