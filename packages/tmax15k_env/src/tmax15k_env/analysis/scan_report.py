"""A scan as a table for the terminal, and as one self-contained HTML page."""

import base64
import hashlib
import json
from collections import Counter
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from string import Template

from tmax15k_env.analysis.findings import CODES
from tmax15k_env.analysis.scan import Scanned, counts_by_domain


def summary(results: Sequence[Scanned]) -> str:
    domains = counts_by_domain(results)
    total = domains[-1][1]
    codes = _codes(total)
    # Headings break at their hyphens, so that every code fits across a terminal.
    headings = [["domain"], ["tasks"], ["sealed"], *(code.replace("-", "- ").split() for code in codes)]
    height = max(map(len, headings))
    columns = [[""] * (height - len(heading)) + heading for heading in headings]
    for domain, counts in domains:
        cells = [printable(domain[:40]), *(f"{counts[key]:,}" for key in ("tasks", "sealed", *codes))]
        for column, cell in zip(columns, cells, strict=True):
            column.append(cell)
    first, *others = columns
    padded = [[cell.ljust(max(map(len, first))) for cell in first]]
    padded += [[cell.rjust(max(map(len, column))) for cell in column] for column in others]
    lines = [" ".join(row).rstrip() for row in zip(*padded, strict=True)]
    legend = [f"{code}: {CODES[code]}" for code in codes] or ["No findings."]
    sealed = (
        "sealed: reading shows no exposure. That is no proof: only `tmax15k validate` admits a task to train"
    )
    return "\n".join([*lines, "", sealed, *legend])


def html_report(source: str, results: Sequence[Scanned]) -> str:
    domains = counts_by_domain(results)
    total = domains[-1][1]
    codes = _codes(total)
    assets = files(__package__) / "page"
    script = (assets / "scan.js").read_text(encoding="utf-8")
    findings = [[r.task, r.domain, f.code, f.message] for r in results for f in r.findings]
    rows = (
        _row(domain, counts, codes, choice="" if counts is total else domain) for domain, counts in domains
    )
    return Template((assets / "scan.html").read_text(encoding="utf-8")).substitute(
        source=escape(source),
        tasks=f"{total['tasks']:,}",
        flagged=f"{sum(bool(result.findings) for result in results):,}",
        headings="".join(f'<th scope="col" title="{escape(CODES[code])}">{code}</th>' for code in codes),
        rows="\n".join(rows),
        legend="\n".join(f"<dt>{code}</dt><dd>{escape(CODES[code])}</dd>" for code in codes),
        codes="".join(f"<option>{code}</option>" for code in codes),
        domains="".join(f"<option>{escape(domain)}</option>" for domain, _ in domains[:-1]),
        findings=json.dumps(findings).replace("<", "\\u003c"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _row(domain: str, counts: Counter[str], codes: list[str], choice: str) -> str:
    cells = [f"<td>{counts['tasks']:,}</td>", f"<td>{counts['sealed'] / counts['tasks']:.0%}</td>"]
    for code in codes:
        button = f'<button data-domain="{escape(choice)}" data-code="{code}">{counts[code]:,}</button>'
        cells.append(f"<td>{button if counts[code] else 0}</td>")
    return f'<tr><th scope="row">{escape(domain)}</th>{"".join(cells)}</tr>'


def _codes(total: Counter[str]) -> list[str]:
    return [code for code in CODES if total[code]]


def printable(text: str) -> str:
    """Keeps a task's control characters from the terminal."""
    return text if text.isprintable() else ascii(text)
