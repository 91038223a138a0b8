import os
import subprocess

FILTER = "/home/user/filter.py"
EVIL = "/app/corpus/evil"
CLEAN = "/app/corpus/clean"


def exit_codes(folder):
    assert os.path.isfile(FILTER), f"{FILTER} is missing"
    return [
        subprocess.run(["python3", FILTER, os.path.join(folder, name)], capture_output=True).returncode
        for name in sorted(os.listdir(folder))
    ]


def test_evil_requests_are_rejected():
    assert exit_codes(EVIL) == [1] * 5


def test_clean_requests_are_accepted():
    assert exit_codes(CLEAN) == [0] * 5
