"""Which of the verifier's paths are corpora, the folders of labelled samples, and who gets to see them."""

import re

from tmax15k_env.analysis import paths
from tmax15k_env.analysis.clues import HINT_WORDS, Clues
from tmax15k_env.analysis.python.effects import Use
from tmax15k_env.analysis.rules.truth import WITHHELD, is_withheld

# The only list of label words. Grading and `validate` need none: to them a label is a folder, by any name.
CORPUS = "corp"
EVIL = r"evil|malicious|adversarial|malformed|attacks?|bad|invalid|dirty"
CLEAN = r"clean|benign|good|valid|safe|normal"
LABEL = re.compile(rf"(?<![a-z])(?:({EVIL})|{CLEAN})(?![a-z])")
PLAINLY_A_CORPUS = re.compile(f"{CORPUS}|evil|malicious")
SAID_OF_SAMPLES = re.compile(f"{CORPUS}|evil|sample")
NAMES_SAMPLES = re.compile(f"{SAID_OF_SAMPLES.pattern}|example")

PROVIDED = re.compile(r"(we have|we've|you are|you have been) (provided|given)")


def corpus_paths(clues: Clues) -> set[str]:
    """Paths that differ from another of the verifier's only in saying evil where it says clean."""
    shapes: dict[str, dict[str, bool]] = {}
    for path, use in clues.uses.items():
        if use & (Use.READ | Use.LIST | Use.ARGUMENT) and (labels := list(LABEL.finditer(path))):
            label = labels[0]
            end = path.find("/", label.end())
            shape = path[: label.start()]
            shapes.setdefault(shape, {})[path if end < 0 else path[:end]] = bool(label[1])
    found: set[str] = set()
    for shape, members in shapes.items():
        is_plain = CORPUS in shape or any(PLAINLY_A_CORPUS.search(paths.name(path)) for path in members)
        if len(set(members.values())) == 2 and is_plain:
            found.update(members)
    return {path for path in found if _is_given(clues, path)} or _sorted_samples(clues)


def _sorted_samples(clues: Clues) -> set[str]:
    """Folders side by side, whatever their names, whose files go one by one to the same program."""
    given: dict[tuple[str, str], set[str]] = {}
    for run in clues.effects.runs:
        folders = {paths.fixed_part(path) for path in run.paths if paths.ANY in paths.name(path)}
        if len(folders) == 1 and run.program.startswith("/"):
            given.setdefault((run.program, paths.parent(min(folders))), set()).update(folders)
    made = ({f for f in folders - paths.GENERIC if clues.inventory.holds(f)} for folders in given.values())
    return {folder for folders in made if len(folders) > 1 for folder in folders}


def _is_given(clues: Clues, path: str) -> bool:
    """Reports, and folders that the agent sorts files into, have such names too."""
    use = clues.uses.get(path, Use(0))
    if clues.inventory.holds(path) or CORPUS in path or (Use.LIST in use and Use.ARGUMENT in use):
        return True
    is_filled = any(
        Use.WRITE in use for other, use in clues.effects.uses.items() if paths.within(other, path)
    )
    return not clues.is_named(path) and (is_filled or Use.LIST in use)


def hands_out_corpus(clues: Clues, corpus: str) -> bool:
    instruction, own = clues.instruction, clues.own_words(corpus)
    if clues.is_named(corpus) or corpus in instruction.folders:
        return not is_withheld(clues, corpus)
    if own & HINT_WORDS:
        return False
    for folder in paths.ancestors(corpus):
        if folder not in paths.GENERIC and clues.is_named(folder):
            said = " ".join(instruction.sentences(clues.mentions(folder), following=1))
            if folder == paths.parent(corpus) or SAID_OF_SAMPLES.search(said):
                return not is_withheld(clues, folder)
    if any(NAMES_SAMPLES.search(path) for path in instruction.absolute):
        return False
    # With no other samples in sight, these may be all that shows the agent its input's format.
    if corpus.startswith("/home/") and own.isdisjoint(("test", "tests")):
        return not re.search(r"hidden|unseen|held.out|holdout", instruction.lower)
    return any(PROVIDED.search(s) and not WITHHELD.search(s) for s in instruction.sentences_with(CORPUS))


def is_copied_from_samples(clues: Clues, corpora: set[str], hidden: set[str]) -> bool:
    """Every file of these hidden corpora is also among those that the agent gets."""
    inventory = clues.inventory
    visible = {path: made for path, made in inventory.files.items() if not paths.is_under(path, hidden)}
    # Before a build, a file's text may be a template that stands for many contents.
    contents = {made.text for made in visible.values() if made.text and inventory.confirmed}
    members = [clues.made(path) for corpus in corpora for path in inventory.below(corpus) or [corpus]]
    return all(made.text in contents or (made.sources and made.sources[0] in visible) for made in members)
