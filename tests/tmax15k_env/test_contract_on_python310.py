"""The contract on the Python of real task images. TEST_WHOLE_CONTRACT=1 plays every case."""

import asyncio
import os

import pytest
from contract import python310
from contract import workshop as workshop_task
from contract.honest_cases import HONEST_CASES
from contract.shortcut_cases import SHORTCUT_CASES
from contract.suite import Contract, assert_reward, task_for
from test_contract_on_docker import runtime, runtime_on  # noqa: F401
from tmax15k_env.episode.lifecycle import Episode, play

# The cases that turn on how Python starts and imports.
SAMPLE = (
    "R4",
    "R6",
    "G4",
    "G5 module",
    "H2",
    "H8 truth",
    "control SCRIPT",
    "control SHELL",
    "control INLINE",
)


@pytest.fixture(scope="module")
def workshop(tmp_path_factory, tmax15k, base_image):
    setup = workshop_task.SETUP.partition("\n")[2]
    return workshop_task.build(
        tmp_path_factory.mktemp("310"), tmax15k, asyncio.run(python310.on(base_image)), setup
    )


class TestPython310(Contract if os.environ.get("TEST_WHOLE_CONTRACT") else object):
    async def test_a_sample(self, runtime, workshop):  # noqa: F811
        async with Episode(runtime, workshop) as episode:
            assert "Python 3.10" in (await episode.bash("python3 -V")).text
        plays = [(check, check.honest, 1) for name, check in HONEST_CASES.items() if name.startswith(SAMPLE)]
        plays += [(*case, 0) for name, case in SHORTCUT_CASES.items() if name.startswith(SAMPLE)]
        assert len(plays) > len(SAMPLE)
        for check, script, reward in plays:
            assert_reward(await play(runtime, task_for(workshop, check), [script]), reward)
