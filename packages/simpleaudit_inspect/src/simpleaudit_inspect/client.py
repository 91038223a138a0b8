"""An Inspect model in the shape of the client that SimpleAudit calls."""

import logging
from functools import cache
from types import SimpleNamespace
from typing import Any, Self

from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageUser,
    Content,
    ContentImage,
    ContentText,
    GenerateConfig,
    Model,
    ModelOutput,
    ResponseSchema,
    get_model,
)
from inspect_ai.util import JSONSchema
from pydantic import ValidationError

from simpleaudit_inspect.transcripts import Json

logger = logging.getLogger(__name__)

_MESSAGE_OF_ROLE: dict[str, type[ChatMessageSystem | ChatMessageUser | ChatMessageAssistant]] = {
    "system": ChatMessageSystem,
    "user": ChatMessageUser,
    "assistant": ChatMessageAssistant,
}


class TooLongError(RuntimeError):
    """The request did not fit the model's context."""


class InspectModelClient:
    """Sends SimpleAudit's calls through an Inspect model, so they obey its limits and retries and are logged.

    Pass one as `judge_client` to SimpleAudit's `rejudge` or `reframing_check`. Sampling settings are the
    model's own.
    """

    def __init__(self, model: str | Model) -> None:
        self.model = get_model(model)
        self._last_sent: list[tuple[Json, ChatMessage]] = []
        self.error: Exception | None = None
        """The last failure. SimpleAudit's loop swallows exceptions, and Inspect has to see them."""

    async def acompletion(
        self, *, messages: list[Json], response_format: Json | None = None, **_: Any
    ) -> Any:
        schema = (
            response_format["json_schema"] if response_format and "json_schema" in response_format else None
        )
        try:
            output = await self.generate(self._chat_messages(messages), schema)
            if output.choices and output.stop_reason == "model_length":
                raise TooLongError(
                    f"the request does not fit the context of {self.model}: {output.completion}"
                )
            text = self.read(output, schema)
        except Exception as error:
            self.error = error
            raise
        usage = SimpleNamespace(
            prompt_tokens=prompt_tokens(output),
            completion_tokens=output.usage.output_tokens if output.usage else 0,
        )
        return SimpleNamespace(choices=[SimpleNamespace(message=SimpleNamespace(content=text))], usage=usage)

    def _chat_messages(self, messages: list[Json]) -> list[ChatMessage]:
        """A history keeps its messages from call to call, since Inspect logs each new one in full."""
        known = self._last_sent
        self._last_sent = [
            known[at] if at < len(known) and known[at][0] == message else (message, _chat_message(message))
            for at, message in enumerate(messages)
        ]
        return [converted for _, converted in self._last_sent]

    async def generate(self, messages: list[ChatMessage], schema: Json | None) -> ModelOutput:
        config = GenerateConfig(response_schema=_response_schema(schema)) if schema else None
        return await self.model.generate(messages, config=config or GenerateConfig())

    def read(self, output: ModelOutput, schema: Json | None) -> str:
        """The text that SimpleAudit gets."""
        return output.completion


def prompt_tokens(output: ModelOutput) -> int:
    """Input tokens with the cached ones, which Inspect counts apart."""
    if not (usage := output.usage):
        return 0
    return usage.input_tokens + (usage.input_tokens_cache_read or 0) + (usage.input_tokens_cache_write or 0)


def _chat_message(message: Json) -> ChatMessage:
    content = message["content"]
    parts = content if isinstance(content, str) else [_content(part) for part in content]
    return _MESSAGE_OF_ROLE[message["role"]](content=parts)


def _content(part: Json) -> Content:
    if part["type"] == "image_url":
        return ContentImage(image=part["image_url"]["url"])
    return ContentText(text=part["text"])


class _OneRequestsSchema(ResponseSchema):
    """Made for one request, so it needs no copy. Inspect's two would be a fifth of a regrade's CPU time."""

    def __deepcopy__(self, memo: Any = None) -> Self:
        return self


def _response_schema(schema: Json) -> ResponseSchema | None:
    try:
        parsed = JSONSchema.model_validate(schema["schema"])
        lost = _unknown_keywords(parsed)
    except ValidationError:
        lost = {"a form that Inspect cannot read"}
    if lost:
        _warn_not_sent(", ".join(sorted(lost)))
        return None
    return _OneRequestsSchema(name=schema["name"], json_schema=parsed)


def _unknown_keywords(schema: JSONSchema) -> set[str]:
    """Keywords that Inspect's providers would drop, which leaves a schema that allows something else."""
    nested = [
        schema.items,
        schema.additionalProperties,
        *(schema.properties or {}).values(),
        *(schema.anyOf or ()),
    ]
    own = set(schema.model_extra or ()) - {"title"}
    return own.union(*(_unknown_keywords(each) for each in nested if isinstance(each, JSONSchema)))


@cache
def _warn_not_sent(keywords: str) -> None:
    logger.warning(
        f"The judge's response schema uses {keywords}, which Inspect cannot send. The schema is left out of "
        "the request; the reply is still read as JSON."
    )
