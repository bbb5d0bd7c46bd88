# Runs a script, and logs what goes into its queues and what comes out. See follow/log.rs.
import ast
import builtins
import collections
import heapq
import os
import queue
import sys
import types

from wallbreak_tests import TestLog, TestRewriter

MOST_EVENTS = 200000
MOST_ITEMS = 6
QUEUES = (list, collections.deque, queue.Queue, getattr(queue, "SimpleQueue", queue.Queue))

log = open("wallbreak.log", "wb", buffering=0)
events = 0
# Lists hold much else, such as the maze, so they count only once something has been taken.
has_taken = False
# The lists that have been filled since then, by id.
frontiers = {}
# They are kept, so that a new one never gets the id of an old one.
containers = {}
# For each list that is read through an index, by id: the index that was read last.
last_read = {}
# The arguments of the recursive calls that have not returned.
calls = []


def show(value, depth=0):
    if isinstance(value, (int, float)) or value is None:
        return repr(value)
    if isinstance(value, str):
        return repr(value[:12])
    if depth > 2:
        return "..."
    if isinstance(value, (set, frozenset)):
        return "{%s}" % show_all(sorted(value, key=repr), depth)
    if isinstance(value, list):
        return "[%s]" % show_all(value, depth)
    if isinstance(value, tuple) and not hasattr(value, "_fields"):
        return "(%s)" % show_all(value, depth)
    if isinstance(value, dict):
        fields = list(value.items())
    else:
        names = getattr(value, "_fields", None) or getattr(value, "__slots__", None)
        names = names or getattr(value, "__dict__", ())
        fields = [(name, getattr(value, name, None)) for name in names]
    # A link to the entry before is no part of this one.
    fields = [(name, field) for name, field in fields if type(field) is not type(value)]
    return "(%s)" % ", ".join("%s=%s" % (name, show(field, depth + 1)) for name, field in fields[:MOST_ITEMS])


def show_all(items, depth):
    shown = [show(item, depth + 1) for item in items[:MOST_ITEMS]]
    return ", ".join(shown + ["..."] * (len(items) > MOST_ITEMS))


tests = TestLog(lambda: events, show)


def note(kind, container, entry, callers=2):
    """Logs one event, with the line of whoever called its caller, or of one further out."""
    global events, has_taken
    if events > MOST_EVENTS or isinstance(entry, (str, bytes)):
        return
    if kind != "+":
        has_taken = True
    elif isinstance(container, list):
        if not has_taken:
            return
        frontiers[id(container)] = container
    containers[id(container)] = container
    events += 1
    line = "%s %d %d %s\n" % (kind, id(container), sys._getframe(callers).f_lineno, show(entry))
    log.write(b"!\n" if events > MOST_EVENTS else line.encode("utf-8", "replace"))


def adding(container, method):
    def add(*arguments, **options):
        if arguments:
            note("+", container, arguments[-1 if method.__name__ == "insert" else 0])
        return method(*arguments, **options)

    return add


def extending(container, method):
    def extend(entries):
        for entry in list(entries) if entries is container else entries:
            note("+", container, entry)
            method([entry])

    return extend


def taking(container, method):
    def take(*arguments, **options):
        entry = method(*arguments, **options)
        note("-", container, entry)
        return entry

    return take


WRAPPERS = dict.fromkeys(["append", "appendleft", "insert", "put", "put_nowait"], adding)
WRAPPERS.update(dict.fromkeys(["extend", "extendleft"], extending))
WRAPPERS.update(dict.fromkeys(["pop", "popleft", "get", "get_nowait"], taking))


def wallbreak_method(owner, name):
    """Stands for `owner.name`."""
    method = getattr(owner, name)
    is_followed = events <= MOST_EVENTS and isinstance(owner, QUEUES)
    return WRAPPERS[name](owner, method) if is_followed else method


def wallbreak_added(container, entries):
    """Stands for the right side of `container += ...`."""
    if isinstance(container, QUEUES):
        entries = list(entries)
        for entry in entries:
            note("+", container, entry)
    return entries


def wallbreak_front(container, kind):
    """Stands for the container in `entry = container[0]` and in `del container[0]`."""
    if isinstance(container, (list, collections.deque)) and container:
        note(kind, container, container[0])
    return container


def wallbreak_each(entries):
    """Stands for what a `for` goes through, which may be a frontier, or the start alone."""
    is_frontier = type(entries) is list and (id(entries) in frontiers or len(entries) == 1)
    return take_each(entries) if is_frontier else entries


def take_each(entries):
    for entry in entries:
        note("-", entries, entry)
        yield entry


def wallbreak_read(entries, index):
    """Stands for the index in `entry = entries[head]`."""
    if type(entries) is list and type(index) is int and 0 <= index < len(entries) and last_read.get(id(entries)) != index:
        last_read[id(entries)] = index
        note("-", entries, entries[index])
    return index


def wallbreak_written(entries, entry):
    """Stands for the entry in `entries[tail] = entry`."""
    note("+", entries, entry)
    return entry


def wallbreak_called(*arguments):
    """A recursive call is queued and taken at once. Its maze and its marks are no part of it."""
    calls.append(tuple(value for value in arguments if isinstance(value, (int, tuple, frozenset))))
    note("+", None, calls[-1], 3 if len(calls) > 1 else 2)
    note("-", None, calls[-1])


def wallbreak_returned():
    calls.pop()
    if calls:
        note("<", None, calls[-1])


def heappush(heap, entry, push=heapq.heappush):
    note("+", heap, entry)
    push(heap, entry)


