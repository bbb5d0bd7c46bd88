# Runs a script, and logs what goes into its queues and what comes out. See follow/log.rs.
import ast
import builtins
import collections
import heapq
import os
import queue
import sys
import types

MOST_EVENTS = 200000
MOST_ITEMS = 6
QUEUES = (list, collections.deque, queue.Queue, getattr(queue, "SimpleQueue", queue.Queue))

log = open("wallbreak.log", "wb", buffering=0)
events = 0
# Lists hold much else, such as the maze, so they count only once something has been taken.
has_taken = False
# The lists that have been filled since then, by id.
frontiers = {}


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


def note(kind, container, entry):
    """Logs one event, with the line of whoever called its caller."""
    global events, has_taken
    if events > MOST_EVENTS or isinstance(entry, (str, bytes)):
        return
    if kind != "+":
        has_taken = True
    elif isinstance(container, list):
        if not has_taken:
            return
        frontiers[id(container)] = container
    events += 1
    line = "%s %d %d %s\n" % (kind, id(container), sys._getframe(2).f_lineno, show(entry))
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


def heappush(heap, entry, push=heapq.heappush):
    note("+", heap, entry)
    push(heap, entry)


def heappop(heap, pop=heapq.heappop):
    entry = pop(heap)
    note("-", heap, entry)
    return entry


def call(function, arguments, place):
    return ast.copy_location(ast.Call(ast.Name(function.__name__, ast.Load()), arguments, []), place)


class Rewriter(ast.NodeTransformer):
    """Puts the `wallbreak_` functions in their places. Every line keeps its number."""

    def __init__(self, tree):
        appends = [node for node in ast.walk(tree) if isinstance(node, ast.Attribute) and node.attr == "append"]
        self.appended_to = {node.value.id for node in appends if isinstance(node.value, ast.Name)}

    def follow_front(self, node, kind):
        is_front = isinstance(node, ast.Subscript) and getattr(node.slice, "value", None) == 0
        if is_front and getattr(node.value, "id", None) in self.appended_to:
            node.value = call(wallbreak_front, [node.value, ast.Constant(kind)], node)

    def visit_Assign(self, node):
        self.follow_front(node.value, "?")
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

    def visit_For(self, node):
        self.generic_visit(node)
        if isinstance(node.iter, ast.Name):
            node.iter = call(wallbreak_each, [node.iter], node.iter)
        return node


def compile_followed(text, name, mode):
    tree = ast.parse(text, name)
    return compile(ast.fix_missing_locations(Rewriter(tree).visit(tree)), name, mode)


def main():
    for function in (wallbreak_method, wallbreak_added, wallbreak_front, wallbreak_each):
        setattr(builtins, function.__name__, function)
    heapq.heappush, heapq.heappop = heappush, heappop
    sys.argv, sys.path[0] = sys.argv[1:], os.getcwd()
    this_module = sys.modules["__main__"]  # Kept, or its globals would go when it is replaced.
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = os.path.abspath(sys.argv[0])
    compiler = compile_followed
    if sys.argv[0] == "wallbreak/driver.py":
        # LeetCode's driver compiles the solution itself.
        compiler, module.compile = compile, compile_followed
    with open(sys.argv[0], "rb") as script:
        code = compiler(script.read(), module.__file__, "exec")
    exec(code, module.__dict__)


main()
