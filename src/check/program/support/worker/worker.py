# Runs one script again and again, each time with new globals and streams. See run/worker.rs.
import atexit
import builtins
import os
import sys
import threading
import types

FINISHED, CRASHED = b"\x06", b"\x15"
STREAMS = [("wallbreak.in", os.O_RDONLY), ("wallbreak.out", os.O_WRONLY), ("wallbreak.err", os.O_WRONLY)]
FOLDER = os.getcwd()
real_open = builtins.open
kept_modules = set(sys.modules)


def open_without_owning(file, *arguments, **options):
    """A script's open(0) must not close the next run's input when it is collected."""
    if file in (0, 1, 2):
        options["closefd"] = False
    return real_open(file, *arguments, **options)


class Vanish(BaseException):
    """Takes the place of os._exit, which would end the worker too."""


def vanish(status):
    os.dup2(2, 1)  # Nothing that is flushed from now on counts.
    raise Vanish(status)


def connect_streams():
    for number, (name, mode) in enumerate(STREAMS):
        opened = os.open(name, mode | getattr(os, "O_BINARY", 0))
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
    sys.stdin = sys.__stdin__ = open(0)
    sys.stdout = sys.__stdout__ = open(1, "w")
    sys.stderr = sys.__stderr__ = open(2, "w")


def shut_down(module):
    """What the interpreter does after the last line."""
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    atexit._run_exitfuncs()
    atexit._clear()
    for stream in (sys.stdout, sys.__stdout__):
        if not getattr(stream, "closed", False):
            stream.flush()
    module.__dict__.clear()
    for name in set(sys.modules) - kept_modules:
        if (getattr(sys.modules[name], "__file__", None) or "").startswith(FOLDER):
            del sys.modules[name]  # It is one of the program's own.
        else:
            kept_modules.add(name)


def run(code):
    connect_streams()
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = code.co_filename
    try:
        exec(code, module.__dict__)
        ending = FINISHED
    except SystemExit as leaving:
        ending = CRASHED if leaving.code else FINISHED
    except Vanish as leaving:
        ending = CRASHED if leaving.args[0] else FINISHED
    except Exception as error:
        os.write(2, type(error).__name__.encode())
        ending = CRASHED
    shut_down(module)
    return ending


def serve():
    this_module = sys.modules["__main__"]  # Kept, or its globals would go when it is replaced.
    requests, answers = os.dup(0), os.dup(1)
    builtins.open = open_without_owning
    os._exit = vanish
    sys.argv, sys.path[0] = sys.argv[1:], FOLDER
    with open(sys.argv[0], "rb") as script:
        code = compile(script.read(), os.path.abspath(sys.argv[0]), "exec")
    while os.read(requests, 1):
        os.write(answers, run(code))


serve()
