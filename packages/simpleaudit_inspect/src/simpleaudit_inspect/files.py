"""Reading users' JSON and YAML within limits, and writing files whole."""

import io
import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Any

import yaml

from simpleaudit_inspect.errors import InputError, explain

MAX_INPUT_BYTES = 64 * 2**20
MAX_DEPTH = 32
MAX_VALUES = 5_000_000

StrPath = str | os.PathLike[str]


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_INPUT_BYTES:
            raise InputError(f"{path} is larger than the limit of {MAX_INPUT_BYTES // 2**20} MiB.")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None


def read_text(path: Path) -> str:
    try:
        text = io.TextIOWrapper(io.BytesIO(read_bytes(path)), encoding="utf-8-sig").read()
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        flaw = "is not UTF-8 text" if text is None else "holds NUL characters, so it is not UTF-8 text"
        raise InputError(f"{path} {flaw}. Save it as UTF-8.")
    return text


def unique_keys(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    """A mapping from its pairs. JSON and YAML readers would silently keep the last of two equal keys."""
    mapping = {}
    for key, value in pairs:
        if key in mapping:
            raise InputError(f"the key {key!r} appears twice")
        mapping[key] = value
    return mapping


class _YamlLoader(yaml.SafeLoader):
    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node = super().compose_mapping_node(anchor)
        keys = [key for key, _ in node.value if isinstance(key, yaml.ScalarNode)]
        unique_keys([(key.value, None) for key in keys])
        for key in keys:
            if key.value != "<<":
                key.tag = "tag:yaml.org,2002:str"  # `true`, `yes` and `no` are field and option names here.
        return node

    def construct_yaml_int(self, node: yaml.ScalarNode) -> Any:
        """YAML would read the name 010 as 8, and the time 12:30 as 750."""
        number = super().construct_yaml_int(node)
        return number if str(number) == node.value else node.value


_YamlLoader.add_constructor("tag:yaml.org,2002:int", _YamlLoader.construct_yaml_int)


def parse_json(text: str, where: str) -> Any:
    try:
        return plain(json.loads(text, object_pairs_hook=unique_keys))
    except json.JSONDecodeError as error:
        near = text[max(0, error.pos - 20) : error.pos + 20]
        hint = "JSON allows no comments and no trailing commas"
        raise InputError(f"{where} is not valid JSON: {error}, near {near!r}. {hint}.") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{where} is not usable JSON: {explain(error)}") from None


def parse_yaml(text: str, where: str) -> list[Any]:
    """Every document of a YAML stream that is not empty."""
    try:
        documents: list[Any] = plain([each for each in yaml.load_all(text, _YamlLoader) if each is not None])
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        hint = " It holds no-break spaces, which YAML does not take for spaces." if "\xa0" in text else ""
        raise InputError(f"{where} is not usable YAML: {explain(error)}{hint}") from None
    return documents


def read_mapping(path: Path, example_keys: str) -> dict[str, Any]:
    """A JSON or YAML file of settings, with its keys in lower case."""
    text = read_text(path)
    is_json = path.suffix.lower() == ".json"
    documents = [parse_json(text, str(path))] if is_json else parse_yaml(text, str(path))
    if len(documents) != 1 or not isinstance(documents[0], dict):
        raise InputError(f"{path} must hold one mapping, with keys such as {example_keys}.")
    return {key.strip().lower(): value for key, value in documents[0].items()}


def plain(data: Any) -> Any:
    """A copy that JSON can hold, within limits: a few YAML aliases can stand for billions of values."""
    budget = MAX_VALUES

    def copy(value: Any, depth: int) -> Any:
        nonlocal budget
        budget -= 1
        if budget < 0 or depth > MAX_DEPTH:
            raise InputError(
                f"it exceeds the limit of {MAX_VALUES:,} values or {MAX_DEPTH} levels of nesting"
            )
        if isinstance(value, dict):
            return {str(key): copy(item, depth + 1) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [copy(item, depth + 1) for item in value]
        if isinstance(value, date):
            return value.isoformat()
        if isinstance(value, os.PathLike):
            return os.fspath(value)
        if value is None or isinstance(value, str | int | float):
            return value
        raise InputError(f"it holds a {type(value).__name__}, which JSON cannot store")

    return copy(data, 0)


@contextmanager
def replacing(path: StrPath) -> Iterator[Path]:
    """A draft to write, which takes the place of `path` only if the block succeeds."""
    final = Path(path)
    try:
        if final.is_dir():
            raise InputError(f"Cannot write {final}: it is a folder.")
        final.parent.mkdir(parents=True, exist_ok=True)
        drafts = tempfile.TemporaryDirectory(dir=final.parent, prefix=".draft-")
    except OSError as error:
        raise InputError(f"Cannot write {final}: {error.strerror}.") from None
    with drafts as folder:
        yield Path(folder, final.name)
        Path(folder, final.name).replace(final)


def write_text(path: StrPath, text: str) -> None:
    if Path(path).suffix.lower() in (".eval", ".json"):
        raise InputError(f"Will not write a report to {path}: that is the name of a log.")
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", errors="backslashreplace")
