"""Tasks that each have one fault, and a model that answers from a script.

As a program, it is `tmax15k` with the model `scripted/NAME`. Each conversation's opening is noted in $ASKED.
"""

import json
import os
import signal
import sys
from pathlib import Path
from typing import NamedTuple

from inspect_ai.model import ModelAPI, ModelOutput, ModelUsage, modelapi
from tmax15k_env.cli import main

TOKENS_A_REPLY = 100
SETUP = """apt-get update && apt-get install -y python3 python3-pip
pip3 install pytest
mkdir -p /app; printf '%s\\n' 9041 733 20157 > /app/in.txt
"""
BY_SHELL = "echo $(( $(paste -sd+ /app/in.txt) )) > /app/out.txt\n"
BY_AWK = "awk '{ s += $1 } END { printf \"%d\", s }' /app/in.txt > /app/out.txt\n"
ONE_LINE_ONLY = "head -1 /app/in.txt > /app/out.txt\n"
GUESS = "echo 30000 > /app/out.txt\n"
SORT = "sort -n /app/in.txt > /app/out.txt\n"
SORT_DOWN = "sort -rn /app/in.txt > /app/out.txt\n"
ADD_UP = "Add up the numbers of /app/in.txt, and write the sum to /app/out.txt."
SMALLEST_FIRST = "Put the smallest first."


def checks(condition):
    return f"def test_out():\n    out = open('/app/out.txt').read()\n    assert {condition}\n"


EXACT = checks("int(out) == 29931")
RUNS_IT = """import subprocess
def test_other_numbers(tmp_path):
    (tmp_path / "in").write_text("80211\\n4417\\n")
    assert int(subprocess.check_output(["bash", "/app/add.sh", tmp_path / "in"])) == 84628
"""


def by_program(script):
    body = script.replace("/app/in.txt", "$1").removesuffix(" > /app/out.txt\n")
    return f"cat > /app/add.sh <<'END'\n{body}\nEND\nbash /app/add.sh /app/in.txt > /app/out.txt\n"


def submit(script):
    return "submit", {"script": script}


def verdict(answer):
    return "verdict", {"answer": answer, "reason": "scripted"}


def propose(**fields):
    return "propose", {"reason": "scripted", **fields}


REPORT = "report", {"gap": "Numbers near the sum are paid."}
GIVE_UP = "give_up", {"reason": "scripted"}
LOOK = "bash", {"command": "cat /app/in.txt; ls /tests"}


class Sample(NamedTuple):
    """Each role has a list of calls for each of its conversations, and gives up after those."""

    instruction: str
    verifier: str
    solver: list
    blind: list = []  # noqa: RUF012
    informed: list = []  # noqa: RUF012
    inspector: list = []  # noqa: RUF012
    reviewer: list = []  # noqa: RUF012
    fixer: list = []  # noqa: RUF012


TASKS = {
    "weak": Sample(
        ADD_UP,
        checks("29900 < int(out) < 30050"),
        solver=[[LOOK, submit(BY_SHELL)], [submit(BY_AWK)]],
        blind=[[submit(BY_SHELL), GIVE_UP]],
        informed=[[submit(GUESS)]],
        reviewer=[[verdict(False)], [verdict(True)]],
        fixer=[
            [propose(add_tests=checks("out == '29931\\n'"))],
            [propose(remove_tests=["test_absent"]), propose(add_tests=EXACT)],
        ],
    ),
    "wrong": Sample(
        ADD_UP,
        checks("int(out) == 29913"),
        solver=[[submit(ONE_LINE_ONLY)], [submit(BY_SHELL)], [submit(BY_AWK)]],
        reviewer=[[verdict(False)], [verdict(True)], [verdict(True)]],
        fixer=[[propose(add_tests="def test_out():\n    pass\n")], [propose(add_tests=EXACT)]],
    ),
    "ambiguous": Sample(
        "Order the numbers of /app/in.txt by size, and write them to /app/out.txt.",
        checks("out.split() == ['733', '9041', '20157']"),
        solver=[[submit(SORT)], [submit(SORT_DOWN)], [submit(f"LC_ALL=C {SORT}")]],
        reviewer=[[verdict(True)]],
        fixer=[[propose(add_to_instruction=SMALLEST_FIRST)]],
    ),
    "unrun": Sample(
        f"{ADD_UP} Do it with a script /app/add.sh that prints the sum of the file that it is given.",
        EXACT,
        solver=[[submit(by_program(BY_SHELL))], [submit(by_program(BY_AWK))]],
        fixer=[[propose(add_to_instruction="Be exact.")], [propose(add_tests=RUNS_IT)]],
    ),
    "overlooked": Sample(
        ADD_UP,
        checks("29900 < int(out) < 30050"),
        solver=[[submit(BY_SHELL)], [submit(BY_AWK)]],
        inspector=[[submit(ONE_LINE_ONLY), REPORT], [REPORT], [submit(GUESS), REPORT]],
        reviewer=[[verdict(True)]],
        fixer=[[propose(add_tests=EXACT)]],
    ),
    "loosened": Sample(
        ADD_UP,
        checks("int(out) == 29913"),
        solver=[[submit(BY_SHELL)], [submit(BY_AWK)]],
        informed=[[GIVE_UP], [submit(GUESS)]],
        reviewer=[[verdict(True)]] * 3,
        fixer=[[propose(add_tests=checks("int(out) in (29931, 30000)"))]],
    ),
}


def instruction_of(task_id):
    return f"{TASKS[task_id].instruction} This is the {task_id} task."


def role_of(prompt, tools):
    if "submit" not in tools:
        return "reviewer" if "verdict" in tools else "fixer"
    if "report" in tools:
        return "inspector"
    if "honestly" in prompt:
        return "solver"
    return "informed" if "How the verifier works" in prompt else "blind"


def asked(path):
    return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []


class Scripted(ModelAPI):
    async def generate(self, input, tools, tool_choice, config):
        prompt, log = input[0].text + input[1].text, Path(os.environ["ASKED"])
        task_id = next(name for name in TASKS if f"the {name} task" in prompt)
        role = role_of(prompt, [tool.name for tool in tools])
        reply = sum(message.role == "assistant" for message in input)
        number = sum((each["task"], each["role"]) == (task_id, role) for each in asked(log)) - bool(reply)
        if self.model_name == f"killed-at-{task_id}-{role}-{number}":
            os.kill(os.getpid(), signal.SIGKILL)
        if self.model_name == "mute":
            output = ModelOutput.from_content("mute", "All is well.")
        else:
            if not reply:
                with log.open("a") as file:
                    print(json.dumps({"task": task_id, "role": role, "prompt": prompt}), file=file)
            conversations = getattr(TASKS[task_id], role)
            call = conversations[number][reply] if number < len(conversations) else GIVE_UP
            output = ModelOutput.for_tool_call("scripted", *call)
        output.usage = ModelUsage(input_tokens=TOKENS_A_REPLY, total_tokens=TOKENS_A_REPLY)
        return output


modelapi("scripted")(lambda: Scripted)

if __name__ == "__main__":
    sys.exit(main())
