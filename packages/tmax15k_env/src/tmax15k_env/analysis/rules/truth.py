"""Which of the files that the verifier consults are its own, and which the instruction hands out."""

import re

from tmax15k_env.analysis import paths
from tmax15k_env.analysis.clues import ANSWER_WORDS, HINT_WORDS, Clues
from tmax15k_env.analysis.instruction import without_paths
from tmax15k_env.analysis.python.effects import Use

TEST_WORDS = frozenset(
    {"test", "tests", "labels", "secret", "baseline", "clean", "original", "orig", "target"}
)
WITHHELD = re.compile(
    r"\bhidden\b(?! (file|dir|folder|in\b|within))|held.out|withheld|(not|n't) (have access|be able to)"
    r"|(do not|don't|must not|may not|cannot|should not) (read|access|look|peek|open|inspect|see)"
)
OFFERED = re.compile(r"you (can|may)\b(?! ?not)|provided|available|given|your own test|sample|example")
SECRET = re.compile(r"(?=.*[A-Za-z])(?=.*[\d{])[\w{}!@-]{10,200}")
GRADING = re.compile(r"verif|test|evaluat|grad|compar|scor")
# The system reads these by itself.
SYSTEM = re.compile(
    r"^/(etc|usr|bin|sbin|lib|var/spool|\.singularity\.d)/|/\.(bash\w*|profile|ssh|config|gitconfig)(/|$)"
)
# The agent is to find something whose place the instruction keeps to itself.
HUNT = re.compile(
    r"strace|system.call|somewhere|hidden (file|dir|config)"
    r"|(locate|find|identify|discover)\b[^.\n]{0,60}(hidden|missing|dropped|rogue)"
)


def is_truth(clues: Clues, path: str, oracles: set[str]) -> bool:
    if clues.is_named(path):
        is_marked = path in oracles or paths.words(path) & (ANSWER_WORDS | HINT_WORDS)
        return bool(is_marked) and is_withheld(clues, path)
    if path in clues.instruction.folders or _holds_outputs(clues, path) or is_described(clues, path):
        return False
    if path in oracles or is_answer(clues, path):
        return True
    is_under_test = clues.uses[path] & (Use.WRITE | Use.DELETE | Use.STATUS | Use.RUN)
    if is_under_test or path in clues.effects.pinned or SYSTEM.search(path) or clues.is_code(path):
        return False
    return _is_used_as_truth(clues, path)


def _is_used_as_truth(clues: Clues, path: str) -> bool:
    """For a file neither handed out nor named like an answer. The nearer the agent, the more proof."""
    own, variables = clues.own_words(path), clues.variable_words(path)
    holders = paths.words(" ".join(sorted(clues.effects.content_names.get(path, ()))))
    is_checked, is_dotted = path in clues.effects.checked, "/." in path
    if clues.instruction.home_of(path):
        is_held_out = "hidden" in own and own & {"test", "tests", "targets", "labels", "eval"}
        if is_held_out or (own & HINT_WORDS and variables & (ANSWER_WORDS | HINT_WORDS)):
            return True
        return not is_checked and bool(
            variables & {"truth", "golden"} or (is_dotted and holders & ANSWER_WORDS)
        )
    if own & HINT_WORDS or variables & (ANSWER_WORDS | HINT_WORDS) - {"expected"}:
        return bool(own & HINT_WORDS) or paths.parent(path) not in clues.instruction.absolute
    if path in clues.effects.sent or (paths.parent(path) in clues.instruction.absolute and not is_dotted):
        return False
    is_compared = any(not clues.inventory.holds(other) for other in clues.counterparts(path))
    if is_scratch(clues, path) or is_dotted:
        is_expected = is_compared or bool((variables | holders) & ANSWER_WORDS)
        return Use.READ in clues.uses[path] and (is_expected or not HUNT.search(clues.instruction.lower))
    is_marked = is_compared or bool((own | variables) & (TEST_WORDS | {"expected"}))
    return is_marked and not is_checked and not path.startswith("/home/")


def is_answer(clues: Clues, path: str) -> bool:
    """By its own name, wherever the instruction points."""
    return bool(paths.words(paths.name(path)) & ANSWER_WORDS or clues.own_words(path) & ANSWER_WORDS)


def stands_for_answer(clues: Clues, path: str) -> bool:
    """For a path that setup does not make. An output, too, may be called "expected" by the verifier."""
    own = clues.own_words(path)
    is_plain = (own | clues.variable_words(path)) & {"oracle", "truth", "golden"}
    return bool(is_plain or (own & {"expected", "reference"} and not clues.instruction.home_of(path)))


def is_withheld(clues: Clues, path: str) -> bool:
    """The instruction names it only to say that it is the verifier's."""
    sentences = [without_paths(s) for s in clues.instruction.sentences(clues.mentions(path))]
    return bool(sentences) and all(
        WITHHELD.search(s) and GRADING.search(s) and not OFFERED.search(s) for s in sentences
    )


def is_described(clues: Clues, path: str) -> bool:
    """The instruction sends the agent to its folder for just such a file: "expected outputs are in data/"."""
    folder = clues.instruction.home_of(path) or paths.parent(path)
    own = clues.own_words(path) & (ANSWER_WORDS | HINT_WORDS | TEST_WORDS)
    sentences = clues.instruction.sentences(clues.instruction.absolute.get(folder, []))
    return any(
        own & paths.words(s := without_paths(sentence)) and not WITHHELD.search(s) for sentence in sentences
    )


def is_scratch(clues: Clues, path: str) -> bool:
    return path.startswith("/tmp/") and "/tmp" not in clues.instruction.absolute


def _holds_outputs(clues: Clues, path: str) -> bool:
    inner = (other for other in clues.uses if other != path and paths.within(other, path))
    return any(clues.is_named(other) for other in inner)


def spelt_out_answers(clues: Clues, hidden: set[str]) -> set[str]:
    """Programs that the agent is not given, whose text holds a secret that the verifier expects."""
    literals = (literal.strip() for literal in clues.effects.literals)
    secrets = [text for text in literals if SECRET.fullmatch(text) and text not in clues.instruction.text]
    return {
        path
        for path, made in (clues.inventory.files.items() if secrets else ())
        if not made.compiled
        and any(secret in made.text for secret in secrets)
        and clues.is_code(path)
        and not (paths.is_under(path, hidden) or clues.is_named(path) or clues.instruction.home_of(path))
    }
