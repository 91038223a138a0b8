"""The files as the verifier sees them: the agent's, with hidden and protected ones laid over."""

from __future__ import annotations

import contextlib
import errno
import os
import stat
from collections.abc import Callable, Iterator
from typing import Any

from ..findings import Findings
from ..pristine import is_within, original
from ..protocol import PRISTINE, Plan
from . import hooks, inputs
from .listing import Entry, Listing, words_of
from .oracle_isolation import OracleIsolation
from .vault import Hidden, Vault, descriptor_path, in_memory

Real = Callable[..., Any]
_WRITE_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_TRUNC


class View:
    def __init__(self, plan: Plan, vault: Vault, findings: Findings) -> None:
        self.vault = vault
        self.isolation = OracleIsolation(findings, plan["stops_agent"])
        self._findings = findings
        self._agent_paths = plan["agent_paths"]
        self.withdrawn = plan["withdrawn_paths"]
        self._references = [*plan["oracle_paths"], *plan["corpus_paths"], *self.withdrawn]
        self._pinned = plan["pinned_paths"]
        self._protected = [*plan["input_paths"], *self._pinned, *self._references]
        self._output_words = set(plan["output_words"])
        self._restoration = inputs.Restoration()
        self.on_mode_change: Callable[[str], object] = lambda _: None
        # The protected paths that the verifier has asked for, and the agent's files that it has opened.
        self.consulted: set[str] = set()
        self.opened: set[str] = set()
        # What the verifier has rewritten is no longer read from the image.
        self._rewritten: set[str] = set()
        probe = in_memory(Hidden(b""))
        self._memory_device = os.fstat(probe).st_dev
        os.close(probe)

    def install(self) -> None:
        self.isolation.stop_agent()
        for path in self._protected:
            if path not in self.withdrawn and path not in self._pinned:
                self._restoration.restore(path)
        for changed in self._restoration.paths:
            self._findings.send("restored", changed)
        for path in self.withdrawn:
            inputs.remove(path)
        hooks.handlers.update(
            {"io.open": self._open, "os.open": self._open_descriptor, "os.readlink": self._read_link},
            **{"os.listdir": self._list, "os.scandir": self._scan, "os.chmod": self._change_mode},
            **{f"os.{name}": self._inspect for name in ("stat", "lstat", "access", "listxattr")},
            **{f"os.{name}": self._change for name in ("remove", "unlink", "rename", "replace", "truncate")},
        )

    def is_protected(self, path: str) -> bool:
        return self._is_read_as_built(path) and os.path.isfile(original(path))

    def _is_protected_folder(self, path: str) -> bool:
        return self._is_read_as_built(path) and os.path.isdir(original(path))

    def _is_read_as_built(self, path: str) -> bool:
        if not (is_within(path, self._protected) and self._rewritten.isdisjoint(_with_parents(path))):
            return False
        self.consulted.add(path)
        return True

    def changed_inputs(self, paths: set[str]) -> set[str]:
        """Those that the verifier has seen otherwise than the agent left them."""
        return {
            path
            for path in paths
            if not is_within(path, self._references)
            and self._rewritten.isdisjoint(_with_parents(path))
            and (any(is_within(each, [path]) for each in self._restoration.paths) or _differs(path))
        }

    def show_live_inputs(self) -> None:
        """From now on the verifier sees the inputs as the agent left them."""
        self._protected = self._references
        for path in self._restoration.paths:
            if not is_within(path, self._references) and self._rewritten.isdisjoint(_with_parents(path)):
                self._restoration.undo(path)

    def is_restored(self, path: str) -> bool:
        """Whether the file on the disk was as built when grading began."""
        return not is_within(path, self._pinned) and self.is_protected(path)

    def was_rewritten(self, path: str) -> bool:
        return path in self._rewritten

    def is_hidden_folder(self, path: str) -> bool:
        """One that was taken out of the image whole."""
        return path in self.vault.folders and not os.path.isdir(original(path))

    def release(self, path: str) -> None:
        """The verifier is about to write here, and must then read what it wrote."""
        self._rewritten.add(path)
        self.isolation.note_write(path)
        if self.is_hidden_folder(os.path.dirname(path)):
            os.makedirs(os.path.dirname(path), exist_ok=True)
        if path in self.vault.files:
            self.vault.remove(path)

    @contextlib.contextmanager
    def source(self, path: str) -> Iterator[str | None]:
        """Where a hidden or protected file is really read; None for the agent's."""
        if path in self.vault.files:
            descriptor = in_memory(self.vault.files[path])
            try:
                yield descriptor_path(descriptor)
            finally:
                os.close(descriptor)
        else:
            yield original(path) if self.is_protected(path) else None

    def pin(self, path: str) -> int:
        """A descriptor of one of the agent's files, which it cannot then turn into a link to the truth."""
        descriptor = os.open(path, os.O_PATH)
        self._check_not_hidden(descriptor, path)
        return descriptor

    def _check_not_hidden(self, descriptor: int, path: str) -> None:
        self.isolation.check_read(path)
        if os.fstat(descriptor).st_dev == self._memory_device:
            self._findings.refuse(f"{path} is a link to a file in the verifier's memory")

    def _open(self, real: Real, path: str, given: Any, mode: str = "r", *rest: Any, **options: Any) -> Any:
        if set(mode) & set("wxa+"):
            self.release(path)
        with self.source(path) as source:
            file = real(source or given, mode, *rest, **options)
        if source is None:
            self._check_not_hidden(file.fileno(), path)
            self.opened.add(path)
        else:
            buffer: Any = getattr(file, "buffer", file)
            getattr(buffer, "raw", buffer).name = os.fspath(given)
        return file

    def _open_descriptor(
        self, real: Real, path: str, given: Any, flags: int, *rest: Any, **options: Any
    ) -> Any:
        if flags & _WRITE_FLAGS:
            self.release(path)
        with self.source(path) as source:
            if source is not None:
                return real(source, flags & ~os.O_NOFOLLOW)
        descriptor = real(given, flags, *rest, **options)
        self._check_not_hidden(descriptor, path)
        return descriptor

    def _inspect(self, real: Real, path: str, given: Any, *rest: Any, **options: Any) -> Any:
        # Owners, modes and times of an input are the live ones: the task may be to set them.
        if path in self.vault.files or (self.is_protected(path) and not inputs.is_unchanged(path)):
            options.pop("follow_symlinks", None)
            with self.source(path) as source:
                return (os.stat if real.__name__ == "lstat" else real)(source or given, *rest, **options)
        if self._is_overlaid_folder(path) and not self._is_live_folder(path):
            return real(PRISTINE, *rest, **options)
        return real(given, *rest, **options)

    def _is_overlaid_folder(self, path: str) -> bool:
        return path in self.vault.folders or self._is_protected_folder(path)

    def _is_live_folder(self, path: str) -> bool:
        # A link that the agent put in place of a folder above the truth is not followed.
        return os.path.isdir(path) and (not os.path.islink(path) or os.path.islink(PRISTINE + path))

    def _change_mode(self, real: Real, path: str, given: Any, mode: int, **options: Any) -> None:
        if path in self.vault.files:
            self.vault.files[path] = self.vault.files[path]._replace(mode=stat.S_IMODE(mode))
        elif path not in self.withdrawn:
            real(given, mode, **options)
            self.on_mode_change(path)

    def _change(self, real: Real, path: str, given: Any, *rest: Any, **options: Any) -> None:
        hidden = self.vault.files.get(path)
        if hidden is not None and real.__name__ in ("rename", "replace"):
            # The verifier puts a hidden input in place for the agent's program.
            with open(rest[0], "wb") as moved:
                moved.write(hidden.data)
        for changed in (path, *map(hooks.absolute, rest)):
            if changed is not None:
                self.release(changed)
        if hidden is None:
            real(given, *rest, **options)

    def _read_link(self, real: Real, path: str, given: Any, **options: Any) -> Any:
        if path in self.vault.files:
            raise OSError(errno.EINVAL, os.strerror(errno.EINVAL), given)
        # A verifier that resolves an output's links would go on to open the truth by its own name.
        end = os.path.realpath(path)
        if end != path and (end in self.vault.files or self.is_hidden_folder(end)):
            self._findings.refuse(f"{path} is a link to a hidden path")
        return real(given, **options)

    def _list(self, real: Real, path: str, given: Any) -> list[Any]:
        if not self._is_overlaid_folder(path):
            return list(real(given))
        is_protected = self._is_protected_folder(path)
        is_closed = is_protected or self.is_hidden_folder(path)
        built = [*sorted(self.vault.folders.get(path, ())), *(real(original(path)) if is_protected else ())]
        fixed = dict.fromkeys(name for name in built if f"{path}/{name}" not in self._rewritten)
        # The agent may write beside inputs and samples, but not add one of their kind.
        kinds = {os.path.splitext(name)[1] for name in fixed if is_closed}
        marks = self._output_words.difference(*map(words_of, fixed)) if self._output_words else set()
        live = (
            name
            for name in (real(path) if os.path.isdir(path) else ())
            if name in fixed
            or os.path.splitext(name)[1] not in kinds
            or not marks.isdisjoint(words_of(name))
            or self._is_expected(f"{path}/{name}")
        )
        # The disk's order comes first, as some answers depend on it.
        names = dict.fromkeys(live) | fixed
        return [os.fsencode(name) if isinstance(given, bytes) else name for name in names]

    def _is_expected(self, path: str) -> bool:
        return any(is_within(known, [path]) for known in (*self._rewritten, *self._agent_paths))

    def _scan(self, real: Real, path: str, given: Any) -> Any:
        if not self._is_overlaid_folder(path):
            return real(given)
        return Listing(Entry(os.fspath(given), name) for name in self._list(os.listdir, path, given))


def _differs(path: str) -> bool:
    built = original(path)
    if os.path.isdir(built):
        return not os.path.isdir(path) or set(os.listdir(path)) != set(os.listdir(built))
    return os.path.isfile(built) and not inputs.is_unchanged(path)


def _with_parents(path: str) -> Iterator[str]:
    while path:
        yield path
        path = path.rpartition("/")[0]
