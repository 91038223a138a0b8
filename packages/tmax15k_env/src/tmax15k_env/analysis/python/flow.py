"""Reads a Python program without running it, following constants through variables, lists and calls.

Every branch is taken and every loop runs once, so a variable holds all that it might.
"""

import ast
import re
from collections.abc import Callable, Sequence
from typing import Any

from tmax15k_env.analysis.paths import ANY, name, parent
from tmax15k_env.analysis.python import known_calls
from tmax15k_env.analysis.python.effects import Effects, Use
from tmax15k_env.analysis.python.values import (
    UNKNOWN,
    Content,
    Items,
    Value,
    concatenated,
    contents,
    elements,
    joined,
    origins,
    texts,
    union,
)
from tmax15k_env.analysis.shell.calls import INTERPRETER

Function = ast.FunctionDef | ast.AsyncFunctionDef
Scope = dict[str, Value]

MAX_CALLS = 400
# Their arguments are messages, and naming a path in one is no use of it.
MESSAGES = frozenset({"print", "pytest.fail", "pytest.skip", "pytest.xfail"})
MATCHING = (ast.Eq, ast.NotEq, ast.In, ast.NotIn)
PLACEHOLDER = re.compile(r"%[-\d.]*[sdfrx]")


def read_program(tree: ast.Module, *, cwd: str = "", arguments: Sequence[str] = ()) -> Effects:
    reader = _Reader(Effects(cwd=cwd), arguments)
    try:
        reader.block(tree.body, reader.globals)
        reader.effects.consulted |= reader.effects.touched
        for function in list(reader.functions):
            if function.name.startswith("test"):
                reader.test(function)
        for function in list(reader.functions):
            if function not in reader.entered:
                reader.enter(function, [], {})
    except RecursionError:
        pass  # Nested beyond reason; what was seen so far stands.
    return reader.effects


