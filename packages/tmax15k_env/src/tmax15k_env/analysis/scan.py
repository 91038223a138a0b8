"""A scan, which `tmax15k audit` makes: the defects of a whole source, found with no engine."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tmax15k_env.analysis.classify import analyse
from tmax15k_env.analysis.findings import Finding
from tmax15k_env.analysis.workers import Refusal, each_task
from tmax15k_env.tasks.sources import Bundle, Source, read_task

TOTAL = "all"
BROKEN = frozenset({"cannot-fail", "no-tests", "syntax-error"})


@dataclass(frozen=True)
class Scanned:
    task: str
    domain: str
    sealed: bool
    """As far as reading shows: `build` and `validate` may find more."""
    findings: tuple[Finding, ...]
    exposures: tuple[str, ...] = ()


def scan(source: Source, *, jobs: int = 1, progress: bool = False) -> Iterator[Scanned]:
    for result in each_task(_scan_one, source, source.ids, jobs=jobs, progress="scan" if progress else None):
        if isinstance(result, Refusal):
            yield Scanned(result.task, "unknown", False, (Finding("unreadable", result.reason),))
        else:
            yield result


def _scan_one(bundle: Bundle) -> Scanned:
    analysis = analyse(read_task(bundle))
    meta = analysis.meta
    is_sealed = not meta.exposures and BROKEN.isdisjoint(finding.code for finding in analysis.findings)
    return Scanned(meta.id, meta.domain, is_sealed, analysis.findings, tuple(map(str, meta.exposures)))


def counts_by_domain(results: Iterable[Scanned]) -> list[tuple[str, Counter[str]]]:
    """How many tasks there are, are sealed and have each code; each domain in turn, and then `TOTAL`."""
    domains: dict[str, Counter[str]] = {}
    for result in results:
        counts = domains.setdefault(result.domain, Counter())
        counts.update({"tasks", *(finding.code for finding in result.findings)})
        counts["sealed"] += result.sealed
    return [*sorted(domains.items()), (TOTAL, sum(domains.values(), Counter()))]
