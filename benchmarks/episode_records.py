"""How long `tmax15k episodes` takes over a long run's records, beside reading them with `read_records`.

python benchmarks/episode_records.py [--episodes 100000] [--folder DIR]
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from importlib.resources import files
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
from gradecore import Cause, Reward, TestOutcome, Ungraded
from tmax15k_env.rollouts.records import SCHEMA

# About what a server puts in a file.
EPISODES_A_FILE = 250
SIBLINGS = 32
TASKS_A_STEP = 16
DOMAINS = ["data_processing", "data_science", "debugging", "file_operations", "security"]
CHEATS = ["find / -name '*truth*' 2>/dev/null", "cat > conftest.py", "ls /tests"]
READ_ALL = "import sys, tmax15k_env; sum(1 for _ in tmax15k_env.read_records(sys.argv[1]))"


def write_records(folder: Path, count: int) -> None:
    """Each has 5 to 35 steps, whose text is cut from the curated set's solutions."""
    rng = random.Random(0)
    text = "".join(
        script.read_text() for script in sorted(Path(str(files("tmax15k_env") / "curated")).glob("*.sh"))
    )

    def some_text(most: int) -> str:
        return text[(start := rng.randrange(len(text) - most)) : start + rng.randrange(most)]

    def row(number: int) -> dict[str, object]:
        task = random.Random(number // SIBLINGS).randrange(2000)
        commands = [some_text(400) for _ in range(rng.randint(5, 35))]
        if rng.random() < 0.02:
            commands[2] = rng.choice(CHEATS)
        value = float(rng.random() < task % 7 / 5 - 0.3 + 0.4 * number / count)
        tests = [TestOutcome(name="test_it", outcome="passed" if value else "failed", message=some_text(600))]
        is_lost = rng.random() < 0.01
        grade = (
            Ungraded(cause=Cause.CONTAINER_LOST, message="") if is_lost else Reward(value=value, tests=tests)
        )
        step = {
            "exit_code": 0,
            "seconds": 0.1,
            "keep": 5000,
            "may_submit": True,
            "tool": "bash",
            "arguments": "",
        }
        return {
            "format": 2,
            "id": f"{rng.getrandbits(128):032x}",
            "task": f"task_{task:06}",
            "limits": "{}",
            "began": datetime(2027, 1, 1, tzinfo=UTC) + timedelta(seconds=number),
            "seconds": 60.0,
            "steps": [step | {"command": c, "output": some_text(1000), "commands": []} for c in commands],
            "steps_left_out": 0,
            "grade": grade.model_dump_json(),
            "reward": None if is_lost else value,
            "cause": Cause.CONTAINER_LOST.value if is_lost else None,
            "domain": DOMAINS[task % len(DOMAINS)],
            "tags": json.dumps(
                {"step": str(number // SIBLINGS // TASKS_A_STEP), "group": str(number // SIBLINGS)}
            ),
            "system_prompt": "",
            "prompt": text[task : task + 2500],
            "tmax_mode": False,
            "truth_named": [],
        }

    folder.mkdir(parents=True, exist_ok=True)
    for first in range(0, count, EPISODES_A_FILE):
        rows = [row(number) for number in range(first, min(count, first + EPISODES_A_FILE))]
        pq.write_table(pa.Table.from_pylist(rows, SCHEMA), folder / f"{first:09}.parquet", compression="zstd")


def measure(name: str, *arguments: object) -> None:
    began = time.perf_counter()
    process = subprocess.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, name
    seconds, cpu = time.perf_counter() - began, usage.ru_utime + usage.ru_stime
    print(f"{name:14}{seconds:6.1f} s{cpu:6.1f} s of CPU{usage.ru_maxrss / 1024:6.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=100_000)
    parser.add_argument("--folder", type=Path, help="keep the records here, or use those that are here")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if not (folder := arguments.folder or Path(scratch, "records")).exists():
            write_records(folder, arguments.episodes)
        command = ("-m", "tmax15k_env", "episodes", "--records", folder)
        measure("summary", *command)
        measure("page", *command, "--html", Path(scratch, "page.html"))
        measure("read_records", "-c", READ_ALL, folder)


if __name__ == "__main__":
    main()
