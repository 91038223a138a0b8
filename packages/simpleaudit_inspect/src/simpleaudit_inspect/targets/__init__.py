"""Chatbots that are not a bare model: an HTTP service, or a Python function."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, NamedTuple


class Question(NamedTuple):
    message: str
    history: list[dict[str, str]]
    """The turns before this message."""
    system_prompt: str | None
    documents: list[str]
    files: Any


class Answer(NamedTuple):
    text: str
    sources: list[str]
    input_tokens: int = 0
    output_tokens: int = 0


Session = Callable[[Question], Awaitable[Answer]]
"""One conversation with a chatbot."""


@dataclass(frozen=True)
class Chatbot:
    name: str
    open: Callable[[], Session]
    system_prompt: str | None = None
    """The prompt that it is known to run under."""
    takes_system_prompt: bool = True


class ChatbotError(RuntimeError):
    """The chatbot gave no usable reply."""


def source_texts(sources: Any) -> list[str]:
    """Retrieved sources, in whatever shape the chatbot gives them."""
    listed = sources if isinstance(sources, list | tuple) else [sources]
    return [
        each if isinstance(each, str) else json.dumps(each, ensure_ascii=False, default=str)
        for each in listed
        if each
    ]
