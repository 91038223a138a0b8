import pytest
import pytest_asyncio
from contract.suite import Contract
from tmax15k_env.runtimes import open_runtime

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def runtime():
    """One for all cases, so that they share templates, as a server's episodes do."""
    async with open_runtime("native") as opened:
        yield opened


class TestNative(Contract):
    pass
