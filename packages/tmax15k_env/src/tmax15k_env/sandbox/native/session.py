"""One process's use of the store: its keeper, its folder and its cgroup, and what a killed one left."""

import contextlib
import fcntl
import json
import secrets
from typing import Self

from tmax15k_env.sandbox.native.cgroups import Cgroup
from tmax15k_env.sandbox.native.errors import Unavailable
from tmax15k_env.sandbox.native.images.store import RUNNING, Store
from tmax15k_env.sandbox.native.keeper_client import KeeperClient


class Session:
    """It holds a lock on `running/ID.lock`, which names its cgroup, for as long as it lives."""

    def __init__(self, store: Store, name: str, keeper: KeeperClient, held: contextlib.ExitStack) -> None:
        self.store = store
        self.keeper = keeper
        self.folder = f"{RUNNING}/{name}"
        self._name = name
        self._held = held
        self._cgroup: Cgroup | None = None

    @classmethod
    async def open(cls, alone: bool = False) -> Self:
        """`alone` is for removing images. Raises `Unavailable`, and `TmaxError` if it cannot be alone."""
        name = secrets.token_hex(6)
        with contextlib.ExitStack() as held:
            try:
                store = Store.open()
                held.enter_context(store.in_use(alone))
                # It is named only once it is locked, or another session could take it for a dead one's.
                new = store.root / RUNNING / f".{name}"
                fcntl.flock(held.enter_context(new.open("w")), fcntl.LOCK_EX)
                new.rename(new.with_name(f"{name}.lock"))
                store.make_shared_folder(f"{RUNNING}/{name}")
            except OSError as error:
                raise Unavailable(
                    f"its store cannot be used ({error}); set TMAX15K_STORE to a local folder"
                ) from error
            keeper = KeeperClient(store.root, f"{RUNNING}/{name}", with_cgroup=not alone)
            await keeper.wait_until_ready()
            session = cls(store, name, keeper, held.pop_all())
        try:
            await session._sweep()
        except BaseException:
            await session.close()
            raise
        return session

    def make_cgroup(self) -> Cgroup:
        self._cgroup = Cgroup.beside(self.keeper.pid, f"tmax15k-{self._name}")
        (self.store.root / f"{self.folder}.lock").write_text(json.dumps(self._cgroup.folders))
        self._cgroup.make_parent()
        return self._cgroup

    async def close(self) -> None:
        await self.keeper.close()
        if self._cgroup is not None:
            self._cgroup.remove()
        if not (self.store.root / self.folder).exists():
            (self.store.root / f"{self.folder}.lock").unlink(missing_ok=True)
        self._held.close()

    async def _sweep(self) -> None:
        for lock in (self.store.root / RUNNING).glob("*.lock"):
            with contextlib.suppress(BlockingIOError, FileNotFoundError), lock.open() as file:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                with contextlib.suppress(ValueError):
                    Cgroup(json.load(file)).remove()
                await self.keeper.remove(f"{RUNNING}/{lock.stem}")
                lock.unlink()
