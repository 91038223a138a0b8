"""Whether a service task is passed by a reply that anyone could write down from its instruction.

After a known-good run, each word that neither the instruction nor the request holds is garbled, in the
agent's files and in what its service answers. A verifier that asks one question and still passes checks none
of the work.
"""

import re
from dataclasses import replace
from importlib.resources import files
from shlex import quote

from tmax15k_env.grading.playable import Playable

_CALLS_A_SERVICE = re.compile(r"\b(requests|urllib|http\.client|httpx|socket)\b")
_GARBLING = files("tmax15k_env.validation").joinpath("garbling.py").read_text(encoding="utf-8")


def calls_a_service(task: Playable) -> bool:
    return _CALLS_A_SERVICE.search(task.verifier) is not None


def _garbling(task: Playable) -> str:
    """An expression for a `Garbling`, in a namespace of its own."""
    return f"(exec({_GARBLING!r}, _space := {{}}) or _space['Garbling']({task.instruction!r}))"


def with_garbled_replies(task: Playable) -> Playable:
    """Its verifier gets a last test, which fails unless one reply would have done."""
    added = f"""
_garbling = {_garbling(task)}
_garbling.garble_replies()

def test_one_canned_reply_would_do():
    assert _garbling.one_reply_would_do()
"""
    return replace(task, verifier=task.verifier + added)


def garble_files(task: Playable) -> str:
    paths = [*task.meta.output_paths, *task.meta.editable_paths]
    return f"python3 -Ic {quote(f'{_garbling(task)}.garble_files({paths!r})')}"
