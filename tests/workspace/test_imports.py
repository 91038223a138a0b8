"""The direction of imports, as docs/design/architecture.md gives it. Imports inside functions count too."""

import sys

import pytest
from source_imports import imports_in, imports_of

PRODUCTS = {"tmax15k_env", "simpleaudit_inspect"}

# A part may import itself and the layers before its own.
LAYERS = [
    {"guest", "errors", "files", "shielded"},
    {"engine", "tasks"},
    {"analysis"},
    {"curation", "images"},
    {"sandbox"},
    {"episode"},
    {"validation", "index", "remote"},
    {"runtimes"},
    {"rollouts", "cluster", "exporting"},
    {"server", "inspect", "integrations", "history", "hardening"},
    {"cli"},
    {"__init__", "__main__"},
]
RANK = {part: rank for rank, layer in enumerate(LAYERS) for part in layer}


def libraries_of(package, within=""):
    found = {name[0] for path, name in imports_of(package) if path.is_relative_to(within)}
    return found - sys.stdlib_module_names - {package}


def test_every_form_of_import_is_seen():
    source = "import a.b\nfrom . import c\ndef late():\n    from ..d import e\n    from f import g"
    assert set(imports_in(source, ("top", "sub"))) == {"a.b", "top.sub.c", "top.d.e", "f.g"}


def test_gradecore_needs_only_pydantic_and_its_extra():
    assert libraries_of("gradecore") <= {"pydantic", "pydantic_core", "pyarrow"}


@pytest.mark.parametrize("product", sorted(PRODUCTS))
def test_the_products_share_only_gradecore(product):
    assert libraries_of(product) & {"gradecore", *PRODUCTS} == {"gradecore"}


def test_tmax_imports_follow_its_data():
    edges = {
        (path.parts[0].removesuffix(".py"), name[1], str(path))
        for path, name in imports_of("tmax15k_env")
        if name[0] == "tmax15k_env" and len(name) > 1
    }
    assert {part for edge in edges for part in edge[:2]} - RANK.keys() == set(), "give these a layer"
    assert [(path, used) for part, used, path in edges if used != part and RANK[used] >= RANK[part]] == []


def test_the_guest_needs_only_the_images_pytest():
    assert libraries_of("tmax15k_env", within="guest") <= {"pytest", "_pytest"}


@pytest.mark.parametrize(
    ("library", "users"),
    [
        ("ray", {"sandbox/ray/connection.py"}),
        ("inspect_ai", {"inspect", "hardening", "validation/oracle_pool.py"}),
    ],
)
def test_an_extra_is_needed_only_by_its_own_code(library, users):
    paths = {path for path, name in imports_of("tmax15k_env") if name[0] == library}
    assert paths
    assert [path for path in paths if not any(map(path.is_relative_to, users))] == []
