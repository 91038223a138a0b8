"""What an episode's plan takes from the text of a task's verifier and instruction."""

import re

# Loading the image's pytest plugins costs more than the rest of a grade, so only these signs of one do it.
NEEDS_PLUGINS = re.compile(r"mark\.(?!parametrize|skip|xfail)|async def test|\b(mocker|benchmark)\s*[,)]")
# A verifier that extends its own import path, or installs packages, may rightly import what the image lacks.
FINDS_OWN_MODULES = re.compile(r"sys\.path|site\.addsitedir|\bpip3?\b.{0,20}\binstall\b")
# Signs that a verifier deals with the agent's processes other than by starting one and waiting for it.
NEEDS_RUNNING_AGENT = re.compile(
    r"socket|requests|urllib|http\.client|httpx|grpc|redis|localhost|127\.0\.0|sleep\(|psutil|/proc/|mkfifo"
    r"|threading|concurrent\.|multiprocessing|asyncio|os\.(fork|popen|spawn)"
)
_TIMEOUT = re.compile(r"timeout\w*\s*=\s*(\d+)", re.IGNORECASE)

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


def longest_timeout(verifier: str) -> int:
    return max(map(int, _TIMEOUT.findall(verifier)), default=0)


def own_programs(instruction: str) -> list[str]:
    """The names under which the instruction lets the agent put a program on the search path."""
    asking = (sentence for sentence in _SENTENCE_END.split(instruction) if _SUPPLIES.search(sentence))
    names = {name for sentence in asking for name in _NAME.findall(sentence)}
    if _INSTALLS.search(instruction):
        names.update(name for name in _NAME.findall(instruction) if not _SYSTEM_TOOLS.fullmatch(name))
    return sorted(names)


def words_of(instruction: str) -> list[str]:
    return sorted(set(re.findall(r"[a-z]{3,}", instruction.lower())))
