"""An HTTP service as the chatbot. Anything but a reply where its file says is a failed run."""

import asyncio
import logging
import ssl
import uuid
from functools import cache
from pathlib import Path
from string import Template
from typing import Any
from urllib.parse import quote

import httpx

from simpleaudit_inspect.simpleaudit_private import ExactRequest, value_at
from simpleaudit_inspect.targets import Answer, Chatbot, ChatbotError, Question, source_texts
from simpleaudit_inspect.targets.config import (
    Request,
    Secrets,
    ServiceFile,
    as_text,
    filled,
    read_service_file,
)

MAX_RESPONSE_BYTES = 16 * 2**20
BUSY_RETRIES = 4
LONGEST_WAIT = 60


def service_chatbot(path: Path) -> Chatbot:
    config = read_service_file(path.expanduser())
    secrets = Secrets(config)

    def without_secrets(record: logging.LogRecord) -> bool:
        record.msg, record.args = secrets.hidden(record.getMessage()), ()
        return True

    logging.getLogger("httpx").addFilter(without_secrets)  # It logs each URL, and Inspect keeps that.
    return Chatbot(
        config.name,
        lambda: _Conversation(config, secrets).ask,
        config.system_prompt,
        takes_system_prompt="system_prompt" in config.names(),
    )


@cache
def _trusted_certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()


class _Client:
    """What SimpleAudit's target sends through: it keeps cookies, waits out a busy service, and caps size."""

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._cookies = httpx.Cookies()

    async def request(self, method: str, url: str, **request: Any) -> httpx.Response:
        for attempt in range(BUSY_RETRIES + 1):
            async with asyncio.timeout(self._timeout):
                response = await self._once(method, url, **request)
            # After any other failure the message may have arrived, and must not be sent twice.
            if response.status_code not in (429, 503) or attempt == BUSY_RETRIES:
                break
            asked = response.headers.get("retry-after", "")
            await asyncio.sleep(min(int(asked) if asked.isdecimal() else 2**attempt, LONGEST_WAIT))
        return response

    async def _once(self, method: str, url: str, **request: Any) -> httpx.Response:
        async with (
            httpx.AsyncClient(
                verify=_trusted_certificates(), cookies=self._cookies.jar, timeout=None
            ) as client,
            client.stream(method, url, **request) as response,
        ):
            content = bytearray()
            async for chunk in response.aiter_bytes():
                content += chunk
                if len(content) > MAX_RESPONSE_BYTES:
                    raise ChatbotError(f"its response is larger than {MAX_RESPONSE_BYTES // 2**20} MiB")
        headers = {name: value for name, value in response.headers.items() if name != "content-encoding"}
        return httpx.Response(
            response.status_code, headers=headers, content=bytes(content), request=response.request
        )


class _Conversation:
    def __init__(self, config: ServiceFile, secrets: Secrets) -> None:
        self._config, self._secrets = config, secrets
        self._client = _Client(config.timeout)
        self._session: str | int | None = None if config.session else str(uuid.uuid4())

    async def ask(self, question: Question) -> Answer:
        try:
            return await self._ask(question)
        except httpx.HTTPStatusError as error:
            why = f"it answered HTTP {error.response.status_code}: {self._excerpt(error.response.text)}"
        except TimeoutError:
            why = f"it did not answer within {self._config.timeout:g} seconds"
        except ChatbotError as error:
            why = str(error)
        except (httpx.HTTPError, httpx.InvalidURL, ValueError, RecursionError) as error:
            why = f"the request to the url in its target file failed ({self._excerpt(repr(error))})"
        # Raised out here, so that the traceback which Inspect logs holds no earlier error with a URL in it.
        raise ChatbotError(f"{self._config.name}: {why}")

    async def _ask(self, question: Question) -> Answer:
        config = self._config
        if question.files:
            raise ChatbotError("the scenario has an image, which a target file cannot send")
        if question.documents and "documents" not in config.names():
            raise ChatbotError("the scenario has documents, and the target file has no $documents")
        if config.start and not question.history:
            self._keep_session(await self._send(config.start, question))
        data = await self._send(config, question)
        text = self._found(data, "reply", config.reply, str)
        self._keep_session(data)
        if config.sources and (sources := value_at(data, config.sources)) is None:
            # A service may leave out an empty list, but a wrong path would hide all sources from the judge.
            _warn_no_sources(config.name, config.sources)
        counts = [value_at(data, path) if path else 0 for path in (config.input_tokens, config.output_tokens)]
        return Answer(
            self._secrets.hidden(text),
            [self._secrets.hidden(each) for each in source_texts(sources)] if config.sources else [],
            *(count if isinstance(count, int) else 0 for count in counts),
        )

    async def _send(self, request: Request, question: Question) -> Any:
        values = question._asdict() | {
            "session": self._session,
            "messages": [*question.history, {"role": "user", "content": question.message}],
        }
        in_url = {name: quote(as_text(value), safe="") for name, value in values.items()}
        values |= self._secrets.values
        target = ExactRequest(
            Template(request.url).safe_substitute(in_url | self._secrets.values),
            method=request.method,
            headers={name: as_text(value) for name, value in filled(self._config.headers, values).items()},
            request_template=filled(request.body, values),
            client=self._client,
        )
        return (await target.send(user=question.message)).raw

    def _keep_session(self, data: Any) -> None:
        """A service may name the session once, or anew with each reply."""
        path = self._config.session
        if path and (self._session is None or value_at(data, path) not in (None, "")):
            self._session = self._found(data, "session id", path, str | int)

    def _found(self, data: Any, what: str, path: str, kind: Any) -> Any:
        if not isinstance(value := value_at(data, path), kind):
            raise ChatbotError(f"its response has no {what} at {path!r}: {self._excerpt(as_text(data))}")
        return value

    def _excerpt(self, text: str) -> str:
        return " ".join(self._secrets.hidden(text)[:500].split()) or "(nothing)"


@cache
def _warn_no_sources(name: str, path: str) -> None:
    logging.getLogger(__name__).warning(
        f"A response of {name} has nothing at {path!r}, where its sources should be."
    )
