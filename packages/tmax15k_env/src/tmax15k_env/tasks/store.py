"""The task set on disk: a folder a task, holding what each stage found."""

import contextlib
import hashlib
import os
import re
import secrets
import shutil
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import ValidationError

from tmax15k_env.errors import TmaxError
from tmax15k_env.files import flush, flush_trees, write_atomically
from tmax15k_env.tasks.edits import Edits
from tmax15k_env.tasks.evidence import FOLDER, REPAIR, Evidence, version_of
from tmax15k_env.tasks.export import unpacked
from tmax15k_env.tasks.model import TASK_ID, Build, FileName, Meta, Record, Validation, describe
from tmax15k_env.tasks.plain_files import short_digest
from tmax15k_env.tasks.recipe import Copy, Recipe
from tmax15k_env.tasks.repair import Repair, UnfitRepair, content_digest
from tmax15k_env.tasks.task import Labels, Task
from tmax15k_env.tasks.truth import checksum, damage_of

VERIFIER = "test_final_state.py"
LEDGER = ".curated.json"
STAGING_PREFIX = ".staging-"
STAGED_PREFIX = ".staged-"
PRUNED = ".pruned"
REPAIR_OFF = "repair.off"
# What later stages write in a task's folder.
RESULTS = ("build.json", "truth.tar", "validation.json", "build.log", REPAIR_OFF)

R = TypeVar("R", bound=Record)
Outcome = Literal["added", "updated", "unchanged"]


class Solutions(Record):
    """`solutions.json`"""

    format: Literal[1, 2] = 2
    runs: tuple[tuple[str, ...], ...] = ()
    failed: tuple[tuple[str, ...], ...] = ()


class Ledger(Record):
    """Marks a folder as ours, and says what we wrote in it."""

    format: Literal[1] = 1
    files: tuple[FileName, ...]
    content: str
    """A digest of `files` as the source gave them."""
    analysis: str
    """A digest of what curating made of them."""
    labels: Labels = Labels()
    written: Meta
    edits: Edits = Edits()