class _Reader:
    def __init__(self, effects: Effects, arguments: Sequence[str]) -> None:
        self.effects = effects
        self.arguments: Value = (Items((word,) for word in arguments),)
        self.globals: Scope = {}
        self.modules: dict[str, str] = {}
        self.functions: dict[Function, None] = {}
        self.named: dict[str, Function] = {}
        self.entered: set[Function] = set()
        self.stack: list[tuple[Function, list[Value]]] = []
        self.closures: dict[Function, Scope] = {}
        self.branches = 0
        self.calls = 0

    def test(self, function: Function) -> None:
        touched = self.effects.touched = set()
        self.enter(function, [], {})
        if len(touched) == 1:
            self.effects.checked |= touched
        else:
            self.effects.consulted |= touched

    def enter(self, function: Function, arguments: list[Value], keywords: Scope) -> Value:
        self.calls += 1
        if (self.calls > MAX_CALLS and function in self.entered) or any(f is function for f, _ in self.stack):
            return UNKNOWN
        self.entered.add(function)
        results: list[Value] = []
        self.stack.append((function, results))
        scope = dict(self.closures.get(function, {}))
        signature = function.args
        parameters = [each.arg for each in signature.args if each.arg not in ("self", "cls")]
        for parameter in parameters[len(arguments) :]:
            fixture = self.named.get(parameter)
            scope[parameter] = self.enter(fixture, [], {}) if fixture else UNKNOWN
        for parameter, default in zip(reversed(parameters), reversed(signature.defaults), strict=False):
            scope[parameter] = self.value(default, scope)
        self._parametrize(function, scope)
        scope.update(zip(parameters, arguments, strict=False))
        if signature.vararg:
            scope[signature.vararg.arg] = (Items(arguments[len(parameters) :]),)
        scope.update(keywords)
        branches, self.branches = self.branches, 0
        self.block(function.body, scope)
        self.branches = branches
        self.stack.pop()
        return union(results)

    def _parametrize(self, function: Function, scope: Scope) -> None:
        for decorator in function.decorator_list:
            match decorator:
                case ast.Call(func=ast.Attribute(attr="parametrize"), args=[names, cases, *_]):
                    listed = ",".join(texts(elements(self.value(names, scope)))).split(",")
                    targets: list[ast.expr] = [ast.Name(each.strip()) for each in listed]
                    target = targets[0] if len(targets) == 1 else ast.Tuple(targets)
                    self.bind(target, elements(self.value(cases, scope)), scope)

    def block(self, body: list[ast.stmt], scope: Scope) -> None:
        for statement in body:
            if handler := STATEMENTS.get(type(statement)):
                handler(self, statement, scope)

    def branch(self, scope: Scope, *bodies: list[ast.stmt]) -> None:
        self.branches += 1
        for body in bodies:
            self.block(body, scope)
        self.branches -= 1

    def value(self, node: ast.expr, scope: Scope) -> Value:
        handler = EXPRESSIONS.get(type(node))
        return handler(self, node, scope) if handler else UNKNOWN

    def bind(self, target: ast.expr, value: Value, scope: Scope, *, merge: bool = False) -> None:
        if isinstance(target, ast.Name):
            key = target.id
        elif isinstance(target, ast.Attribute):
            key, scope = f".{target.attr}", self.globals
        else:
            if isinstance(target, ast.Tuple | ast.List):
                for index, each in enumerate(target.elts):
                    self.bind(each, _item(value, index, len(target.elts)), scope, merge=merge)
            elif isinstance(target, ast.Subscript) and value:
                self._extend(target.value, [value], scope)
            return
        scope[key] = union([scope[key], value]) if merge and key in scope else value
        is_command = key.lower().endswith(("cmd", "command"))
        for atom in _program_words(value) if is_command else value:
            if isinstance(atom, str) and atom.startswith("/"):
                for path in self.effects.paths((atom,)):
                    self.effects.names.setdefault(path, set()).add(key)
            elif isinstance(atom, Content):
                self.effects.content_names.setdefault(atom.origin, set()).add(key)

    def _extend(self, target: ast.expr, parts: list[Value], scope: Scope) -> None:
        if isinstance(target, ast.Name):
            lists = [atom for atom in self.name(target, scope) if isinstance(atom, Items)] or [Items(())]
            scope[target.id] = tuple(Items([*each.parts, *parts]) for each in lists)

    def assign(self, node: ast.Assign | ast.AnnAssign, scope: Scope) -> None:
        value = self.value(node.value, scope) if node.value else UNKNOWN
        for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
            self.bind(target, value, scope, merge=self.branches > 0)

    def augment(self, node: ast.AugAssign, scope: Scope) -> None:
        self.bind(node.target, self.operation(ast.BinOp(node.target, node.op, node.value), scope), scope)

    def define(self, node: Function, scope: Scope) -> None:
        self.functions[node] = None
        self.named[node.name] = node
        if scope is not self.globals:
            self.closures[node] = scope

    def define_class(self, node: ast.ClassDef, scope: Scope) -> None:
        members: Scope = {}
        self.block(node.body, members)
        self.globals.update({f".{key}": value for key, value in members.items()})

    def import_(self, node: ast.Import | ast.ImportFrom, scope: Scope) -> None:
        for alias in node.names:
            dotted = f"{node.module}.{alias.name}" if isinstance(node, ast.ImportFrom) else alias.name
            top = dotted.partition(".")[0]
            self.effects.imports.add(top)
            if alias.asname or isinstance(node, ast.ImportFrom):
                self.modules[alias.asname or alias.name] = dotted
            else:
                self.modules[top] = top

    def loop(self, node: ast.For | ast.AsyncFor, scope: Scope) -> None:
        self.bind(node.target, elements(self.value(node.iter, scope)), scope)
        self.branch(scope, node.body, node.orelse)

    def choice(self, node: ast.If | ast.While, scope: Scope) -> None:
        self.value(node.test, scope)
        self.branch(scope, node.body, node.orelse)

    def context(self, node: ast.With | ast.AsyncWith, scope: Scope) -> None:
        for item in node.items:
            value = self.value(item.context_expr, scope)
            if item.optional_vars:
                self.bind(item.optional_vars, value, scope)
        self.block(node.body, scope)

    def attempt(self, node: ast.Try, scope: Scope) -> None:
        self.block(node.body, scope)
        self.branch(scope, *(handler.body for handler in node.handlers), node.orelse, node.finalbody)

    def result(self, node: ast.Return | ast.Yield, scope: Scope) -> Value:
        if node.value and self.stack:
            self.stack[-1][1].append(self.value(node.value, scope))
        return UNKNOWN

    def constant(self, node: ast.Constant, scope: Scope) -> Value:
        value = node.value
        if isinstance(value, str):
            return (value,)
        return (
            (value.decode("latin-1"),)
            if isinstance(value, bytes)
            else ("True",)
            if value is True
            else UNKNOWN
        )

    def name(self, node: ast.Name, scope: Scope) -> Value:
        return scope[node.id] if node.id in scope else self.globals.get(node.id, UNKNOWN)

    def template(self, node: ast.JoinedStr, scope: Scope) -> Value:
        return concatenated(self.value(part, scope) for part in node.values)

    def sequence(self, node: ast.List | ast.Tuple | ast.Set, scope: Scope) -> Value:
        return (Items([self.value(each, scope) for each in node.elts]),)

    def mapping(self, node: ast.Dict, scope: Scope) -> Value:
        return (Items([self.value(each, scope) for each in (*node.keys, *node.values) if each]),)

    def comprehension(
        self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp, scope: Scope
    ) -> Value:
        for generator in node.generators:
            self.bind(generator.target, elements(self.value(generator.iter, scope)), scope)
            for condition in generator.ifs:
                self.value(condition, scope)
        return (Items([self.value(node.value if isinstance(node, ast.DictComp) else node.elt, scope)]),)

    def subscript(self, node: ast.Subscript, scope: Scope) -> Value:
        value = self.value(node.value, scope)
        if isinstance(node.slice, ast.Constant) and isinstance(node.slice.value, int):
            return _item(value, node.slice.value)
        if isinstance(node.slice, ast.Slice):
            return tuple(atom for atom in value if not isinstance(atom, str) or ANY in atom)
        return elements(value)

    def attribute(self, node: ast.Attribute, scope: Scope) -> Value:
        match self.dotted(node):
            case "sys.executable":
                return ("python3",)
            case "sys.argv":
                return self.arguments
            case "":
                value = self.value(node.value, scope)
            case _:
                return UNKNOWN
        if node.attr in ("parent", "name"):
            return tuple(map(parent if node.attr == "parent" else name, texts(value)))
        return value if node.attr == "path" else contents(value) or self.globals.get(f".{node.attr}", UNKNOWN)

    def operation(self, node: ast.BinOp, scope: Scope) -> Value:
        left, right = self.value(node.left, scope), self.value(node.right, scope)
        if not left and not right:
            return UNKNOWN
        if isinstance(node.op, ast.Sub):
            known_calls.compare(self.effects, left, right)
        elif isinstance(node.op, ast.Div) and (texts(left) or texts(right)):
            return joined([left, right])
        elif isinstance(node.op, ast.Mod) and texts(left):
            first = (*texts(elements(right)), ANY)[0]
            return tuple(
                PLACEHOLDER.sub(ANY, PLACEHOLDER.sub(lambda _: first, t, count=1)) for t in texts(left)
            )
        elif isinstance(node.op, ast.Add):
            if lists := [atom for atom in left if isinstance(atom, Items)]:
                tail = next((atom.parts for atom in right if isinstance(atom, Items)), ())
                return tuple(Items([*each.parts, *tail]) for each in lists)
            if texts(left) or texts(right):
                return concatenated([left, right])
        return UNKNOWN

    def comparison(self, node: ast.Compare, scope: Scope) -> Value:
        left, right = self.value(node.left, scope), self.value(node.comparators[0], scope)
        if left and right:
            known_calls.compare(self.effects, left, right)
        return UNKNOWN

    def assertion(self, node: ast.Assert, scope: Scope) -> None:
        test = node.test
        if not isinstance(test, ast.Compare) or not isinstance(test.ops[0], MATCHING):
            self.value(test, scope)
            return
        sides = self.value(test.left, scope), self.value(test.comparators[0], scope)
        known_calls.compare(self.effects, *sides)
        if self.stack and isinstance(self.stack[-1][0].body[-1], ast.Return):
            return  # A helper that works out an answer may check its input first.
        for content, literal in (sides, sides[::-1]):
            if literal and not origins(literal):
                self.effects.checked.update(origins(content))
                if origins(content) and isinstance(test.ops[0], ast.Eq | ast.In):
                    self.effects.literals.update(texts(literal))
                if isinstance(test.ops[0], ast.Eq):
                    self.effects.pinned.update(origins(content))

    def dotted(self, node: ast.expr) -> str:
        """The full name of something in a module, else ""."""
        if isinstance(node, ast.Name):
            return self.modules.get(node.id, "")
        if isinstance(node, ast.Attribute) and (module := self.dotted(node.value)):
            return f"{module}.{node.attr}"
        return ""

    def call(self, node: ast.Call, scope: Scope) -> Value:
        callee, receiver = node.func, UNKNOWN
        function = self.dotted(callee)
        own = None
        if isinstance(callee, ast.Name) and not function:
            function, own = callee.id, self.named.get(callee.id)
        elif isinstance(callee, ast.Attribute) and not function:
            function, receiver = f".{callee.attr}", self.value(callee.value, scope)
            if isinstance(callee.value, ast.Name) and callee.value.id in ("self", "cls"):
                own = self.named.get(callee.attr)
        if function in MESSAGES:
            return UNKNOWN
        arguments = [self.value(argument, scope) for argument in node.args]
        keywords = {each.arg: self.value(each.value, scope) for each in node.keywords if each.arg}
        if own:
            return self.enter(own, arguments, keywords)
        if (
            function in (".append", ".add", ".extend")
            and isinstance(callee, ast.Attribute)
            and len(arguments) == 1
        ):
            if arguments[0] and not any(isinstance(atom, Content) for atom in receiver):
                self._extend(
                    callee.value, [elements(arguments[0]) if function == ".extend" else arguments[0]], scope
                )
            return UNKNOWN
        if function.endswith((".submit", ".map")) and node.args and isinstance(node.args[0], ast.Name):
            worker = self.named.get(node.args[0].id)
            given = (
                arguments[1:] if function.endswith(".submit") else [elements(each) for each in arguments[1:]]
            )
            return self.enter(worker, given, keywords) if worker else UNKNOWN
        if function == "pytest.approx" and arguments:
            return arguments[0]
        for key in ("cert", "verify", "cafile", "certfile", "keyfile") if keywords else ():
            self.effects.use(elements(keywords.get(key, UNKNOWN)), Use.ARGUMENT)
        return known_calls.apply(self.effects, function, receiver, arguments, keywords)


