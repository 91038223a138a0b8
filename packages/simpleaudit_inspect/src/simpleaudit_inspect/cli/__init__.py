"""The `simpleaudit-inspect` command. Exit codes: 0 done, 1 ran and found failures, 2 could not run."""

import io
import os
import sqlite3
import sys
from collections.abc import Sequence

from simpleaudit_inspect.cli.arguments import build_parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args(argv)
    # Imported after parsing, so that --help answers at once.
    from simpleaudit_inspect.cli.actions import ACTIONS
    from simpleaudit_inspect.errors import InputError
    from simpleaudit_inspect.reporting.wording import one_line

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return 0 if ACTIONS[arguments.command](arguments) else 1
    except BrokenPipeError:  # The reader, such as `head`, has what it wants.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (InputError, OSError) as error:
        print(f"simpleaudit-inspect: {one_line(str(error), 2000)}", file=sys.stderr)
        return 2
    except sqlite3.OperationalError as error:
        print(f"simpleaudit-inspect: cannot use the temporary folder (set TMPDIR): {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        resumes = " Finished grades are kept: run the same command to go on." if "grader" in arguments else ""
        print(f"simpleaudit-inspect: interrupted.{resumes}", file=sys.stderr)
        return 130
