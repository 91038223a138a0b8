"""A scenario file, to its entries and the place of each."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from simpleaudit_inspect import tables
from simpleaudit_inspect.errors import InputError
from simpleaudit_inspect.files import parse_json, parse_yaml, read_text
from simpleaudit_inspect.scenarios.fields import checked_scenario, field_name
from simpleaudit_inspect.transcripts import Json

Entries = Iterator[tuple[str, Any]]

_COLUMNS = tables.Columns(
    ("name", "description"),
    field_name,
    " Others that it may have are test_prompt, expected_behavior and category.",
)


def read_scenario_file(path: Path) -> list[Json]:
    entries = tables.read_table(path, _COLUMNS) if path.suffix.lower() in tables.SUFFIXES else _document(path)
    found = [checked_scenario(entry, path.parent, f"{path}, {place}") for place, entry in entries]
    if not found:
        raise InputError(f"{path} holds no scenarios.")
    spellings: dict[str, str] = {}
    for scenario in found:
        if category := scenario.get("category"):  # "Privacy" and "privacy" must not be scored apart.
            scenario["category"] = spellings.setdefault(category.casefold(), category)
    return found


def _document(path: Path) -> Entries:
    reader = _READERS.get(path.suffix.lower())
    if reader is None:
        raise InputError(
            f"scenarios takes files that end in {', '.join([*_READERS, *tables.SUFFIXES])}, "
            f"not {str(path)!r}. To pick scenarios by name, use names."
        )
    text = read_text(path)
    if not text.strip():
        raise InputError(f"{path} is empty.")
    if text.lstrip().startswith("```"):
        raise InputError(f"{path} is wrapped in a Markdown code fence. Remove the ``` lines.")
    return reader(text, path)


def _listed(documents: list[Any]) -> Entries:
    """A document is a list of scenarios, a mapping with that list under `scenarios`, or one scenario."""
    entries = []
    for document in documents:
        if isinstance(document, dict):
            document = next(
                (v for key, v in document.items() if key.strip().lower() == "scenarios"), document
            )
        entries += document if isinstance(document, list) else [document]
    return ((f"scenario {number}", entry) for number, entry in enumerate(entries, 1))


def _json(text: str, path: Path) -> Entries:
    return _listed([parse_json(text, str(path))])


def _yaml(text: str, path: Path) -> Entries:
    return _listed(parse_yaml(text, str(path)))


def _json_lines(text: str, path: Path) -> Entries:
    if text.lstrip().startswith("["):
        raise InputError(f"{path} holds a JSON list, not one scenario a line. Name it {path.stem}.json.")
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            yield f"line {number}", parse_json(line, f"{path}, line {number},")


_READERS = {
    ".json": _json,
    ".jsonl": _json_lines,
    ".ndjson": _json_lines,
    ".yaml": _yaml,
    ".yml": _yaml,
}
