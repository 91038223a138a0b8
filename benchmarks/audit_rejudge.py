"""Regrading: our cost a sample with an instant judge, and our time beside SimpleAudit's with a slow one."""

import argparse
import tempfile
from pathlib import Path

import psutil
import simpleaudit
from audit_support import apart, enlarge, make_seed, peak_megabytes, scripted, timed, verdicts
from simpleaudit_inspect import InspectModelClient, load_inspect_log, rejudge, report


def instant(seed: str, path: Path, samples: int) -> str:
    judge = scripted("judge", verdicts())
    rejudge(seed, judge)  # What Inspect does once in a process is no cost of a sample.
    before = psutil.Process().memory_info().rss / 2**20
    wall, cpu, new_log = timed(lambda: rejudge(path, judge))
    peak = peak_megabytes()
    assert report(new_log).models[0].summary.coverage.graded == samples
    return (
        f"{samples:,} samples, instant judge: {1000 * cpu / samples:.1f} ms of CPU and "
        f"{1000 * wall / samples:.1f} ms on the clock a sample; "
        f"{peak - before:.0f} MB added, {peak:.0f} MB peak"
    )


def slow(seed: str) -> str:
    runs = load_inspect_log(seed).runs("mockllm/target")
    stored = simpleaudit.AuditResults([result for run in runs for result in run])
    judge = scripted("judge", verdicts(), seconds=0.4)
    theirs, _, results = timed(lambda: simpleaudit.rejudge(stored, InspectModelClient(judge), "judge"))
    ours, _, new_log = timed(lambda: rejudge(seed, judge))
    assert report(new_log).models[0].summary.coverage.graded == len(results) == 75
    return f"A 0.4 s judge: SimpleAudit {theirs:.1f} s, ours {ours:.1f} s, {theirs / ours:.1f}x as fast"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[750, 15_000], help="multiples of 75")
    sizes = parser.parse_args().sizes
    with tempfile.TemporaryDirectory() as folder:
        seed = apart(make_seed, folder)
        for samples in sizes:
            apart(enlarge, seed, samples, path := Path(folder, f"{samples}.eval"))
            print(apart(instant, seed, path, samples), flush=True)
        print(apart(slow, seed))


if __name__ == "__main__":
    main()