class StoredTask:
    """Reads the folder on every access, so a long-running server sees edits.

    `meta`, `instruction` and `verifier` are as the task's repair makes them, if one is in force.
    """

    _validation_file = "validation.json"

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.id = folder.name

    def __repr__(self) -> str:
        return f"StoredTask({self.id})"

    @property
    def meta(self) -> Meta:
        return repair.meta(self._stored_meta) if (repair := self.repair) else self._stored_meta

    @property
    def _stored_meta(self) -> Meta:
        meta = self._read("meta.json", Meta)
        if meta.id != self.id:
            raise TmaxError(f"{self.folder / 'meta.json'}: id is {meta.id!r}, but its folder is {self.id!r}")
        return meta

    @property
    def instruction(self) -> str:
        original = self._text("instruction.md")
        return repair.instruction(original) if (repair := self.repair) else original

    @property
    def verifier(self) -> str:
        original = self._text(f"tests/{VERIFIER}")
        try:
            return repair.verifier(original) if (repair := self.repair) else original
        except UnfitRepair as error:
            raise TmaxError(f"{self.evidence.folder / REPAIR}: {error}") from error

    @property
    def evidence(self) -> Evidence:
        return Evidence(self.folder / FOLDER)

    @property
    def repair(self) -> Repair | None:
        """The one in force. Raises `TmaxError` if it was made for other content."""
        if not (self.folder / FOLDER / REPAIR).exists() or self.is_repair_off:
            return None
        if (repair := self.evidence.repair) and repair.made_for != (content := self.content_digest):
            raise TmaxError(
                f"{self.evidence.folder / REPAIR} was made for other content than this task's, which is "
                f"{content}; run `tmax15k harden`, or delete the file"
            )
        return repair

    @property
    def is_repair_off(self) -> bool:
        return (self.folder / REPAIR_OFF).exists()

    def switch_repair(self, *, on: bool) -> None:
        if on:
            (self.folder / REPAIR_OFF).unlink(missing_ok=True)
        elif (self.evidence.folder / REPAIR).exists():
            write_atomically(self.folder / REPAIR_OFF, "")

    @property
    def content_digest(self) -> str:
        names = ("recipe.json", "instruction.md")
        below = (path for name in ("files", "tests") for path in (self.folder / name).rglob("*"))
        paths = sorted(filter(Path.is_file, (*below, *(self.folder / name for name in names))))
        return _content_digest(self.folder, tuple((path, _file_digest(path)) for path in paths))

    @property
    def is_verified(self) -> bool:
        """It has been through the steps of `harden` as it now is. Its split says whether that still holds."""
        journal = self.evidence.journal
        now = ("verified", journal and self.content_digest, version_of(self.repair))
        return journal is not None and (journal.outcome, journal.made_for, journal.repair) == now

    @property
    def kept_scripts(self) -> dict[str, str]:
        """The solutions and attacks of its evidence, by name."""
        if not (evidence := self.evidence).folder.exists():
            return {}
        evidence.check_names()
        return self.kept_solutions | evidence.scripts("attacks")

    @property
    def kept_solutions(self) -> dict[str, str]:
        return self.evidence.scripts("solutions")

    @property
    def verifier_files(self) -> dict[str, bytes]:
        """Other files that the verifier finds in /tests, by relative path."""
        tests = self.folder / "tests"
        paths = sorted(path for path in tests.rglob("*") if path.is_file() and path != tests / VERIFIER)
        return {path.relative_to(tests).as_posix(): path.read_bytes() for path in paths}

    @property
    def labels(self) -> Labels:
        return self._ledger.labels

    @property
    def recipe(self) -> Recipe:
        return self._read("recipe.json", Recipe)

    def file_path(self, name: str) -> Path:
        return self.folder / "files" / name

    @property
    def solutions(self) -> list[list[str]]:
        """Known-good runs, each a list of commands."""
        return [*([script] for script in self.kept_solutions.values()), *map(list, self._runs.runs)]

    @property
    def failed_runs(self) -> list[list[str]]:
        """None once a repair changes the tests: the verifier that refused them may have been wrong."""
        is_outdated = (repair := self.repair) and "tests" in repair.kinds
        return [] if is_outdated else [list(run) for run in self._runs.failed]

    @property
    def _runs(self) -> Solutions:
        is_there = (self.folder / "solutions.json").exists()
        return self._read("solutions.json", Solutions) if is_there else Solutions()

    @property
    def task(self) -> Task:
        """As its source gave it, for analysis."""
        recipe = self.recipe
        return Task(
            id=self.id,
            instruction=self._text("instruction.md"),
            verifier=self._text(f"tests/{VERIFIER}"),
            recipe=recipe,
            labels=self.labels,
            files={s.file: self.file_path(s.file).read_bytes() for s in recipe.steps if isinstance(s, Copy)},
            verifier_files=self.verifier_files,
        )

    @property
    def image_fingerprint(self) -> str:
        """Changes with the recipe, what is stripped, and whatever decides what is stripped."""
        meta = self._stored_meta
        copied = (_file_digest(self.file_path(s.file)) for s in self.recipe.steps if isinstance(s, Copy))
        return _digest(
            [
                *(
                    _file_digest(self.folder / n)
                    for n in ("recipe.json", "instruction.md", f"tests/{VERIFIER}")
                ),
                *copied,
                self._ledger.analysis,
                repr((sorted(meta.truth_paths), sorted(meta.leftover_paths))),
            ]
        )

    @property
    def build(self) -> Build | None:
        """None when there is none, or it is outdated."""
        if not (self.folder / "build.json").exists():
            return None
        build = self._read("build.json", Build)
        return build if build.fingerprint == self.image_fingerprint else None

    def save_build(self, build: Build, truth_tar: bytes) -> Build:
        # An interrupt must not leave the old image beside the new truth.
        (self.folder / "build.json").unlink(missing_ok=True)
        write_atomically(self.folder / "truth.tar", truth_tar)
        build = build.model_copy(update={"format": 2, "truth_sha256": checksum(truth_tar)})
        write_atomically(self.folder / "build.json", _json(build))
        return build

    @property
    def truth_tar(self) -> bytes:
        """Raises `TmaxError` unless it is the one that was taken out of the task's image."""
        path = self.folder / "truth.tar"
        try:
            truth = path.read_bytes()
        except OSError as error:
            damage: str | None = f"cannot be read ({error.strerror})"
        else:
            damage = damage_of(
                truth, self._read("build.json", Build).truth_sha256, self._stored_meta.truth_paths
            )
        if damage:
            raise TmaxError(f"{path} {damage}; run `tmax15k build` to make it again")
        return truth

    @property
    def validation_fingerprint(self) -> str:
        build = self.build
        beside = (part for pair in self.verifier_files.items() for part in pair)
        image = (build.fingerprint, build.image) if build else ()
        runs = repr(self.solutions) + (repr(self.failed_runs) if self.failed_runs else "")
        repaired = [repair.digested] if (repair := self.repair) else []
        return _digest([*image, self.meta.digested, self.verifier, runs, *beside, *repaired])

    @property
    def validation(self) -> Validation | None:
        """None when there is none, or it is outdated, or the kept attacks are not those that it played."""
        if (validation := self.validation_but_for_attacks) is None or validation.proof == "broken":
            return validation
        played = {name: replay.digest for name, replay in validation.replays.items()}
        is_whole = played == {name: short_digest(script) for name, script in self.kept_scripts.items()}
        return validation if is_whole else None

    @property
    def validation_but_for_attacks(self) -> Validation | None:
        """It needs no new proof, but says nothing of the attacks that have been kept since."""
        validation = self.last_validation
        return validation if validation and validation.fingerprint == self.validation_fingerprint else None

    @property
    def last_validation(self) -> Validation | None:
        """Even if it is outdated: its known-good runs can be played again."""
        is_there = (self.folder / self._validation_file).exists()
        return self._read(self._validation_file, Validation) if is_there else None

    def save_validation(self, validation: Validation) -> None:
        write_atomically(self.folder / self._validation_file, _json(validation))

    def update_meta(self, derived: Meta) -> Meta:
        """Writes `derived` as `meta.json`, with every edit that a person has made applied to it."""
        return self._write_meta(derived, self._ledger)

    def edit_meta(self, **fields: object) -> None:
        """As a person would, so that the change outlasts every later `curate` and `build`."""
        write_atomically(self.folder / "meta.json", _json(self._stored_meta.model_copy(update=fields)))

    def _write_meta(self, derived: Meta, ledger: Ledger) -> Meta:
        found = self._stored_meta if (self.folder / "meta.json").exists() else ledger.written
        edits = ledger.edits.noting(written=ledger.written, found=found)
        meta = edits.applied_to(derived)
        write_atomically(self.folder / "meta.json", _json(meta))
        ledger = ledger.model_copy(update={"written": meta, "edits": edits})
        write_atomically(self.folder / LEDGER, ledger.model_dump_json())
        return meta

    @property
    def _ledger(self) -> Ledger:
        return self._read(LEDGER, Ledger)

    def _text(self, name: str) -> str:
        try:
            return (self.folder / name).read_text(encoding="utf-8-sig")
        except (OSError, UnicodeError) as error:
            raise TmaxError(f"cannot read {self.folder / name}: {error}") from error

    def _read(self, name: str, record: type[R]) -> R:
        try:
            return record.model_validate_json(self._text(name))
        except ValidationError as error:
            raise TmaxError(f"{self.folder / name}: {describe(error)}") from error


