"""A copy of a log with new verdicts, written a sample at a time. All else in it stays as it was."""

import asyncio
import gc
import itertools
import json
import shutil
import tempfile
import time
import uuid
import zipfile
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Any

from gradecore import Verdict
from inspect_ai.event import Event, ModelEvent
from inspect_ai.log import EvalLog, EvalSampleSummary, EvalStats, read_eval_log, write_eval_log
from inspect_ai.model import ModelUsage
from inspect_ai.scorer import Scorer
from pydantic_core import PydanticSerializationError, from_json, to_json, to_jsonable_python

from simpleaudit_inspect.errors import InputError
from simpleaudit_inspect.files import StrPath, replacing
from simpleaudit_inspect.inspect_private import private
from simpleaudit_inspect.logs.archive import Archive, is_sample, new_archive, open_archive
from simpleaudit_inspect.logs.formats import naming_flaws, whole_sample
from simpleaudit_inspect.logs.reading import REJUDGED_KEY, REVISED_KEY, judge_options
from simpleaudit_inspect.logs.reductions import copy_reductions
from simpleaudit_inspect.logs.result_files import SavedResults
from simpleaudit_inspect.logs.sources import Stored
from simpleaudit_inspect.logs.totals import Totals
from simpleaudit_inspect.scorer import simpleaudit_coverage, simpleaudit_judge
from simpleaudit_inspect.scores import COVERAGE_SCORER, JUDGE_SCORER, verdict_of
from simpleaudit_inspect.transcripts import Json

_WRITTEN_ANEW = (
    "header.json",
    "summaries.json",
    "reductions.json",
    "_journal/start.json",
    "_journal/summaries/",
)
_SUMMARY_CHARACTERS = 1024
_COLLECT_EVERY = 128
"""Samples. Inspect's model calls leave cycles, which the collector would let pile up for thousands."""


@dataclass(frozen=True)
class Revision:
    score: Json
    """The sample's score under our judge's name."""
    events: list[Event] = field(default_factory=list)


@dataclass(frozen=True)
class Regrade:
    """What a new header names as the origin of its verdicts."""

    scorer: Scorer
    roles: Json


Revise = Callable[[Json], Awaitable[Revision]]
"""From a sample to its revision. What it awaits should not hold the sample, as many wait at once."""


def new_log_path(source: Stored, out: StrPath | None, kind: str) -> Path:
    if out is None:
        path = source if isinstance(source, Path) else source.path
        endings = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
        names = (path.with_name(f"{path.stem}.{kind}{ending}.eval") for ending in endings)
        return next(name for name in names if not name.exists())
    if Path(out).exists():
        raise InputError(f"{out} exists, and a log is never overwritten. Choose another name.")
    if Path(out).suffix not in (".eval", ".json"):
        raise InputError(f"The new log's name must end in .eval or .json, not {out}.")
    return Path(out)


def rewrite_log(
    source: Stored, destination: Path, revise: Revise, regrade: Regrade | None = None, at_once: int = 1
) -> None:
    with replacing(destination) as draft, _as_archive(source, draft.parent) as path:
        copy = draft.with_suffix(".eval")
        with (
            tempfile.TemporaryFile(dir=draft.parent) as summaries,
            tempfile.TemporaryFile(dir=draft.parent) as reductions,
            ExitStack() as stack,
        ):
            enter = stack.enter_context
            with naming_flaws(str(path)):
                old = enter(open_archive(path))
                # The header lists every sample's id, so it is not held while samples are.
                stats = _header(old, draft.parent).stats
                if "reductions.json" in old:
                    copy_reductions(old.pieces("reductions.json"), reductions, _is_ours)
            new, totals = enter(new_archive(copy)), enter(closing(Totals()))
            enter(_libraries_left_alone())
            writer = _Writer(str(path), old, new, stats, totals, summaries, reductions)
            private("run_coroutine")(writer.revise_samples(revise, at_once))
            writer.finish(_header(old, draft.parent), regrade)
        if copy != draft:
            write_eval_log(read_eval_log(copy), draft)


