"""Which of the verifier's paths are oracles, and whether the agent is to replace them."""

import re

from tmax15k_env.analysis import paths
from tmax15k_env.analysis.clues import ANSWER_WORDS, HINT_WORDS, Clues
from tmax15k_env.analysis.instruction import MAX_MENTIONS, without_paths
from tmax15k_env.analysis.python.effects import Use

ORACLE_VARIABLES = frozenset({"oracle", "reference", "ref", "golden", "legacy", "baseline"})
AGENT_VARIABLES = frozenset({"agent", "student", "candidate"})
REPLACES = re.compile(
    r"reverse.engineer|re-?implement|replicat|equivalen|identical|replace|rewrite|\bport\b|mimic|drop-in"
    r"|exact(ly)? (the )?same|bit.(exact|for.bit)|exactly (match|like)|match\w* .{0,60}exactly"
)
REIMPLEMENTS = re.compile(
    r"re-?implement|replicat|\bmimic|drop-in|(?<!not )\breplace (it|th(e|is) (\w+ )?binary)"
    r"|behaves? \W*(exactly|identically)"
    r"|implement (that|this|its|the same|the exact same) (logic|algorithm|formula)"
    r"|without (actually )?(invok|call)ing"
)
_IT = r"(it\b|(the |this |that )(\w+ ){0,2}(binary|oracle|executable|tool)|the it\b)"
FORBIDS = re.compile(
    r"\b((do|must|may|should) not|don't|never|cannot)( (?!need|have)\w+){0,2} "
    rf"(call|invok|wrap|execut|shell|spawn|rely|depend|us)\w*( (out|to|on|or \w+))* {_IT}"
    r"(?!.{0,20}\b(for every|for each|directly))"
)
CALLS = re.compile(
    rf"\b(invok|call|execut|spawn|wrap)\w* {_IT}|\b(must|should) (use|run) {_IT}"
    rf"|\bus(e|es|ing) {_IT}.{{0,40}} to "
    rf"|\b(pass|feed|pipe|stream)\w* .{{0,60}}(to|into|through) {_IT}|subprocess"
)
RUNS = re.compile(rf"\bruns (both )?{_IT}")
PERMITS = re.compile(
    rf"\b(may|can|free to|allowed to) (\w+ )?(invoke|call|wrap|shell out to) "
    rf"{_IT}.{{0,60}}(from|in your|via|or )"
    rf"|\bor (simply |just )?(wrap|call|invoke)\b"
)
EXPLORES = re.compile(
    r"\b(not|never|cannot|without|no)\b|observ|understand|black.box|test|compar|prob(e|ing)|experiment|verif"
    r"|reverse|deduce|figure out|slow|overhead"
)
REBUILDS = re.compile(
    r"\b(patch|recompile|rebuild|fix|modify|edit|optimize|overwrite)( [a-z]+){0,4} `?$"
    r"|\b(compile|build|save)\b[^.\n]*\b(to|into|as|at) `?$"
)
OBTAINS = re.compile(r"\b(extract|unpack|download|recover|generate|create|compile|build|place|save)\b")


def oracle_paths(clues: Clues) -> set[str]:
    """Programs of setup's that the verifier runs to learn the right answer."""
    started = (path for path, use in clues.uses.items() if use & (Use.RUN | Use.ARGUMENT))
    return {path for path in started if clues.inventory.holds(path) and _is_oracle(clues, path)}


def _is_oracle(clues: Clues, path: str) -> bool:
    use, variables, made = clues.uses[path], clues.variable_words(path), clues.made(path)
    if Use.RUN not in use:
        # Started through a program such as xargs.
        return "oracle" in variables and (made.compiled or made.text.startswith("#!"))
    if "oracle" in variables and not variables & AGENT_VARIABLES:
        return True
    if Use.WRITE in use or variables & AGENT_VARIABLES:
        return False
    if not clues.is_named(path):
        if (clues.own_words(path) | variables) & (ANSWER_WORDS | HINT_WORDS | ORACLE_VARIABLES):
            return True
    elif "oracle" in paths.words(paths.name(path)) or (
        variables & ORACLE_VARIABLES and not _is_rebuilt(clues, path)
    ):
        return True
    rivals = (other for other in clues.counterparts(path) if Use.RUN in clues.uses.get(other, Use(0)))
    return _is_black_box(clues, path) and any(not _is_black_box(clues, rival) for rival in rivals)


