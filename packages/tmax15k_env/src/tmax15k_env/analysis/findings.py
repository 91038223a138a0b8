"""What analysis can find wrong with a task."""

from dataclasses import dataclass

CODES = {
    "leaks-answer": "an answer, oracle or corpus that is not handed out is readable in the image",
    "leftover-generator": "setup leaves the script that made the data, or the source of a black-box program",
    "cannot-fail": "doing nothing passes, or skips, every test",
    "no-tests": "the verifier has no tests",
    "syntax-error": "the verifier does not parse on Python 3.10",
    "missing-truth": "the verifier relies on an answer, oracle or corpus that setup never makes",
    "stages-answer": "the verifier writes its answer to a fixed path on the agent's disk",
    "editable-input": "the verifier works its answer out from a file that honest work may change",
    "needs-network": "honest work or the verifier needs the internet",
    "loads-agent-code": "the verifier imports, unpickles or evaluates what the agent wrote",
    "trusts-agent-checks": "the verifier runs a test suite or checker that the agent can edit",
    "hands-out-oracle": "the agent gets the program that it is to match",
    "hands-out-corpus": "the agent gets the corpus that it is graded on",
    "hands-out-answer": "the agent gets the file that its output is compared with",
    "unreadable": "the task is damaged or unsafe, and curate refuses it",
}


@dataclass(frozen=True)
class Finding:
    code: str
    message: str
    paths: tuple[str, ...] = ()