@contextmanager
def _as_archive(source: Stored, scratch: Path) -> Iterator[Path]:
    if isinstance(source, Path) and source.suffix == ".eval":
        yield source
        return
    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        if isinstance(source, SavedResults):
            log = EvalLog.model_validate(source.header | {"samples": source.samples})
        else:
            with naming_flaws(str(source)):
                log = read_eval_log(source, format="eval" if zipfile.is_zipfile(source) else "json")
        write_eval_log(log, Path(folder, "source.eval"))
        del log
        yield Path(folder, "source.eval")


def _header(archive: Archive, scratch: Path) -> EvalLog:
    """Read by Inspect from an archive of its own, as Inspect would load the index of all samples."""
    name = "header.json" if "header.json" in archive else "_journal/start.json"
    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        with zipfile.ZipFile(path := Path(folder, "header.eval"), "w") as alone:
            alone.writestr(name, archive.read(name))
        return read_eval_log(path, header_only=True)


@dataclass
class _Writer:
    location: str
    old: Archive
    new: zipfile.ZipFile
    stats: EvalStats
    totals: Totals
    summaries: IO[bytes]
    reductions: IO[bytes]
    """Holds those of other scorers."""

    async def revise_samples(self, revise: Revise, at_once: int) -> None:
        names = self.old.sample_names()

        async def work() -> None:
            for name in names:
                with naming_flaws(self.location):
                    pending = revise(whole_sample(self.old.read(name)))
                self._write(name, await pending)
                if self.totals.samples % _COLLECT_EVERY == 0:
                    gc.collect()

        workers = [asyncio.ensure_future(work()) for _ in range(at_once)]
        try:
            await asyncio.gather(*workers)
        finally:
            for worker in workers:
                worker.cancel()

    def _write(self, name: str, revision: Revision) -> None:
        sample = from_json(self.old.read(name))
        grade = verdict_of(revision.score)
        others = {key: score for key, score in (sample.get("scores") or {}).items() if not _is_ours(key)}
        covered = {"value": int(isinstance(grade, Verdict))}
        sample["scores"] = others | {JUDGE_SCORER: revision.score, COVERAGE_SCORER: covered}
        sample.setdefault("events", []).extend(
            e.model_dump(mode="json", exclude_none=True) for e in revision.events
        )
        for event in revision.events:
            if isinstance(event, ModelEvent) and (usage := event.output.usage):
                self._spent(sample, "model_usage", event.model, usage)
                self._spent(sample, "role_usage", event.role or "grader", usage)
        self.new.writestr(name, _encoded(sample))
        self.summaries.write((b"," if self.totals.samples else b"") + _encoded(_summary(sample)))
        self.totals.add(sample["id"], grade, (revision.score.get("metadata") or {}).get("category"))

    def _spent(self, sample: Json, table: str, name: str, usage: ModelUsage) -> None:
        own, totals = sample.setdefault(table, {}), getattr(self.stats, table)
        own[name] = (ModelUsage.model_validate(own.get(name, {})) + usage).model_dump(exclude_none=True)
        totals[name] = totals.get(name, ModelUsage()) + usage

    def finish(self, header: EvalLog, regrade: Regrade | None) -> None:
        spec, header.stats = header.eval, self.stats
        scorers = [regrade.scorer if regrade else simpleaudit_judge(), simpleaudit_coverage()]
        results = self.totals.results(scorers)
        others = [
            each for each in (header.results.scores if header.results else ()) if not _is_ours(each.scorer)
        ]
        header.results = (header.results or results).model_copy(update={"scores": others + results.scores})
        if regrade or not any(each.name == JUDGE_SCORER for each in spec.scorers or ()):
            ours = private("resolve_eval_scorers")([private("as_scorer_spec")(each) for each in scorers])
            if not regrade:
                ours[0].options = {"judge": (judge_options(spec.model_dump()) or {}).get("judge")}
            spec.scorers = [each for each in spec.scorers or () if not _is_ours(each.name)] + ours
        if regrade:
            before = spec.model_roles or {}
            # An audit's grader also wrote its probes, unless another model did.
            probed = (
                {"auditor": before["grader"]} if "grader" in before and spec.task.endswith("/audit") else {}
            )
            spec.model_roles = probed | before | regrade.roles
        revised = {REVISED_KEY: datetime.now(UTC).isoformat()}
        spec.metadata = {REJUDGED_KEY: spec.task_id} | (spec.metadata or {}) | revised
        # With the source's ids, `eval-set` would take one of the two for a stale retry and delete it.
        spec.eval_id, spec.task_id = uuid.uuid4().hex, uuid.uuid4().hex
        for name, fields in (("_journal/start.json", {"version", "eval", "plan"}), ("header.json", None)):
            data = header.model_dump(include=fields, exclude={"samples", "reductions"}, exclude_none=True)
            self.new.writestr(name, to_json(data, fallback=lambda _: None))

        self.reductions.writelines(self.totals.reduction())
        self._write_list("summaries.json", self.summaries)
        self._write_list("reductions.json", self.reductions)
        for name in self.old.names():
            if not is_sample(name) and not name.startswith(_WRITTEN_ANEW):
                self.new.writestr(name, self.old.read(name))

    def _write_list(self, name: str, items: IO[bytes]) -> None:
        items.seek(0)
        # Inspect's zstd compressor runs on 12 threads, which would hold megabytes of the list each.
        (entry := zipfile.ZipInfo(name, time.localtime()[:6])).compress_type = zipfile.ZIP_DEFLATED
        with self.new.open(entry, "w", force_zip64=True) as member:
            member.write(b"[")
            shutil.copyfileobj(items, member)
            member.write(b"]")


