"""A target file: how to talk to an HTTP service. Its `$NAMES` come from the audit or the environment."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from string import Template
from typing import Annotated, Any, Literal
from urllib.parse import quote, quote_plus

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from simpleaudit_inspect.errors import InputError, explain, unknown
from simpleaudit_inspect.files import read_mapping

PLACEHOLDERS = ("message", "session", "history", "messages", "system_prompt", "documents")
SHORTEST_SECRET = 6
_ABSENT = object()


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, hide_input_in_errors=True)

    url: str
    method: Annotated[Literal["GET", "POST", "PUT"], BeforeValidator(lambda word: str(word).upper())] = "POST"
    body: dict[str, Any] = Field(default_factory=dict)


class ServiceFile(Request):
    format_version: Literal[1] = 1
    name: str
    headers: dict[str, str] = Field(default_factory=dict)
    reply: str
    sources: str | None = None
    session: str | None = None
    start: Request | None = None
    input_tokens: str | None = None
    output_tokens: str | None = None
    system_prompt: str | None = None
    timeout: float = Field(default=120, gt=0, le=3600)

    def names(self) -> set[str]:
        """Every `$NAME` that a request holds."""
        templates = [
            self.url,
            self.body,
            self.headers,
            *([self.start.url, self.start.body] if self.start else ()),
        ]
        return {name for text in _texts(templates) for name in Template(text).get_identifiers()}


class Secrets:
    """The environment's values that a file names. They go out in requests, and come back in no text."""

    def __init__(self, config: ServiceFile) -> None:
        self.values = {name: os.environ[name].strip() for name in config.names() - set(PLACEHOLDERS)}
        self._names = {
            form: f"${{{name}}}"
            for name, value in self.values.items()
            if len(value) >= SHORTEST_SECRET
            for form in (value, quote(value), quote(value, ""), quote_plus(value), json.dumps(value)[1:-1])
        }
        self._pattern = re.compile("|".join(map(re.escape, sorted(self._names, key=len, reverse=True))))

    def hidden(self, text: str) -> str:
        return self._pattern.sub(lambda found: self._names[found[0]], text) if self._names else text


def read_service_file(path: Path) -> ServiceFile:
    if "://" in str(path) or path.suffix.lower() not in (".yaml", ".yml", ".json"):
        raise InputError(
            "target takes a .yaml or .json file that describes the service, or file.py@function."
        )
    written = read_mapping(path, "url, body and reply")
    try:
        for key in written.keys() - ServiceFile.model_fields.keys():
            raise unknown("key", key, ServiceFile.model_fields)
        config = ServiceFile.model_validate({"name": path.stem} | written)
        _check(config)
    except (ValidationError, InputError) as error:
        raise InputError(f"{path} is not a usable target: {explain(error)}") from None
    return config


def _check(config: ServiceFile) -> None:
    names = config.names()
    if not names & {"message", "messages"}:
        raise InputError(
            "neither its body nor its url holds $message or $messages, so no probe would be sent."
        )
    if config.session and "session" not in names:
        raise InputError("it reads a session id, but no request holds $session.")
    for name in sorted(names - set(PLACEHOLDERS)):
        if not os.environ.get(name, "").strip():
            if not name.isupper():
                raise unknown("placeholder", name, PLACEHOLDERS)
            raise InputError(f"the environment variable {name} is not set. Export it, or put it in .env.")
    for request in filter(None, (config, config.start)):
        if not Template(request.url).safe_substitute(os.environ).startswith(("http://", "https://")):
            raise InputError("its url must start with http:// or https://.")


def filled(template: Any, values: Mapping[str, Any]) -> Any:
    """One pass, so a probe that holds `$TOKEN` stays text. A field whose one value is None is left out."""
    if isinstance(template, dict):
        fields = {key: filled(value, values) for key, value in template.items()}
        return {key: value for key, value in fields.items() if value is not _ABSENT}
    if isinstance(template, list):
        return [value for each in template if (value := filled(each, values)) is not _ABSENT]
    if not isinstance(template, str):
        return template
    if whole := re.fullmatch(r"\$(\w+)|\$\{(\w+)\}", template):
        value = values.get(whole[1] or whole[2], template)
        return _ABSENT if value is None else value
    return Template(template).safe_substitute({name: as_text(value) for name, value in values.items()})


def as_text(value: Any) -> str:
    return "" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _texts(template: Any) -> Iterator[str]:
    if isinstance(template, str):
        yield template
    elif isinstance(template, dict | list):
        for each in template.values() if isinstance(template, dict) else template:
            yield from _texts(each)
