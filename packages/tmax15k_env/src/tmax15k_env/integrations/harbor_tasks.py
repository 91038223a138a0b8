"""A task set as the folders that `harbor run` reads. They hold no verifier and no truth."""

import json
import shlex
from pathlib import Path

from tmax15k_env.files import write_atomically
from tmax15k_env.tasks.store import StoredTask

_AGENT_SECONDS = 3600
# The server holds the verifier to the task's own limit, and may first make the episode wait for a place.
_WAITING_SECONDS = 3600
_NO_VERIFIER = """\
#!/bin/bash
echo "The server grades this task: give Harbor --verifier tmax15k_env.integrations.harbor:Verifier" >&2
exit 1
"""


def write_harbor_task(task: StoredTask, out: Path) -> None:
    meta = task.meta
    contents = {
        "instruction.md": task.instruction,
        "environment/README.md": "The image is the server's.\n",
        "tests/test.sh": _NO_VERIFIER,
        "task.toml": (
            f"[metadata]\ndomain = {json.dumps(meta.domain, ensure_ascii=False)}\n\n"
            f"[agent]\ntimeout_sec = {_AGENT_SECONDS}\n\n"
            f"[verifier]\ntimeout_sec = {meta.verifier_timeout + _WAITING_SECONDS}\n\n"
            f"[environment]\nbuild_timeout_sec = {_WAITING_SECONDS}\n"
        ),
    }
    if solutions := task.solutions:
        # As in an episode's shell, a failure under `set -e` does not stop the commands that follow.
        steps = "".join(f"eval {shlex.quote(command)} </dev/null || :\n" for command in solutions[0])
        contents["solution/solve.sh"] = f"#!/bin/bash\n{steps}"
    for name, text in contents.items():
        (path := out / task.id / name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, text)
