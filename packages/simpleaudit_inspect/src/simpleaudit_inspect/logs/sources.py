"""What a user gives as logs, to each log that it names."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, Union
from urllib.parse import urlsplit
from urllib.request import url2pathname

from simpleaudit_inspect.errors import InputError
from simpleaudit_inspect.files import StrPath
from simpleaudit_inspect.logs.result_files import SavedResults, is_saved_results, read_saved_results

if TYPE_CHECKING:
    from inspect_ai.log import EvalLog, EvalLogInfo

Source: TypeAlias = Union[StrPath, "EvalLog", "EvalLogInfo"]
Sources: TypeAlias = Source | Iterable[Source]
Stored: TypeAlias = Path | SavedResults
Found: TypeAlias = Union[Stored, "EvalLog"]

_JSON_LOG_START = re.compile(rb'\W*version"\s*:\s*\d+\s*,\s*"(status|eval)"')


def expand(sources: Sources) -> list[Found]:
    """Each log that the sources name, once. Folders are searched at every depth."""
    single = isinstance(sources, str) or hasattr(sources, "model_dump") or not isinstance(sources, Iterable)
    given: list[Any] = [sources] if single else list(sources)  # type: ignore[arg-type]
    found: dict[object, Found] = {}
    for source in given:
        if hasattr(source, "eval"):
            found[id(source)] = source
            continue
        path, model = _local(source.name if hasattr(source, "mtime") else source)
        for file in _files(path):
            if is_saved_results(file):
                found |= {
                    (file.resolve(), each.header["eval"]["model"]): each
                    for each in read_saved_results(file, model)
                }
            else:
                found[file.resolve()] = file
    if not found:
        raise InputError("No log was given.")
    return list(found.values())


def one_stored(source: StrPath) -> Stored:
    found, *others = expand(source)
    if others and isinstance(found, SavedResults) and not Path(source).is_dir():
        raise InputError(f"{source} holds {len(others) + 1} models. Name one, as in '{found.location}'.")
    if others or not isinstance(found, Stored):
        raise InputError(f"Give the path of one log file, not of {len(others) + 1} logs.")
    return found


def _local(source: StrPath) -> tuple[Path, str | None]:
    """The path, and the model that `results.json#MODEL` picks."""
    if isinstance(source, str) and "://" in source:
        if not source.startswith("file://"):
            raise InputError(
                f"{source} is not a local path. Download it, or pass what read_eval_log returns."
            )
        source = source[7:] if Path(source[7:]).exists() else url2pathname(urlsplit(source).path)
    path = Path(source).expanduser()
    if path.exists():
        return path, None
    stem, picks, model = str(path).partition(".json#")
    if picks and (file := Path(f"{stem}.json")).is_file() and is_saved_results(file):
        return file, model
    raise InputError(f"{path} does not exist.")


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    visible = (
        f for f in path.rglob("*") if not any(part.startswith(".") for part in f.relative_to(path).parts)
    )
    if files := sorted(filter(_is_log, visible)):
        return files
    raise InputError(f"{path} holds no Inspect log (.eval or .json).")


def _is_log(file: Path) -> bool:
    """Log folders hold other JSON too, such as `logs.json` and `eval-set.json`."""
    if file.suffix not in (".eval", ".json") or not file.is_file():
        return False
    if file.suffix == ".eval" or re.match(r"\d{4}-\d\d-\d\dT\d\d", file.name):
        return True
    with file.open("rb") as opened:
        return bool(_JSON_LOG_START.match(opened.read(200))) or is_saved_results(file)
