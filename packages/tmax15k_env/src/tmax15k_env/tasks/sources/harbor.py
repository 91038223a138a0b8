"""Harbor's layout: task.toml, instruction.md, environment/Dockerfile, tests/, solution/."""

import base64
import re
import shlex
import tomllib
from typing import Any

from tmax15k_env.errors import TmaxError
from tmax15k_env.tasks.recipe import Copy
from tmax15k_env.tasks.sources.bundle import Bundle
from tmax15k_env.tasks.sources.dockerfile import read_dockerfile
from tmax15k_env.tasks.sources.runs import recorded_runs
from tmax15k_env.tasks.store import VERIFIER
from tmax15k_env.tasks.task import Labels, Task

VERIFIER_NAMES = (f"tests/{VERIFIER}", "tests/test_outputs.py")
# The hardened revision has no test file: its test.sh writes one.
EMBEDDED_VERIFIER = re.compile(r"""^cat .*?(?=.*> *\S*/test_\w+\.py)<< *(['"])(\w+)\1.*\n""", re.MULTILINE)


def read_labels(bundle: Bundle) -> Labels:
    return _labels(_settings(bundle))


def read_task(bundle: Bundle) -> Task:
    settings = _settings(bundle)
    recipe = read_dockerfile(bundle)
    if workdir := _table(settings, "environment").get("workdir"):
        recipe = recipe.model_copy(update={"workdir": str(workdir)})
    if "setup.sh" in bundle.entries:
        recipe = recipe.model_copy(update={"prebuilt_script": bundle.text("setup.sh")})
    name = next((name for name in VERIFIER_NAMES if name in bundle.entries), None)
    beside = [n for n in bundle.entries if n.startswith("tests/") and n not in (name, "tests/test.sh")]
    passed, failed = recorded_runs(bundle)
    return Task(
        id=bundle.id,
        instruction=bundle.text("instruction.md"),
        verifier=bundle.text(name) if name else _embedded_verifier(bundle),
        recipe=recipe,
        labels=_labels(settings),
        files={step.file: bundle.read(step.file) for step in recipe.steps if isinstance(step, Copy)},
        verifier_files={n.removeprefix("tests/"): bundle.read(n) for n in beside},
        solutions=(*_solution(bundle), *passed),
        failed_runs=failed,
    )


def _settings(bundle: Bundle) -> dict[str, Any]:
    try:
        return tomllib.loads(bundle.text("task.toml"))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise TmaxError(f"task.toml is not valid TOML: {error}") from error


def _table(settings: dict[str, Any], name: str) -> dict[str, Any]:
    table = settings.get(name, {})
    if not isinstance(table, dict):
        raise TmaxError(f"task.toml: {name} is not a table")
    return table


def _labels(settings: dict[str, Any]) -> Labels:
    return Labels.of(_table(settings, "metadata"), _table(settings, "verifier").get("timeout_sec"))


def _embedded_verifier(bundle: Bundle) -> str:
    script = bundle.text("tests/test.sh") if "tests/test.sh" in bundle.entries else ""
    if opening := EMBEDDED_VERIFIER.search(script):
        body, closed, _ = f"{script[opening.end() :]}\n".partition(f"\n{opening[2]}\n")
        if closed:
            return f"{body}\n"
    raise TmaxError(f"tests/{VERIFIER} is missing")


def _solution(bundle: Bundle) -> list[tuple[str, ...]]:
    if "solution/solve.sh" not in bundle.entries:
        return []
    names = sorted(name for name in bundle.entries if name.startswith("solution/"))
    if len(names) == 1:
        return [(bundle.text("solution/solve.sh"),)]
    # Harbor uploads the whole folder to /solution, and the script may use what is beside it.
    uploads = (
        f"base64 -d <<'EOF' | install -D /dev/stdin {shlex.quote(f'/{name}')}\n"
        f"{base64.encodebytes(bundle.read(name)).decode()}EOF"
        for name in names
    )
    return [(*uploads, "bash /solution/solve.sh")]
