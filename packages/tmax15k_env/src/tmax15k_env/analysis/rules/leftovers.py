"""What setup left behind that nobody needs, and that would help the agent round the work."""

import re

from tmax15k_env.analysis import paths
from tmax15k_env.analysis.clues import ANSWER_WORDS, Clues
from tmax15k_env.analysis.instruction import without_paths
from tmax15k_env.analysis.inventory import Made
from tmax15k_env.analysis.paths import vocabulary
from tmax15k_env.analysis.rules.truth import HUNT, OFFERED, is_described, is_scratch

GENERATOR_WORDS = vocabulary(
    "gen generate generator setup create make mk init populate build seed prepare prep"
)
CHECKER_WORDS = vocabulary("verify verifier verification eval evaluate evaluator grade grader solve solution")
OPAQUE = re.compile(
    r"stripped|black.?box|reverse.engineer|\blost\b|no source|closed.source|compiled|\belf\b"
    r"|disassembl|decompil|objdump|hard.?coded"
)


def leftover_kind(clues: Clues, path: str, made: Made, oracle_sources: set[str], truth: set[str]) -> str:
    home, name, own = clues.instruction.home_of(path), paths.name(path), clues.own_words(path)
    module = name.removesuffix(".py")
    is_imported = module in clues.effects.imports or f"`{module}`" in clues.instruction.text
    if home and (clues.inventory.is_tracked(path) or (is_imported and module != name)):
        return ""
    if path in oracle_sources and (not home or own & ANSWER_WORDS or _is_opaque(clues, path)):
        return "source"
    # A downloaded project has files named "expected" of its own.
    if any(word in clues.script for word in own & ANSWER_WORDS):
        is_deep = path.removeprefix(home).count("/") > 2 and name not in clues.script
        return "" if (home and is_deep) or is_described(clues, path) else "answer"
    if home and name not in clues.script:
        return ""
    if made.ran and not (name == "setup.py" and "setup(" in made.text):
        if any(paths.is_under(product, truth) for product in made.products):
            return "generator"
        if paths.words(name) & GENERATOR_WORDS or (not home and (made.products or path.startswith("/tmp/"))):
            return "" if _is_offered_in(clues, home, "generat") else "generator"
    is_code = clues.is_code(path)
    # Among the agent's files, a name such as fast_eval.py is more likely the work than a check of it.
    telling = paths.words(name.replace("-", "_").partition("_")[0] if home else name)
    if is_code and telling & CHECKER_WORDS and (not home or paths.parent(path) == home):
        return "" if _is_offered_in(clues, home, "script") else "checker"
    if home:
        return ""
    if "solution" in own:
        return "answer"
    if made.consumed and is_code:
        return "source" if path.startswith("/tmp/") or _is_opaque(clues, path) else ""
    if is_scratch(clues, path):
        is_spent = made.consumed or own & {"commit", "hash"}
        return "intermediate" if is_spent or not HUNT.search(clues.instruction.lower) else ""
    return "intermediate" if made.consumed and paths.parent(path) not in paths.GENERIC else ""


def unused_fixtures(clues: Clues, path: str) -> str:
    """TMax derives fixtures and their labels from a task's answer, and most tasks never use them."""
    above, marker, _ = path.partition("/fixtures/")
    if not marker or clues.instruction.home_of(path):
        return ""
    texts = (clues.instruction.text, clues.verifier, clues.script)
    return "" if any(f"{above}/fixtures" in text for text in texts) else f"{above}/fixtures"


def _is_offered_in(clues: Clues, folder: str, word: str) -> bool:
    sentences = clues.instruction.sentences(clues.instruction.absolute.get(folder, []))
    return any(word in without_paths(sentence) and OFFERED.search(sentence) for sentence in sentences)


def _is_opaque(clues: Clues, source: str) -> bool:
    """The instruction presents what was compiled from it as a binary with no source."""
    binaries = [path for path, made in clues.inventory.files.items() if source in made.sources]
    said = " ".join(s for b in binaries for s in clues.instruction.sentences(clues.mentions(b), following=1))
    return bool(OPAQUE.search(said)) and not re.search(
        r"source( code| file)?s? (is |are )?(in|at|located|avail|provided)", said
    )
