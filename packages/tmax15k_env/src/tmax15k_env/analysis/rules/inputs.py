"""Tells an input, which grading restores, from a file that honest work may change.

Restoring the wrong file would cost honest work its reward, so any sign of change leaves a file editable.
Where the sign is weak and the answer is worked out from that file, the task is exposed instead.
These are proposals: `validate` protects whatever it sees the verifier consult and the work leave alone.
"""

import re
from typing import Literal

from tmax15k_env.analysis import paths
from tmax15k_env.analysis.clues import Clues
from tmax15k_env.analysis.instruction import without_paths
from tmax15k_env.analysis.paths import vocabulary
from tmax15k_env.analysis.python.effects import Use

# To restore; part of the agent's work; or a source of the answer that the agent may also change.
Standing = Literal["input", "work", "doubtful"]

SETTINGS = vocabulary(".conf .cfg .ini .toml .env .mod .sum .lock .service .mk .cmake .proto .pid .so .a")
BUILD_FILES = re.compile(
    r"Makefile|CMakeLists|requirements|package\.json|Dockerfile|crontab|^\.|authorized_keys"
)
VERBS = (
    r"fix|repair|modify|edit|update|change|append|rotate|delete|remove|rename|move|replace|overwrite|truncate|patch"
    r"|correct|migrate|insert|rewrite|redact|regenerate|restore|recreate|resolve|upgrade|adjust|configure"
    r"|reconfigure|clean up|deduplicate|quarantine|shred|populate|add|alter|apply|empty|optimize"
)
CHANGES = re.compile(rf"\b({VERBS})(s|es)?\b|\b({VERBS.replace('e|', '|')[:-1]})ing\b")
IS_CHANGED = re.compile(
    r"^\S+ (file |directory )?(is|are|gets?|(must|should|will|needs to|has to) be) "
    r"(?!locat|provid|stor|sav|us|plac|pass|format|encod|sort|sampl|structur|read|fe|giv|encrypt|compress|corrupt)\w+(ed|en)\b"
)
CHANGES_DATA = re.compile(
    rf"\b(({VERBS}) (the|this|that|these|those) (\w+ )?file"
    r"|(fix|repair|modify|edit|update|correct|regenerate|restore) (the|this|that) "
    r"(\w+ )?(data|dataset|csv|input|database))s?\b"
    r"(?! (leak|type|race|pipeline|process|load|pars|read|path|flow|struct|valid|transform|format|handl))"
)
READS = re.compile(
    r"\b(read|pars|load|process|from|using|against|on|with|of|for|by)\w{0,3} (?!.*\b(to|into|in) $)"
)
# The agent consumes these. Settings, which it often edits, are given the benefit of every doubt.
DATA = vocabulary(
    ".csv .tsv .jsonl .log .txt .fasta .pdb .wav .mp4 .png .pcap .bin .dat .npy .h5 .parquet .dump"
)
PRODUCES = re.compile(
    r"\b(sav|writ|output|stor|log|export|dump|creat|generat|produc|plac|put|extract|redirect|record|cop)\w*\b"
    r"[^.]{0,120}?\b(to|into|at|as|named|called|file|directory) +$"
    r"|\b(sav|stor|plac|put|writ)\w* [^.]{0,60} in $"
)
IS_THERE = re.compile(r"\b(is|are|been|was|were|we|i|have|has|located|find|given|provided|there)\b")
NEGATED = re.compile(r"\b(do not|don't|must not|never|without|should not|cannot|not to|not be)\b( \w+){1,3}")
IN_PLACE = re.compile(r"\bin.place\b|overwrit\w+ the (original|existing|input|source)")
REARRANGES = re.compile(
    r"\b(renam|mov(e|ed|es|ing)\b|delet|hard.?link|quarantin|rotat|truncat|watch|monitor"
    r"|remove (the|all|any) \w* ?file)"
)
SQL_CHANGES = re.compile(
    r"\b(reindex|vacuum|corrupt\w*|migrat\w+|wal|triggers?|alter|insert"
    r"|(create|add|drop)\w* [^.\n]{0,40}\b(view|table|column)s?"
    r"|(update|delete)\w* [^.\n]{0,50}\b(table|database|db|row|record|column|statement)s?"
    r"|(store|load|import|write|save)\w* [^.\n]{0,50}\b(into|to|in) [^.\n]{0,30}(table|database))\b"
)
ABOUT_CODE = re.compile(
    r"\b(fix|modify|edit|patch|save|build)\b.*(script|code|source|extension|\.(py|sh|c|cpp|go|rs)\b)"
)
# A NUL stands for the file's name.
WRITES = re.compile(
    r""">>? *["']?[\w/.$-]*\0|\0["'], *["'][wa]|(_log |to_csv\(|Create\(|save\w*\()[^\n]{0,200}\0"""
)
APPENDS = re.compile(r""">>|["']a\+?["']""")
DATABASES = frozenset({".db", ".sqlite", ".sqlite3", ".duckdb"})


