"""Which of a source's tasks to take."""

import csv
import hashlib
import itertools
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from tmax15k_env.errors import TmaxError
from tmax15k_env.tasks.model import Meta
from tmax15k_env.tasks.task import Labels

CURATED = Path(__file__).parent.parent / "curated"
VERIFIER_KINDS = (
    "exact_text",
    "metric_threshold",
    "adversarial_corpus",
    "fuzz_equivalence",
    "multi_protocol",
)
ID_HEADINGS = ("task_id", "task_ids", "taskid", "task", "tasks", "id", "ids")
MAX_TITLE_LINES = 10
MAX_IDS_BYTES = 16 * 1024 * 1024


@dataclass(frozen=True)
class Selection:
    """A task must pass every filter that is set. `n` then samples from those that do."""

    ids: tuple[str, ...] | None = None
    domains: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    verifier_kinds: tuple[str, ...] = ()
    needs_network: bool | None = None
    solved: bool = False
    """Only tasks with a known-good run."""
    n: int | None = None
    seed: int = 0

    @property
    def needs_analysis(self) -> bool:
        return bool(self.verifier_kinds) or self.needs_network is not None

    def admits_labels(self, labels: Labels) -> bool:
        return _among(labels.domain, self.domains) and _among(labels.language, self.languages)

    def admits_meta(self, meta: Meta) -> bool:
        return _among(meta.verifier_kind, self.verifier_kinds) and self.needs_network in (
            None,
            meta.needs_network,
        )


def normalised(label: str) -> str:
    return re.sub(r"[\s_-]+", "_", label.strip().lower())


def _among(label: str, wanted: tuple[str, ...]) -> bool:
    return not wanted or normalised(label) in map(normalised, wanted)


def sample_evenly(domains: Mapping[str, str], n: int, seed: int) -> list[str]:
    """`n` of the ids, taken from each domain in turn. A larger `n` only adds to a smaller one's tasks."""

    def rank(name: str) -> bytes:
        return hashlib.sha256(f"{seed}:{name}".encode(errors="replace")).digest()

    queues: dict[str, list[str]] = {}
    for task_id in sorted(domains, key=rank):
        queues.setdefault(domains[task_id], []).append(task_id)
    rounds = itertools.zip_longest(*(queues[domain] for domain in sorted(queues, key=rank)))
    return [task_id for turn in rounds for task_id in turn if task_id is not None][:n]


def read_ids(path: Path) -> tuple[str, ...]:
    """A table's column of ids, or ids parted by lines, spaces, commas or semicolons, with `#` comments."""
    with path.open("rb") as file:
        data = file.read(MAX_IDS_BYTES + 1)
    if len(data) > MAX_IDS_BYTES:
        raise TmaxError(f"{path} is larger than the limit of {MAX_IDS_BYTES >> 20} MiB")
    try:
        lines = [line.partition("#")[0] for line in data.decode("utf-8-sig").splitlines()]
        text = " ".join(_column(lines))
    except (UnicodeError, csv.Error) as error:
        raise TmaxError(f"{path} is not a list of ids in UTF-8: {error}") from error
    ids = tuple(dict.fromkeys(word.rstrip("/") for word in re.findall(r"""[^\s,;|`"'\[\]]+""", text)))
    if not ids:
        raise TmaxError(f"{path} names no task")
    return ids


def _column(lines: list[str]) -> list[str]:
    """The cells below a heading such as `task_id`. With no such heading, every line."""
    for number, line in enumerate(lines[:MAX_TITLE_LINES]):
        separator = max(",;\t|", key=line.count)
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
        for column, cell in enumerate(cells):
            if normalised(cell.strip("' ")) in ID_HEADINGS:
                rows = csv.reader(lines[number + 1 :], delimiter=separator, skipinitialspace=True)
                return (
                    [row[column] for row in rows if len(row) > column]
                    if len(cells) > 1
                    else lines[number + 1 :]
                )
    return lines


def curated_solutions() -> dict[str, str]:
    """The curated set that the package ships: a model-written solution script for each task id."""
    return {path.stem: path.read_text(encoding="utf-8") for path in sorted(CURATED.glob("*.sh"))}
