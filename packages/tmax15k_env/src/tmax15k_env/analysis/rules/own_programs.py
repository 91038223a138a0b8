"""Which programs an instruction asks the agent to supply, so that the guards on tools let them pass."""

import re

# Verifiers ask these about the machine, and instructions name them without asking for them.
_SYSTEM_TOOLS = re.compile(
    r"curl|wget|nc|ps|pgrep|pidof|top|lsof|ss|netstat|ip|iptables|git|systemctl|journalctl|service|crontab|time"
    r"|docker|getfacl|ssh|ssh-keygen|gpg|valgrind|strace|ldd|make|cmake|gcc|g\+\+|go|cargo|rustc|java|npm|pip3?"
    r"|pytest|nginx|logrotate|redis-cli|psql|mysql|mount|df|id|ls|find|which|su|sudo|timeout|env"
)
_NAME = re.compile(r"[\w+-]+(?:\.\w+)*")
_SENTENCE_END = re.compile(r"[.!?:]\s|\n")
_SUPPLIES = re.compile(
    r"\b(mock|fake|stub|shim|wrapper)\b"
    r"|\b(creat|writ|replac|plac|sav|cop|install|link|symlink|compil|buil|put|fix|updat|modif|edit)\w*\b"
    r".*\b(to|at|as|in|into|named|script|file|program|binary) `?/(usr/)?(local/)?s?bin\b",
    re.IGNORECASE,
)
_INSTALLS = re.compile(r"[Ii]nstall|\bPATH\b|/usr/local/s?bin")


def own_programs(instruction: str) -> list[str]:
    """The names under which the instruction lets the agent put a program on the search path."""
    asking = (sentence for sentence in _SENTENCE_END.split(instruction) if _SUPPLIES.search(sentence))
    names = {name for sentence in asking for name in _NAME.findall(sentence)}
    if _INSTALLS.search(instruction):
        names.update(name for name in _NAME.findall(instruction) if not _SYSTEM_TOOLS.fullmatch(name))
    return sorted(names)
