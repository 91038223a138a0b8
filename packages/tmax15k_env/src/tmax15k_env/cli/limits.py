"""The options that set an episode's limits."""

import argparse
from typing import TYPE_CHECKING

from tmax15k_env.cli.options import positive

if TYPE_CHECKING:
    from tmax15k_env.episode.lifecycle import Limits


def add_limits(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("limits of an episode")
    group.add_argument("--command-seconds", type=positive, metavar="N", help="time a command (default: 120)")
    group.add_argument("--memory-mb", type=positive, metavar="N", help="memory (default: 4096)")
    group.add_argument("--disk-mb", type=positive, metavar="N", help="files written (default: 10240)")
    group.add_argument(
        "--processes", type=positive, metavar="N", help="processes and threads (default: 2048)"
    )
    group.add_argument("--cpus", type=positive, metavar="N", help="cores (default: 2)")
    group.add_argument(
        "--network", action="store_true", help="allow internet access (default: loopback only)"
    )


def limits_of(arguments: argparse.Namespace) -> "Limits":
    from tmax15k_env.episode.lifecycle import Limits

    given = {
        "command_seconds": arguments.command_seconds,
        "memory_bytes": (arguments.memory_mb or 0) << 20,
        "disk_bytes": (arguments.disk_mb or 0) << 20,
        "processes": arguments.processes,
        "cpus": arguments.cpus,
        "network": arguments.network,
    }
    return Limits(**{name: value for name, value in given.items() if value})
