"""Files that the instruction promises, and that a failed step of setup left missing or empty."""

import re

from tmax15k_env.analysis import paths
from tmax15k_env.analysis.clues import Clues
from tmax15k_env.analysis.image_facts import ImageFacts
from tmax15k_env.analysis.paths import has_name
from tmax15k_env.tasks.exposures import Exposure

# Setup scripts go on past a failure. These are the last words of Python, git, a compiler and the shell.
_FAILURE = re.compile(
    r"^(?:[\w.]+(?:Error|Exception)\b.*|fatal: .*|\S+:\d+:\d+: (?:fatal )?error: .*|.*: command not found)$",
    re.M,
)


def broken_promises(clues: Clues, facts: ImageFacts) -> list[Exposure]:
    if not (failure := _FAILURE.search(facts.log)):
        return []
    meant = (
        path
        for path in clues.instruction.absolute.keys() - paths.GENERIC
        if has_name(clues.script, path) or _is_made_by_name(clues, path)
    )
    if not (lacking := [path for path in meant if _is_lacking(clues, facts, path)]):
        return []
    exposure = Exposure.of("setup-failed", lacking)
    return [exposure.model_copy(update={"message": f"{exposure} ({failure[0][:200]})"})]


def _is_made_by_name(clues: Clues, path: str) -> bool:
    """As after `cd`. A bare word could be anything."""
    name = paths.name(path)
    return "." in name and has_name(clues.script, name) and has_name(clues.script, paths.parent(path))


def _is_lacking(clues: Clues, facts: ImageFacts, path: str) -> bool:
    if (entry := facts.made.get(path)) is None:
        # The task's own programs may name the output that they are to write.
        return path not in facts.existing and not any(clues.refers(f, path) for f in clues.inventory.files)
    is_touched = re.search(rf"\btouch\b.*{re.escape(paths.name(path))}", clues.script)
    return entry.kind == "file" and entry.size == 0 and not is_touched
