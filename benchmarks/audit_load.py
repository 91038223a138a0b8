"""Loading a log: `load_inspect_log` beside Inspect's `read_eval_log`."""

import hashlib
import json
import tempfile
from pathlib import Path
from statistics import median

import psutil
from audit_support import apart, enlarge, make_seed, peak_megabytes, timed
from inspect_ai.log import read_eval_log
from simpleaudit_inspect import load_inspect_log

ROUNDS = 3


def measure(path: Path, ours: bool) -> tuple[float, float, float, float, int, str]:
    before = psutil.Process().memory_info().rss / 2**20
    wall, cpu, loaded = timed(lambda: (load_inspect_log if ours else read_eval_log)(path))
    peak = peak_megabytes()
    runs = (loaded if ours else load_inspect_log(loaded)).runs("mockllm/target")
    digest = hashlib.sha256()
    for result in (result for run in runs for result in run):
        digest.update(json.dumps(vars(result), sort_keys=True).encode())
    return wall, cpu, peak - before, peak, sum(map(len, runs)), digest.hexdigest()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        seed, small, large = apart(make_seed, folder), Path(folder, "small.eval"), Path(folder, "large.eval")
        apart(enlarge, seed, 1_500, small)
        apart(enlarge, seed, 15_000, large)
        sides = {
            "read_eval_log, 1,500": (small, False),
            "ours, 1,500": (small, True),
            "ours, 15,000": (large, True),
        }
        rounds = [[apart(measure, *side) for side in sides.values()] for _ in range(ROUNDS)]

    assert all(
        theirs[4:] == ours[4:] and (ours[4], more[4]) == (1_500, 15_000) for theirs, ours, more in rounds
    )
    theirs, ours, more = ([median(each[side][n] for each in rounds) for n in range(4)] for side in range(3))
    print(f"{'':<26}{'seconds':>9}{'CPU s':>9}{'MB added':>10}{'MB peak':>9}")
    for label, row in zip(sides, (theirs, ours, more), strict=True):
        print(f"{label:<26}{row[0]:9.2f}{row[1]:9.2f}{row[2]:10.0f}{row[3]:9.0f}")
    for label, top, bottom in (("ours / read_eval_log", ours, theirs), ("15,000 / 1,500", more, ours)):
        print(f"{label:<26}" + "".join(f"{a / b:9.2f}" for a, b in zip(top, bottom, strict=True)))
    print("Both ways give the same results.")


if __name__ == "__main__":
    main()
