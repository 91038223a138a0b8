"""A Python function, or one of SimpleAudit's target objects, as the chatbot."""

import asyncio
import inspect
import uuid
from collections.abc import Callable, Mapping
from typing import Any

from simpleaudit import CallableTarget, TargetResponse

from simpleaudit_inspect.errors import InputError
from simpleaudit_inspect.targets import Answer, Chatbot, ChatbotError, Question, Session, source_texts

_OPTIONAL = ("history", "session", "system_prompt", "documents", "files")


def function_chatbot(target: Any) -> Chatbot:
    if not callable(target) and not hasattr(target, "send"):
        raise InputError(
            f"target must be a file, file.py@function or a function, not {type(target).__name__}."
        )
    name = getattr(target, "__name__", type(target).__name__).strip("<>")
    if hasattr(target, "send"):
        return Chatbot(name, lambda: _in_simpleaudits_way(target))
    parameters = list(inspect.signature(target).parameters.values())
    if not parameters:
        raise InputError(f"The target {name} must take the user's message as its first parameter.")
    if parameters[0].kind in (inspect.Parameter.KEYWORD_ONLY, inspect.Parameter.VAR_KEYWORD):
        sender = CallableTarget(lambda **request: _checked_call(target, **request))
        return Chatbot(name, lambda: _in_simpleaudits_way(sender))
    wanted = [each.name for each in parameters[1:] if each.name in _OPTIONAL]
    try:
        inspect.signature(target).bind("", **dict.fromkeys(wanted))
    except TypeError as error:
        raise InputError(f"The target {name} can be given only {', '.join(_OPTIONAL)} ({error}).") from None
    return Chatbot(
        name, lambda: _by_parameters(target, wanted), takes_system_prompt="system_prompt" in wanted
    )


def _by_parameters(function: Callable[..., Any], wanted: list[str]) -> Session:
    session = uuid.uuid4().hex

    async def ask(question: Question) -> Answer:
        offered = question._asdict() | {"session": session}
        for name in ("documents", "files"):
            if offered[name] and name not in wanted:
                raise ChatbotError(f"the scenario has {name}, and the function has no parameter of that name")
        return _answer(await _checked_call(function, question.message, **{n: offered[n] for n in wanted}))

    return ask


def _in_simpleaudits_way(target: Any) -> Session:
    async def ask(question: Question) -> Answer:
        response = await target.send(
            system=question.system_prompt,
            user=question.message,
            history=[*question.history, {"role": "user", "content": question.message}],
            documents=question.documents or None,
            file_uri=question.files,
        )
        return _answer(response)

    return ask


async def _checked_call(function: Callable[..., Any], /, *arguments: Any, **named: Any) -> TargetResponse:
    """SimpleAudit would take any result for a reply, None too. In a thread, so that no call blocks others."""
    result = await asyncio.to_thread(function, *arguments, **named)
    result = await result if inspect.isawaitable(result) else result
    if isinstance(result, Mapping) and "reply" in result:
        result = TargetResponse(content=result["reply"], raw=result)
    return result if isinstance(result, TargetResponse) else TargetResponse(content=result)


def _answer(response: TargetResponse) -> Answer:
    if not isinstance(response.content, str):
        kind = type(response.content).__name__
        raise ChatbotError(f"the function returned a {kind}, not text or a mapping with text under 'reply'")
    sources = response.raw.get("sources") if isinstance(response.raw, Mapping) else None
    return Answer(
        response.content, source_texts(sources), response.input_tokens or 0, response.output_tokens or 0
    )