def _item(value: Value, index: int, length: int | None = None) -> Value:
    """One part of each list. Where a list has another length than expected, any of its parts."""
    parts: list[Value] = []
    for atom in value:
        if not isinstance(atom, Items):
            parts.append((atom,) if length or isinstance(atom, Content) else UNKNOWN)
        elif index < len(atom.parts) and length in (None, len(atom.parts)):
            parts.append(atom.parts[index])
        else:
            parts += atom.parts
    return union(parts)


def _program_words(command: Value) -> Value:
    """The words of a command that may be its program: the first, or a script after its interpreter."""
    parts = [atom.parts[:2] for atom in command if isinstance(atom, Items) and atom.parts]
    programs = (
        words[-1] if INTERPRETER.fullmatch(name("".join(texts(words[0])))) else words[0] for words in parts
    )
    return union(programs) or command


def _inner(reader: _Reader, node: Any, scope: Scope) -> Value:
    return reader.value(node.value, scope)


def _walrus(reader: _Reader, node: ast.NamedExpr, scope: Scope) -> Value:
    reader.bind(node.target, reader.value(node.value, scope), scope)
    return reader.value(node.target, scope)


def _either(reader: _Reader, node: ast.IfExp | ast.BoolOp, scope: Scope) -> Value:
    if isinstance(node, ast.IfExp):
        reader.value(node.test, scope)
    options = node.values if isinstance(node, ast.BoolOp) else [node.body, node.orelse]
    return union([reader.value(option, scope) for option in options])


