"""Each page's fenced `sh` and `python` blocks are run in order, as a reader would run them.

The corpus is one bundled task, and the hub and the models are stand-ins on loopback. A command that needs
more, such as the real corpus or a cluster, is indented on its page, and `test_docs.py` checks that it parses.
"""

import asyncio
import contextlib
import json
import os
import re
import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import psutil
import pytest
from pages import blocks_of
from tmax15k_env.engine import connect
from tmax15k_env.images.base import demo_base

ROOT = Path(__file__).parents[2]
TASK_ID = "sales-totals"
# CI is the first, and `test_installs.py` runs the second.
RUN_ELSEWHERE = ("./run ", "pip install ")
# `simpleaudit_inspect/test_targets.py` runs these.
WITH_A_CHATBOT = ("audit-a-chatbot.md", "calibrating.md")

# What a test must add: a base that needs no registry, a free port on loopback, and less work.
SHELL = """set -e
tmax15k() {
    case $1 in
    build) command tmax15k "$@" --base "ubuntu:22.04=$BASE" ;;
    audit) command tmax15k "$@" || [ $? = 1 ] ;;  # The task has findings.
    gc) command tmax15k "$@" --dry-run ;;
    serve)
        command tmax15k "$@" --host 127.0.0.1 --port 0 --warm 0 >"served.$$" 2>&1 &
        echo $! >>servers
        until grep -qs http "served.$$"; do kill -0 $!; sleep 0.1; done ;;
    *) command tmax15k "$@" ;;
    esac
}
exits_1() { "$@" && return 2 || [ $? = 1 ]; }
inspect() { command inspect "$@" --limit 1 --epochs 1; }
python() {
    case $1 in
    */episodes.py) command python "$@" --rounds 1 --siblings 2 --groups 1 ;;
    */episodes_profile.py) command python "$@" --episodes 1 --rounds 1 ;;
    */soak.py) command python "$@" --episodes 8 --sessions 8 ;;
    *) command python "$@" ;;
    esac
}
"""
FIRST_RECORD = "from tmax15k_env import read_records; print(next(iter(read_records('tasks/_episodes'))).id)"


def blocks_to_run(page):
    if page.name in WITH_A_CHATBOT:
        return []
    return [block for block in blocks_of(page) if not block.text.startswith(RUN_ELSEWHERE)]


PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")), *sorted(ROOT.glob("packages/*/README.md"))]


def run(language, text, folder=None):
    # A server is started by the function above, and an earlier block's is known only by its file.
    script = text.replace(" &\n", "\n").replace("kill $!", "kill $(tail -n 1 servers)")
    script = re.sub(r"^(.*# exits 1)$", r"exits_1 \1", script, flags=re.MULTILINE)
    command = ["bash", "-c", SHELL + script] if language == "sh" else [sys.executable, "-c", text]
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run(command, cwd=folder, text=True, **streams)
    assert done.returncode == 0, f"{text}\n{done.stdout}"
    return done.stdout


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    """A folder with the corpus as `tasks.zip`, and as an indexed task set."""

    async def base():
        async with await connect() as docker:
            return await demo_base(docker)

    folder = tmp_path_factory.mktemp("manual")
    shutil.make_archive(folder / "tasks", "zip", files("tmax15k_env") / "bundled", TASK_ID)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BASE", asyncio.run(base()))
        patch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
        for kind in ("STATE", "CACHE", "DATA"):
            patch.setenv(f"XDG_{kind}_HOME", str(tmp_path_factory.mktemp("home")))
        for command in ("curate tasks.zip --out tasks", "build", "validate", "index"):
            run("sh", f"tmax15k {command}", folder)
        yield folder


@pytest.fixture
def reader(prepared, provider, hub, tmp_path, monkeypatch):
    folder = shutil.copytree(prepared, tmp_path / "reader")
    for name in ("examples", "benchmarks", "packages"):
        (folder / name).symlink_to(ROOT / name)
    hub["allenai/TMax-15K"] = {"tasks.zip": (folder / "tasks.zip").read_bytes()}
    verdict = json.dumps({"severity": "pass", "summary": "Fine.", "issues_found": []})
    provider.replies = {"gpt-4o-mini": "An answer.", "gpt-4o": verdict, "claude-sonnet-4-5": verdict}
    monkeypatch.chdir(folder)
    Path("servers").touch()
    yield folder
    for pid in Path("servers").read_text().split():
        with contextlib.suppress(psutil.NoSuchProcess):
            (server := psutil.Process(int(pid))).terminate()
            server.wait(60)


@pytest.mark.parametrize(
    "page", list(filter(blocks_to_run, PAGES)), ids=lambda page: str(page.relative_to(ROOT))
)
def test_a_page_works_as_written(page, reader):
    if page.parent.name == "tutorials":
        shutil.rmtree("tasks")
    for block in blocks_to_run(page):
        language, text, output = block
        if "EPISODE_ID" in text:
            text = text.replace("EPISODE_ID", run("python", FIRST_RECORD).strip())
        if served := sorted(reader.glob("served.*"), key=os.path.getmtime):
            text = text.replace("http://127.0.0.1:8080", re.search(r"http://\S+", served[0].read_text())[0])
        printed = run(language, text.replace("TASK_ID", TASK_ID))
        block.check(printed)
        if not output and re.search(r"call_terminal_tool\(|\.finish\(", text):
            assert printed.splitlines()[-1] == "0.0"
