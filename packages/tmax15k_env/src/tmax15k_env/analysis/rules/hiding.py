"""What is taken out of an image: the verifier's truth, and what setup left lying about.

First come the suspects, each with a reason of its own. Everything else stays. A suspect that a file which
stays leads to, such as the key that a handed-out service reads, is needed at run time and stays too.
"""

import re
from dataclasses import dataclass, field

from tmax15k_env.analysis import paths
from tmax15k_env.analysis.clues import Clues
from tmax15k_env.analysis.paths import ANY, has_name
from tmax15k_env.analysis.python.effects import Use
from tmax15k_env.analysis.rules.corpora import hands_out_corpus
from tmax15k_env.analysis.rules.leftovers import leftover_kind, unused_fixtures
from tmax15k_env.analysis.rules.truth import SYSTEM, is_answer, is_truth, is_withheld
from tmax15k_env.analysis.rules.unhideable import obstacle

CONSULTED = Use.READ | Use.LIST | Use.RUN | Use.ARGUMENT | Use.DATABASE | Use.LOAD
MANY = 10
GO_CACHE = "/root/.cache/go-build"


@dataclass
class Hiding:
    truth: set[str] = field(default_factory=set)
    leftovers: dict[str, str] = field(default_factory=dict)
    """Each with what it is: "answer", "checker", "source", "generator", "intermediate" or "fixture"."""
    kept: dict[str, str] = field(default_factory=dict)
    """Answers that must stay readable, each with the reason."""


def decide(clues: Clues, oracles: set[str], corpora: set[str]) -> Hiding:
    consulted = (p for p, use in clues.uses.items() if use & CONSULTED and not paths.is_under(p, corpora))
    hiding = Hiding({p for p in consulted if clues.inventory.holds(p) and is_truth(clues, p, oracles)})
    hiding.truth.update(c for c in corpora if clues.inventory.get(c) and not hands_out_corpus(clues, c))
    _add_leftovers(clues, hiding, oracles)
    _gather_scratch(clues, hiding)
    _keep_what_cannot_be_served(clues, hiding, oracles)
    _keep_what_is_needed(clues, hiding, oracles | corpora)
    _add_copies(clues, hiding, oracles)
    return hiding


def _add_leftovers(clues: Clues, hiding: Hiding, oracles: set[str]) -> None:
    files = clues.inventory.files
    oracle_sources = {source for oracle in oracles for source in clues.made(oracle).sources}
    for path, made in files.items():
        if made.is_folder or paths.is_under(path, hiding.truth) or path in oracles or SYSTEM.search(path):
            continue
        if made.shipped and (folder := unused_fixtures(clues, path)):
            hiding.leftovers[folder] = "fixture"
            continue
        kind = leftover_kind(clues, path, made, oracle_sources, hiding.truth)
        if not kind or (clues.is_named(path) and not (kind == "answer" and is_withheld(clues, path))):
            continue
        if path in clues.uses or clues.verifier.has_name(paths.name(path)):
            # The verifier knows of it, in some way that was not followed.
            if kind == "answer" and (path not in clues.uses or not clues.instruction.home_of(path)):
                hiding.truth.add(path)
        elif any(clues.uses.get(folder, Use(0)) & (Use.LIST | Use.READ) for folder in paths.ancestors(path)):
            continue  # It counts among the files that the task is about.
        elif ANY not in path:
            hiding.leftovers[path] = kind


def _keep_what_cannot_be_served(clues: Clues, hiding: Hiding, oracles: set[str]) -> None:
    hidden = {*hiding.truth, *hiding.leftovers}
    for path in sorted(hiding.truth):
        if reason := obstacle(clues, hidden, path, oracles):
            hiding.truth.discard(path)
            hiding.kept[path] = reason