def _negation(reader: _Reader, node: ast.UnaryOp, scope: Scope) -> Value:
    reader.value(node.operand, scope)
    return UNKNOWN


STATEMENTS: dict[type, Callable[[_Reader, Any, Scope], object]] = {
    ast.Expr: _inner,
    ast.Assert: _Reader.assertion,
    ast.AugAssign: _Reader.augment,
    ast.ClassDef: _Reader.define_class,
    ast.Return: _Reader.result,
    ast.Try: _Reader.attempt,
    **dict.fromkeys((ast.Assign, ast.AnnAssign), _Reader.assign),
    **dict.fromkeys((ast.FunctionDef, ast.AsyncFunctionDef), _Reader.define),
    **dict.fromkeys((ast.Import, ast.ImportFrom), _Reader.import_),
    **dict.fromkeys((ast.For, ast.AsyncFor), _Reader.loop),
    **dict.fromkeys((ast.If, ast.While), _Reader.choice),
    **dict.fromkeys((ast.With, ast.AsyncWith), _Reader.context),
}
EXPRESSIONS: dict[type, Callable[[_Reader, Any, Scope], Value]] = {
    ast.Attribute: _Reader.attribute,
    ast.BinOp: _Reader.operation,
    ast.Call: _Reader.call,
    ast.Compare: _Reader.comparison,
    ast.Constant: _Reader.constant,
    ast.Dict: _Reader.mapping,
    ast.JoinedStr: _Reader.template,
    ast.Name: _Reader.name,
    ast.NamedExpr: _walrus,
    ast.Subscript: _Reader.subscript,
    ast.UnaryOp: _negation,
    ast.Yield: _Reader.result,
    **dict.fromkeys((ast.FormattedValue, ast.Await, ast.Starred), _inner),
    **dict.fromkeys((ast.IfExp, ast.BoolOp), _either),
    **dict.fromkeys((ast.List, ast.Tuple, ast.Set), _Reader.sequence),
    **dict.fromkeys((ast.ListComp, ast.SetComp, ast.GeneratorExp, ast.DictComp), _Reader.comprehension),
}
