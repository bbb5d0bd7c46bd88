"""Logs each test that a script makes, or turns some the other way. See follow/decision.rs."""

from __future__ import annotations

import ast
import builtins
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

MOST_TESTS = 20000
# These may be called once more, to show what they give.
HARMLESS_CALLS = {"abs", "get", "int", "isdigit", "islower", "isupper", "len", "lower", "ord", "range", "upper"}
HARMLESS = (ast.Name, ast.Constant, ast.Attribute, ast.Subscript, ast.Tuple, ast.BinOp, ast.UnaryOp, ast.Call)
SHOWN = (int, float, str, tuple, set, frozenset, type(None))
BETWEEN_NAMES, GAP = "\x01", "\x02"


class TestLog:
    """Stands between each test and the statement that it decides."""

    def __init__(self, events: Callable[[], int], show: Callable[[object], str]) -> None:
        self.events, self.show, self.count = events, show, 0
        self.file = os.open("wallbreak.tests", os.O_WRONLY | os.O_CREAT)
        self.flip: list[int] = []
        if os.path.exists("wallbreak.flip"):
            with open("wallbreak.flip") as file:
                self.flip = [int(word) for word in file.read().split()]
        self.is_on = True
        vars(builtins).update(wallbreak_tests=self)

    def test(self, label: str, result: object, *values: object) -> bool:
        number, outcome = self.count, bool(result)
        self.count += 1
        self.is_on = self.count < MOST_TESTS
        if self.flip:
            first, last, forced = self.flip
            return bool(forced) if first <= number <= last else outcome
        self.write(outcome, label, values)
        return outcome

    def write(self, outcome: bool, label: str, values: Iterable[object]) -> None:
        shown = "".join("\t" + (self.show(value) if isinstance(value, SHOWN) else "") for value in values)
        os.write(self.file, f"{self.events()} {outcome:d} {label}{shown}\n".encode("utf-8", "replace"))

    def out_of_range(self, error: IndexError, text: bytes) -> None:
        """Logs the index that has caused a crash, by working out each one on its line again."""
        place = error.__traceback__
        while place and place.tb_next:
            place = place.tb_next
        if not place or not place.tb_frame.f_code.co_filename.endswith("wallbreak_main.py"):
            return
        names, line = {**place.tb_frame.f_globals, **place.tb_frame.f_locals}, place.tb_lineno

        def value(node: ast.expr) -> object:
            return eval(compile(ast.Expression(node), "", "eval"), names)

        on_the_line = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Subscript) and node.lineno == line]
        for node in sorted(on_the_line, key=lambda node: node.end_col_offset or 0):
            with suppress(Exception):
                items, index = (value(node.value), value(node.slice)) if is_harmless(node) else (None, None)
                if isinstance(items, (list, str, tuple)) and isinstance(index, int) and not -len(items) <= index < len(items):
                    name = written(text.splitlines(), node, lookups(node))
                    return self.write(True, f"{line} crash 0 -\t\t{name}", [*map(value, lookups(node)), len(items)])


def is_harmless(node: ast.AST) -> bool:
    """Whether it can be worked out a second time, with the same result and no effect."""
    for part in ast.walk(node):
        if isinstance(part, ast.expr) and not isinstance(part, HARMLESS):
            return False
        if isinstance(part, ast.Call):
            name = getattr(part.func, "id", None) or getattr(part.func, "attr", None)
            # A queue's `get` has no argument, and is not harmless.
            if name not in HARMLESS_CALLS or (name == "get" and not part.args):
                return False
    return True


def lookups(node: ast.expr) -> list[ast.expr]:
    """The indices and the arguments in `a[x][y].get(z)`."""
    if isinstance(node, ast.Subscript):
        index = node.slice
        return lookups(node.value) + (index.elts if isinstance(index, ast.Tuple) else [index])
    if isinstance(node, ast.Call):
        return lookups(node.func) + node.args
    return lookups(node.value) if isinstance(node, ast.Attribute) else []


