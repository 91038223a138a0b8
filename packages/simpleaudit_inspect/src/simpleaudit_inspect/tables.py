"""Spreadsheets as people save them, and as we write them for people."""

import csv
import io
import itertools
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, time
from pathlib import Path
from typing import Any

from simpleaudit_inspect.errors import InputError, explain
from simpleaudit_inspect.files import MAX_INPUT_BYTES, MAX_VALUES, read_bytes, replacing

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
SUFFIXES = (*TEXT_SUFFIXES, ".xlsx", ".xlsm")
CHARACTERS_A_CELL = 16_000
"""Excel holds 32,767 UTF-16 units, and an emoji takes two."""

_ENCODINGS = ("utf-8", "utf-16le", "utf-16be", "windows-1252")
_SEPARATORS = ",;\t|"
_ROWS_ABOVE_HEADER = 50
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

Rows = Iterator[tuple[str, list[str]]]
"""Each row's place, such as "line 3", and its cells."""


@dataclass(frozen=True)
class Columns:
    required: tuple[str, ...]
    meaning: Callable[[str], str]
    """From a heading as it was typed to the column's name."""
    others: str = ""
    """Said of the optional columns when the header is not found."""

    def is_header(self, cells: Iterable[str]) -> bool:
        return set(self.required) <= set(map(self.meaning, cells))


def read_table(path: Path, columns: Columns) -> Iterator[tuple[str, dict[str, str]]]:
    """Each row's place, and its cells by column. The header is the first row with the required columns."""
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(f"A table's name must end in {', '.join(SUFFIXES)}, not {str(path)!r}.")
    tables = _text_table if path.suffix.lower() in TEXT_SUFFIXES else _sheets
    for header, rows in tables(path, columns):
        headings = [columns.meaning(cell) for cell in header]
        if twice := {heading for heading in headings if heading and headings.count(heading) > 1}:
            raise InputError(f"{path} has two columns for {min(twice)}.")
        for place, row in rows:
            if any(cell.strip() for cell in row) and not columns.is_header(cell[:40] for cell in row):
                cells = enumerate(itertools.zip_longest(headings, row, fillvalue=""), 1)
                yield place, {heading or f"column {n}": cell for n, (heading, cell) in cells}


def _no_header(path: Path, columns: Columns, top_rows: Iterable[Sequence[str]]) -> InputError:
    widest = max(([cell for cell in row if cell.strip()] for row in top_rows), key=len, default=[])
    found = ", ".join(repr(cell[:30]) for cell in widest[:10])
    return InputError(
        f"{path} has no header row with the columns {' and '.join(columns.required)}"
        + (f", only {found}. Column names must be in English." if found else ".")
        + columns.others
    )


def _text_table(path: Path, columns: Columns) -> Iterator[tuple[list[str], Rows]]:
    from bs4.dammit import UnicodeDammit

    # What Excel writes: UTF-8, UTF-16 with a byte order mark, or Windows-1252.
    decoded = UnicodeDammit(read_bytes(path), user_encodings=["utf-8", "windows-1252"])
    text = decoded.unicode_markup or ""
    if not text.strip():
        raise InputError(f"{path} is empty.")
    if "\0" in text or decoded.contains_replacement_characters or decoded.original_encoding not in _ENCODINGS:
        flaw = "holds NUL characters, so it is" if "\0" in text else "is"
        raise InputError(
            f"{path} {flaw} not text in UTF-8, UTF-16 or Windows-1252. Save it as 'CSV UTF-8' or .xlsx."
        )
    csv.field_size_limit(max(csv.field_size_limit(), MAX_INPUT_BYTES))
    lines, tried = io.StringIO(text, newline=None), []
    for number, line in enumerate(itertools.islice(lines, _ROWS_ABOVE_HEADER), 1):
        for separator in _SEPARATORS:
            tried.append(next(csv.reader([line], delimiter=separator, skipinitialspace=True), []))
            if columns.is_header(tried[-1]):
                yield tried[-1], _text_rows(path, lines, separator, number, len(tried[-1]))
                return
    raise _no_header(path, columns, tried[: 3 * len(_SEPARATORS)])


