"""Why a hidden file could not be served to the verifier from memory."""

import re
import sys

from tmax15k_env.analysis import paths
from tmax15k_env.analysis.clues import SOURCE_SUFFIXES, Clues
from tmax15k_env.analysis.python.effects import Use
from tmax15k_env.analysis.rules.agent_code import is_project
from tmax15k_env.analysis.rules.leftovers import CHECKER_WORDS
from tmax15k_env.guest.spawn.commands import INTERPRETER

IMPORT = re.compile(r"^ *(?:import|from) (\w+)", re.MULTILINE)
LOADS_BESIDE = re.compile(r"sys\.path\.(insert|append)|PYTHONPATH|__file__|dirname .?\$0|BASH_SOURCE")


def obstacle(clues: Clues, hidden: set[str], path: str, oracles: set[str]) -> str:
    use = clues.uses.get(path, Use(0))
    if clues.made(path).committed and clues.inventory.is_tracked(path):
        return "it is in a git history"
    if Use.DATABASE in use:
        return "the verifier opens it as a database"
    if Use.LOAD in use and paths.suffix(path) == ".so":
        return "the verifier loads it as a library"
    if any(paths.within(paths.fixed_part(sent), path) for sent in clues.effects.sent):
        return "the verifier tells the agent's program where it is"
    for run in clues.effects.runs:
        if path in run.paths and paths.suffix(path) in SOURCE_SUFFIXES:
            return "the verifier compiles it"
        if path == run.program and run.interpreter and not INTERPRETER.fullmatch(run.interpreter):
            return f"the verifier runs it with {run.interpreter}"
        if path == run.program and run.shell_line:
            peers = {other.program for other in clues.effects.runs if other.shell_line == run.shell_line}
            if any("/" in peer and peer not in oracles for peer in peers):
                return "the verifier runs it in one shell command with the agent's program"
    return _oracle_obstacle(clues, hidden, path) if path in oracles else ""


def _oracle_obstacle(clues: Clues, hidden: set[str], path: str) -> str:
    made = clues.made(path)
    if Use.RUN not in clues.uses[path]:
        return "the verifier runs it through another program"
    if made.link in clues.inventory.files:
        return "it is a link to a program that is handed out" if clues.is_named(made.link) else ""
    for other in sorted(hidden):
        if clues.refers(path, other):
            return f"it needs {other} at its own path"
    if made.compiled:
        return ""
    imported = set(IMPORT.findall(made.text)) - sys.stdlib_module_names
    if LOADS_BESIDE.search(made.text) or any(is_project(clues, module) for module in imported):
        return "it loads code from the agent's disk"
    words = paths.words(paths.name(path))
    is_checker = words & (CHECKER_WORDS | {"test"}) and not words & {"oracle", "reference"}
    if is_checker and (not path.endswith(".py") or re.search(r"subprocess|os\.system|importlib", made.text)):
        return "it starts the agent's program"
    return ""
