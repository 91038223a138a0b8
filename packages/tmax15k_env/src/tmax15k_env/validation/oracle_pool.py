"""The oracle pool: known-good runs from outside the task set."""

from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from tmax15k_env.errors import TmaxError

Runs = dict[str, list[list[str]]]


def read_pool(path: Path) -> Runs:
    """From a Parquet file, or from a log of `inspect eval tmax15k_env/tmax`."""
    return _read_log(path) if path.suffix.lower() in (".eval", ".json") else _read_parquet(path)


def _read_log(path: Path) -> Runs:
    """Each task's rewarded runs, the shortest first."""
    try:
        from inspect_ai.log import read_eval_log
    except ModuleNotFoundError as error:
        raise TmaxError(f"to read {path}, install tmax15k-env with its extra `inspect`") from error
    try:
        log = read_eval_log(
            path,
            format="eval" if path.suffix.lower() == ".eval" else "json",
            exclude_fields={"events", "messages", "store", "attachments"},
        )
    except Exception as error:  # Inspect passes on whatever its zip and JSON readers raise.
        raise TmaxError(f"cannot read {path} as an Inspect log: {error}") from error
    found: dict[str, set[tuple[str, ...]]] = {}
    for sample in log.samples or ():
        for score in (sample.scores or {}).values():
            if not {"grade", "commands"} <= (metadata := score.metadata or {}).keys():
                continue
            runs = found.setdefault(str(sample.id), set())
            # A person may have taken the reward away, but cannot have made the run pass.
            if score.value == 1 == metadata["grade"].get("value") and sample.invalidation is None:
                runs.add(tuple(metadata["commands"]))
    if not found:
        raise TmaxError(f"{path} holds no episode of tmax15k_env/tmax")
    return {
        task_id: sorted(map(list, runs), key=lambda run: (len(run), run))
        for task_id, runs in found.items()
        if runs
    }


def _read_parquet(path: Path) -> Runs:
    """A Parquet file with the columns `task_id` and `commands`, a list of strings. A row is a run."""
    try:
        file = pq.ParquetFile(path)
        names = {name.strip().lower(): name for name in file.schema_arrow.names}
        if missing := [name for name in ("task_id", "commands") if name not in names]:
            raise TmaxError(f"the oracle pool {path} has no column {' or '.join(missing)}")
        table = file.read(columns=[names["task_id"], names["commands"]])
    except (pa.ArrowException, OSError) as error:
        raise TmaxError(f"cannot read the oracle pool {path}: {error}") from error
    runs: Runs = {}
    for row, (task_id, commands) in enumerate(zip(*table.to_pydict().values(), strict=True), start=1):
        if task_id is None and not commands:
            continue
        if not (
            isinstance(task_id, str) and isinstance(commands, list) and set(map(type, commands)) <= {str}
        ):
            raise TmaxError(f"{path}, row {row}: task_id must be a string, and commands a list of strings")
        runs.setdefault(task_id.strip(), []).append(commands)
    return runs
