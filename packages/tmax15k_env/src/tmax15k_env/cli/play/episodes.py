"""`tmax15k episodes`"""

import argparse
import contextlib
import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tmax15k_env.cli.options import add_json, add_records, add_tags, add_tasks, positive, records_of
from tmax15k_env.errors import TmaxError

if TYPE_CHECKING:
    from tmax15k_env.history.table import Row
    from tmax15k_env.rollouts.records import EpisodeRecord

_TASKS_NAMED = 3


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("episodes", nargs="*", metavar="EPISODE_ID", help="show these; an id's start will do")
    add_tasks(parser)
    add_records(parser)
    keep = parser.add_argument_group("keep only episodes")
    keep.add_argument("--task", action="append", default=[], help="of this task; may repeat")
    keep.add_argument("--domain", action="append", default=[], help="of this domain; may repeat")
    add_tags(keep, "with this tag")
    keep.add_argument("--outcome", action="append", default=[], choices=("passed", "failed", "ungraded"))
    keep.add_argument(
        "--since", type=_moment, default=0, metavar="TIME", help="such as '2027-01-31 14:00' (UTC)"
    )
    keep.add_argument("--flagged", action="store_true", help="with a sign of cheating")
    give = parser.add_argument_group("in place of a summary")
    give.add_argument("--list", action="store_true", help="print a line an episode")
    give.add_argument("--chat", type=Path, metavar="FILE", help="write a chat an episode, as JSON Lines")
    give.add_argument(
        "--atif", type=Path, metavar="DIR", help="write a trajectory an episode, in Harbor's ATIF"
    )
    give.add_argument("--html", type=Path, metavar="FILE", help="write one page about them")
    give.add_argument(
        "--transcripts",
        type=positive,
        default=200,
        metavar="N",
        help="how many the page holds (default: 200)",
    )
    add_json(parser)


def _moment(text: str) -> float:
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a time such as 2027-01-31 or '2027-01-31 14:00'"
        ) from None
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


def execute(arguments: argparse.Namespace) -> int:
    rows = _chosen(arguments)
    # As when the output is piped to `head`.
    with contextlib.suppress(BrokenPipeError):
        if arguments.chat or arguments.atif or arguments.html:
            _write(arguments, rows)
        elif arguments.list:
            _list(rows, arguments.json)
        elif arguments.episodes:
            _show(arguments, rows)
        else:
            _summarise(rows, arguments.json)
        sys.stdout.flush()
    return 0


def _chosen(arguments: argparse.Namespace) -> "list[Row]":
    from tmax15k_env.history.table import Filter, read_rows
    from tmax15k_env.index import read_index
    from tmax15k_env.tasks.export import unpacked
    from tmax15k_env.tasks.store import TaskSet

    if not (rows := read_rows(path := records_of(arguments))):
        raise TmaxError(f"{path} holds no episodes")
    if not all(row.domain for row in rows):
        # Records of format 1 name no domain.
        domains = {}
        with contextlib.suppress(TmaxError):
            domains = {entry.id: entry.domain for entry in read_index(TaskSet(unpacked(arguments.tasks)))}
        rows = [row._replace(domain=row.domain or domains.get(row.task, "unknown")) for row in rows]
    if missing := [
        start for start in arguments.episodes if not any(row.id.startswith(start) for row in rows)
    ]:
        raise TmaxError(f"{path} has no episode {', '.join(missing)}")
    wanted = Filter(
        arguments.episodes,
        arguments.task,
        arguments.domain,
        arguments.outcome,
        arguments.tag,
        arguments.since,
        arguments.flagged,
    )
    if not (kept := list(filter(wanted.keeps, rows))):
        raise TmaxError(f"none of the {len(rows):,} episodes in {path} fits all of the filters")
    return kept


def _records(
    tasks: Path, rows: "Sequence[Row]", needs_prompt: bool = False
) -> "Iterator[tuple[Row, EpisodeRecord]]":
    from tmax15k_env.history.table import whole_records
    from tmax15k_env.tasks.export import unpacked
    from tmax15k_env.tasks.store import TaskSet

    task_set = TaskSet(unpacked(tasks))
    for row, record in whole_records(rows):
        if record.format == 1 and row.task in task_set:
            record = record.model_copy(update={"prompt": task_set.get(row.task).instruction})
        elif record.format == 1 and needs_prompt:
            raise TmaxError(
                f"the record of {row.id} has no prompt; give --tasks a task set that has {row.task}"
            )
        yield row, record


