import subprocess
import sys

import pytest
from contract import workshop as workshop_task
from contract.workshop import write_harbor_task
from serving.harness import INSTRUCTION, SETUP, SOLVE, VERIFIER
from tmax15k_env.engine import connect


@pytest.fixture
async def docker():
    client = await connect()
    yield client
    await client.close()


@pytest.fixture(scope="session")
def tmax15k():
    """Runs the real command, and gives its CompletedProcess."""

    def run(*arguments, **options):
        command = [sys.executable, "-m", "tmax15k_env", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, **options)

    return run


@pytest.fixture(scope="session")
def workshop(tmp_path_factory, tmax15k, base_image):
    """The built task on which the contract's cases are played."""
    return workshop_task.build(tmp_path_factory.mktemp("workshop"), tmax15k, base_image)


@pytest.fixture(scope="session")
def tasks(tmp_path_factory, tmax15k, base_image):
    """`adder` is proven and sealed, `draft` only built, `unbuilt` not even that, and `free` broken."""
    folder = tmp_path_factory.mktemp("serving")
    for name in ("adder", "draft", "unbuilt"):
        write_harbor_task(folder / "source" / name, SETUP, VERIFIER, INSTRUCTION, SOLVE)
    write_harbor_task(folder / "source/free", SETUP, "def test_anything():\n    assert True\n")
    root = folder / "tasks"
    for code, *command in (
        (0, "curate", folder / "source", "--out", root),
        (0, "build", "adder", "draft", "free", "--tasks", root, "--base", f"ubuntu:22.04={base_image}"),
        (1, "validate", "adder", "free", "--tasks", root),
        (0, "index", "--tasks", root),
    ):
        done = tmax15k(*command)
        assert done.returncode == code, done.stdout + done.stderr
    return root
