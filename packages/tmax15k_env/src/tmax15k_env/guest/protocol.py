"""The messages between the host and the supervisor. Each request gets one reply."""

from __future__ import annotations

import json
import struct
from typing import Any, TypedDict

# Where the stripped image is mounted a second time, read-only.
PRISTINE = "/.pristine"
VERIFIER_PATH = "/tests/test_final_state.py"

# A frame is these two lengths, a JSON header, and a body of bytes.
LENGTHS = struct.Struct(">IQ")
Header = dict[str, Any]


def frame(header: Header, body: bytes = b"") -> bytes:
    encoded = json.dumps(header).encode()
    return LENGTHS.pack(len(encoded), len(body)) + encoded + body


def take_frame(pending: bytearray) -> tuple[Header, bytes] | None:
    """Remove the first frame from the buffer, if it is whole."""
    if len(pending) < LENGTHS.size:
        return None
    header_size, body_size = LENGTHS.unpack_from(pending)
    body_start = LENGTHS.size + header_size
    if len(pending) < body_start + body_size:
        return None
    reply = (
        json.loads(pending[LENGTHS.size : body_start]),
        bytes(pending[body_start : body_start + body_size]),
    )
    del pending[: body_start + body_size]
    return reply


def hosts_file(hostname: str) -> str:
    return f"127.0.0.1\tlocalhost\n::1\tlocalhost ip6-localhost\n127.0.1.1\t{hostname}\n"


class Confinement(TypedDict):
    """What a template needs to make sandboxes by itself. The filter is libseccomp's, in hexadecimal."""

    hostname: str
    capabilities: list[int]
    cgroups: list[str]
    """The controllers of each version 1 hierarchy, or only "" for version 2."""
    filter: str


Reliance = dict[str, list[str]]
"""Names in an image, by their folder, which has no link in it. `a.*` and `*.b` stand for several."""


class Preload(TypedDict):
    """What the guest loads before it hears of a task. It holds nothing of the verifier's text."""

    left_out_plugins: list[str] | None
    """Of pytest's own. With None, all are loaded, and the image's too."""
    libraries: list[str]
    confinement: Confinement | None
    """Makes this guest a template."""


class Snapshot(TypedDict):
    """What a fork takes over from its parent episode, beside the files."""

    shell: str
    """A script in base64 that brings a new shell to the parent's state."""
    environment: dict[str, str]
    began: int
    uncounted: list[int]
    """The bytes and files that the parent may have written."""


class Probe(TypedDict):
    """Code that `validate` runs inside the verifier. The last module has `install(options, view, children)`,
    which returns a function whose result the report carries as `seen`."""

    modules: dict[str, str]
    options: dict[str, Any]


class Plan(TypedDict):
    """The first request: all about the task but its truth. Path classes mean what they do in `meta.json`."""

    verifier: str
    imports: list[str]
    finds_own_modules: bool
    agent_modules: list[str]
    times_calls: bool
    writes_sql: bool
    expects_fifos: bool
    sleeps: bool
    linked_files: str
    """Which files of the image the work may link to: `all`, the objects of `git`, or none if it is empty."""
    stops_agent: bool
    oracle_paths: list[str]
    withdrawn_paths: list[str]
    corpus_paths: list[str]
    input_paths: list[str]
    pinned_paths: list[str]
    """Read as built, like inputs, but left on the disk as the agent has them."""
    output_words: list[str]
    """A file that is added to a folder of inputs is an output if its name brings in one of these."""
    own_programs: list[str]
    """The names of programs that the agent may supply on the search path."""
    stops_at_failure: bool
    probe: Probe | None
    agent_paths: list[str]
    folder: str
    environment: str
    startup: str
    network: bool
    disk_bytes: int


class CommandResult(TypedDict):
    """Output is `head`, then `elided` characters that were dropped, then `tail`."""

    head: str
    elided: int
    tail: str
    exit_code: int
    notes: list[str]


class Outcome(TypedDict):
    name: str
    outcome: str
    message: str


class Report(TypedDict):
    """What the verifier did. `stopped` says why it did not reach its end, and is empty if it did."""

    collected: list[str]
    outcomes: list[Outcome]
    guards: list[str]
    exposures: list[list[str]]
    """Each is a code, and then any paths."""
    seen: list[Any]
    restored: list[str]
    shuffled: list[int]
    stopped: str