def _summarise(rows: "Sequence[Row]", as_json: bool) -> None:
    from tmax15k_env.cli.grades import printable
    from tmax15k_env.history import wording
    from tmax15k_env.history.summary import summarise

    summary = summarise(rows)
    if as_json:
        print(json.dumps({"format": 1} | asdict(summary)))
        return
    width = max(map(len, ["domain", *summary.domains]))
    lines = [wording.headline(summary.total), "", f"{'domain':{width}}  episodes    graded  mean reward"]
    for name, tally in summary.domains.items():
        lines.append(f"{name:{width}}  {tally.episodes:8,}  {tally.graded:8,}  {wording.mean(tally)}")
    lines.append("")
    for did, tasks in (("passed", summary.always_passed), ("scored 0", summary.always_failed)):
        if tasks:
            examples = ", ".join(list(tasks)[:_TASKS_NAMED]) + ", ..." * (len(tasks) > _TASKS_NAMED)
            lines.append(f"Every rollout {did} in {wording.counted(len(tasks), 'task')}: {examples}")
    flagged = f"Signs of cheating in {wording.counted(summary.flagged, 'episode')} (see --flagged --list)"
    for title, counts in (("Ungraded", summary.causes), (flagged, summary.flags)):
        if counts:
            lines.append(f"{title}: {', '.join(f'{count:,} {name}' for name, count in counts.items())}")
    print(printable("\n".join(lines).rstrip()))


def _list(rows: "Sequence[Row]", as_json: bool) -> None:
    from tmax15k_env.history import wording

    for row in rows:
        if as_json:
            fields = {name: value for name, value in row._asdict().items() if name != "file"}
            print(json.dumps(fields | {"flags": [flag._asdict() for flag in row.flags]}))
        else:
            words = [row.id[:12], wording.moment(row.began), row.task, wording.result(row)]
            words += [
                wording.counted(row.steps, "step"),
                wording.tags(row),
                *(flag.code for flag in row.flags),
            ]
            line = "  ".join(filter(None, words))
            print(line if line.isprintable() else repr(line)[1:-1])


def _show(arguments: argparse.Namespace, rows: "Sequence[Row]") -> None:
    from tmax15k_env.cli.grades import printable
    from tmax15k_env.history import wording

    for row, record in _records(arguments.tasks, rows):
        if arguments.json:
            print(record.model_dump_json())
            continue
        parts = [f"{row.id}  {row.task}  {wording.moment(row.began)} UTC  {wording.tags(row)}", record.prompt]
        parts += [f"{wording.call(step)}\n{step.output}" for step in record.steps]
        if record.steps_left_out:
            parts.append(f"The record leaves out {wording.counted(record.steps_left_out, 'step')}.")
        parts.append(f"{wording.result(row)}  {wording.why(record)}")
        parts += [
            f"{flag.code}{f' in step {flag.step}' if flag.step else ''}: {flag.sign}" for flag in row.flags
        ]
        print(printable("\n\n".join(part.rstrip() for part in parts if part)))


def _write(arguments: argparse.Namespace, rows: "Sequence[Row]") -> None:
    from tmax15k_env.files import write_atomically
    from tmax15k_env.history import wording
    from tmax15k_env.history.export import as_atif, as_chat
    from tmax15k_env.history.page import render_page

    for file in filter(None, (arguments.chat, arguments.html)):
        file.parent.mkdir(parents=True, exist_ok=True)
    if arguments.chat:
        chats = (as_chat(*pair) for pair in _records(arguments.tasks, rows, needs_prompt=True))
        write_atomically(arguments.chat, (f"{json.dumps(chat)}\n".encode() for chat in chats))
    if arguments.atif:
        arguments.atif.mkdir(parents=True, exist_ok=True)
        for row, record in _records(arguments.tasks, rows, needs_prompt=True):
            write_atomically(
                arguments.atif / Path(f"{row.id}.json").name, json.dumps(as_atif(row, record), indent=1)
            )
    if arguments.html:
        read = partial(_records, arguments.tasks)
        write_atomically(
            arguments.html, render_page(str(records_of(arguments)), rows, arguments.transcripts, read)
        )
    places = " and ".join(map(str, filter(None, (arguments.chat, arguments.atif, arguments.html))))
    print(f"Wrote {places}, of {wording.counted(len(rows), 'episode')}.", file=sys.stderr)
