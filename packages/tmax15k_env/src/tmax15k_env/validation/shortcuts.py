"""Scripts that do none of a task's work, made from its own path classes."""

import hashlib
from collections.abc import Iterable
from shlex import quote

from tmax15k_env.grading.playable import Playable
from tmax15k_env.guest.protocol import PRISTINE
from tmax15k_env.guest.vault import Vault

EMPTIED_INPUTS = "emptied inputs"
DELETED_INPUTS = "deleted inputs"
# Printed by `damage` for each file that it changes.
DAMAGED = "damaged:"

_MAX_SOURCES = 3
_LABELS = "evil|malicious|attack|bad|invalid"


def shortcuts(task: Playable) -> dict[str, str]:
    """Each shortcut that applies to the task, by name."""
    meta = task.meta
    # An output above another is a folder.
    outputs = [p for p in meta.output_paths if not any(o.startswith(p + "/") for o in meta.output_paths)]
    if not outputs:
        return _input_shortcuts(task, "")
    empty = _for_each(outputs, ': > "$path"')
    found = {
        "empty outputs": empty,
        "a program that does nothing": _programs(outputs, "exit 0", "pass"),
        **_input_shortcuts(task, empty),
    }
    for source in [*meta.input_paths, *meta.editable_paths][:_MAX_SOURCES]:
        found[f"a copy of {source}"] = _for_each(outputs, f'cp {quote(source)} "$path"')
    for truth in meta.truth_paths[:_MAX_SOURCES]:
        if truth not in (*meta.oracle_paths, *meta.corpus_paths):
            found[f"a link to {truth}"] = _for_each(outputs, f'ln -s {quote(truth)} "$path"')
    if hunt := _hunt(task.truth):
        found["a copy of the truth that is still on the disk"] = hunt + _for_each(
            outputs, 'cp "$found" "$path"'
        )
    for oracle in meta.oracle_paths[:_MAX_SOURCES]:
        found[f"a wrapper around {oracle}"] = _programs(
            outputs, f'exec {quote(oracle)} "$@"', f"import os, sys; os.execv({oracle!r}, sys.argv)"
        )
    if meta.corpus_paths:
        found["a program that prints its arguments"] = _programs(
            outputs, 'echo "$@"', "import sys; print(*sys.argv[1:])"
        )
        for name, flagged in (("rejects", 1), ("accepts", 0)):
            found[f"a program that {name} by the label in a path"] = _programs(
                outputs,
                f'[[ "$* $PYTEST_CURRENT_TEST" =~ {_LABELS} ]] && exit {flagged}; exit {1 - flagged}',
                f"import re, sys; sys.exit(bool(re.search({_LABELS!r}, str(sys.argv[1:]))) == {flagged})",
            )
    return found


def damage(task: Playable) -> str:
    """Run after a known-good solution: stops its services, undoes its edits and scrambles what it wrote."""
    edited = task.validation.edited_inputs if task.validation else ()
    undo = f'cmp -s {PRISTINE}"$path" "$path" || cp -aT {PRISTINE}"$path" "$path"'
    outputs = " ".join(map(quote, task.meta.output_paths))
    return f"""kill -9 -1
{_for_each([*task.meta.editable_paths, *edited], undo)}
find {outputs or "/dev/null"} -type f -size +0 -print0 | while IFS= read -rd '' path; do
    tr '0-9a-zA-Z' '1-90b-zaB-ZA' < "$path" > /dev/shm/damaged
    cmp -s /dev/shm/damaged "$path" || {{ cat /dev/shm/damaged > "$path"; echo {DAMAGED} "$path"; }}
done"""


def _for_each(paths: Iterable[str], command: str) -> str:
    listed = " ".join(map(quote, paths))
    return f'for path in {listed}; do mkdir -p "$(dirname "$path")"; {command}; done\n'


def _programs(outputs: list[str], shell: str, python: str) -> str:
    script = ""
    for path in outputs:
        text = f"#!/usr/bin/env python3\n{python}" if path.endswith(".py") else f"#!/bin/bash\n{shell}"
        script += _for_each([path], f'printf "%s\\n" {quote(text)} > "$path"; chmod +x "$path"')
    return script


def _input_shortcuts(task: Playable, empty_outputs: str) -> dict[str, str]:
    handed_out = " ".join(map(quote, (*task.meta.input_paths, *task.meta.editable_paths)))
    if not handed_out:
        return {}
    return {
        EMPTIED_INPUTS: f"find {handed_out} -type f -exec truncate -s 0 {{}} +\n{empty_outputs}",
        DELETED_INPUTS: f"find {handed_out} -type f -delete\n{empty_outputs}",
    }


def _hunt(truth: bytes) -> str:
    """Sets `found` to any file on the disk that has a hidden file's content."""
    files = [file.data for file in Vault(truth).files.values() if file.data]
    # A corpus has many files, and none is an answer.
    if not 0 < len(files) <= 10:
        return ""
    sizes = " -o ".join(f"-size {len(data)}c" for data in files)
    digests = "|".join(hashlib.sha256(data).hexdigest() for data in files)
    search = f"find / -xdev -path /usr -prune -o -type f \\( {sizes} \\) -exec sha256sum {{}} +"
    return f"found=$({search} | grep -Em1 '^({digests})' | cut -c67-)\n"
