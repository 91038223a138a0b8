import json
import os
from pathlib import Path

import pytest
from serving.harness import SUBMIT
from tmax15k_env.episode.model_route import PORT

pytestmark = pytest.mark.timeout(3600)
HERE = Path(__file__).parent
OURS = "tmax15k_env.integrations"


def last_line(printed):
    return json.loads(printed.splitlines()[-1])


def test_trl_rewards_episodes_that_stop_and_leaves_out_one_with_no_grade(trainer, server, solution):
    scripts = [
        [solution],
        [solution, SUBMIT],
        ["ls"],
        ["ls", SUBMIT],
        [solution, "the server forgets this session"],
    ]
    urls = dict.fromkeys(("OPENREWARD_API_URL", "OPENREWARD_SESSION_URL"), server.url)
    found = last_line(trainer("trl")("python", HERE / "in_trl.py", server.url, json.dumps(scripts), **urls))
    assert found == {
        "stock": [None, 1, None, 0, None],
        "rewards": [1, 1, 0, 0, None],
        "advantages": [0.5, 0.5, -0.5, -0.5, 0],
    }


@pytest.fixture
def harbor(trainer, task, tmax15k, tmp_path):
    """Runs a job, and gives its one trial's result."""
    assert tmax15k("harbor", tmp_path / "folders", "--tasks", task.folder.parent).returncode == 0
    run = trainer("harbor")

    def job(name, *options, **variables):
        run(
            "harbor",
            "run",
            "-p",
            "folders",
            "--env",
            f"{OURS}.harbor:Environment",
            "--job-name",
            name,
            *options,
            **variables,
        )
        (result,) = tmp_path.glob(f"jobs/{name}/*/result.json")
        return json.loads(result.read_text())

    job.run = run
    return job


def rewards(*results):
    assert [result["exception_info"] for result in results] == [None] * len(results)
    return [result["verifier_result"]["rewards"]["reward"] for result in results]


VERIFIER = ("--verifier", f"{OURS}.harbor:Verifier")


def test_harbors_oracle_and_the_export_of_its_episode(harbor, task, tmax15k, tmp_path):
    assert rewards(*(harbor(agent, "-a", agent, *VERIFIER) for agent in ("oracle", "nop"))) == [1, 0]
    stock = harbor("stock", "-a", "oracle")
    assert stock["verifier_result"] is None
    export = tmax15k(
        "episodes", "--tasks", task.folder.parent, "--tag", "run=oracle", "--atif", tmp_path / "atif"
    )
    assert export.returncode == 0, export.stderr
    (trajectory,) = (tmp_path / "atif").iterdir()
    harbor.run("python", "-m", "harbor.utils.trajectory_validator", trajectory)


def test_harbors_terminus(harbor, model):
    options = (
        "-a",
        "terminus-2",
        "--ak",
        f"api_base={model}",
        "--ak",
        "record_terminal_session=false",
        *VERIFIER,
    )
    assert rewards(*(harbor(name, "-m", f"openai/{name}", *options) for name in ("solver", "idler"))) == [
        1,
        0,
    ]


def test_harbors_codex_reaches_its_model_by_the_route(harbor):
    options = ("-a", "codex", "--ae", f"OPENAI_BASE_URL=http://127.0.0.1:{PORT}/v1", *VERIFIER)
    assert rewards(*(harbor(name, "-m", f"openai/{name}", *options) for name in ("solver", "idler"))) == [
        1,
        0,
    ]


@pytest.mark.parametrize(("name", "reward"), [("solver", 1), ("idler", 0)])
def test_a_verifiers_evaluation(trainer, model, tmp_path, name, reward):
    client = ("--client.base-url", model, "--client.api-key-var", "OPENAI_API_KEY")
    trainer("verifiers")("vf-eval", "tmax15k-verifiers", "-m", name, *client, "--no-push", "--no-rich")
    (traces,) = tmp_path.glob("outputs/**/traces.jsonl")
    (trace,) = json.loads(traces.read_text())["traces"]
    assert trace["ok"] and trace["rewards"]["solved"]["score"] == reward


def test_open_instructs_pool_of_environments(trainer, task, solution):
    if not (checkout := os.environ.get("TEST_OPEN_INSTRUCT")):
        pytest.skip("set TEST_OPEN_INSTRUCT to the folder training/open-instruct of TMax's repository")
    scripts = [[solution, SUBMIT], [SUBMIT], [solution, "ls", "ls"], [solution]]
    launch = ("-m", f"{OURS}.open_instruct", HERE / "in_open_instruct.py", task.id, json.dumps(scripts))
    assert last_line(trainer("open-instruct")("python", *launch, PYTHONPATH=checkout)) == {
        "steps": [[1, True, 2], [0, True, 1], [1, True, 3], [0, False, 1]],
        "added": ["--mask_non_submitting_completions", "true"],
    }