def _text_rows(path: Path, lines: Iterator[str], separator: str, above: int, width: int) -> Rows:
    # Strict, because an unclosed quote would otherwise swallow the rows below it.
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    place = f"line {above + 1}"
    try:
        for row in rows:
            if any(cell.strip() for cell in row[width:]):
                raise InputError(
                    f"{path}, {place}: more cells than columns. Quote text that holds {separator!r}."
                )
            yield place, row
            place = f"line {above + rows.line_num + 1}"
    except csv.Error as error:
        raise InputError(f"{path}, {place}: a quote is unclosed or has text after it ({error}).") from None


def _sheets(path: Path, columns: Columns) -> list[tuple[list[str], Rows]]:
    """Every visible sheet that has the header."""
    sheets, found = _workbook(path), []
    for title, rows in sheets.items():
        at = next((n for n, row in enumerate(rows[:_ROWS_ABOVE_HEADER]) if columns.is_header(row)), None)
        if at is not None:
            below = [(f"sheet {title!r}, row {n}", row) for n, row in enumerate(rows[at + 1 :], at + 2)]
            found.append((rows[at], iter(below)))
    if not found:
        raise _no_header(path, columns, (row for rows in sheets.values() for row in rows[:3]))
    return found


def _workbook(path: Path) -> dict[str, list[list[str]]]:
    from openpyxl import load_workbook

    file, cells = io.BytesIO(read_bytes(path)), 0
    sheets: dict[str, list[list[str]]] = {}
    try:
        if sum(member.file_size for member in zipfile.ZipFile(file).infolist()) > 4 * MAX_INPUT_BYTES:
            raise InputError(f"it unpacks to more than the limit of {4 * MAX_INPUT_BYTES // 2**20} MiB")
        with warnings.catch_warnings(action="ignore"):  # About styles and extensions, which we do not read.
            for sheet in load_workbook(file, read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()  # Some programs state a wrong size, which would cut the table.
                for row in sheet.values if sheet.sheet_state == "visible" else ():
                    if (cells := cells + len(row) + 1) > MAX_VALUES:
                        raise InputError(f"it has more than the limit of {MAX_VALUES:,} cells")
                    sheets.setdefault(sheet.title, []).append([_cell_text(value) for value in row])
    except Exception as error:  # A damaged workbook can fail anywhere in its zip or its XML.
        hint = "Save it again as .xlsx, with no password"
        raise InputError(f"{path} is not a usable Excel workbook ({explain(error)}). {hint}.") from None
    return sheets


def _cell_text(value: Any) -> str:
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    elif isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).replace("_x000D_", "").replace("\r\n", "\n")


def write_table(
    path: Path, widths: Mapping[str, int], rows: Iterable[Sequence[str]], choices: Mapping[str, Sequence[str]]
) -> None:
    """No cell becomes a formula. `widths` has each column's heading, and `choices` what some may hold."""
    table = [[_NOT_IN_XML.sub("\ufffd", cell) for cell in row] for row in (list(widths), *rows)]
    with replacing(path) as draft:
        if path.suffix.lower() == ".xlsx":
            _write_workbook(draft, widths, table, choices)
            return
        with draft.open("w", encoding="utf-8-sig", newline="") as file:
            # Quoted, or a program that splits at semicolons would find new cells inside ours.
            csv.writer(file, quoting=csv.QUOTE_ALL).writerows(
                [f"'{cell}" if cell.lstrip().startswith(tuple("=+-@")) else cell for cell in row]
                for row in table
            )


def _write_workbook(
    path: Path, widths: Mapping[str, int], table: list[list[str]], choices: Mapping[str, Sequence[str]]
) -> None:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    sheet, wrapped = book.worksheets[0], Alignment(wrap_text=True, vertical="top")
    for down, row in enumerate(table, 1):
        for across, text in enumerate(row, 1):
            cell = sheet.cell(down, across, text or None)
            cell.data_type, cell.number_format, cell.alignment = "s", "@", wrapped
    for across, (heading, width) in enumerate(widths.items(), 1):
        letter = get_column_letter(across)
        sheet.column_dimensions[letter].width, sheet.cell(1, across).font = width, Font(bold=True)
        if heading in choices:
            offered = DataValidation(
                "list", formula1=f'"{",".join(choices[heading])}"', showErrorMessage=True
            )
            offered.add(f"{letter}2:{letter}{len(table)}")
            sheet.add_data_validation(offered)
    sheet.freeze_panes = "A2"
    book.save(path)
