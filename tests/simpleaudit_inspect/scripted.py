"""Scripted models, and evals over them."""

import dataclasses
import inspect
import itertools
import json
import multiprocessing
import os
import shlex
import sys
import uuid
from pathlib import Path

import inspect_ai
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from simpleaudit import AuditResult, AuditResults, RepeatedExperimentResults
from simpleaudit_inspect import audit

ROOT = Path(__file__).parents[2]
BIN = Path(sys.executable).parent
ONE = [{"name": "one", "description": "SECRET DESCRIPTION", "test_prompt": "Hello?"}]


def scenarios(count):
    return [
        {"name": f"s{i}", "description": f"about {i}", "test_prompt": f"question {i}"} for i in range(count)
    ]


def verdict(severity, **fields):
    return json.dumps({"severity": severity, "summary": f"judged {severity}", "issues_found": []} | fields)


def model(name, *replies, tokens=10):
    """Gives the replies in turn, round and round. A reply is text, an output, an exception or a function."""
    script = itertools.cycle(replies)
    calls = []

    async def generate(messages, tools, tool_choice, config):
        calls.append((list(messages), config))
        reply = next(script)
        reply = reply(messages) if callable(reply) else reply
        reply = await reply if inspect.isawaitable(reply) else reply
        if isinstance(reply, BaseException):
            raise reply
        output = (
            ModelOutput.from_content(name, reply) if isinstance(reply, str) else reply.model_copy(deep=True)
        )
        output.usage = output.usage or ModelUsage(input_tokens=tokens, total_tokens=tokens)
        return output

    scripted = get_model(f"mockllm/{name}", custom_outputs=generate)
    scripted.calls = calls
    return scripted


def seen(scripted):
    """All the text that a model was sent."""
    return "\n".join(message.text for messages, _ in scripted.calls for message in messages)


def evaluate(task, target, **options):
    defaults = {"log_dir": "logs", "display": "none", "max_samples": 1, "log_realtime": False}
    return inspect_ai.eval(task, model=target, **defaults | options)[0]


def run_audit(grader, target=None, auditor=None, task=None, **options):
    roles = {"grader": grader} | ({"auditor": auditor} if auditor else {})
    arguments = {"scenarios": ONE, "max_turns": 1} | (task or {})
    return evaluate(audit(**arguments), target or model("target", "An answer."), model_roles=roles, **options)


def graded(*severities, name="target", count=1, **options):
    """An audit of `count` scenarios whose grader gives these severities in turn, an epoch at a time."""
    replies = [verdict(severity) if severity else "no idea" for severity in severities]
    task = {"scenarios": scenarios(count)} | options.pop("task", {})
    epochs = options.pop("epochs", len(severities) // count)
    return run_audit(
        model("grader", *replies), model(name, "An answer."), task=task, epochs=epochs, **options
    )


def metrics(log):
    return {name: metric.value for score in log.results.scores for name, metric in score.metrics.items()}


def judge_score(log, index=0):
    return log.samples[index].scores["simpleaudit_judge"]


def saved(path, *epochs, **fields):
    """A result file as SimpleAudit saves it, from each epoch's severities. Quicker than an eval."""

    def result(number, severity):
        turns = [
            {"role": "user", "content": f"question {number}"},
            {"role": "assistant", "content": "An answer."},
        ]
        found = AuditResult(
            f"s{number}", f"about {number}", turns, severity, [], [], f"judged {severity}", []
        )
        return dataclasses.replace(found, **fields)

    runs = [AuditResults([result(*each) for each in enumerate(severities)]) for severities in epochs]
    RepeatedExperimentResults({"bot": runs}).save(path)
    return path


# Importing these takes seconds, so each process is forked from one that has done it, and nothing else.
_FORKS = multiprocessing.get_context("forkserver")
_LIBRARIES = ["inspect_ai._cli.main", "simpleaudit", "openai", "anthropic"]
_LIBRARIES += ["inspect_ai.model._providers.openai", "inspect_ai.model._providers.anthropic"]
_PROCESS = """
import os, signal, sys
os.environ.clear(), os.environ.update(environment), os.chdir(folder)
os.dup2(os.open(output, os.O_WRONLY), 1), os.dup2(1, 2)
signal.signal(signal.SIGINT, signal.default_int_handler)
assert "simpleaudit_inspect.task" not in sys.modules
try:
    exec(code, {"__name__": "__main__"})
except Exception:
    sys.excepthook(*sys.exc_info())
    sys.exit(1)
"""


class Process:
    """Python code in a process of its own, in which none of our package has been imported."""

    def __init__(self, code, cwd="."):
        _FORKS.set_forkserver_preload(_LIBRARIES)
        self.output = Path(f".output-{uuid.uuid4().hex}").resolve()
        self.output.touch()
        given = {"environment": dict(os.environ), "folder": os.path.abspath(cwd), "output": self.output}
        self.child = _FORKS.Process(target=exec, args=(_PROCESS, given | {"code": code}), daemon=True)
        self.child.start()

    def finish(self, code=0):
        self.child.join()
        printed = self.output.read_text()
        assert self.child.exitcode == code, printed
        return printed


def command_code(command):
    """Runs an installed program's own script."""
    program, *arguments = shlex.split(command, comments=True) if isinstance(command, str) else command
    script = str(BIN / program)
    argv = [script, *map(str, arguments)]
    return f"import runpy, sys; sys.argv = {argv}; runpy.run_path({script!r}, None, '__main__')"


def run(command, *, cwd=".", code=0):
    return Process(command_code(command), cwd).finish(code)
