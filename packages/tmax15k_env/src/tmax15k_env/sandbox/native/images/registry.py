"""An image's layers from a registry, by the OCI distribution protocol. Each is checked by its digest."""

import base64
import contextlib
import hashlib
import json
import platform
import re
import tempfile
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

import aiohttp

from tmax15k_env.errors import TmaxError
from tmax15k_env.images.registry import login_for
from tmax15k_env.sandbox.native.images.source import LayerTar
from tmax15k_env.sandbox.native.images.store import StoredImage

_MANIFESTS = (
    *("application/vnd.oci.image.manifest.v1+json", "application/vnd.oci.image.index.v1+json"),
    "application/vnd.docker.distribution.manifest.v2+json",
    "application/vnd.docker.distribution.manifest.list.v2+json",
)
_ARCHITECTURES = {"x86_64": "amd64", "aarch64": "arm64"}
_MAX_DOCUMENT_BYTES = 4 << 20
_TIMEOUT = aiohttp.ClientTimeout(sock_connect=30, sock_read=120)


class RegistryImage:
    image: StoredImage

    def __init__(self, http: aiohttp.ClientSession, repository: str, scratch: Path) -> None:
        self._http = http
        self._repository = repository
        self._scratch = scratch
        host, _, path = repository.partition("/")
        if host == "docker.io":
            host, path = "registry-1.docker.io", path if "/" in path else f"library/{path}"
        # As Docker does, for a registry on this machine.
        is_local = re.fullmatch(r"(localhost|127(\.\d+){3})(:\d+)?", host)
        self._url = f"{'http' if is_local else 'https'}://{host}/v2/{path}"
        self._headers = {"Accept": ", ".join(_MANIFESTS)}
        self._blobs: dict[str, str] = {}

    async def describe(self, digest: str) -> None:
        manifest = await self._document("manifests", digest)
        if "manifests" in manifest:
            own = _ARCHITECTURES.get(platform.machine())
            fits = [
                each for each in manifest["manifests"] if each.get("platform", {}).get("architecture") == own
            ]
            manifest = await self._document("manifests", (fits or manifest["manifests"])[0]["digest"])
        config = await self._document("blobs", manifest["config"]["digest"])
        self.image = StoredImage.of(
            config["architecture"], config.get("config"), config["rootfs"]["diff_ids"]
        )
        self._blobs = dict(
            zip(self.image.layers, (each["digest"] for each in manifest["layers"]), strict=True)
        )

    @contextlib.asynccontextmanager
    async def open_layer(self, layer: str) -> AsyncIterator[LayerTar]:
        with tempfile.TemporaryFile(dir=self._scratch) as file:
            async with await self._get("blobs", self._blobs[layer]) as response:
                async for block in response.content.iter_chunked(1 << 20):
                    file.write(block)
            file.flush()
            yield LayerTar(file.fileno(), 0, file.tell(), layer)

    async def _document(self, kind: str, digest: str) -> Any:
        data = b""
        async with await self._get(kind, digest) as response:
            while len(data) <= _MAX_DOCUMENT_BYTES and (block := await response.content.readany()):
                data += block
        if f"sha256:{hashlib.sha256(data).hexdigest()}" != digest:
            raise TmaxError(f"the registry gave something else for {digest}")
        return json.loads(data)

    async def _get(self, kind: str, digest: str) -> aiohttp.ClientResponse:
        url = f"{self._url}/{kind}/{digest}"
        response = await self._http.get(url, headers=self._headers)
        if response.status == 401:
            response.release()
            self._headers["Authorization"] = await self._sign_in(response.headers.get("WWW-Authenticate", ""))
            response = await self._http.get(url, headers=self._headers)
        response.raise_for_status()
        return response

    async def _sign_in(self, challenge: str) -> str:
        login = await login_for(self._repository)
        if "password" in login:
            login["auth"] = base64.b64encode(f"{login['username']}:{login['password']}".encode()).decode()
        basic = {"Authorization": f"Basic {login['auth']}"} if login.get("auth") else {}
        if not challenge.lower().startswith("bearer"):
            return basic.get("Authorization", "")
        asked = dict(re.findall(r'(\w+)="([^"]*)"', challenge))
        realm = asked.pop("realm")
        if token := login.get("identitytoken"):
            form = asked | {"grant_type": "refresh_token", "refresh_token": token, "client_id": "tmax15k"}
            request = self._http.post(realm, data=form, raise_for_status=True)
        else:
            request = self._http.get(realm, params=asked, headers=basic, raise_for_status=True)
        async with request as response:
            granted = await response.json(content_type=None)
        return f"Bearer {granted.get('token') or granted['access_token']}"


@contextlib.asynccontextmanager
async def found_at(reference: str, scratch: Path) -> AsyncIterator[RegistryImage]:
    """`reference` is `HOST/REPOSITORY@sha256:...`. Raises `TmaxError`."""
    repository, _, digest = reference.partition("@")
    try:
        async with aiohttp.ClientSession(timeout=_TIMEOUT, trust_env=True) as http:
            image = RegistryImage(http, repository, scratch)
            await image.describe(digest)
            yield image
    except (aiohttp.ClientError, TimeoutError, KeyError, ValueError) as error:
        raise TmaxError(f"cannot pull {reference}: {type(error).__name__}: {error}") from error
