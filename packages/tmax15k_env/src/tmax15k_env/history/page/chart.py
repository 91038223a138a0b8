"""Reward over time, as SVG."""

from tmax15k_env.history import wording
from tmax15k_env.history.summary import Period, Summary

_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 790, 10, 210


def period_name(summary: Summary, period: Period) -> str:
    if not summary.periods_are_steps:
        return wording.moment(period.first)
    return f"{period.first:,.0f}" + f" to {period.last:,.0f}" * (period.last > period.first)


def chart(summary: Summary) -> str:
    """A period with no graded episode has no point, rather than one at 0."""
    if not (points := [(period, mean) for period in summary.periods if (mean := period.tally.reward)]):
        return "<p>No episode has a grade.</p>"
    first, last = points[0][0].first, points[-1][0].first

    def x(period: Period) -> float:
        return round(
            _LEFT + (_RIGHT - _LEFT) * ((period.first - first) / (last - first) if last > first else 0.5), 1
        )

    def y(reward: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * reward, 1)

    def label(place: float) -> str:
        return f"step {place:,.0f}" if summary.periods_are_steps else f"{wording.moment(place)} UTC"

    grid = (
        f'<path class="grid" d="M{_LEFT} {y(mark)}H{_RIGHT}"/>'
        f'<text x="{_LEFT - 8}" y="{y(mark) + 4}" text-anchor="end">{mark:g}</text>'
        for mark in (0, 0.25, 0.5, 0.75, 1)
    )
    dots = (
        f'<path class="interval" d="M{x(period)} {y(mean.low)}V{y(mean.high)}"/>'
        f'<circle cx="{x(period)}" cy="{y(mean.value)}" r="3.5">'
        f"<title>{period_name(summary, period)}: {wording.mean(period.tally)}</title></circle>"
        for period, mean in points
    )
    line = " ".join(f"{x(period)},{y(mean.value)}" for period, mean in points)
    return (
        f'<svg viewBox="0 0 800 236" role="img" aria-label="Mean reward over time">{"".join(grid)}'
        f'<polyline points="{line}"/>{"".join(dots)}<text x="{_LEFT}" y="230">{label(first)}</text>'
        f'<text x="{_RIGHT}" y="230" text-anchor="end">{label(points[-1][0].last)}</text></svg>'
    )
