"""Wall time, CPU time and peak memory of `tmax15k audit` and `tmax15k curate` over a whole source.

    python benchmarks/dataset.py SOURCE [--jobs 2]

For a folder, `cp -r` of it is timed in the same run, as a measure of the machine's disk. Linux only.
"""

import argparse
import contextlib
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SAMPLE_SECONDS = 0.1


def resident_bytes(pid: int) -> int:
    """Of a process and all below it. Shared pages count once for each, so this errs high."""
    with contextlib.suppress(OSError):
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
        lists = Path(f"/proc/{pid}/task").glob("*/children")
        return own + sum(resident_bytes(int(child)) for each in lists for child in each.read_text().split())
    return 0


def measure(name: str, command: list[str]) -> float:
    """The command's own output is shown, and then what it cost."""
    start, before, peak = time.monotonic(), os.times(), 0
    process = subprocess.Popen(command)
    while process.poll() is None:
        peak = max(peak, resident_bytes(process.pid))
        time.sleep(SAMPLE_SECONDS)
    wall, after = time.monotonic() - start, os.times()
    # 1 means that it ran to its end and found defects.
    if process.returncode not in (0, 1):
        sys.exit(f"{name} failed with exit code {process.returncode}")
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    cost = f"{wall:.1f} s wall, {cpu:.1f} s CPU, {peak / 1e6:.0f} MB at peak"
    print(f"== {name}: {cost}; load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores", flush=True)
    return wall


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("source")
    parser.add_argument("--jobs", default="2")
    arguments = parser.parse_args()
    tmax15k = [sys.executable, "-m", "tmax15k_env"]
    common = [arguments.source, "--jobs", arguments.jobs]
    with tempfile.TemporaryDirectory() as scratch:
        measure("audit", [*tmax15k, "audit", *common])
        curating = measure("curate", [*tmax15k, "curate", *common, "--out", f"{scratch}/tasks"])
        if Path(arguments.source).is_dir():
            copying = measure("cp -r", ["cp", "-r", arguments.source, f"{scratch}/copy"])
            print(f"curate takes {curating / copying:.1f} times as long as a plain copy")


if __name__ == "__main__":
    main()
