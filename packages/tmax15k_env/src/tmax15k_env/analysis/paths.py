"""Image paths as analysis knows them: absolute, with `*` for any part that could not be worked out."""

import posixpath
import re
from collections.abc import Container, Iterator
from functools import lru_cache

ANY = "*"
MAX_PATH = 300
# Naming one of these says nothing about the files in it.
GENERIC = frozenset(
    {
        "/",
        "/app",
        "/home",
        "/home/user",
        "/tmp",
        "/opt",
        "/etc",
        "/var",
        "/var/tmp",
        "/var/lib",
        "/var/log",
        "/usr",
    }
    | {"/usr/local", "/usr/local/bin", "/usr/bin", "/bin", "/root", "/srv", "/mnt", "/workspace", "/dev/shm"}
)
NOT_A_PATH = re.compile(r"""[\x00-\x1f"'<>|;?=\ud800-\udfff]|^/(dev|proc|sys)(/(?!shm)|$)|  |: """)
WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
NAME_CHARACTER = re.compile(r"[\w.-]")
END_OF_NAME = re.compile(r"(?![\w-]|\.\w)")
END_OF_FOLDER = re.compile(r"/?(?![\w./-])")


@lru_cache(maxsize=4096)
def resolve(text: str, cwd: str = "") -> str:
    """The absolute path that `text` stands for, or "" if it is none or cannot be told."""
    if text.startswith("~/"):
        text = f"/home/user{text[1:]}"
    if not text.startswith("/"):
        if not cwd or not text or text[0] in "-*":
            return ""
        text = f"{cwd}/{text}"
    if len(text) > MAX_PATH or NOT_A_PATH.search(text):
        return ""
    path = re.sub(r"\*+(/\*+)*", ANY, posixpath.normpath(text).replace("//", "/"))
    return "" if path == "/" or path.startswith("/*") else path


def parent(path: str) -> str:
    return path.rpartition("/")[0] or "/"


def name(path: str) -> str:
    return path.rpartition("/")[2]


def suffix(path: str) -> str:
    return posixpath.splitext(path)[1].lower()


def ancestors(path: str) -> Iterator[str]:
    """Nearest first, without the root."""
    while path := path.rpartition("/")[0]:
        yield path


def within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(f"{folder}/")


def fixed_part(path: str) -> str:
    """The path itself, or the deepest folder above its first unknown part."""
    return parent(path.partition(ANY)[0]) if ANY in path else path


def matches(pattern: str, path: str) -> bool:
    """`*` stands for any text, slashes included."""
    first, *middle = pattern.split(ANY)
    if not middle:
        return pattern == path
    last = middle.pop()
    if not path.startswith(first) or not path[len(first) :].endswith(last):
        return False
    position = len(first)
    for part in middle:
        position = path.find(part, position, len(path) - len(last))
        if position < 0:
            return False
        position += len(part)
    return True


def is_under(path: str, group: Container[str]) -> bool:
    return path in group or any(folder in group for folder in ancestors(path))


def outermost(paths: set[str]) -> tuple[str, ...]:
    return tuple(sorted(path for path in paths if paths.isdisjoint(ancestors(path))))


@lru_cache(maxsize=4096)
def words(text: str) -> frozenset[str]:
    """The words of a path or an identifier, in lower case."""
    return frozenset(word.lower() for word in WORD.findall(text))


def vocabulary(text: str) -> frozenset[str]:
    return frozenset(text.split())


def has_name(text: str, name: str) -> bool:
    return _occurs(text, name, END_OF_NAME)


def has_folder(text: str, folder: str) -> bool:
    """As a whole, and not as the start of one file's path."""
    return _occurs(text, folder, END_OF_FOLDER)


def _occurs(text: str, word: str, end: re.Pattern[str]) -> bool:
    start = text.find(word) if word else -1
    while start >= 0:
        if not (start and NAME_CHARACTER.match(text, start - 1)) and end.match(text, start + len(word)):
            return True
        start = text.find(word, start + len(word))
    return False
