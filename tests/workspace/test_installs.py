"""Each product, installed alone outside the checkout, does its main job.

The commands are the manual's. One a product is tried by default. With TEST_EVERY_INSTALL=1, each is, with pip
and with uv.
"""

import email
import itertools
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
DISTRIBUTIONS = {
    "gradecore": "gradecore-verdicts",
    "tmax15k_env": "tmax15k-env",
    "simpleaudit_inspect": "simpleaudit-inspect",
}
SOURCES = {"folders": " ./packages/", "wheels": " dist/", "git": "git+"}
EVERY_WAY = list(itertools.product(["uv", "pip"], SOURCES))

BASE = """
import asyncio
from tmax15k_env.engine import connect
from tmax15k_env.images.base import demo_base

async def main():
    async with await connect() as docker:
        print(await demo_base(docker))

asyncio.run(main())
"""
CLIENT = """
import asyncio, sys
from tmax15k_env.server import client

async def main(url, task_id, solution):
    async with client.connected(url) as environment:
        print([(await client.play(environment, task_id, run)).reward for run in ([], [solution])])

asyncio.run(main(*sys.argv[1:]))
"""
LOADER = """
import glob
from simpleaudit.integrations.inspect import load_inspect_log
print(len(load_inspect_log(glob.glob("logs/*.eval")[0]).runs("mockllm/model")))
"""
ORIGINS = """
import importlib.metadata as metadata, json
print(json.dumps({each.name.lower(): each.read_text("direct_url.json") for each in metadata.distributions()}))
"""


def ways(default):
    return pytest.mark.parametrize(
        ("installer", "source"), EVERY_WAY if os.environ.get("TEST_EVERY_INSTALL") else [default]
    )


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, committed to a repository of its own."""
    folder = tmp_path_factory.mktemp("repository")
    shutil.copytree(ROOT / "packages", folder / "packages", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message=test"]):
        run(*git, *step)
    return folder


@pytest.fixture(scope="module")
def dist(repository):
    """uv builds each wheel from its sdist."""
    run("uv", "build", "--all-packages", "--python", sys.executable, cwd=repository)
    return repository / "dist"


def built(dist, package, ending):
    (file,) = dist.glob(f"{DISTRIBUTIONS[package].replace('-', '_')}-*{ending}")
    return file


@pytest.fixture
def install(installer, source, repository, dist, tmp_path, monkeypatch):
    """Installs a product into a new environment, and gives that environment's folder of programs."""
    programs = tmp_path / "venv/bin"
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    # Only what is imported gets compiled, and once.
    monkeypatch.setenv("UV_COMPILE_BYTECODE", "0")
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.setenv("VIRTUAL_ENV", str(programs.parent))
    monkeypatch.setenv("URL", repository.as_uri())
    offered = re.findall(r"^pip( install .*)", (ROOT / "docs/guides/installing.md").read_text(), re.MULTILINE)

    def install_product(product):
        run(sys.executable, "-m", "venv", programs.parent, *["--without-pip"] * (installer == "uv"))
        pip = ["uv", "pip"] if installer == "uv" else [programs / "pip"]
        (arguments,) = (line for line in offered if product in line and SOURCES[source] in line)
        run("bash", "-c", f'"$@" {arguments}', "bash", *pip, cwd=repository)
        run(*pip, "check")
        origins = json.loads(run(programs / "python", "-c", ORIGINS))
        ours = {name for name in origins if name in {"gradecore", *DISTRIBUTIONS.values()}}
        assert ours == {"gradecore-verdicts", DISTRIBUTIONS[product]}
        assert all(origins[name] for name in ours), "one came from an index"
        return programs

    yield install_product
    shutil.rmtree(programs.parent, ignore_errors=True)


@pytest.mark.parametrize("package", DISTRIBUTIONS)
def test_a_package_builds_a_whole_wheel_and_sdist(package, repository, dist):
    with tarfile.open(built(dist, package, ".tar.gz")) as sdist:
        names = {name.partition("/")[2] for name in sdist.getnames()}
    assert {"README.md", "LICENSE", "CHANGELOG.md", "pyproject.toml"} <= names

    source = repository / "packages" / package / "src"
    files = {str(file.relative_to(source)) for file in source.rglob("*") if file.is_file()}
    with zipfile.ZipFile(built(dist, package, ".whl")) as wheel:
        assert (files | {f"{package}/py.typed"}) - set(wheel.namelist()) == set()
        (name,) = (name for name in wheel.namelist() if name.endswith(".dist-info/METADATA"))
        assert name.replace("METADATA", "licenses/LICENSE") in wheel.namelist()
        metadata = email.message_from_bytes(wheel.read(name))
    assert metadata["Summary"]
    assert len(metadata.get_payload()) > 300, "the README is the package's description"
    assert "gradecore" not in [re.match(r"[\w-]+", line)[0] for line in metadata.get_all("Requires-Dist")]


def test_no_page_tells_anyone_to_install_the_unrelated_gradecore():
    by_name = re.compile(r"""\b(pipx? install|uv add|tool install)\b[^\n`#]*?[\s'"]gradecore(?![\w/-])""")
    assert by_name.search("uv pip install -U 'gradecore[arrow]'")
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("packages/*/*.md")]
    assert [page for page in pages if by_name.search(page.read_text(encoding="utf-8"))] == []


@ways(default=("uv", "wheels"))
def test_tmax15k_serves_a_task(install, tmp_path):
    programs = install("tmax15k_env")
    python, tmax15k = programs / "python", programs / "tmax15k"
    (bundled,) = programs.parent.glob("lib/*/site-packages/tmax15k_env/bundled")
    Path("ids.txt").write_text("sales-totals")
    run(tmax15k, "curate", bundled, "--ids", "ids.txt", "--out", "tasks")
    run(tmax15k, "build", "--base", f"ubuntu:22.04={run(python, '-c', BASE).strip()}")
    assert json.loads(run(tmax15k, "validate", "--json"))["proof"] == "proven"
    run(tmax15k, "index")
    with subprocess.Popen([tmax15k, "serve", "--port=0", "--warm=0"], stdout=subprocess.PIPE) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline().decode())[0]
            solution = (bundled / "sales-totals/solution/solve.sh").read_text()
            assert json.loads(run(python, "-c", CLIENT, url, "sales-totals", solution)) == [0, 1]
        finally:
            server.terminate()

    for extra, arguments in {
        "ray": ["serve", "--ray=auto"],
        "inspect": ["validate", "--oraclepool=a.eval"],
    }.items():
        refused = subprocess.run([tmax15k, *arguments], capture_output=True, text=True)
        assert (refused.returncode, f"extra `{extra}`" in refused.stderr) == (2, True), refused.stderr


@ways(default=("uv", "git"))
def test_simpleaudit_inspect_runs_an_audit(install):
    programs = install("simpleaudit_inspect")
    audit = ["simpleaudit/audit", "-T", "pack=nav_aap", "-T", "max_turns=1", "--limit=1", "--epochs=2"]
    run(programs / "inspect", "eval", *audit, "--model=mockllm/model", "--model-role=grader=mockllm/grader")
    assert run(programs / "python", "-c", LOADER) == "2\n"
    assert "mockllm/model" in run(programs / "simpleaudit-inspect", "report", "logs")
