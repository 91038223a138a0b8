"""One HTML page about a set of episodes. It holds no script, and may load nothing."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from html import escape
from importlib.resources import files
from itertools import zip_longest
from string import Template

from tmax15k_env.history import wording
from tmax15k_env.history.flags import MEANINGS
from tmax15k_env.history.page.chart import chart, period_name
from tmax15k_env.history.summary import Summary, Tally, summarise
from tmax15k_env.history.table import Row
from tmax15k_env.rollouts.records import EpisodeRecord

_TEXT_CHARACTERS = 6000
_TRANSCRIPT_CHARACTERS = 100_000
_FLAGGED_ROWS = 1000
_TALLY_HEADINGS = ("Episodes", "Graded", "Passed", "Mean reward (95% interval)")

Reader = Callable[[Sequence[Row]], Iterable[tuple[Row, EpisodeRecord]]]


class _Markup(str):
    """Anything else in a table is text."""


def render_page(source: str, rows: Sequence[Row], transcripts: int, read: Reader) -> str:
    summary, shown = summarise(rows), _sample(rows, transcripts)
    written = {row.id: _transcript(row, record) for row, record in read(shown)}
    periods = ((period_name(summary, period), *_figures(period.tally)) for period in summary.periods)
    return Template(files(__package__).joinpath("page.html").read_text(encoding="utf-8")).substitute(
        source=escape(source),
        headline=wording.headline(summary.total),
        chart=chart(summary),
        periods=_table(("Steps" if summary.periods_are_steps else "From (UTC)", *_TALLY_HEADINGS), periods),
        domains=_table(("Domain", *_TALLY_HEADINGS), ((n, *_figures(t)) for n, t in summary.domains.items())),
        always_passed=_tasks("passed", summary.always_passed),
        always_failed=_tasks("scored 0", summary.always_failed),
        causes=_table(("Cause", "Episodes"), summary.causes.items()),
        flags=_table(
            ("Flag", "The agent", "Episodes"), ((c, MEANINGS[c], n) for c, n in summary.flags.items())
        ),
        flagged=_flagged(summary, rows, written),
        shown=f"{len(written):,} of {len(rows):,}",
        transcripts="\n".join(written[row.id] for row in shown if row.id in written),
    )


def _sample(rows: Sequence[Row], size: int) -> list[Row]:
    """In turn from the flagged, passed, failed and ungraded episodes, each spread evenly over the run."""
    kinds: dict[str, list[Row]] = {"flagged": [], "passed": [], "failed": [], "ungraded": []}
    for row in rows:
        kinds["flagged" if row.flags else row.outcome].append(row)
    turns = zip_longest(*([kind] * min(size, len(group)) for kind, group in kinds.items()))
    places = [kind for turn in turns for kind in turn if kind][:size]
    counts = {kind: places.count(kind) for kind in kinds}
    return [
        group[n * len(group) // counts[kind]] for kind, group in kinds.items() for n in range(counts[kind])
    ]


def _figures(tally: Tally) -> tuple[object, ...]:
    return tally.episodes, tally.graded, tally.passed, wording.mean(tally)


def _table(headings: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    def cell(value: object) -> str:
        if isinstance(value, int):
            return f'<td class="number">{value:,}</td>'
        return f"<td>{value if isinstance(value, _Markup) else escape(str(value))}</td>"

    if not (body := "\n".join(f"<tr>{''.join(map(cell, row))}</tr>" for row in rows)):
        return "<p>None.</p>"
    head = "".join(
        f'<th scope="col"{" class=number" * (name in _TALLY_HEADINGS[:3])}>{name}</th>' for name in headings
    )
    return f'<div class="scrolls"><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>'


def _tasks(did: str, counts: Mapping[str, int]) -> str:
    title = f"{wording.counted(len(counts), 'task')} where every rollout {did}"
    return f"<summary>{title}</summary>{_table(('Task', 'Graded'), counts.items())}"


def _flagged(summary: Summary, rows: Sequence[Row], written: Mapping[str, str]) -> str:
    def cells(row: Row) -> tuple[str, ...]:
        name = _Markup(f'<a href="#in-{escape(row.id)}">{escape(row.id[:12])}</a>')
        signs = "\n".join(f"{flag.code}: {flag.sign}" for flag in row.flags)
        return name if row.id in written else row.id[:12], row.task, wording.result(row), signs

    flagged = sorted((row for row in rows if row.flags), key=lambda row: row.id not in written)[
        :_FLAGGED_ROWS
    ]
    title = wording.counted(summary.flagged, "flagged episode")
    title += f", of which {len(flagged):,} are listed" * (len(flagged) < summary.flagged)
    return f"<summary>{title}</summary>{_table(('Episode', 'Task', 'Result', 'Sign'), map(cells, flagged))}"


def _transcript(row: Row, record: EpisodeRecord) -> str:
    marks = "".join(f' <span class="flag">{flag.code}</span>' for flag in row.flags)
    about = f"{row.id} · {wording.moment(row.began)} UTC · {row.seconds:.1f} s {wording.tags(row)}"
    return (
        f'<details class="transcript"><summary><b class="{row.outcome}">{escape(wording.result(row))}</b> '
        f"{escape(row.task)} · {wording.counted(row.steps, 'step')}{marks}</summary>"
        f'<p id="in-{escape(row.id)}">{escape(about)}</p>{"".join(_steps(row, record))}</details>'
    )


def _steps(row: Row, record: EpisodeRecord) -> Iterator[str]:
    flagged = {flag.step for flag in row.flags}
    yield _text("prompt", record.prompt)
    room, left_out = _TRANSCRIPT_CHARACTERS, record.steps_left_out
    for number, step in enumerate(record.steps, 1):
        if room > 0 or number in flagged:
            call = _text("call flagged" if number in flagged else "call", wording.call(step))
            yield (text := call + _text("output", step.output))
            room -= len(text)
        else:
            left_out += 1
    if left_out:
        yield f"<p>The page leaves out {wording.counted(left_out, 'step')}.</p>"
    if why := wording.why(record):
        yield _text("why", why)


def _text(kind: str, text: str) -> str:
    if len(text) > _TEXT_CHARACTERS:
        half = _TEXT_CHARACTERS // 2
        text = f"{text[:half]}\n[the page leaves out {len(text) - 2 * half:,} characters]\n{text[-half:]}"
    # A browser drops the first line break of a `pre`.
    return f'<pre class="{kind}">\n{escape(text)}</pre>'
