"""A grade, shown to a person."""

from gradecore import Reward, Ungraded


def show(grade: Reward | Ungraded, as_json: bool = False) -> int:
    """Returns the exit code: 0 for a reward of 1, 1 for a reward of 0, 2 for no grade."""
    if as_json:
        print(grade.model_dump_json())
    elif isinstance(grade, Ungraded):
        print(f"ungraded ({grade.cause}): {grade.message}")
    else:
        for test in grade.tests:
            message = test.message.partition("\n")[0]
            print(f"{test.outcome:8}{test.name}" + (f": {printable(message)}" if message else ""))
        print(f"reward {grade.value:g}" + (f" ({printable(grade.reason)})" if grade.reason else ""))
        print(f"the task is {' and '.join(dict.fromkeys(str(grade.details[k]) for k in ('trust', 'proof')))}")
    return 2 if isinstance(grade, Ungraded) else int(grade.value < 1)


def printable(text: str) -> str:
    """Text from a container cannot steer the terminal."""
    return "".join(c if c.isprintable() or c in "\n\t" else repr(c)[1:-1] for c in text)
