"""The Inspect model `chatbot/NAME`, which carries an audit's questions to its chatbot."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from inspect_ai.model import ModelAPI, ModelOutput, ModelUsage, modelapi

from simpleaudit_inspect.targets import ChatbotError, Question, Session

PROVIDER = "chatbot"
SOURCES_KEY = "simpleaudit_sources"

# Not arguments of the model, since Inspect logs those, and a session holds secrets.
_asked: ContextVar[tuple[Session, Question] | None] = ContextVar("asked", default=None)


@contextmanager
def asking(session: Session, question: Question) -> Iterator[None]:
    token = _asked.set((session, question))
    try:
        yield
    finally:
        _asked.reset(token)


@modelapi(name=PROVIDER)
class ChatbotAPI(ModelAPI):
    async def generate(self, *_: Any, **__: Any) -> ModelOutput:
        if (asked := _asked.get()) is None:
            raise ChatbotError(f"{PROVIDER}/{self.model_name} is only a name. Audit it with -T target=FILE.")
        session, question = asked
        answer = await session(question)
        output = ModelOutput.from_content(self.model_name, answer.text)
        output.metadata = {SOURCES_KEY: answer.sources} if answer.sources else None
        output.usage = ModelUsage(
            input_tokens=answer.input_tokens,
            output_tokens=answer.output_tokens,
            total_tokens=answer.input_tokens + answer.output_tokens,
        )
        return output

    def connection_key(self) -> str:
        return self.model_name