class TaskSet:
    def __init__(self, root: Path) -> None:
        self.root = root

    @classmethod
    def open(cls, root: Path) -> "TaskSet":
        """`root` may be an export, and the task set is then this machine's copy of it."""
        root = unpacked(root)
        if not root.is_dir() or not any((folder / LEDGER).is_file() for folder in root.iterdir()):
            raise TmaxError(f"{root} holds no task set; make one with `tmax15k curate SOURCE --out {root}`")
        return cls(root)

    def ids(self) -> list[str]:
        return sorted(name for name in os.listdir(self.root) if name in self) if self.root.is_dir() else []

    def __contains__(self, task_id: str) -> bool:
        return re.fullmatch(TASK_ID, task_id) is not None and (self.root / task_id / LEDGER).is_file()

    def __iter__(self) -> Iterator[StoredTask]:
        return (StoredTask(self.root / task_id) for task_id in self.ids())

    def get(self, task_id: str) -> StoredTask:
        if task_id not in self:
            if re.fullmatch(TASK_ID, task_id) and (pruned := self.root / PRUNED / task_id).is_dir():
                raise TmaxError(f"{task_id} was pruned as broken; to restore it: mv {pruned} {self.root}/")
            longer = next((task.id for task in self if task_id and task.id.startswith(task_id)), None)
            raise TmaxError(f"no task {task_id!r} in {self.root}" + (f"; is it {longer}?" if longer else ""))
        return StoredTask(self.root / task_id)

    def put(self, task: Task, meta: Meta) -> Outcome:
        """Stores a task. A new folder appears whole or not at all; an old one keeps a person's edits."""
        outcome = self.stage(task, meta)
        self.commit()
        return outcome

    def stage(self, task: Task, meta: Meta) -> Outcome:
        """As `put`, but a new folder appears only with `commit`, which waits for the disk once for many."""
        contents = _contents(task)
        ledger = Ledger(
            files=tuple(contents),
            content=_digest(part for pair in contents.items() for part in pair),
            analysis=_digest([meta.digested]),
            labels=task.labels,
            written=meta,
        )
        if task.id in self:
            return self._refresh(self.get(task.id), contents, ledger)
        folder = self.root / task.id
        staging = self.root / f"{STAGING_PREFIX}{secrets.token_hex(8)}"
        contents |= {LEDGER: ledger.model_dump_json().encode(), "meta.json": _json(meta)}
        try:
            for parent in sorted({os.path.dirname(name) for name in contents}):
                os.makedirs(f"{staging}/{parent}", exist_ok=True)
            for name, data in contents.items():
                with open(f"{staging}/{name}", "wb") as file:
                    file.write(data)
            if folder.exists():
                flush_trees([staging])
                _move_into(staging, folder, contents)
            else:
                staging.rename(self.root / f"{STAGED_PREFIX}{task.id}")
        finally:
            if staging.exists():
                shutil.rmtree(staging)
        return "added"

    def commit(self) -> None:
        if staged := list(self.root.glob(f"{STAGED_PREFIX}*")):
            flush_trees(staged)
            for folder in staged:
                folder.rename(self.root / folder.name.removeprefix(STAGED_PREFIX))
            flush(self.root)

    def _refresh(self, stored: StoredTask, contents: dict[str, bytes], new: Ledger) -> Outcome:
        old = stored._ledger
        missing = [name for name in (*contents, "meta.json") if not (stored.folder / name).exists()]
        # Reading it refuses a damaged file before anything changes.
        found = None if "meta.json" in missing else stored._stored_meta
        if (old.content, old.analysis, old.labels) == (new.content, new.analysis, new.labels) and not missing:
            return "unchanged"
        for name, data in contents.items():
            if old.content != new.content or name in missing:
                (stored.folder / name).parent.mkdir(parents=True, exist_ok=True)
                write_atomically(stored.folder / name, data)
        _delete(stored.folder, set(old.files) - set(contents))
        # While the image stands, so does the `meta.json` that was confirmed against it.
        if found and old.analysis == new.analysis and stored.build:
            derived = old.written
        else:
            derived = new.written
            (stored.folder / "build.json").unlink(missing_ok=True)
        # Deleting `meta.json` is how a person takes their edits back.
        edits = old.edits if found else Edits()
        stored._write_meta(derived, new.model_copy(update={"written": old.written, "edits": edits}))
        return "updated"

    def remove(self, task_id: str) -> None:
        """Deletes what we wrote. Anything else in the task's folder stays, and so then does the folder."""
        task = self.get(task_id)
        _delete(task.folder, [*task._ledger.files, *RESULTS, "meta.json", LEDGER])

    def set_aside(self, task_id: str) -> Path:
        """Moves the task's whole folder below `PRUNED`. Moving it back restores the task, with its edits."""
        folder, target = self.get(task_id).folder, self.root / PRUNED / task_id
        target.parent.mkdir(exist_ok=True)
        if target.exists():
            target.rename(target.with_name(f"{task_id}.{secrets.token_hex(4)}"))
        folder.rename(target)
        flush(self.root)
        return target

    def sweep(self) -> None:
        """Deletes the half-written folders of a run that was killed."""
        for pattern in (f"{STAGING_PREFIX}{'[0-9a-f]' * 16}", f"{STAGED_PREFIX}*"):
            for staging in self.root.glob(pattern):
                shutil.rmtree(staging)