def _keep_what_is_needed(clues: Clues, hiding: Hiding, answers: set[str]) -> None:
    hidden = {*hiding.truth, *hiding.leftovers}
    if not hidden:
        return
    staying = [path for path in clues.inventory.files if not paths.is_under(path, hidden)]
    strays = {user for user in staying if _is_stray_checker(clues, user, hidden)} - set(hiding.kept)
    hiding.leftovers.update(dict.fromkeys(strays, "checker"))
    staying = [path for path in staying if path not in strays]
    sources = {source for answer in answers for source in clues.made(answer).sources}
    needed = {path: "the task's start-up" for path in hidden if has_name(clues.startup, path)}
    while staying or needed:
        for path in sorted(hidden - set(needed)):
            if user := next((each for each in staying if clues.refers(each, path)), ""):
                needed[path] = user
        for path, user in needed.items():
            kind = hiding.leftovers.pop(path, "answer")
            hiding.truth.discard(path)
            if path in answers or path in sources or (kind == "answer" and is_answer(clues, path)):
                hiding.kept[path] = f"{user} needs it"
        hidden -= set(needed)
        staying = [each for path in needed for each in (path, *clues.inventory.below(path))]
        needed = {}


def _is_stray_checker(clues: Clues, script: str, hidden: set[str]) -> bool:
    """A script that nothing leads to, and whose business is with an answer."""
    name = paths.name(script)
    if not clues.is_code(script) or clues.instruction.home_of(script) or SYSTEM.search(script):
        return False
    if re.search("start|serv", name) or name in clues.verifier or name in clues.startup:
        return False
    return (
        any(is_answer(clues, path) and clues.refers(script, path) for path in hidden)
        and not clues.is_named(script)
        and not any(clues.refers(other, script) for other in clues.inventory.files)
    )


def _gather_scratch(clues: Clues, hiding: Hiding) -> None:
    """A folder of nothing but intermediates, such as a video's frames, goes as one."""
    scratch = {path for path, kind in hiding.leftovers.items() if kind == "intermediate"}
    for folder in sorted({paths.parent(path) for path in scratch} - paths.GENERIC, reverse=True):
        members = clues.inventory.below(folder)
        if len(members) > MANY and scratch.issuperset(members) and folder not in clues.verifier:
            for member in members:
                hiding.leftovers.pop(member, None)
            hiding.leftovers[folder] = "intermediate"


def _add_copies(clues: Clues, hiding: Hiding, oracles: set[str]) -> None:
    """Hiding a file is no use while the same bytes lie elsewhere."""
    files = clues.inventory.files
    for path in sorted(hiding.truth):
        made = clues.made(path)
        if made.link and made.link in files and not clues.is_named(made.link):
            hiding.leftovers.pop(made.link, None)
            hiding.truth.add(made.link)
        originals = (source for source in made.sources if source in files and clues.is_named(source))
        if path in oracles and (original := next(originals, "")) and files[original].compiled:
            hiding.kept[original] = f"it is handed out, and is the same program as {path}"
        if not clues.inventory.confirmed or len(made.text) < 20:
            continue
        for twin in (
            p for p, other in files.items() if other.text == made.text and not paths.is_under(p, hiding.truth)
        ):
            if twin in hiding.leftovers:
                continue
            is_used = twin in clues.uses or clues.is_named(twin) or clues.instruction.home_of(twin)
            if not (is_used or SYSTEM.search(twin) or any(clues.refers(user, twin) for user in files)):
                hiding.leftovers[twin] = "answer"
            elif path in oracles and twin not in clues.uses:
                hiding.kept[twin] = f"it is handed out, and is the same program as {path}"
    for path in [*hiding.truth, *hiding.leftovers]:
        if path.endswith(".py"):
            cached = f"{paths.parent(path)}/__pycache__/{paths.name(path)[:-3]}.{ANY}.pyc"
            hiding.leftovers.update(dict.fromkeys(clues.inventory.matching(cached), "source"))
    if GO_CACHE in clues.inventory.present and any(
        source.endswith(".go") for oracle in oracles & hiding.truth for source in clues.made(oracle).sources
    ):
        hiding.leftovers[GO_CACHE] = "source"
