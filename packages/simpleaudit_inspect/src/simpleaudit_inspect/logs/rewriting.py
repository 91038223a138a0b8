"""A copy of a log with new verdicts, written a sample at a time. All else in it stays as it was."""

import asyncio
import gc
import itertools
import json
import shutil
import tempfile
import uuid
import zipfile
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Any

from gradecore import Ungraded, Verdict
from inspect_ai.event import Event, ModelEvent
from inspect_ai.log import EvalLog, EvalSampleSummary, read_eval_log, write_eval_log
from inspect_ai.model import ModelUsage
from inspect_ai.scorer import SampleScore, Score, Scorer
from pydantic_core import PydanticSerializationError, from_json, to_json, to_jsonable_python

from simpleaudit_inspect.errors import InputError
from simpleaudit_inspect.files import StrPath, replacing
from simpleaudit_inspect.inspect_private import ZIP_ZSTANDARD, private
from simpleaudit_inspect.logs.formats import Archive, naming_flaws, whole_sample
from simpleaudit_inspect.logs.reading import REJUDGED_KEY, REVISED_KEY, judge_options
from simpleaudit_inspect.logs.saved import SavedResults
from simpleaudit_inspect.logs.sources import Stored
from simpleaudit_inspect.metrics import modal_severity
from simpleaudit_inspect.scorer import simpleaudit_coverage, simpleaudit_judge
from simpleaudit_inspect.scores import COVERAGE_SCORER, JUDGE_SCORER, score_data, verdict_of
from simpleaudit_inspect.transcripts import Json

_WRITTEN_ANEW = (
    "header.json",
    "summaries.json",
    "reductions.json",
    "_journal/start.json",
    "_journal/summaries/",
)
_SUMMARY_CHARACTERS = 1024
_COUNTED_DETAILS = ("off_ladder", "agreement", "failures")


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
            zipfile.ZipFile(path) as old,
            zipfile.ZipFile(copy, "w", ZIP_ZSTANDARD) as new,
            _libraries_left_alone(),
            tempfile.TemporaryFile(dir=draft.parent) as summaries,
        ):
            with naming_flaws(str(path)):
                writer = _Writer(
                    str(path), Archive(old), read_eval_log(path, header_only=True), new, summaries
                )
            private("run_coroutine")(writer.revise_samples(revise, at_once))
            writer.finish(regrade)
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


@dataclass
class _Writer:
    location: str
    old: Archive
    header: EvalLog
    new: zipfile.ZipFile
    summaries: IO[bytes]
    counted: list[tuple[Any, dict[str, Score]]] = field(default_factory=list)
    """For the metrics: each sample's id, and scores that all samples with a like verdict share."""
    alike: dict[str, dict[str, Score]] = field(default_factory=dict)

    async def revise_samples(self, revise: Revise, at_once: int) -> None:
        names = iter(self.old.sample_names())

        async def work() -> None:
            for name in names:
                with naming_flaws(self.location):
                    pending = revise(whole_sample(self.old.read(name)))
                self._write(name, await pending)

        workers = [asyncio.ensure_future(work()) for _ in range(at_once)]
        try:
            await asyncio.gather(*workers)
        finally:
            for worker in workers:
                worker.cancel()

    def _write(self, name: str, revision: Revision) -> None:
        sample = from_json(self.old.read(name))
        counted = self._counted(revision.score)
        others = {key: score for key, score in (sample.get("scores") or {}).items() if not _is_ours(key)}
        covered = {"value": counted[COVERAGE_SCORER].value}
        sample["scores"] = others | {JUDGE_SCORER: revision.score, COVERAGE_SCORER: covered}
        sample.setdefault("events", []).extend(
            e.model_dump(mode="json", exclude_none=True) for e in revision.events
        )
        for event in revision.events:
            if isinstance(event, ModelEvent) and (usage := event.output.usage):
                self._spent(sample, "model_usage", event.model, usage)
                self._spent(sample, "role_usage", event.role or "grader", usage)
        self.new.writestr(name, _encoded(sample))
        self.summaries.write((b"," if self.counted else b"") + _encoded(_summary(sample)))
        self.counted.append((sample["id"], counted))

    def _spent(self, sample: Json, table: str, name: str, usage: ModelUsage) -> None:
        own, totals = sample.setdefault(table, {}), getattr(self.header.stats, table)
        own[name] = (ModelUsage.model_validate(own.get(name, {})) + usage).model_dump(exclude_none=True)
        totals[name] = totals.get(name, ModelUsage()) + usage

    def _counted(self, score: Json) -> dict[str, Score]:
        grade = verdict_of(score)
        if isinstance(grade, Verdict):
            details = {key: grade.details[key] for key in _COUNTED_DETAILS if key in grade.details}
            grade = Verdict(severity=grade.severity, details=details)
        else:
            grade = Ungraded(cause=grade.cause, message="")
        bare = score_data(grade, category=(score.get("metadata") or {}).get("category"))
        if (key := json.dumps(bare)) not in self.alike:
            covered = Score(value=int(isinstance(grade, Verdict)))
            self.alike[key] = {JUDGE_SCORER: Score.model_validate(bare), COVERAGE_SCORER: covered}
        return self.alike[key]

    def finish(self, regrade: Regrade | None) -> None:
        spec = self.header.eval
        scorers = [regrade.scorer if regrade else simpleaudit_judge(), simpleaudit_coverage()]
        self._write_results(scorers)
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
            data = self.header.model_dump(
                include=fields, exclude={"samples", "reductions"}, exclude_none=True
            )
            self.new.writestr(name, to_json(data, fallback=lambda _: None))

        self.summaries.write(b"]")
        self.summaries.seek(0)
        with self.new.open("summaries.json", "w", force_zip64=True) as member:
            member.write(b"[")
            shutil.copyfileobj(self.summaries, member)
        for name in self.old.names.keys() - set(self.old.sample_names()):
            if not name.startswith(_WRITTEN_ANEW):
                self.new.writestr(name, self.old.read(name))

    def _write_results(self, scorers: list[Scorer]) -> None:
        reductions = (
            json.loads(self.old.read("reductions.json")) if "reductions.json" in self.old.names else []
        )
        reductions = [_encoded(each) for each in reductions if not _is_ours(each["scorer"])]
        scores = [
            each
            for each in (self.header.results.scores if self.header.results else ())
            if not _is_ours(each.scorer)
        ]
        # A scorer at a time, which halves what is held at once.
        for name, scorer in zip((JUDGE_SCORER, COVERAGE_SCORER), scorers, strict=True):
            each_sample = [
                {name: SampleScore(score=found[name], sample_id=key)} for key, found in self.counted
            ]
            results, reduced = private("eval_results")(
                len(self.counted), each_sample, [modal_severity()], [scorer], None
            )
            del each_sample
            scores += results.scores
            reductions += [each.model_dump_json(exclude_none=True).encode() for each in reduced or ()]
        self.header.results = (self.header.results or results).model_copy(update={"scores": scores})
        self.new.writestr("reductions.json", b"[" + b",".join(reductions) + b"]")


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
