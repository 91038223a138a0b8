"""The pages agree with the product: their links lead somewhere, their commands parse, and the site builds."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from tmax15k_env.cli import COMMANDS, main, module_of

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("packages/*/README.md")])
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        assert not anchor or anchor in anchors(linked), f"{target}#{anchor}"


def test_the_commands_on_the_pages_parse(monkeypatch):
    for name in COMMANDS:
        monkeypatch.setattr(module_of(name), "execute", lambda _: 42)
    text = "\n".join(page.read_text() for page in PAGES).replace("\\\n", " ")
    commands = re.findall(r"^ *tmax15k ([^|>&\n]*)", text, re.MULTILINE)
    assert len(commands) > 10
    assert {main(shlex.split(command, comments=True)) for command in commands} == {42}


def test_every_command_is_in_the_reference():
    reference = (ROOT / "docs/reference/commands.md").read_text()
    assert [name for name in COMMANDS if f"`{name}" not in reference] == []


@pytest.mark.slow
def test_the_site_builds_with_no_broken_link_and_can_be_searched(tmp_path):
    shutil.copytree(ROOT / "docs", tmp_path / "docs")
    shutil.copy(ROOT / "mkdocs.yml", tmp_path)
    (tmp_path / "packages").symlink_to(ROOT / "packages")
    command = [sys.executable, "-m", "zensical", "build", "--strict"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    found = {each["location"] for each in json.loads((tmp_path / "site/search.json").read_text())["items"]}
    for package in ("gradecore", "simpleaudit_inspect", "tmax15k_env"):
        wanted = {f"api/{package}.html#{package}.{name}" for name in import_module(package).__all__}
        assert wanted - found == set()
