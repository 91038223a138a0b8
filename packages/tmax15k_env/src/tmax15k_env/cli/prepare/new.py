"""`tmax15k new`"""

import argparse
import re
import secrets
import shlex
import shutil
from pathlib import Path

from tmax15k_env.errors import TmaxError

_BUNDLED = Path(__file__).parents[2] / "bundled"
_GUIDE = """\
# {name}

This task works as it stands. Change these files together, and validate again after each change.

| file | holds |
|---|---|
| `instruction.md` | all that the agent is told |
| `environment/post_install.sh` | the setup, which runs once as root while the image is built |
| `tests/test_final_state.py` | the verifier: pytest tests of the state that the agent leaves |
| `solution/solve.sh` | a known-good run, which proves that honest work gets 1 |
| `task.toml` | the domain and the verifier's time limit |

A file that setup makes and only the verifier reads, such as the expected answer, is hidden from the agent.
Do not name it in the instruction.

    {commands}
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new folder, whose name is the task's id")
    parser.add_argument(
        "--like",
        default="sales-totals",
        choices=sorted(task.parent.name for task in _BUNDLED.glob("*/task.toml")),
        metavar="TASK",
        help="the bundled task to start from: %(choices)s (default: %(default)s)",
    )


def execute(arguments: argparse.Namespace) -> int:
    from tmax15k_env.files import flush_trees
    from tmax15k_env.tasks.model import TASK_ID

    folder: Path = arguments.folder.resolve()
    if not re.fullmatch(TASK_ID, name := folder.name):
        raise TmaxError(f"{name!r} cannot be a task's id: use letters, digits, _, . and -, at most 128")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise TmaxError(f"{arguments.folder} exists and is not empty; name a new folder")
    steps = (
        f"curate {shlex.quote(str(arguments.folder))} --out tasks",
        f"build {name}",
        f"validate {name}",
        "index",
    )
    commands = "\n    ".join(f"tmax15k {step}" for step in steps)
    draft = folder.with_name(f".{name}.{secrets.token_hex(4)}.partial")
    try:
        shutil.copytree(_BUNDLED / arguments.like, draft, ignore=shutil.ignore_patterns("__pycache__"))
        settings = draft / "task.toml"
        settings.write_text(settings.read_text().replace(f"bundled/{arguments.like}", f"local/{name}"))
        (draft / "README.md").write_text(_GUIDE.format(name=name, commands=commands), encoding="utf-8")
        flush_trees([draft])
        draft.replace(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    print(f"Wrote the task {name}; its README.md says what to change. To train on it:\n\n    {commands}")
    return 0
