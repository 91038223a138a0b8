"""Limits that keep the source easy to find one's way in."""

import graphlib
import re
import tomllib
from collections import Counter

import pytest
from source_imports import PACKAGES, imports_of

MOST_MODULES = 16
NAMES = sorted(path.name for path in PACKAGES.iterdir() if (path / "src").is_dir())
# Of tmax15k-env. `simpleaudit_inspect/test_upstream.py` does the same for the other product.
PRIVATE_NAMES = {
    "aiodocker": (r"\b_?docker\.(connector\.)?_[a-z]", "engine.py"),
    "inspect-ai": (r"\binspect_ai[\w.]*\._[a-z]", "inspect/task.py"),
    "openreward": (r"\bopenreward[\w.]*\._[a-z]", "server/deliveries.py"),
}


def modules_in(folder):
    return [path for path in folder.rglob("*.py") if "bundled" not in path.parts]


def module_at(path):
    return tuple(part for part in path.with_suffix("").parts if part != "__init__")


def test_no_folder_of_source_holds_too_many_modules():
    counts = Counter(path.parent for name in NAMES for path in modules_in(PACKAGES / name / "src"))
    assert len(counts) > 20
    assert {str(folder): count for folder, count in counts.items() if count > MOST_MODULES} == {}


@pytest.mark.parametrize("package", NAMES)
def test_no_imports_form_a_cycle(package):
    """Those inside functions and for type checking count too."""
    source = PACKAGES / package / "src"
    modules = {module_at(path.relative_to(source)) for path in modules_in(source)}
    graph = {}
    for path, name in imports_of(package):
        if name[0] == package:
            used = tuple(name) if tuple(name) in modules else tuple(name[:-1])
            graph.setdefault(module_at(package / path), set()).add(used)
    assert len(graph) > 3
    graphlib.TopologicalSorter(graph).prepare()


@pytest.mark.parametrize("library", PRIVATE_NAMES)
def test_a_librarys_private_names_stay_in_one_module_under_a_version_bound(library):
    pattern, module = PRIVATE_NAMES[library]
    source = PACKAGES / "tmax15k_env/src/tmax15k_env"
    assert [path for path in modules_in(source) if re.search(pattern, path.read_text())] == [source / module]
    project = tomllib.loads((PACKAGES / "tmax15k_env/pyproject.toml").read_text())["project"]
    needs = [*project["dependencies"], *project["optional-dependencies"]["inspect"]]
    assert ["<" in each for each in needs if each.startswith(f"{library}>")] == [True]
