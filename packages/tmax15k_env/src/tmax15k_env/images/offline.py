"""What programs print when they try the network and there is none."""

import re

UNRESOLVED = re.compile(r"(?i)name resolution|(could not|unable to) resolve|network is unreachable|EAI_AGAIN")
"""The cause is certain, so a build that prints this is tried again with the network."""
REACHES_OUT = re.compile(
    f"{UNRESOLVED.pattern}|couldn't resolve|dial tcp"
    "|Unable to locate package|No matching distribution|Failed to fetch"
)
"""Also what a package manager says of a package that it cannot get, whatever the cause."""
