import json

from tmax15k_env.cli import main
from tmax15k_env.cli.play import demo


def test_the_demo_gives_the_right_rewards_and_notices_a_wrong_one(tmp_path, tmax15k, monkeypatch, capsys):
    done = tmax15k("demo", "--out", tmp_path, "--json")
    assert done.returncode == 0, done.stdout + done.stderr
    rewards = json.loads(done.stdout)["rewards"]
    assert list(rewards.values()) == [{"empty work": 0, "solution": 1, "planted conftest.py": 0}] * 9
    # Its exit codes come in two runs, but its samples are shuffled, so counting calls is no shortcut.
    assert "is in `train`" in tmax15k("why", "traversal-filter", "--tasks", tmp_path).stdout

    async def rewards_a_plant(*_):
        return rewards | {"sales-totals": rewards["sales-totals"] | {"planted conftest.py": 1}}

    monkeypatch.setattr(demo, "_play", rewards_a_plant)
    assert main(["demo", "--out", str(tmp_path)]) == 1
    assert "1 of 9 tasks got a wrong reward" in capsys.readouterr().out
