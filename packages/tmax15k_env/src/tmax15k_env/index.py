"""`index.parquet`: the tasks that may be served, and the split of each."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import ValidationError

from tmax15k_env.errors import TmaxError
from tmax15k_env.files import write_atomically
from tmax15k_env.tasks.exposures import Exposure
from tmax15k_env.tasks.held_out import is_held_out
from tmax15k_env.tasks.model import Record, TaskId, describe
from tmax15k_env.tasks.standing import Split, Standing, Trust
from tmax15k_env.tasks.store import StoredTask, TaskSet

FILE = "index.parquet"
_FORMAT = b"tmax15k.index.format"
# With fewer of its tasks than this in `train`, a set is told what would bring in more.
_SMALL_SHARE = 0.25


class Entry(Record):
    id: TaskId
    split: Split
    domain: str
    language: str
    verifier_kind: str
    trust: Trust
    exposures: tuple[str, ...]
    codes: tuple[str, ...]
    """Of the exposures, in their order."""
    unchecked: tuple[str, ...]
    proof: Literal["proven", "unproven", "unvalidated"]
    needs_network: bool
    image: str | None
    digest: str | None
    difficulty: str = ""
    attempts: int = 0
    """Graded episodes in the records, when the index was written."""
    pass_rate: float | None = None
    """The share of those that got 1."""
    repairs: tuple[str, ...] = ()
    """What the task's repair changes: tests, instruction or paths."""
    verified: bool = False
    """It has been through `harden`, and its kept scripts still get the right rewards."""


def entry_of(task: StoredTask) -> Entry | None:
    """None for a broken task. A server serves a task only while this still gives its indexed split."""
    meta, build = task.meta, task.build
    standing = Standing(meta, task.validation)
    if standing.split is None:
        return None
    is_test = standing.split == "train" and is_held_out(task.folder.parent, task.id)
    return Entry.model_validate(
        meta.model_dump(include={"id", "domain", "language", "verifier_kind"})
        | {name: getattr(standing, name) for name in ("trust", "proof", "unchecked", "needs_network")}
        | {
            "split": "test" if is_test else standing.split,
            "repairs": repair.kinds if (repair := task.repair) else (),
            "verified": standing.trust == "sealed" and task.is_verified,
            "difficulty": task.labels.difficulty,
            "exposures": [exposure.message for exposure in standing.exposures],
            "codes": [exposure.code for exposure in standing.exposures],
            "image": build and build.image,
            "digest": build and build.digest,
        }
    )


def write_index(tasks: TaskSet, entries: Sequence[Entry]) -> None:
    kinds = dict.fromkeys(("exposures", "codes", "unchecked", "repairs"), pa.list_(pa.string()))
    kinds |= dict.fromkeys(("needs_network", "verified"), pa.bool_())
    kinds |= {"attempts": pa.int64(), "pass_rate": pa.float64()}
    schema = pa.schema([(name, kinds.get(name, pa.string())) for name in Entry.model_fields], {_FORMAT: b"2"})
    sink = pa.BufferOutputStream()
    pq.write_table(pa.Table.from_pylist([entry.model_dump() for entry in entries], schema), sink)
    write_atomically(tasks.root / FILE, sink.getvalue().to_pybytes())


def index_tasks(
    tasks: TaskSet,
    on_damage: Callable[[TmaxError], object] = lambda _: None,
    rewards: Mapping[str, Sequence[float]] | None = None,
) -> list[Entry]:
    """A task whose files are damaged is left out, and the rest go on. `rewards` give the pass rates."""
    entries = []
    for task in tasks:
        try:
            if (entry := entry_of(task)) is not None:
                if entry.image:
                    _ = task.truth_tar
                if got := (rewards or {}).get(task.id):
                    entry = entry.model_copy(
                        update={"attempts": len(got), "pass_rate": got.count(1) / len(got)}
                    )
                entries.append(entry)
        except TmaxError as error:
            on_damage(error)
    write_index(tasks, entries)
    return entries


def advice(splits: Sequence[str]) -> str:
    """Why `train` is empty or small, and what to do; "" if it is neither. Takes each task's split."""
    counts = Counter(splits)
    if counts["train"] and counts["train"] + counts["test"] > _SMALL_SHARE * len(splits):
        return ""
    remedies = {
        "test": "held out in the split `test`: `tmax15k index --test PERCENT` sets how many",
        "unvalidated": "not validated: run `tmax15k build`, `tmax15k validate` and `tmax15k index`",
        "unproven": "without a known-good run that has passed this release's `tmax15k validate`: run that, "
        "give it more runs with --oraclepool, or take tasks that have one with "
        "`tmax15k curate SOURCE --solved`",
        "exposed": "exposed, as a wrong answer can be paid",
        "network": "in need of the internet: serve the split `network` with --network",
    }
    lines = [f"  {counts[split]:,} {remedy}." for split, remedy in remedies.items() if counts[split]]
    heading = f"`train` holds {counts['train']:,} of {len(splits):,} tasks. Left out are:"
    return "\n".join([heading, *lines, "`tmax15k why TASK_ID` explains one task."])


def _from_format_1(row: dict[str, Any]) -> dict[str, Any]:
    """Its tasks were admitted without today's challenges, so none of them is proven."""
    row |= {"codes": [Exposure.model_validate(each).code for each in row["exposures"]], "unchecked": ()}
    if row["split"] != "unvalidated":
        row |= {"split": "unproven", "proof": "unproven"}
    return row | {"trust": "exposed" if row["exposures"] else "unproven"}


def read_index(tasks: TaskSet) -> list[Entry]:
    path, remedy = tasks.root / FILE, f"run `tmax15k index --tasks {tasks.root}`"
    if not path.is_file():
        raise TmaxError(f"{tasks.root} has no index; {remedy}")
    try:
        table = pq.ParquetFile(path).read()
        if (version := (table.schema.metadata or {}).get(_FORMAT)) not in (b"1", b"2"):
            raise TmaxError(f"{path} is not an index in a format that this release reads; {remedy}")
        rows = table.to_pylist()
        return list(map(Entry.model_validate, map(_from_format_1, rows) if version == b"1" else rows))
    except ValidationError as error:
        raise TmaxError(f"{path} is damaged ({describe(error)}); {remedy}") from error
    except (pa.ArrowException, OSError, KeyError) as error:
        raise TmaxError(f"{path} is damaged ({error}); {remedy}") from error
