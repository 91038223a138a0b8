"""Reading and writing the files of a task's evidence, which people edit and pass around."""

import hashlib
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast

import yaml
from pydantic import ValidationError

from tmax15k_env.errors import TmaxError
from tmax15k_env.tasks.model import Record, describe

MAX_BYTES = 1 << 20

R = TypeVar("R", bound=Record)


def short_digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def read_text(path: Path) -> str:
    # In a folder from someone else, a link could hand one of this machine's files to a model.
    if path.is_symlink() or path.parent.is_symlink():
        raise TmaxError(f"{path} is a symbolic link, or in one; put the file itself there")
    try:
        if path.stat().st_size > MAX_BYTES:
            raise TmaxError(f"{path} is larger than the limit of {MAX_BYTES >> 20} MiB")
        text = path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise TmaxError(f"cannot read {path} as UTF-8 text: {error}") from error
    if not text.strip():
        raise TmaxError(f"{path} is empty; fill it, or delete it")
    if "\0" in text:
        raise TmaxError(f"{path} holds a NUL character; save it as UTF-8 text")
    return text


def read_yaml(path: Path, record: type[R]) -> R:
    try:
        return cast(R, _parsed(read_text(path), cast(Any, record)))
    except ValidationError as error:
        raise TmaxError(f"{path}: {describe(error)}") from error
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        raise TmaxError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from error


@lru_cache(maxsize=256)
def _parsed(text: str, record: type[Record]) -> Record:
    return record.model_validate(yaml.load(text, _Loader))


def as_yaml(record: Record) -> str:
    """Its `format`, and every field that differs from its default."""
    fields = record.model_dump(include={"format"}) | record.model_dump(mode="json", exclude_defaults=True)
    return yaml.dump(fields, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)


class _Loader(yaml.SafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        """YAML would keep only the last of two equal keys. A key with no value counts as absent."""
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            keys = [key.value for key, _ in node.value]
            raise ValueError(f"the key {max(keys, key=keys.count)} is there twice")
        if str(mapping.get("format")).isdecimal():
            mapping["format"] = int(mapping["format"])
        return {key: value for key, value in mapping.items() if value is not None}


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)
