"""The stock client posts again when a reply is lost."""

import pytest
from faults.lossy import lossy
from tmax15k_env.server.client import connected, task_named

from serving.harness import SOLVE, SUBMIT, bash


@pytest.mark.parametrize("ending", ["submit", "marker"])
async def test_F8_a_lost_reply_repeats_nothing(server, ending):
    to_lose, sessions = ["/create"], await server.metric("tmax15k_sessions")

    def loses(path):
        return path in to_lose and not to_lose.remove(path)

    async with (
        lossy(server.url, loses) as url,
        connected(url) as far,
        far.session(task_named("adder")) as session,
    ):
        assert (to_lose, await server.metric("tmax15k_sessions")) == ([], sessions + 1)
        # Quick and slow, lost twice over, and then the same command anew.
        for count, (pause, losses) in enumerate([(0, 1), (0, 2), (0, 0), (1, 1), (1, 0)], 1):
            to_lose += ["/call"] * losses
            assert (
                (await bash(session, f"sleep {pause}; echo $((++n))")).blocks[0].text.startswith(f"{count}\n")
            )
            assert not to_lose
        await bash(session, SOLVE)
        to_lose.append("/call")
        end = await (bash(session, SUBMIT) if ending == "marker" else session.call_terminal_tool())
        assert (end.reward, to_lose) == (1, [])
        if ending == "submit":
            assert await session.call_terminal_tool() == end


async def test_F8_a_client_that_closes_after_each_reply_is_not_retrying(server):
    call = {"name": "bash", "input": {"command": "echo ran $((++n))"}}
    await server.request("POST", "/create", "plain", json={"task_spec": {"id": "adder"}})
    for count in (1, 2):
        assert f"ran {count}" in (await server.request("POST", "/call", "plain", json=call))[1]
    other = await server.request("POST", "/create", "plain", json={"task_spec": {"id": "draft"}})
    assert (other[0], "another task" in other[1]) == (400, True)
    await server.request("POST", "/delete", "plain")
