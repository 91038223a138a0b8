"""What the supervisor tells the host unasked, as a frame whose header is `{"notice": ...}`."""

from typing import TypedDict

# A notice comes at least this often while the host waits for a reply.
HEARTBEAT_SECONDS = 4


class Notice(TypedDict):
    ended: str
    """The limit that the episode has passed."""
    fault: str
    """What the machine has done to it."""
    strained: bool
    """Whether it holds much of its memory."""
