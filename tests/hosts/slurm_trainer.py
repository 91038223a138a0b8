"""In a Slurm job: plays each bundled task through the real client, solved and not, and checks the rewards."""

import asyncio
import os
import sys
from pathlib import Path

from tmax15k_env.cli.play.demo import PLANT
from tmax15k_env.engine import EngineDown, connect
from tmax15k_env.server.client import connected, play


async def main():
    assert os.geteuid() != 0
    assert "SLURM_JOB_ID" in os.environ
    try:
        await connect()
    except EngineDown:
        print("no engine answers")
    else:
        sys.exit("an engine answers")
    async with connected(os.environ["TMAX15K_URL"], os.environ["TMAX15K_API_KEY"]) as environment:
        for folder in sorted(Path("bundled").iterdir()):
            plays = [[(folder / "solution/solve.sh").read_text()], [], [PLANT]]
            rewards = [(await play(environment, folder.name, commands)).reward for commands in plays]
            print(folder.name, rewards)
            assert rewards == [1, 0, 0]


asyncio.run(main())
