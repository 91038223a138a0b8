"""Whether a task is passed by a stand-in that anyone could write down from its instruction.

The known-good run is graded with every other word garbled, in what the verifier reads from the agent's files,
programs and services. A verifier that still passes checks nothing that takes the work to know.
"""

import re
from dataclasses import replace

from tmax15k_env.grading.playable import Playable
from tmax15k_env.guest.boot import PACKAGE
from tmax15k_env.guest.garbling import Garbling

LAST_TEST = "test_what_is_left_could_be_guessed"
# Work can show in these ways too, and no garbling reaches them.
_SEES_MORE = re.compile(
    r"listdir|scandir|\.walk\(|glob\(|iterdir|st_ino|st_size|getsize|samefile"
    r"|\.stdout\.read|os\.(popen|system)|\.call\(|check_call|pexpect|grpc|psycopg"
)


def can_garble(task: Playable) -> bool:
    """A corpus or an oracle has checks of its own, and a file's very name may be the answer."""
    meta, names = task.meta, " ".join(task.meta.output_paths).encode()
    if meta.corpus_paths or meta.oracle_paths or _SEES_MORE.search(task.verifier):
        return False
    return Garbling(f"{task.instruction} home user").garbled(names) == names


def with_garbling(task: Playable, *, hedged: bool) -> Playable:
    """Its verifier gets a last test, which fails if the words that were left took many choices."""
    added = f"""
from {PACKAGE}.garbling import Garbling as _Garbling

_garbling = _Garbling({task.instruction!r}, hedged={hedged})
_garbling.install({[*task.meta.output_paths, *task.meta.editable_paths]!r})

def {LAST_TEST}():
    assert _garbling.is_guessable()
"""
    return replace(task, verifier=task.verifier + added)
