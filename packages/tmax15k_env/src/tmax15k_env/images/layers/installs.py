"""Reads the package installs at the top of a script, up to the first line that might mean anything else."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from tmax15k_env.guest.shell_words import ASSIGNMENT, tokens, unquote

Variables = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Install:
    """A command whose effect depends on nothing of the task's."""

    kind: Literal["update", "apt", "pip", "clean"]
    command: tuple[str, ...] = ()
    """The program and its options."""
    packages: tuple[str, ...] = ()
    variables: Variables = ()


@dataclass
class Split:
    installs: list[Install] = field(default_factory=list)
    rest: str = ""
    """The script with those installs blanked out, so that line numbers stay."""
    is_whole: bool = True
    """Nothing is left to run."""


# Text that the shell takes literally.
QUOTED = re.compile(r"""(["'])[\w<>=!~,.\[\]/:+ -]*\1""", re.ASCII)
UNQUOTED = re.compile(r"[\w@%+=:,./\[\]-]*", re.ASCII)
SHELL_OPTIONS = re.compile(r"set( -[euxv]+| -[euxv]*o pipefail)+")
APT_PACKAGE = re.compile(r"[a-z0-9][a-z0-9+.-]*[a-z0-9+](=[\w.+:~-]+)?")
PIP_PACKAGE = re.compile(r"[A-Za-z0-9][\w.-]*(\[[\w,.-]+\])?([<>=!~]=?[\w.]+,?)*")
LOCAL_FILE = re.compile(r"\.(deb|whl|zip|tar|tgz|gz|bz2|xz)$")
APT_NOISE = {"-y", "--yes", "--assume-yes", "-q", "-qq", "--quiet", "-yq", "-qy", "-yqq", "-qqy"}
APT_OPTIONS = {"--no-install-recommends", "--fix-missing"}
PIP_NOISE = {"--no-cache-dir", "-q", "--quiet"}
PIP_SWITCHES = {"-U", "--upgrade", "--break-system-packages", "--no-deps", "--ignore-installed"}
PIP_SETTINGS = {"--default-timeout", "--timeout", "--retries", "-i", "--index-url", "--extra-index-url"}
REMOVE_LISTS = "rm -rf /var/lib/apt/lists/*"
MAX_COMMAND = 16 * 1024


def split_installs(script: str, most: int) -> Split:
    """Takes whole lines, and at most `most` installs."""
    split = Split()
    exported: dict[str, str] = {}
    kept, start = [], 0
    for commands, end in _lines(script):
        line = script[start:end]
        if (exports := _exports(commands)) is not None:
            exported |= exports
        else:
            found = [_install(command, exported) for command in commands]
            installs = [install for install in found if install]
            if len(installs) < len(found) or len(split.installs) + len(installs) > most:
                split.is_whole = False
                break
            split.installs += installs
            line = "\n" * line.count("\n")
        kept.append(line)
        start = end
    split.rest = "".join(kept) + script[start:]
    return split


def _lines(script: str) -> Iterator[tuple[list[list[str]], int]]:
    """Each line's commands between `&&` and `;`, as the tokens that are written, and where the line ends."""
    commands: list[list[str]] = [[]]
    for kind, text, end in tokens(script):
        if text in ("\n", ""):
            yield commands, end
            commands = [[]]
        elif text in ("&&", ";"):
            commands.append([])
        elif kind != "comment":
            commands[-1].append(text.replace("\\\n", "") if "'" not in text else text)


def _literal(written: list[str]) -> list[str]:
    """Empty unless the shell would expand and redirect nothing."""
    is_plain = sum(map(len, written)) <= MAX_COMMAND and all(
        UNQUOTED.fullmatch(QUOTED.sub("", word)) for word in written
    )
    return [unquote(word) for word in written] if is_plain else []


def _exports(commands: list[list[str]]) -> dict[str, str] | None:
    """None unless the line does nothing but set variables or the shell's options."""
    first, *others = commands
    if others:
        return None
    if not first or SHELL_OPTIONS.fullmatch(" ".join(first)):
        return {}
    words = _literal(first)
    if words[:1] != ["export"]:
        return None
    matches = [match for word in words[1:] if (match := ASSIGNMENT.fullmatch(word))]
    return {match[1]: match[2] for match in matches} if len(matches) == len(words) - 1 > 0 else None


def _install(written: list[str], exported: dict[str, str]) -> Install | None:
    if " ".join(written) == REMOVE_LISTS:
        return Install("clean", ("sh", "-c", REMOVE_LISTS))
    words = _literal(written)
    own = dict(exported)
    while words and (match := ASSIGNMENT.fullmatch(words[0])):
        own[match[1]] = match[2]
        del words[0]
    variables = tuple(sorted(own.items()))
    match words:
        case ["apt-get" | "apt", *arguments]:
            return _apt(arguments, variables)
        case ["pip" | "pip3", "install", *arguments]:
            return _pip(words[:2], arguments, variables)
        case ["python3", "-m", "pip", "install", *arguments]:
            return _pip(words[:4], arguments, variables)
    return None


def _apt(arguments: list[str], variables: Variables) -> Install | None:
    options = sorted(APT_OPTIONS.intersection(arguments))
    # Without one of these, apt would ask and then give up.
    assents = any(word == "-qq" or "y" in word for word in APT_NOISE.intersection(arguments))
    match [word for word in arguments if word not in APT_NOISE | APT_OPTIONS]:
        case ["update"]:
            return Install("update", variables=variables)
        case ["clean"]:
            return Install("clean", ("apt-get", "clean"))
        case ["install", *packages] if assents and _are_named(packages, APT_PACKAGE):
            # Their order can decide which of two alternatives apt picks.
            return Install("apt", ("apt-get", "install", "-y", *options), tuple(packages), variables)
    return None


def _pip(program: list[str], arguments: list[str], variables: Variables) -> Install | None:
    options, packages = [], []
    words = iter(arguments)
    for word in words:
        name, equals, value = word.partition("=")
        if name in PIP_SETTINGS:
            value = value if equals else next(words, "")
            if not re.fullmatch(r"[\d.]+|https?://.+", value):
                return None
            options += [name, value]
        elif word in PIP_SWITCHES:
            options.append(word)
        elif word not in PIP_NOISE:
            packages.append(word)
    if not _are_named(packages, PIP_PACKAGE):
        return None
    return Install("pip", (*program, *options), tuple(sorted(set(packages))), variables)


def _are_named(packages: list[str], form: re.Pattern[str]) -> bool:
    return bool(packages) and all(form.fullmatch(name) and not LOCAL_FILE.search(name) for name in packages)
