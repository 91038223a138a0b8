"""The mode that behaves as TMax's training environment."""

import pytest
from tmax15k_env import RemoteRollouts, TmaxError, read_records
from tmax15k_env.episode.tmax_mode import TmaxMode

from serving.harness import INSTRUCTION, SOLVE, Server

PROMPTS = """\
system_template: Be brief.
instance_template: |
  Do this: {{task}}
format_error_template: "Wrong: {{ error }}"
observation: {max_chars: 200, head_chars: 4, tail_chars: 3, too_long_hint: Too long.}
"""
SCRIPT = "/tmp/.swerl_vanillux_bash_wrapper.sh"
STEPS = [
    ("pwd; ls -d /workspace /output /logs/*", "/app\n/logs/verifier\n/output\n/workspace\n", 0),
    ("echo late >&2; echo early; false", "early\n\nlate\n", 1),
    ("cd /tmp; export A=1; B=2; f() { :; }", "(no output)", 0),
    ("echo $PWD $A-$B; f", f"/tmp 1-\n\n{SCRIPT}: line 7: f: command not found\n", 127),
    ("cd /; exit 4", "(no output)", 4),
    ("pwd; sleep 99", "/tmp\n\nCommand timed out after 3s.\n", 124),
    ("seq 100", "Too long.\n\n---- HEAD (4 chars) ----\n1\n2\n\n---- 285 chars elided ----\n"
     "---- TAIL (3 chars) ----\n00\n", 0),
    (SOLVE, "(no output)", 0),
]  # fmt: skip


async def test_an_episode_reads_as_in_tmax_and_replays(tasks, tmp_path, tmax15k):
    (prompts := tmp_path / "prompts.yaml").write_text(PROMPTS)
    options = ("--siblings", 1, "--command-seconds", 3, "--records", tmp_path / "records", "--tag", "run=a")
    with Server(tasks, "--tmax-prompts", prompts, *options) as server:
        rollouts = RemoteRollouts(server.url)
        (spec,) = await rollouts.tasks()
        async with rollouts.start("adder", {"step": 2}) as rollout:
            assert rollout.prompt == spec["prompt"] == f"Do this: {INSTRUCTION}\n"
            assert rollout.system_prompt == spec["system_prompt"] == "Be brief."
            for command, output, code in STEPS:
                assert (await rollout.bash(command)).text == f"{output}\n\n(exit_code={code})"
            assert (await rollout.call("bash", {})).text == "Wrong: 'command' parameter is required."
            assert (await rollout.call("edit", {})).text.startswith("Wrong: Unknown tool 'edit'.")
            last = await rollout.bash("printf 'so COMPLETE_TASK_AND_%s.' SUBMIT_FINAL_OUTPUT >&2")
            assert (last.text, last.grade.value) == ("The episode is over.", 1)
    (record,) = read_records(tmp_path / "records")
    assert (record.tags, record.system_prompt) == ({"run": "a", "step": "2"}, "Be brief.")
    replayed = tmax15k("replay", "--tasks", tasks, "--records", tmp_path / "records")
    # Records do not keep the prompts file, from which two of the steps took their words.
    assert "was reward 1, is reward 1; output differs in 2 of 10 steps" in replayed.stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_prompts_are_read_from_sections_and_as_windows_saves_them(tmp_path, encoding):
    text = "agent:\n  instance_template: |\n    é {{ task }}\nmodel:\n  format_error_template: '{{error}}!'\n"
    (path := tmp_path / "mini.yaml").write_text(text, encoding=encoding, newline="\r\n")
    mode = TmaxMode.read(path)
    assert (mode.prompt(r" {{task}} \1 "), mode.format_error("no")) == ("é {{task}} \\1\n", "no!")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (None, "No such file"),
        ("just words", "instance_template"),
        ("system_template: a", "instance_template: Field required"),
        ("instance_template: a", "has no {{task}}"),
        ("instance_template: '{{task}} on {{system}}'", "{{system}}, which is not filled in"),
        ("instance_template: [", "line 1"),
    ],
)
def test_a_file_that_would_mislead_the_model_is_refused(tmp_path, text, words):
    if text:
        (tmp_path / "prompts.yaml").write_text(text)
    with pytest.raises(TmaxError, match=words):
        TmaxMode.read(tmp_path / "prompts.yaml")
