"""Runs a function over a source's tasks on several cores, in bounded memory."""

import gc
import multiprocessing
import signal
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from tqdm import tqdm

from tmax15k_env.errors import TmaxError
from tmax15k_env.tasks.sources import Bundle, Source

T = TypeVar("T")

BATCH_TASKS = 64
BATCH_BYTES = 16 * 1024 * 1024
# Below this, starting workers takes longer than the work.
MIN_TASKS_FOR_WORKERS = 300


@dataclass(frozen=True)
class Refusal:
    """A task that could not be read or stored. The others go on."""

    task: str
    reason: str


def each_task(
    work: Callable[[Bundle], T],
    source: Source,
    ids: Collection[str],
    *,
    jobs: int,
    progress: str | None,
    runs: bool = False,
) -> Iterator[T | Refusal]:
    """Results in the source's order. `progress` labels a bar, which shows on a terminal only."""
    batches = _batches(source.bundles(ids, runs=runs))
    with tqdm(
        total=len(ids), desc=progress, unit="task", leave=False, disable=None if progress else True
    ) as bar:
        if jobs == 1 or len(ids) < MIN_TASKS_FOR_WORKERS:
            done: Iterable[list[T | Refusal]] = (_run(work, batch) for batch in batches)
        else:
            done = _in_workers(work, batches, jobs)
        for results in done:
            bar.update(len(results))
            yield from results


def _in_workers(
    work: Callable[[Bundle], T], batches: Iterable[list[Bundle]], jobs: int
) -> Iterator[list[T | Refusal]]:
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), initializer=_prepare_worker)
    pending: deque[Future[list[T | Refusal]]] = deque()
    try:
        for batch in batches:
            pending.append(pool.submit(_run, work, batch))
            if len(pending) > 2 * jobs:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenExecutor as error:
        raise TmaxError("a worker process was killed; run it again, perhaps with fewer --jobs") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _prepare_worker() -> None:
    # On Ctrl-C a worker finishes its batch, so that no task is half written.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Syntax trees are many small objects with no cycles; the default threshold scans them again and again.
    gc.set_threshold(100_000)


def _batches(bundles: Iterable[Bundle]) -> Iterator[list[Bundle]]:
    batch: list[Bundle] = []
    for bundle in bundles:
        batch.append(bundle)
        if len(batch) == BATCH_TASKS or sum(each.weight for each in batch) > BATCH_BYTES:
            yield batch
            batch = []
    if batch:
        yield batch


def _run(work: Callable[[Bundle], T], batch: list[Bundle]) -> list[T | Refusal]:
    results: list[T | Refusal] = []
    for bundle in batch:
        try:
            results.append(work(bundle))
        except (TmaxError, OSError) as error:
            results.append(Refusal(bundle.id, str(error)))
        except Exception as error:  # A task is arbitrary text, and one odd task must not stop thousands.
            results.append(Refusal(bundle.id, f"it could not be analysed: {error!r}"))
    return results