def _is_ours(name: str) -> bool:
    return name.startswith((JUDGE_SCORER, COVERAGE_SCORER))


def _summary(sample: Json) -> Json:
    """The sample's row in Inspect's list. Inspect shortens it further when it reads it."""
    fields = {name: sample[name] for name in EvalSampleSummary.model_fields.keys() & sample.keys()}
    fields |= {
        "metadata": _scalars(sample.get("metadata")),
        "scores": {
            name: _scalars(score) | {"value": score["value"], "metadata": _scalars(score.get("metadata"))}
            for name, score in sample["scores"].items()
        },
        "error": (sample.get("error") or {}).get("message"),
        "limit": (sample.get("limit") or {}).get("type"),
        "retries": len(sample.get("error_retries") or ()),
        "message_count": len(sample.get("messages") or ()),
        "completed": True,
    }
    if isinstance(fields["input"], str):
        return fields
    return EvalSampleSummary.model_validate(fields).model_dump(exclude_none=True)  # This drops its images.


def _scalars(fields: Json | None) -> Json:
    return {
        name: value[:_SUMMARY_CHARACTERS] if isinstance(value, str) else value
        for name, value in (fields or {}).items()
        if isinstance(value, str | int | float)
    }


def _encoded(data: Any) -> bytes:
    try:
        return to_json(data)
    except PydanticSerializationError:  # A judge's text may hold half of a surrogate pair.
        return json.dumps(data, ensure_ascii=False, default=to_jsonable_python).encode(errors="replace")


@contextmanager
def _libraries_left_alone() -> Iterator[None]:
    """The collector would walk all that Inspect and SimpleAudit have loaded, every few dozen samples."""
    is_ours_to_undo = not gc.get_freeze_count()
    if is_ours_to_undo:
        gc.freeze()
    try:
        yield
    finally:
        if is_ours_to_undo:
            gc.unfreeze()