def supplied_by_the_agent(clues: Clues, corpus_paths: set[str]) -> set[str]:
    """Oracles and corpora that the agent is to recover, build or unpack, and so could as well forge."""
    programs = {p for p, use in clues.uses.items() if Use.RUN in use and "oracle" in clues.variable_words(p)}
    return {
        path
        for path in programs | corpus_paths
        if not clues.inventory.holds(path)
        and not clues.variable_words(path) & AGENT_VARIABLES
        and not any(
            paths.within(other, path) and Use.WRITE in use for other, use in clues.effects.uses.items()
        )
        and any(
            OBTAINS.search(without_paths(sentence))
            for each in (path, paths.parent(path))
            if each not in paths.GENERIC
            for sentence in clues.instruction.sentences(clues.mentions(each))
        )
    }


def _is_rebuilt(clues: Clues, path: str) -> bool:
    """The agent is told to work on this very program."""
    places = clues.mentions(path)[:MAX_MENTIONS]
    return any(REBUILDS.search(clues.instruction.lower[max(0, place - 80) : place]) for place in places)


def _is_black_box(clues: Clues, path: str) -> bool:
    """A compiled program that the agent has no source of, and is not asked to rebuild."""
    made = clues.made(path)
    sources = [source for source in made.sources if source in clues.inventory.files]
    has_source = any(clues.is_named(source) or clues.instruction.home_of(source) for source in sources)
    return made.compiled and bool(made.sources) and not has_source and not _is_rebuilt(clues, path)


def must_be_replaced(clues: Clues, program: str) -> bool:
    """Whether the agent is to write it anew. If it may call it, or that is unclear, no."""
    text = clues.instruction.lower
    is_asked = REPLACES.search(text) or any(
        FORBIDS.search(s) or REIMPLEMENTS.search(s) for s in _said_of(clues, program)
    )
    return bool(is_asked) and _may_be_withdrawn(clues, program)


def black_boxes_to_replace(clues: Clues) -> set[str]:
    """Programs to write anew that the verifier never runs, as it has their answers already."""
    effects = clues.effects
    if not effects.addresses and not any(Use.RUN in use for use in clues.uses.values()):
        return set()
    compiled = (path for path, made in clues.inventory.files.items() if made.compiled and not made.shipped)
    return {
        path
        for path in compiled
        if path not in clues.uses
        and ".so" not in path
        and clues.is_named(path)
        and _is_black_box(clues, path)
        and any(FORBIDS.search(s) or REIMPLEMENTS.search(s) for s in _said_of(clues, path))
    }


def _said_of(clues: Clues, program: str) -> list[str]:
    instruction = clues.instruction
    named = instruction.sentences(clues.mentions(program))
    general = (sentence for word in ("binary", "oracle") for sentence in instruction.sentences_with(word))
    # Other paths go, so that "run PATH" can only mean this program.
    name = paths.name(program).lower()
    return [
        without_paths(re.sub(rf"[\w/.]*{re.escape(name)}", "it", s).replace("`it`", "it"))
        for s in (*named, *general)
    ]


def _may_be_withdrawn(clues: Clues, program: str) -> bool:
    users = (path for path in clues.inventory.files if clues.is_code(path) and clues.is_named(path))
    if any(clues.refers(user, program) for user in users):
        return False
    said = _said_of(clues, program)
    # A second script, such as a regression test, may be meant to run it, and the verifier may run that.
    if (
        any(map(RUNS.search, said))
        and sum(Use.RUN in use for p, use in clues.uses.items() if p != program) > 1
    ):
        return False
    if any(map(FORBIDS.search, said)):
        return True
    if any(PERMITS.search(s) or (CALLS.search(s) and not EXPLORES.search(s)) for s in said):
        return False
    return all(map(EXPLORES.search, clues.instruction.sentences_with("wrap")))