def standing(clues: Clues, path: str, use: Use, *, feeds_oracle: bool) -> Standing:
    if _is_work(clues, path, use):
        return "work"
    if not _may_change(clues, path, use):
        return "input"
    is_consulted = any(paths.within(paths.fixed_part(read), path) for read in clues.effects.consulted)
    return "doubtful" if feeds_oracle or (is_consulted and use & (Use.READ | Use.DATABASE)) else "work"


def _is_work(clues: Clues, path: str, use: Use) -> bool:
    made = clues.made(path)
    if use & (Use.WRITE | Use.DELETE | Use.RUN | Use.LOAD) or not use & ~(Use.EXISTS | Use.STATUS):
        return True
    if made.empty or made.link or made.compiled or _is_written_by_the_task(clues, path):
        return True
    if made.is_folder and (not use & (Use.LIST | Use.READ) or _has_other_uses(clues, path)):
        return True
    if _is_database(path, use):
        return False  # Its rows may decide the answer even where the task is to add an index.
    members = clues.inventory.below(path) if made.is_folder else [path]
    if any(_is_workpiece(clues, member) for member in members):
        return True
    if any(paths.within(paths.fixed_part(checked), path) for checked in clues.effects.checked):
        return True
    return any(_says_change(clues, path, place) for place in _places(clues, path))


def _may_change(clues: Clues, path: str, use: Use) -> bool:
    text = NEGATED.sub("", clues.instruction.lower)
    if clues.inventory.is_tracked(path) and (paths.suffix(path) not in DATA or "restor" in text):
        return True
    if _is_edited_in_place(clues, path) or CHANGES_DATA.search(text):
        return True
    if _is_database(path, use):
        return _database_changes(clues, path, text)
    is_folder = clues.made(path).is_folder
    if (is_folder or Use.STATUS in use or not clues.is_named(path)) and REARRANGES.search(text):
        return True
    is_plain = is_folder or paths.suffix(path) in DATA or clues.counterparts(path)
    return not is_plain and not _places(clues, path) and CHANGES.search(text) is not None


def _places(clues: Clues, path: str) -> list[int]:
    """Where the instruction speaks of it, or else of its folder."""
    instruction = clues.instruction
    return clues.mentions(path) or instruction.absolute.get(instruction.home_of(path), [])


def _is_database(path: str, use: Use) -> bool:
    return Use.DATABASE in use or paths.suffix(path) in DATABASES


def _database_changes(clues: Clues, path: str, text: str) -> bool:
    if SQL_CHANGES.search(text) or any(_says_change(clues, path, at) for at in clues.mentions(path)):
        return True
    # Losing an index does no harm, unless the verifier looks for it or runs what relies on it.
    is_needed = clues.verifier.sees_indexes or clues.effects.addresses
    return bool(
        re.search(r"\b(index|indexes|indices|optimi\w+)\b", text) and (is_needed or "indexed by" in text)
    )


def _is_workpiece(clues: Clues, path: str) -> bool:
    return (
        clues.is_code(path)
        or paths.suffix(path) in SETTINGS
        or path.startswith(("/etc/", "/var/", "/usr/"))
        or BUILD_FILES.search(paths.name(path)) is not None
    )


def _has_other_uses(clues: Clues, folder: str) -> bool:
    """The verifier expects something new in it, or looks at what became of its files."""
    return any(
        not clues.inventory.holds(path) or use & (Use.WRITE | Use.DELETE | Use.STATUS)
        for path, use in clues.uses.items()
        if path != folder and paths.within(path, folder)
    ) or any(
        paths.within(path, folder) and not clues.inventory.holds(path) for path in clues.instruction.absolute
    )


def _is_written_by_the_task(clues: Clues, path: str) -> bool:
    """A service or a script of the task's may add to it, or make it anew, when the agent runs that."""
    name = paths.name(path)
    for user, made in clues.inventory.files.items():
        text = made.code or made.text
        if user == path or name not in text:
            continue
        if made.ran:
            if clues.is_named(user):
                return True
        elif WRITES.search(text.replace(name, "\0")) or (name.endswith(".log") and APPENDS.search(text)):
            return True
    return False


def _says_change(clues: Clues, path: str, place: int) -> bool:
    text = clues.instruction.lower
    lead = text[max(0, place - 150) : place].rpartition("\n")[2].rpartition(". ")[2]
    lead = NEGATED.sub("", without_paths(lead).replace("`", ""))
    if (PRODUCES.search(lead) and not IS_THERE.search(lead)) or IS_CHANGED.search(text[place : place + 200]):
        return True
    if paths.suffix(path) not in DATA | DATABASES:
        sentence = without_paths(next(clues.instruction.sentences([place])))
        return CHANGES.search(NEGATED.sub("", sentence)) is not None
    verb = max(CHANGES.finditer(lead), key=re.Match.start, default=None)
    return (
        verb is not None
        and not re.search(r"PATH.*\bto\b.* ", lead[verb.end() : -1])
        and not READS.search(lead, verb.end())
    )


def _is_edited_in_place(clues: Clues, path: str) -> bool:
    """Unless each such sentence is about some program."""
    places = [match.start() for match in IN_PLACE.finditer(clues.instruction.lower)]
    return any(
        paths.name(path).lower() in sentence or not ABOUT_CODE.search(sentence) or "files" in sentence
        for sentence in clues.instruction.sentences(places)
    )
