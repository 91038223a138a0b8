"""Which task sets hold which images. An engine is shared, so each user keeps a list of their own sets."""

import contextlib
import fcntl
import hashlib
import os
import secrets
from collections.abc import Iterator
from pathlib import Path

from tmax15k_env.errors import TmaxError
from tmax15k_env.files import write_atomically
from tmax15k_env.images import names


class Ownership:
    def __init__(self) -> None:
        state = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state")
        self._folder = state / "tmax15k" / "holdings-1"
        (self._folder / "sets").mkdir(parents=True, exist_ok=True)
        # Making a link is atomic, and fails where another process was first.
        with contextlib.suppress(FileExistsError):
            os.symlink(secrets.token_hex(8), self._folder / "builder")
        self.builder = os.readlink(self._folder / "builder")
        self.pulled_prefix = f"{names.TASKS}:{self.builder}-pulled-"

    def prefix(self, root: Path) -> str:
        """How the names of a task set's images start. Notes the set, so that `gc` will look at it."""
        path = os.fsencode(root.resolve())
        key = hashlib.sha256(self.builder.encode() + path).hexdigest()[:12]
        if not (note := self._folder / "sets" / key).exists():
            write_atomically(note, path)
        return f"{names.TASKS}:{key}-"

    def sets(self) -> dict[str, Path]:
        """Every task set that was noted, by prefix."""
        notes = self._folder.glob("sets/[0-9a-f]*")
        return {f"{names.TASKS}:{note.name}-": Path(os.fsdecode(note.read_bytes())) for note in notes}

    @contextlib.contextmanager
    def in_use(self, *, alone: bool = False) -> Iterator[None]:
        """Builds run side by side. `gc` runs alone, since no record names a build's images until it ends."""
        with (self._folder / "lock").open("a") as file:
            try:
                fcntl.flock(file, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
            except BlockingIOError:
                other = "a build or another `tmax15k gc`" if alone else "`tmax15k gc`"
                raise TmaxError(f"{other} is running; try again when it has finished") from None
            yield
