"""What the packages import, read from their source."""

import ast
import functools
from pathlib import Path

PACKAGES = Path(__file__).parents[1] / "packages"


def imports_in(source, package):
    """Full dotted names, down to the imported attribute."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            parents = package[: len(package) + 1 - node.level] if node.level else ()
            yield from (".".join(filter(None, (*parents, node.module, alias.name))) for alias in node.names)


@functools.cache
def imports_of(package):
    """Each import as the path of its file within the package, and the imported name's parts."""
    root = PACKAGES / package / "src" / package
    paths = [file.relative_to(root) for file in root.rglob("*.py")]
    assert paths
    return [
        (path, name.split("."))
        for path in paths
        if path.parts[0] != "bundled"
        for name in imports_in((root / path).read_bytes(), (package, *path.parts[:-1]))
    ]
