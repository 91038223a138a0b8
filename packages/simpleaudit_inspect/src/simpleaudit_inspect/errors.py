"""The one error that bad input raises."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from pydantic import ValidationError

# Its line breaks are escaped where the log holds the error's repr.
_REQUEST = re.compile(r"\nRequest:\n.*?\n\n|(?<!\\)\\nRequest:\\n.*?(?<!\\)\\n\\n", re.DOTALL)


class InputError(ValueError):
    """A file, name or option that cannot be used. The message names the cause."""


def unknown(kind: str, name: object, known: Iterable[str]) -> InputError:
    """The error for a name that is not among `known`, with the likeliest fix."""
    choices = list(known)
    if close := get_close_matches(str(name), choices, n=1):
        return InputError(f"Unknown {kind} {name!r}. Did you mean {close[0]!r}?")
    listed = ", ".join(choices[:40]) + (", ..." if len(choices) > 40 else "")
    return InputError(f"Unknown {kind} {name!r}. Choose from: {listed or '(there are none)'}")


def explain(error: BaseException) -> str:
    """An exception as one line."""
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        return f"{place}: {first['msg']}" if place else first["msg"]
    if (attempt := getattr(error, "last_attempt", None)) and attempt.failed:  # Inspect's retries ran out.
        return explain(attempt.exception())
    message = " ".join((getattr(error, "provider_message", None) or own_words(str(error))).split())[:1000]
    return message if isinstance(error, InputError) else f"{type(error).__name__}: {message}"


def own_words(message: str) -> str:
    """A logged error without the request that Inspect prints before what the server said."""
    return _REQUEST.sub("", message, count=1)
