"""Runs a setup script as shipped, and notices the failed installs and downloads that it would pass over.

The scripts have no `set -e`, and some rely on other commands failing quietly. So the shell itself
reports on the few programs that matter, through aliases: they leave heredocs, PATH and children alone.
"""

import re
import shlex

from tmax15k_env.images.build_container import SCRATCH, BuildContainer, BuildFailed, with_variables
from tmax15k_env.images.layers.plan import Script, is_plain_shell

HOOKS = "/.singularity.d/env"
SCRIPT = f"{SCRATCH}/setup.sh"
FAILURES = f"{SCRATCH}/failures"

INSTALL = re.compile(r"\b(?:(?:apt|apt-get|pip[\d.]*|gem|cargo)(?: +-\S+)* +install|npm +(?:install|i|ci))\b")
REMOTE = re.compile(r"\bhttps?://(?!localhost\b|127\.|0\.0\.0\.0|\[::1\])\w")
INSTALLERS = ("apt", "apt-get", "pip", "pip3", "npm", "gem", "cargo")
# The exit codes that say that the host was out of reach, rather than that it answered no.
UNREACHED = {"curl": {5, 6, 7, 28, 35, 60}, "wget": {4, 5}}
# For installs that no alias sees, such as `python3 -m pip` and `sudo apt-get`.
INSTALL_ERROR = re.compile(
    r"^(?:E: (?:Unable to (?:locate package|fetch some|correct)|Package .* has no installation candidate)"
    r"|ERROR: (?:No matching distribution|Could not (?:install|build wheels|open requirements))"
    r"|ERROR: Cannot install"
    r"|error: (?:externally-managed-environment|metadata-generation-failed)"
    r"|\S*python[\d.]*: No module named pip$).*",
    re.MULTILINE,
)
HANDLES_FAILURE = re.compile(r"^\s*(?:if|elif|while|until|!)\s|\|\|")
WATCHER = (
    '_tmax15k_watch() { "$@" && return; set -- "$?" "$@"; '
    f'printf "%s\\0" "$*" >>{FAILURES}; return "$1"; }}; shopt -s expand_aliases 2>/dev/null || :'
)
MAY_FETCH = re.compile(
    r"\b(?:apt|apt-get|add-apt-repository|pip[\d.]*|npm|npx|yarn|gem|bundle|cargo|rustup|mvn|gradle|conda|cpanm?"
    r"|composer|poetry|uv|go +(?:get|mod|install|build|run|test))\s|download|fetch_|pretrained|load_model"
    r"|install\.packages|git@"
)


def may_fetch(script: str) -> bool:
    return bool(MAY_FETCH.search(script) or REMOTE.search(script))


class _FirstInstallError:
    """Looks through a log as it comes, however long it is."""

    def __init__(self) -> None:
        self._error = ""
        self._line = ""

    def read(self, data: bytes) -> None:
        if not self._error:
            lines, _, rest = (self._line + data.decode(errors="replace")).rpartition("\n")
            self._error, self._line = self._first_in(lines), rest[:1000]

    @property
    def found(self) -> str:
        return self._error or self._first_in(self._line)

    @staticmethod
    def _first_in(text: str) -> str:
        return error[0][:200] if (error := INSTALL_ERROR.search(text)) else ""


async def run_script(container: BuildContainer, script: Script) -> None:
    run, variables = script.run, dict(script.variables)
    prepare = f"mkdir -p {SCRATCH} && cat >{SCRIPT} && : >{FAILURES} && chmod 666 {FAILURES}"
    if re.search(r"/\.singularity\.d|(APPTAINER|SINGULARITY)_ENVIRONMENT", run.script):
        prepare += f" && mkdir -p {HOOKS}"
        for name in ("APPTAINER_ENVIRONMENT", "SINGULARITY_ENVIRONMENT"):
            variables[name] = f"{HOOKS}/91-environment.sh"
    text = _watched(run.script) if is_plain_shell(run.shell) else run.script
    workdir = shlex.quote(run.workdir)
    call = with_variables(variables, [*run.shell, SCRIPT])
    errors = _FirstInstallError()
    status, failures = await container.run(
        f"{prepare} && mkdir -p {workdir} && cd {workdir} && {call} </dev/null >&2; "
        f"s=$?; cat {FAILURES}; exit $s",
        text.encode(),
        errors.read,
    )
    records = failures.decode(errors="replace").split("\0")[:-1]
    if reason := _passed_over(run.script, records, errors.found):
        raise BuildFailed(reason, container.log)
    if status:
        raise BuildFailed(f"the setup script ended with exit code {status}", container.log)


def _watched(script: str) -> str:
    wanted = [*(INSTALLERS if INSTALL.search(script) else ()), *(UNREACHED if REMOTE.search(script) else ())]
    # An alias would break a function of that name, and change what `command -v` says.
    aliases = [
        f"alias {name}='_tmax15k_watch {name}'"
        for name in wanted
        if not re.search(rf"(?:command -[vV]|type(?: -\w+)?|function) +{name}\b|\b{name} *\(\)", script)
    ]
    return f"{'; '.join([WATCHER, *aliases])}\n{script}" if aliases else script


def _passed_over(script: str, records: list[str], install_error: str) -> str:
    """Why the image lacks something that the script fetches, unless the script itself allows for that."""
    lines = script.replace("\\\n", " ").split("\n")
    handled = [line for line in lines if HANDLES_FAILURE.search(line)]
    for record in records:
        status, program, *arguments = record.split()
        command = " ".join([program, *arguments])
        if program in UNREACHED:
            form, matters = REMOTE, int(status) in UNREACHED[program]
        else:
            form, matters = INSTALL, True
        if matters and form.search(command) and not any(_is_call(line, form, arguments) for line in handled):
            return f"`{command[:200]}` failed with exit code {status}"
    if install_error and not any(INSTALL.search(line) for line in handled):
        return f"a package install failed: {install_error}"
    return ""


def _is_call(line: str, form: re.Pattern[str], arguments: list[str]) -> bool:
    """Whether the line may be the one that ran with these arguments, and deals with their failure."""
    call = form.search(line)
    if not call or not (HANDLES_FAILURE.match(line) or "||" in line[call.end() :]):
        return False
    return "$" in line or all(argument in line for argument in arguments)