def heappop(heap, pop=heapq.heappop):
    entry = pop(heap)
    note("-", heap, entry)
    return entry


def call(function, arguments, place):
    return ast.copy_location(ast.Call(ast.Name(function.__name__, ast.Load()), arguments, []), place)


def indexed_names(node):
    """The two names in `entries[index]`, or else two Nones."""
    if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Name) and isinstance(node.slice, ast.Name):
        return node.value.id, node.slice.id
    return None, None


def lists_with_a_read_index(tree):
    """Those from which a `while` takes `entry = entries[head]` and then counts `head` up, each with its index."""
    found = set()
    for loop in ast.walk(tree):
        if isinstance(loop, ast.While):
            counted = {getattr(step.target, "id", None) for step in loop.body if isinstance(step, ast.AugAssign)}
            read = {indexed_names(step.value) for step in loop.body if isinstance(step, ast.Assign)}
            found |= {(name, index) for name, index in read if name and index in counted}
    return found


def is_recursive(function):
    """Whether it calls itself, and has run to its end when it returns, as a generator has not."""
    nodes = list(ast.walk(function))
    callees = {getattr(node.func, "id", None) or getattr(node.func, "attr", None) for node in nodes if isinstance(node, ast.Call)}
    return function.name in callees and not any(isinstance(node, (ast.Yield, ast.YieldFrom)) for node in nodes)


class Rewriter(ast.NodeTransformer):
    """Puts the `wallbreak_` functions in their places. Every line keeps its number."""

    def __init__(self, tree):
        appends = [node for node in ast.walk(tree) if isinstance(node, ast.Attribute) and node.attr == "append"]
        self.appended_to = {node.value.id for node in appends if isinstance(node.value, ast.Name)}
        self.read_through = lists_with_a_read_index(tree)

    def follow_index(self, assignment):
        value, target = assignment.value, assignment.targets[0]
        if indexed_names(value) in self.read_through:
            value.slice = call(wallbreak_read, [ast.Name(value.value.id, ast.Load()), value.slice], value)
        elif any(indexed_names(target)[0] == name for name, _ in self.read_through):
            assignment.value = call(wallbreak_written, [ast.Name(target.value.id, ast.Load()), value], value)

    def follow_front(self, node, kind):
        is_front = isinstance(node, ast.Subscript) and getattr(node.slice, "value", None) == 0
        if is_front and getattr(node.value, "id", None) in self.appended_to:
            node.value = call(wallbreak_front, [node.value, ast.Constant(kind)], node)

    def visit_Assign(self, node):
        self.follow_front(node.value, "?")
        self.follow_index(node)
        return self.generic_visit(node)

    def visit_Delete(self, node):
        self.follow_front(node.targets[0], "-")
        return self.generic_visit(node)

    def visit_Attribute(self, node):
        self.generic_visit(node)
        if node.attr in WRAPPERS and isinstance(node.ctx, ast.Load):
            return call(wallbreak_method, [node.value, ast.Constant(node.attr)], node)
        return node

    def visit_AugAssign(self, node):
        self.generic_visit(node)
        if isinstance(node.target, ast.Name) and isinstance(node.op, ast.Add) and not isinstance(node.value, ast.Constant):
            node.value = call(wallbreak_added, [ast.Name(node.target.id, ast.Load()), node.value], node)
        return node

    def visit_IfExp(self, node):
        # A logged test stands in both branches, and is rewritten once.
        if getattr(getattr(node.test, "value", None), "id", None) == "wallbreak_tests":
            node.orelse = node.body.args[1] = self.visit(node.orelse)
            return node
        return self.generic_visit(node)

    def visit_FunctionDef(self, node):
        is_followed = is_recursive(node)
        self.generic_visit(node)
        if is_followed:
            arguments = [ast.Name(argument.arg, ast.Load()) for argument in node.args.args]
            called, returned = ast.Expr(call(wallbreak_called, arguments, node)), ast.Expr(call(wallbreak_returned, [], node))
            node.body = [called, ast.Try(node.body, [], [], [returned])]
        return node

    def visit_For(self, node):
        self.generic_visit(node)
        if isinstance(node.iter, ast.Name):
            node.iter = call(wallbreak_each, [node.iter], node.iter)
        return node


def compile_followed(text, name, mode):
    tree = TestRewriter(text).visit(ast.parse(text, name))
    return compile(ast.fix_missing_locations(Rewriter(tree).visit(tree)), name, mode)


def exec_unlogged(code, names):
    """A file with a function may try that on a sample of its own, which is no search of the maze."""
    global events
    events, tests.is_on = MOST_EVENTS + 1, False
    exec(code, names)
    events, tests.is_on = 0, True


def main():
    vars(builtins).update({name: value for name, value in globals().items() if name.startswith("wallbreak_")})
    heapq.heappush, heapq.heappop = heappush, heappop
    sys.argv, sys.path[0] = sys.argv[1:], os.getcwd()
    this_module = sys.modules["__main__"]  # Kept, or its globals would go when it is replaced.
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = os.path.abspath(sys.argv[0])
    compiler = compile_followed
    if sys.argv[0] == "wallbreak/driver.py":
        # LeetCode's driver compiles the solution itself.
        compiler, module.compile, module.exec = compile, compile_followed, exec_unlogged
    with open(sys.argv[0], "rb") as script:
        code = compiler(script.read(), module.__file__, "exec")
    try:
        exec(code, module.__dict__)
    except IndexError as error:
        with open("wallbreak_main.py", "rb") as script:
            tests.out_of_range(error, script.read())
        raise


main()
