"""Which programs a script runs, on which files."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from tmax15k_env.analysis.paths import ANY, name
from tmax15k_env.guest import shell_words
from tmax15k_env.guest.shell_words import ASSIGNMENT, KEYWORDS, SPECIAL, tokens

BRACES = re.compile(r"\{([^{}\s]*(?:,|\.\.)[^{}\s]*)\}")
MAX_VARIABLE = 4096

WRAPPERS = shell_words.WRAPPERS | {"mpiexec", "mpirun", "strace", "taskset", "valgrind", "xvfb-run"}
SHELLS = frozenset({"bash", "sh", "dash", "zsh", "source", "."})
INTERPRETER = re.compile(
    r"python[\d.]*|bash|sh|dash|zsh|source|\.|node|ruby|perl|php|Rscript|lua|tclsh|expect"
)


@dataclass(slots=True)
class Command:
    words: list[str] = field(default_factory=list)
    outputs: list[str] = field(default_factory=list)
    appends: bool = False
    inputs: list[str] = field(default_factory=list)
    stdin: str = ""
    """A heredoc or here-string."""
    end: str = ""
    """The operator after it."""


@dataclass(frozen=True, slots=True)
class Call:
    """What a command comes to, past wrappers such as `sudo` and interpreters such as `python3`."""

    program: str
    """A script's path rather than its interpreter; `-m NAME` gives NAME. Empty for inline code."""
    arguments: tuple[str, ...]
    interpreter: str = ""
    code: str = ""


def commands(script: str, variables: Mapping[str, str]) -> Iterator[Command]:
    """Simple commands in order, as if every branch ran once. `variables` may change between them."""
    position = 0
    while position < len(script):
        line, position = _line(script, position)
        for raw in line:
            raw.words = [each for word in raw.words for each in _expand(word, variables)]
            if raw.outputs:
                raw.outputs = [unquote(word, variables) for word in raw.outputs]
            if raw.inputs:
                raw.inputs = [unquote(word, variables) for word in raw.inputs]
            yield raw


def _line(script: str, start: int) -> tuple[list[Command], int]:
    line: list[Command] = []
    heredocs: list[tuple[Command, str]] = []
    command, redirect = Command(), ""
    for kind, word, position in tokens(script, start):  # noqa: B007
        if kind == "word":
            if not redirect:
                if command.words or word not in KEYWORDS:
                    command.words.append(word)
            elif redirect.endswith("<<<"):
                command.stdin = unquote(word, {})
            elif "<<" in redirect:
                heredocs.append((command, SPECIAL.sub("", word)))
            elif not redirect.endswith("&"):
                (command.inputs if "<" in redirect else command.outputs).append(word)
                command.appends |= ">>" in redirect
            redirect = ""
        elif kind == "redirect":
            redirect = word
        elif kind == "end":
            command.end = word
            if command.words or command.outputs:
                line.append(command)
            command, redirect = Command(), ""
            if word in ("\n", ""):
                break
    for reader, delimiter in heredocs:
        reader.stdin, position = _heredoc(script, position, delimiter)
    return line, position


def _heredoc(script: str, start: int, delimiter: str) -> tuple[str, int]:
    closing = re.compile(rf"\n\t*{re.escape(delimiter)}(?:\n|\Z)").search(script, start - 1)
    return (script[start : closing.start() + 1], closing.end()) if closing else (script[start:], len(script))


def _expand(word: str, variables: Mapping[str, str]) -> list[str]:
    if "{" in word and word[0] not in "'\"" and (braces := BRACES.search(word)):
        parts = braces[1].split(",") if "," in braces[1] else [ANY]
        before, after = word[: braces.start()], BRACES.sub(ANY, word[braces.end() :])
        return [unquote(before + part + after, variables) for part in parts[:32]]
    return [unquote(word, variables)]


def unquote(word: str, variables: Mapping[str, str]) -> str:
    """With `ANY` for what is not known."""

    def value(expansion: str) -> str:
        is_variable = expansion[0] == "$" and expansion[1] != "("
        return variables.get(expansion.strip("${}"), ANY)[:MAX_VARIABLE] if is_variable else ANY

    return shell_words.unquote(word, value)


def call_of(words: list[str]) -> Call:
    start = 0
    while start < len(words) and (ASSIGNMENT.match(words[start]) or name(words[start]) in WRAPPERS):
        start += 1
        while start < len(words) and (
            words[start].startswith("-") or re.fullmatch(r"[\d.]+s?|\*", words[start])
        ):
            start += 2 if words[start] in ("-u", "-f") else 1
    if start >= len(words):
        return Call("", ())
    head, rest = words[start], words[start + 1 :]
    tool = name(head)
    if tool in ("su", "runuser") and "-c" in rest[:-1]:
        return Call("", (), "bash", rest[rest.index("-c") + 1])
    if tool == "go" and rest[:1] == ["run"] and len(rest) > 1:
        return Call(rest[1], tuple(rest[2:]), tool)
    if tool in ("awk", "gawk", "sed", "jq") and "-f" in rest[:-1]:
        return Call(rest[rest.index("-f") + 1], tuple(rest[rest.index("-f") + 2 :]), tool)
    if not INTERPRETER.fullmatch(tool):
        return Call(head, tuple(rest))
    interpreter = "python" if tool.startswith("python") else "bash" if tool in SHELLS else tool
    for index, word in enumerate(rest):
        after = rest[index + 1 :]
        if after and (word in ("-c", "-lc", "-ic", "-ec") or (word == "-e" and interpreter != "bash")):
            return Call("", tuple(after[1:]), interpreter, after[0])
        if after and word == "-m":
            return Call(after[0], tuple(after[1:]))
        if not word.startswith("-"):
            return Call(word, tuple(after), interpreter)
    return Call("", (), interpreter)
