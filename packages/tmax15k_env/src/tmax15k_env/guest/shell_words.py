"""The one reader of shell text: its tokens, its quoting, and the words that only lead up to a program.

Analysis, the image layers and the verifier's guards all read through it. It is here because the guest can
import nothing of the host's. Python 3.10 has no possessive quantifiers, so each pattern is written to match
any text in one way only, which keeps reading linear.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

_INNERMOST = r"\([^()]*\)"
_INNER = rf"\([^()]*(?:{_INNERMOST}[^()]*)*\)"
_SUBSTITUTION = rf"\$\([^()]*(?:{_INNER}[^()]*)*\)|`[^`]*`"
_DOUBLE = r'[^"\\]*(?:\\.[^"\\]*)*'
_TOKEN = re.compile(
    rf"""(?:[ \t]+|\\\n)*(?:
      (?P<end>\n|&&|\|\||[;|)]|[<>]?\(|&(?!>)|\Z)
    | (?P<comment>\#[^\n]*)
    | (?P<redirect>\d?(?:<<<|<<-?|>>|>&|&>>?|>\|?|<&?))
    | (?P<word>(?:[^\s'"\\;|&()<>$`]+|'[^']*'|"{_DOUBLE}"|\\.|{_SUBSTITUTION}|\$)+)
    | (?P<stray>.))""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_EXPANSION = rf"(?P<expansion>\$(?:\{{[^{{}}]*\}}|\w+)|{_SUBSTITUTION})"
_IN_QUOTES = re.compile(rf"""\\(?P<escaped>["\\$`\n])|{_EXPANSION}""")
_OUTSIDE_QUOTES = re.compile(
    rf"""'(?P<single>[^']*)'|"(?P<double>{_DOUBLE})"|\\(?P<escaped>.)|{_EXPANSION}""", re.DOTALL
)
SPECIAL = re.compile(r"""['"\\$`]""")
ASSIGNMENT = re.compile(r"([A-Za-z_]\w*)=(.*)", re.DOTALL)

# A command may follow these, and is run all the same.
KEYWORDS = frozenset({"if", "then", "else", "elif", "do", "while", "until", "!", "{", "}", "done", "fi"})
WRAPPERS = frozenset(
    {"command", "env", "exec", "nice", "nohup", "setsid", "stdbuf", "sudo", "time", "timeout"}
)


def tokens(script: str, start: int = 0) -> Iterator[tuple[str, str, int]]:
    """Each token's kind, its text as written, and where it ends.

    The kinds are "word", "redirect", "comment", "stray" (such as a quote that is never closed) and "end": an
    operator, a new line, or "" at the end of the script.
    """
    for token in _TOKEN.finditer(script, start):
        kind = token.lastgroup or ""
        yield kind, token[kind], token.end()


def unquote(word: str, expand: Callable[[str], str] = str) -> str:
    """`expand` is given each `$NAME`, `${...}` and command substitution. By default they stay as written."""
    if not SPECIAL.search(word):
        return word

    def replace(match: re.Match[str]) -> str:
        kind = match.lastgroup or ""
        if kind == "double":
            return _IN_QUOTES.sub(replace, match[kind])
        if kind == "expansion":
            return expand(match[kind])
        return "" if match[0] == "\\\n" else match[kind]

    return _OUTSIDE_QUOTES.sub(replace, word)
