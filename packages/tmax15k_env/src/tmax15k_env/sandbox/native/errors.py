"""The errors that make `auto` turn to the engine."""

from tmax15k_env.errors import TmaxError
from tmax15k_env.sandbox.runtime import SandboxLost


class Unavailable(TmaxError):
    """This machine, or this user, cannot have the native runtime. The message says what would allow it."""


class UnfitImage(SandboxLost):
    """The image is at hand, but the native runtime cannot unpack or start it."""
