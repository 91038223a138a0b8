"""The error that makes `auto` turn to the engine."""

from tmax15k_env.errors import TmaxError


class Unavailable(TmaxError):
    """This machine, or this user, cannot have the native runtime. The message says what would allow it."""