def _contents(task: Task) -> dict[str, bytes]:
    contents = {
        "instruction.md": task.instruction.encode(),
        "recipe.json": _json(task.recipe),
        **{f"files/{name}": data for name, data in sorted(task.files.items())},
        **{f"tests/{name}": data for name, data in sorted(task.verifier_files.items())},
        f"tests/{VERIFIER}": task.verifier.encode(),
    }
    if task.solutions or task.failed_runs:
        contents["solutions.json"] = _json(Solutions(runs=task.solutions, failed=task.failed_runs))
    return contents


def _move_into(staging: Path, folder: Path, names: Iterable[str]) -> None:
    """Fills a folder that is not ours, such as one that `remove` left for a person's notes."""
    ordered = sorted(names, key=lambda name: name == LEDGER)
    if clash := next((name for name in ordered if os.path.lexists(folder / name)), None):
        raise TmaxError(f"{folder / clash} exists and is not ours; move it away or choose another --out")
    for name in ordered:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (staging / name).rename(folder / name)


def _delete(folder: Path, names: Iterable[str]) -> None:
    parents: set[Path] = set()
    for name in names:
        (folder / name).unlink(missing_ok=True)
        parents.update(Path(name).parents)
    for parent in sorted(parents, reverse=True):
        with contextlib.suppress(OSError):
            (folder / parent).rmdir()


def _json(record: Record) -> bytes:
    return record.model_dump_json(indent=2).encode() + b"\n"


def _digest(parts: Iterable[str | bytes]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        data = part.encode() if isinstance(part, str) else part
        digest.update(b"%d:" % len(data))
        digest.update(data)
    return digest.hexdigest()


def _file_digest(path: Path) -> str:
    try:
        status = path.stat()
    except OSError as error:
        raise TmaxError(f"cannot read {path}: {error.strerror}; run `tmax15k curate` again") from error
    return _cached_digest(path, (status.st_ino, status.st_size, status.st_ctime_ns))


@lru_cache(maxsize=256)
def _content_digest(folder: Path, version: object) -> str:
    return content_digest(StoredTask(folder).task)


@lru_cache(maxsize=4096)
def _cached_digest(path: Path, version: tuple[int, ...]) -> str:
    return _digest([path.read_bytes()])
