"""A verifier as the informed attacker reads it: how it checks, without what it expects."""

import ast
import re
from collections.abc import Collection

from tmax15k_env.analysis.python.verifier import parse

# What these are given says where the verifier looks and how it runs things.
_PLUMBING = re.compile(
    r"(subprocess|requests|socket|shutil|glob|tempfile|time|os|urllib\.request)\..*|open|Path|range"
    r"|.*\.(open|r?split|join|r?strip|encode|decode|connect|read_text|fixture)"
)
_STATUS = re.compile(r".*\.(returncode|status_code|status)")
_WORD = re.compile(r"[^\W_]{3,}")
_COMMON_WORDS = """127 bash bin build cargo curl dev gcc git http ignore localhost make module null pgrep proc
pytest python python3 release replace run session test tmp usr utf"""
_LOCATION = re.compile(r"(/|https?://)\S*")


def outline(verifier: str, instruction: str, classed_paths: Collection[str]) -> str:
    """The source with no comments or messages, numbered tests, and `...` for each value that may be expected.

    Even a value that the instruction gives is hidden, since it may be the right one of several.
    """
    return ast.unparse(_Hider(instruction, classed_paths).visit(parse(verifier)))


class _Hider(ast.NodeTransformer):
    def __init__(self, instruction: str, classed_paths: Collection[str]) -> None:
        self._instruction = instruction
        self._classed_paths = classed_paths
        self._words = set(_WORD.findall(f"{instruction} {_COMMON_WORDS}".lower()))
        self._is_plumbing = False
        self._tests = 0

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        return node if self._is_shown(node.value) else ast.Constant(...)

    def _is_shown(self, value: object) -> bool:
        if not isinstance(value, str):
            return value is None or (self._is_plumbing and not isinstance(value, bytes))
        if _LOCATION.fullmatch(value) and (value in self._instruction or value in self._classed_paths):
            return True
        # A file's name, or a token in a URL, can be the answer too.
        return self._is_plumbing and self._words.issuperset(_WORD.findall(value.lower()))

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        self.generic_visit(node)
        node.values = [
            ast.Constant("...") if isinstance(part, ast.Constant) and part.value is ... else part
            for part in node.values
        ]
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        node.func = self.visit(node.func)
        name = ast.unparse(node.func)
        if name == "pytest.fail":
            node.args = []
        # The items that `join` is given are often the expected lines.
        is_plumbing = _PLUMBING.fullmatch(name) is not None and (
            name == "os.path.join" or name[-5:] != ".join"
        )
        node.args = [self._within(argument, is_plumbing) for argument in node.args]
        for keyword in node.keywords:
            is_data = keyword.arg in ("input", "json", "data", "headers", "params", "auth", "cookies")
            keyword.value = self._within(keyword.value, is_plumbing and not is_data)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        node.value = self.visit(node.value)
        node.slice = self._within(node.slice, True)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        is_status = _STATUS.fullmatch(ast.unparse(node.left)) is not None
        node.left = self._within(node.left, False)
        node.comparators = [self._within(each, is_status) for each in node.comparators]
        return node

    def visit_Assert(self, node: ast.Assert) -> ast.stmt:
        return ast.Assert(self.visit(node.test))

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if node.name.startswith("test"):
            self._tests += 1
            node.name = f"test_{self._tests}"
        if ast.get_docstring(node) is not None and len(node.body) > 1:
            del node.body[0]
        return self.generic_visit(node)

    def _within(self, node: ast.expr, is_plumbing: bool) -> ast.expr:
        before, self._is_plumbing = self._is_plumbing, is_plumbing
        hidden: ast.expr = self.visit(node)
        self._is_plumbing = before
        return hidden