def written(lines: list[bytes], node: ast.expr, gaps: list[ast.expr]) -> str:
    """Its text on its first line, with a gap in the place of each of these parts."""
    line, text, start = lines[node.lineno - 1], b"", node.col_offset
    for gap in gaps:
        text, start = text + line[start : gap.col_offset] + GAP.encode(), gap.end_col_offset or 0
    end = node.end_col_offset if node.end_lineno == node.lineno else None
    return (text + line[start:end]).decode("utf-8", "replace").replace("\t", " ")


def of_the_log(name: str) -> ast.expr:
    return ast.Attribute(ast.Name("wallbreak_tests", ast.Load()), name, ast.Load())


class TestRewriter(ast.NodeTransformer):
    """Puts `TestLog.test` around each part of a condition. Every line keeps its number."""

    def __init__(self, text: bytes) -> None:
        self.lines = text.splitlines()

    def visit_If(self, node: ast.If) -> ast.AST:
        self.generic_visit(node)
        node.test = self.logged(node.test, "if")
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        self.generic_visit(node)
        node.test = self.logged(node.test, "while")
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.ifs = [self.logged(test, "if") for test in node.ifs]
        return node

    def logged(self, test: ast.expr, keyword: str, is_negated: bool = False, goes_on: bool | None = None) -> ast.expr:
        """`goes_on` is the outcome after which the next part of its `and` or `or` is tried."""
        if isinstance(test, ast.BoolOp):
            earlier = [self.logged(part, keyword, is_negated, isinstance(test.op, ast.And)) for part in test.values[:-1]]
            test.values = [*earlier, self.logged(test.values[-1], keyword, is_negated)]
        elif isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
            test.operand = self.logged(test.operand, keyword, not is_negated, None if goes_on is None else not goes_on)
        elif not isinstance(test, ast.Constant):
            seen = list(self.seen_by(test)) if test.lineno == test.end_lineno else []
            names = BETWEEN_NAMES.join(name for name, _ in seen)
            onward = "-" if goes_on is None else int(goes_on)
            label = ast.Constant(f"{test.lineno} {keyword} {is_negated:d} {onward}\t{written(self.lines, test, [])}\t{names}")
            values = [value for _, values in seen for value in values]
            call = ast.Call(of_the_log("test"), [label, test, *values], [])
            return ast.copy_location(ast.IfExp(of_the_log("is_on"), call, test), test)
        return test

    def seen_by(self, node: ast.expr) -> Iterator[tuple[str, list[ast.expr]]]:
        """What a test looks at: each name with gaps in it, what fills them, and last its own value."""
        parts: list[ast.expr] = []
        if isinstance(node, ast.Compare):
            left, right = node.left, node.comparators[0]
            if isinstance(node.ops[0], (ast.In, ast.NotIn)) and isinstance(right, (ast.Name, ast.Attribute, ast.Subscript)):
                if is_harmless(left) and is_harmless(right):
                    name = f"{GAP} in {written(self.lines, right, lookups(right))}"
                    yield name, [left, *lookups(right), ast.Compare(left, [ast.In()], [right])]
                return
            # The rest of `0 <= x < size[0]` is not always worked out.
            parts = [left, right] + [later for later in node.comparators[1:] if isinstance(later, ast.Name)]
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and not node.args:
            parts = [node.func.value]
        elif isinstance(node, (ast.Name, ast.Attribute, ast.Subscript, ast.Call)) and is_harmless(node):
            yield written(self.lines, node, lookups(node)), [*lookups(node), node]
        elif isinstance(node, ast.BinOp):
            parts = [node.left, node.right]
        elif isinstance(node, ast.UnaryOp):
            parts = [node.operand]
        elif isinstance(node, ast.Tuple):
            parts = node.elts
        elif isinstance(node, ast.Call):
            parts = [argument for argument in node.args if isinstance(argument, ast.Name)]
        for part in parts:
            yield from self.seen_by(part)
