"""Where the verdict rests on code that the agent controls."""

import re
import sys

from tmax15k_env.analysis import paths
from tmax15k_env.analysis.clues import Clues
from tmax15k_env.analysis.paths import vocabulary
from tmax15k_env.analysis.python.effects import Run, Use

TEST_RUNNERS = frozenset({"pytest", "unittest", "ctest", "bats", "jest", "mocha", "tox"})
TEST_COMMANDS = frozenset({"cargo", "go", "make", "npm"})
CHECK_WORDS = vocabulary("test tests verify verifier evaluate eval evaluator grade grader benchmark")


def library_imports(clues: Clues) -> set[str]:
    beside = {name.partition("/")[0].removesuffix(".py") for name in clues.task.verifier_files}
    names = clues.effects.imports - sys.stdlib_module_names - beside - {"pytest"}
    return {name for name in names if name.isidentifier()}


def agent_modules(clues: Clues, found: dict[str, str] | None, hidden: set[str]) -> set[str]:
    """`found` says where the built image has each module; None before a build."""
    return {
        name
        for name in library_imports(clues)
        if not any(paths.name(path) == f"{name}.py" for path in hidden)
        and _is_the_agents(clues, name, None if found is None else found.get(name), found is not None)
    }


def is_project(clues: Clues, module: str) -> bool:
    """Whether the task's own files, or those that it asks for, hold a module of this name."""
    stem = re.escape(module).replace("_", "[-_]")
    own = re.compile(
        rf"(?:^|[/`\s]){stem}(?:\.py\b|\.pyx\b|\.so\b|/__init__\.py|[-_]v?\d+\.\d)|/vendor\w*/(?:py)?{stem}\b",
        re.I,
    )
    return bool(own.search(clues.instruction.text)) or any(map(own.search, clues.inventory.files))


def _is_the_agents(clues: Clues, name: str, location: str | None, is_built: bool) -> bool:
    if is_project(clues, name) or name.endswith(("_pb2", "_pb2_grpc")):
        return True
    if location is not None:
        return bool(location) and not re.search(r"/(site|dist)-packages/|^/usr/lib/", location)
    if is_built:
        return clues.effects.extends_import_path or name.lower() in clues.instruction.lower
    is_installed = re.search(rf"install .*{re.escape(name)}", clues.script.replace("\\\n", ""), re.IGNORECASE)
    return not is_installed and any(paths.name(folder) == name for folder in clues.instruction.folders)


def loaded_code(clues: Clues, modules: set[str], trusted: set[str]) -> list[str]:
    """How the agent's code gets into the verifier's own process."""
    ways = [f"imports {name}" for name in sorted(modules)]
    loaded = [path for path, use in clues.uses.items() if Use.LOAD in use]
    theirs = [path for path in loaded if not any(paths.within(path, each) for each in trusted)]
    if clues.effects.loaders and (theirs or not loaded):
        ways.append(
            f"uses {', '.join(sorted(clues.effects.loaders))}" + (f" on {theirs[0]}" if theirs else "")
        )
    return ways


def delegated_checks(clues: Clues, trusted: set[str]) -> list[str]:
    """Test suites and checkers on the agent's disk, whose word the verifier takes."""
    return sorted({check for run in clues.effects.runs if (check := _check(clues, run, trusted))})


def _check(clues: Clues, run: Run, trusted: set[str]) -> str:
    tool = paths.name(run.program)
    if tool in TEST_RUNNERS:
        return tool
    if tool in TEST_COMMANDS and "test" in run.arguments:
        return f"{tool} test"
    if run.code and "assert " in run.code and re.search(r"import|require", run.code):
        return "assertions in a child that loads the agent's code"
    is_setups = (
        run.program.startswith("/") and clues.inventory.holds(run.program) and run.program not in trusted
    )
    return run.program if is_setups and paths.words(tool) & CHECK_WORDS else ""
