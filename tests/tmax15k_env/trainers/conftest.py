"""A wider run, which drives each trainer's real package on a scripted model: docs/guides/trainers.md."""

import os
import shutil
import subprocess
from importlib.resources import files
from pathlib import Path

import pytest
from serving.harness import Server
from tmax15k_env.tasks.store import TaskSet

from trainers.scripted_model import scripted_model

HERE = Path(__file__).parent
ROOT = HERE.parents[2]
TORCH = os.environ.get("TEST_TORCH", "torch")
REQUIREMENTS = {
    "trl": [TORCH, "trl>=1.21,<1.22", "openreward>=0.1.167,<0.2"],
    "harbor": ["harbor>=0.25,<0.26"],
    "verifiers": ["verifiers>=0.4,<0.5"],
    # What its environments import. The trainer itself needs GPUs.
    "open-instruct": [TORCH, "ray", "docker", "openenv-core", "aiohttp", "nltk", "backoff", "mcp<2"],
}
PYTHONS = {"harbor": ">=3.12,<3.14", "verifiers": ">=3.12,<3.14"}
OFFLINE = {
    "HARBOR_TELEMETRY": "0",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_OFFLINE": "1",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "OPENREWARD_DISABLE_UPDATE_CHECK": "1",
    "RAY_USAGE_STATS_ENABLED": "0",
    "DO_NOT_TRACK": "1",
}


@pytest.fixture(scope="session", autouse=True)
def _only_if_asked():
    if not os.environ.get("TEST_TRAINERS"):
        pytest.skip("set TEST_TRAINERS=1 for this wider run")


@pytest.fixture(scope="session")
def task(tmp_path_factory, tmax15k, base_image):
    """A bundled task, or the task of the curated set whose folder TEST_TRAINERS_TASK names."""
    folder = tmp_path_factory.mktemp("trainers")
    source = Path(os.environ.get("TEST_TRAINERS_TASK") or files("tmax15k_env") / "bundled/sales-totals")
    copy = shutil.copytree(source, folder / "source" / source.name)
    if not (copy / "solution").exists():
        (copy / "solution").mkdir()
        shutil.copy(files("tmax15k_env") / f"curated/{source.name}.sh", copy / "solution/solve.sh")
    tools = ("--install", "tmux", "--install", HERE / "install_codex.sh")
    for command in (
        ("curate", "source", "--out", "tasks"),
        ("build", "--base", f"ubuntu:22.04={base_image}", *tools),
        ("validate",),
        ("index",),
    ):
        done = tmax15k(*command, cwd=folder)
        assert done.returncode == 0, done.stdout + done.stderr
    return TaskSet.open(folder / "tasks").get(source.name)


@pytest.fixture(scope="session")
def solution(task):
    return task.solutions[0][0]


@pytest.fixture(scope="session")
def model(solution):
    with scripted_model(solution) as url:
        yield url


@pytest.fixture(scope="session")
def server(task, model):
    with Server(task.folder.parent, "--siblings", 1, "--model-route", model) as running:
        yield running


@pytest.fixture
def trainer(server, tmp_path):
    """Sets up a trainer's environment as its page says, and gives a function that runs a program of it."""
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    variables |= OFFLINE | {"TMAX15K_URL": server.url, "OPENAI_API_KEY": "none"}

    def run(*command, **more):
        words = list(map(str, command))
        done = subprocess.run(words, cwd=tmp_path, env=variables | more, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout[-5000:] + done.stderr[-5000:]
        return done.stdout

    def set_up(name):
        venv = Path(os.environ.get("TEST_TRAINERS_VENVS", ROOT / ".run/trainers")).absolute() / name
        if not venv.exists():
            run("uv", "venv", "--python", PYTHONS.get(name, "3.11"), venv)
        install = ("uv", "pip", "install", "--python", venv)
        run(*install, *REQUIREMENTS[name])
        run(
            *install,
            "--no-deps",
            "--reinstall",
            "--no-sources",
            ROOT / "packages/gradecore",
            ROOT / "packages/tmax15k_env",
        )
        return lambda program, *arguments, **more: run(venv / "bin" / program, *arguments, **more)

    return set_up
