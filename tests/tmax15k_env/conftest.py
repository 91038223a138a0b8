import subprocess
import sys

import pytest
from contract import workshop as workshop_task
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
