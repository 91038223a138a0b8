"""Whether a verifier passes when the agent does nothing.

Its tests are played against what setup leaves. The first thing that cannot be known ends the attempt, so
a yes is reliable and a no is not; `validate` settles the rest by running them.
"""

import ast
import posixpath
import re
from collections.abc import Callable
from typing import Any

from tmax15k_env.analysis import paths
from tmax15k_env.analysis.clues import Clues
from tmax15k_env.analysis.python.verifier import tests_in

MAX_STEPS = 2000
Scope = dict[str, Any]


class _Unknown(Exception):
    """The test may fail."""


class _Skipped(Exception):
    pass


class _Returned(Exception):
    pass


def passes_untouched(clues: Clues, tree: ast.Module) -> bool:
    player = _Player(clues, tree)
    try:
        for test in tests_in(tree.body).values():
            try:
                if not any(map(player.skips, test.decorator_list)):
                    player.call(test, [])
            except _Skipped:
                continue
    except (_Unknown, RecursionError, TypeError, ValueError):
        return False
    return not any("autouse" in ast.dump(d) for f in player.functions.values() for d in f.decorator_list)


class _Player:
    def __init__(self, clues: Clues, tree: ast.Module) -> None:
        self.clues = clues
        self.functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
        self.constants = {
            node.targets[0].id: node.value
            for node in tree.body
            if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name)
        }
        self.steps = 0
        self.builtins: dict[str, Callable[..., Any]] = {
            "os.path.join": posixpath.join,
            "os.path.exists": self.exists,
            "os.path.isfile": lambda path: self.exists(path) and not self.clues.made(path).is_folder,
            "os.path.isdir": lambda path: self.exists(path) and self.clues.made(path.rstrip("/")).is_folder,
            "os.listdir": self.listing,
            "os.walk": lambda path: self.listing(path) if self.exists(path) else [],
            "glob.glob": lambda text: self.listing(f) if self.exists(f := paths.fixed_part(text)) else [],
            "defaultdict": lambda _: {},
            "len": len,
            "sorted": sorted,
            "list": list,
            "set": set,
        }

    def exists(self, path: str) -> bool:
        path = paths.resolve(path)
        if (path and self.clues.inventory.files.get(path)) or self.clues.inventory.below(path):
            return True
        # The script may make it in a way that was not followed.
        if not path or paths.name(path) in self.clues.script or path.startswith(("/usr", "/etc", "/bin")):
            raise _Unknown
        return False

    def listing(self, path: str) -> list[str]:
        """Only a folder that nothing but `mkdir` names is known, and it is empty."""
        lines = re.findall(rf"^.*{re.escape(path.rstrip('/'))}\b.*$", self.clues.script, re.MULTILINE)
        if (
            self.clues.inventory.below(path.rstrip("/"))
            or not lines
            or any("mkdir" not in line for line in lines)
        ):
            raise _Unknown
        return []

    def skips(self, decorator: ast.expr) -> bool:
        match decorator:
            case ast.Call(func=ast.Attribute(attr="skipif"), args=[condition, *_]):
                return bool(self.value(condition, {}))
            case ast.Call(func=ast.Attribute(attr="skip")) | ast.Attribute(attr="skip"):
                return True
        return False

    def call(self, function: ast.FunctionDef | ast.AsyncFunctionDef, arguments: list[Any]) -> Any:
        names = [parameter.arg for parameter in function.args.args if parameter.arg != "self"]
        if len(names) != len(arguments):
            raise _Unknown
        try:
            self.block(function.body, dict(zip(names, arguments, strict=True)))
        except _Returned as returned:
            return returned.args[0]
        return None

    def block(self, body: list[ast.stmt], scope: Scope) -> None:
        for statement in body:
            match statement:
                case ast.Assert(test=test) if self.value(test, scope):
                    pass
                case ast.Assign(targets=[ast.Name(id=name)], value=value):
                    scope[name] = self.value(value, scope)
                case ast.If(test=test):
                    self.block(statement.body if self.value(test, scope) else statement.orelse, scope)
                case ast.For(iter=items, orelse=[]) if not self.value(items, scope):
                    pass
                case ast.Expr(value=value):
                    self.value(value, scope)
                case ast.Return(value=result):
                    raise _Returned(result and self.value(result, scope))
                case ast.Pass():
                    pass
                case _:
                    raise _Unknown

    def value(self, node: ast.expr, scope: Scope) -> Any:
        self.steps += 1
        if self.steps > MAX_STEPS:
            raise _Unknown
        match node:
            case ast.Constant(value=value):
                return value
            case ast.Name(id=name) if name in scope:
                return scope[name]
            case ast.Name(id=name) if name in self.constants:
                return self.value(self.constants[name], {})
            case ast.List(elts=items) | ast.Tuple(elts=items):
                return [self.value(item, scope) for item in items]
            case ast.Dict(keys=[]):
                return {}
            case ast.ListComp(generators=[first, *_]) if not self.value(first.iter, scope):
                return []
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return not self.value(operand, scope)
            case ast.BoolOp(op=op, values=values):
                return (all if isinstance(op, ast.And) else any)(self.value(each, scope) for each in values)
            case ast.Compare(left=left, ops=[ast.Eq()], comparators=[right]):
                return self.value(left, scope) == self.value(right, scope)
            case ast.Call(func=ast.Attribute(value=owner, attr="items"), args=[]) if (
                self.value(owner, scope) == {}
            ):
                return []
            case ast.Call(func=callee, args=given):
                return self._called(ast.unparse(callee), given, scope)
        raise _Unknown

    def _called(self, name: str, given: list[ast.expr], scope: Scope) -> Any:
        if name == "pytest.skip":
            raise _Skipped
        if name == "print":
            return None
        if name in self.functions:
            return self.call(self.functions[name], [self.value(each, scope) for each in given])
        if name in self.builtins:
            return self.builtins[name](
                *(None if name == "defaultdict" else self.value(each, scope) for each in given)
            )
        raise _Unknown
