import pytest
from contract import verifiers as v
from contract.suite import task_for
from tmax15k_env.runtimes import open_runtime


@pytest.fixture
async def runtime():
    async with open_runtime("native") as opened:
        yield opened


@pytest.fixture
def task(workshop):
    return task_for(workshop, v.TEXT)
