"""From a source to a task set."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from tmax15k_env.analysis.classify import analyse
from tmax15k_env.analysis.workers import Refusal, each_task
from tmax15k_env.curation.selection import Selection, sample_evenly
from tmax15k_env.curation.shared_evidence import require_fit, take
from tmax15k_env.errors import TmaxError
from tmax15k_env.files import locked
from tmax15k_env.tasks.evidence import Evidence
from tmax15k_env.tasks.sources import Bundle, Source, open_source, read_labels, read_task
from tmax15k_env.tasks.store import Outcome, TaskSet
from tmax15k_env.tasks.task import Labels


@dataclass
class Curated:
    """Task ids, by what happened to them."""

    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    refused: list[Refusal] = field(default_factory=list)
    own_evidence: list[str] = field(default_factory=list)
    """Tasks that kept their own evidence, and gained only attacks."""

    @property
    def ids(self) -> list[str]:
        return sorted([*self.added, *self.updated, *self.unchanged])


def curate(
    source: str | Path,
    out: Path,
    selection: Selection | None = None,
    *,
    solutions: Mapping[str, str] | None = None,
    evidence: Mapping[str, Evidence] | None = None,
    clean: bool = False,
    jobs: int = 1,
    progress: bool = False,
) -> Curated:
    """Stores the selected tasks in `out`. Running it again does only what is left to do.

    `solutions` gives a known-good script for some ids, and `evidence` what `harden` found. `clean` then
    removes the tasks of earlier runs that were not selected. A bad task is listed as refused; TmaxError means
    that no task could be stored.
    """
    if Path(source).is_dir() and out.resolve() == Path(source).resolve():
        raise TmaxError(f"--out {out} is the source itself; choose another folder")
    opened = open_source(source)
    result = Curated()
    solutions, evidence = solutions or {}, evidence or {}
    solved = {task_id for task_id, each in evidence.items() if (each.folder / "solutions").exists()}
    ids = _select(
        opened, selection or Selection(), frozenset({*solutions, *solved}), result.refused, jobs, progress
    )
    store = partial(_store, out=out, solutions=solutions, evidence=evidence)
    with _writing(out) as tasks:
        for stored in each_task(
            store, opened, ids, jobs=jobs, progress="curate" if progress else None, runs=True
        ):
            if isinstance(stored, Refusal):
                result.refused.append(stored)
            else:
                getattr(result, stored[1]).append(stored[0])
        if not result.ids:
            first = result.refused[0]
            raise TmaxError(f"no task of {source} could be stored; {first.task}: {first.reason}")
        tasks.commit()
        taken = {i: take(evidence[i], tasks.get(i)) for i in result.ids if i in evidence}
        result.own_evidence = [i for i in taken if taken[i].keeps_own]
        changed = {i for i in taken if taken[i].is_changed}
        result.updated += [i for i in result.unchanged if i in changed]
        result.unchanged = [i for i in result.unchanged if i not in changed]
        if clean:
            result.removed = sorted(set(tasks.ids()) - set(ids) - {each.task for each in result.refused})
            for task_id in result.removed:
                tasks.remove(task_id)
    return result


@contextmanager
def _writing(out: Path) -> Iterator[TaskSet]:
    """One writer at a time, and no empty folder left where there was none."""
    if out.exists() and not out.is_dir():
        raise TmaxError(f"--out {out} is a file, not a folder")
    is_new = not out.exists()
    out.mkdir(parents=True, exist_ok=True)
    try:
        with locked(out, TmaxError(f"another curate is writing to {out}")):
            tasks = TaskSet(out)
            tasks.sweep()
            try:
                yield tasks
            finally:
                tasks.commit()
                tasks.sweep()
    finally:
        if is_new:
            with suppress(OSError):
                out.rmdir()


def _select(
    source: Source,
    selection: Selection,
    shipped: frozenset[str],
    refused: list[Refusal],
    jobs: int,
    progress: bool,
) -> Sequence[str]:
    ids = source.ids if selection.ids is None else _known(selection.ids, source)
    if selection == Selection(ids=selection.ids, seed=selection.seed):
        return ids
    domains: dict[str, str] = {}
    seen: set[Labels] = set()
    screen = partial(_screen, selection=dataclasses.replace(selection, ids=None), shipped=shipped)
    label = "select" if progress else None
    for screened in each_task(screen, source, ids, jobs=jobs, progress=label, runs=selection.solved):
        if isinstance(screened, Refusal):
            refused.append(screened)
            continue
        task_id, labels, admitted = screened
        seen.add(labels)
        if admitted:
            domains[task_id] = labels.domain
    if not seen:
        raise TmaxError(f"no task could be read; {refused[0].task}: {refused[0].reason}")
    _check_filters(selection, seen)
    if not domains:
        hint = "; --solved needs a source with solutions, such as the dataset's tasks.zip" * selection.solved
        raise TmaxError(f"no task passes all the filters{hint}")
    return list(domains) if selection.n is None else sample_evenly(domains, selection.n, selection.seed)


def _known(ids: Sequence[str], source: Source) -> list[str]:
    present = set(source.ids)
    by_case = {task_id.lower(): task_id for task_id in source.ids}
    if unknown := [task_id for task_id in ids if task_id.lower() not in by_case]:
        more = f" and {len(unknown) - 5} more" if len(unknown) > 5 else ""
        raise TmaxError(f"the source has no task {', '.join(map(repr, unknown[:5]))}{more}")
    if not ids:
        raise TmaxError("the selection names no task")
    return list(dict.fromkeys(task_id if task_id in present else by_case[task_id.lower()] for task_id in ids))


def _check_filters(selection: Selection, seen: set[Labels]) -> None:
    """A misspelt value must not quietly shrink the set."""
    filters = [("domain", value, Selection(domains=(value,))) for value in selection.domains]
    filters += [("language", value, Selection(languages=(value,))) for value in selection.languages]
    for name, value, alone in filters:
        if not any(map(alone.admits_labels, seen)):
            choices = ", ".join(sorted({getattr(labels, name) for labels in seen} - {""})) or "none"
            raise TmaxError(f"no task has the {name} {value!r}; there are: {choices}")


def _screen(bundle: Bundle, selection: Selection, shipped: frozenset[str]) -> tuple[str, Labels, bool]:
    labels = read_labels(bundle)
    admitted = selection.admits_labels(labels)
    if admitted and selection.solved:
        admitted = bundle.id in shipped or bool(read_task(bundle).solutions)
    if admitted and selection.needs_analysis:
        admitted = selection.admits_meta(analyse(read_task(bundle)).meta)
    return bundle.id, labels, admitted


def _store(
    bundle: Bundle, out: Path, solutions: Mapping[str, str], evidence: Mapping[str, Evidence]
) -> tuple[str, Outcome]:
    task = read_task(bundle)
    if task.id in evidence:
        require_fit(evidence[task.id], task)
    if task.id in solutions:
        task = dataclasses.replace(task, solutions=((solutions[task.id],), *task.solutions))
    return task.id, TaskSet(out).stage(task, analyse(task).meta)
