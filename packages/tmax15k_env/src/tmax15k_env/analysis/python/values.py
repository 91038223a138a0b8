"""What an expression of a Python program may be, as far as paths and commands go."""

import itertools
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from tmax15k_env.analysis.paths import ANY

MAX_ALTERNATIVES = 48
MAX_TEXT = 20_000


class Content(NamedTuple):
    """What a file holds or a program printed: parsed or trimmed perhaps, but not computed with."""

    origin: str


class Items:
    """A list, tuple, set or dict."""

    __slots__ = ("parts",)

    def __init__(self, parts: Iterable["Value"]) -> None:
        self.parts = tuple(itertools.islice(parts, MAX_ALTERNATIVES))


Value: TypeAlias = tuple[str | Content | Items, ...]
"""The alternatives. With none, nothing is known."""

UNKNOWN: Value = ()


def union(values: Iterable[Value]) -> Value:
    return tuple(dict.fromkeys(itertools.chain.from_iterable(values)))[:MAX_ALTERNATIVES]


def texts(value: Value) -> list[str]:
    return [atom for atom in value if isinstance(atom, str)]


def contents(value: Value) -> Value:
    """Also from the lists that hold them."""
    return tuple(atom for atom in elements(elements(value)) if isinstance(atom, Content))


def origins(value: Value) -> tuple[str, ...]:
    return tuple(atom.origin for atom in contents(value) if isinstance(atom, Content))


def elements(value: Value) -> Value:
    """What iterating over it or indexing it gives. Anything but a list stands for its own parts."""
    for atom in value:
        if isinstance(atom, Items):
            return union(part for a in value for part in (a.parts if isinstance(a, Items) else ((a,),)))
    return value


def concatenated(parts: Iterable[Value]) -> Value:
    results = [""]
    for part in parts:
        endings = texts(part) or [ANY]
        if len(endings) == 1:
            results = [(start + endings[0])[:MAX_TEXT] for start in results]
        else:
            pairs = itertools.islice(itertools.product(results, endings), MAX_ALTERNATIVES)
            results = [(start + ending)[:MAX_TEXT] for start, ending in pairs]
    return tuple(results)


def joined(parts: list[Value]) -> Value:
    """As `os.path.join`."""
    result = parts[0] if parts else UNKNOWN
    for part in parts[1:]:
        absolute = tuple(text for text in texts(part) if text.startswith("/"))
        result = absolute or concatenated([result, ("/",), part])
    return result
