"""What a file on the sandbox's disk holds."""

from __future__ import annotations

import os
import re

_CODE = re.compile(
    r".*(\.(py|pyx|sh|bash|js|ts|rb|pl|php|lua|R|exp|awk|jq|sql|c|h|cc|cpp|hpp|go|rs|java|s|asm|f90|mk|proto)"
    r"|/([Mm]akefile|CMakeLists\.txt|Cargo\.toml|go\.mod|package\.json|pyproject\.toml))"
)
_PROGRAM_STARTS = (b"#!", b"\x7fELF", b"!<arch>")


def read(path: str, size: int) -> bytes:
    with open(path, "rb") as file:
        return file.read(size)


def is_program(path: str) -> bool:
    return os.path.isfile(path) and (bool(_CODE.fullmatch(path)) or read(path, 8).startswith(_PROGRAM_STARTS))
