import pytest
from contract.shell_cases import COMMAND_SECONDS
from tmax15k_env.server.client import connected

from serving.harness import Server


@pytest.fixture(scope="session")
def server(tasks):
    with Server(tasks, "--siblings", 1, "--command-seconds", 4 * COMMAND_SECONDS) as running:
        yield running


@pytest.fixture
async def environment(server):
    async with connected(server.url) as reached:
        yield reached
