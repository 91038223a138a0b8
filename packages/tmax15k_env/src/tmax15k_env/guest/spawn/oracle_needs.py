"""The files that an oracle names, and so may take from the agent's disk while it runs."""

from __future__ import annotations

import os
import re

from ..findings import Findings
from ..pristine import is_within, original
from ..protocol import Plan
from ..view.files import View

_PATH = re.compile(rb"(?<![\w./-])/(?:[\w.+-]+/)+[\w.+-]+")
_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc", "/dev", "/proc", "/sys", "/var", "/run")


def check_oracles(plan: Plan, view: View, findings: Findings) -> list[str]:
    """Expose the task if an oracle rests on the agent's files. Returns the system programs named."""
    programs = []
    if plan["oracle_paths"] and not plan["stops_agent"]:
        findings.expose("runs-beside-oracle")
    for oracle in plan["oracle_paths"]:
        with view.source(oracle) as source:
            if source is None:
                continue
            with open(source, "rb") as file:
                content = file.read()
        # A binary also holds the paths of the sources that it was compiled from.
        is_script = b"\0" not in content[:1024]
        text = content.partition(b"\n")[2] if content.startswith(b"#!") else content
        for path in sorted({os.path.normpath(found.decode()) for found in _PATH.findall(text)}):
            built = original(path)
            if is_within(path, _SYSTEM):
                programs += [path] * (is_script and "bin/" in path and os.path.isfile(built))
            elif (
                (os.path.isfile(built) or (is_script and os.path.isdir(built) and path != "/home/user"))
                and (is_script or os.access(built, os.X_OK))
                and not is_within(path, [*plan["input_paths"], *plan["oracle_paths"]])
            ):
                findings.expose("oracle-uses-agent-file", path)
    return programs
