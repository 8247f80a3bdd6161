"""Does in Pyodide what starting and ending a Python process does for the command.

The worker restores Python's memory before each call, so nothing here has to be undone.
"""

from __future__ import annotations

import atexit
import contextlib
import gc
import importlib
import os
import signal
import sys
import threading
import traceback
import warnings
from pathlib import Path

BUILD = Path(__file__).parent
SOLUTION = BUILD / "gridtick_solution.py"
# Importing one of these does more than define names.
NOT_PRELOADED = {"this", "antigravity"}

prepare = importlib.import_module("gridtick_prepare")
runner = importlib.import_module("gridtick_runner")
tracer = importlib.import_module("gridtick_tracer")


def set_up() -> None:
    sys.dont_write_bytecode = True
    # The worker sends this at the time limit. A program can catch an exception, but not this exit.
    signal.signal(signal.SIGALRM, lambda *_: os._exit(1))
    # Pyodide has no threads. Solutions start one only to get a deeper stack.
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = run_thread  # type: ignore[method-assign]
    threading.Thread.join = lambda self, timeout=None: None  # type: ignore[method-assign]
    atexit._clear()


def run_thread(self: threading.Thread) -> None:
    try:
        self.run()
    except SystemExit:
        pass
    except Exception as error:  # noqa: BLE001 (as in a real thread, the program goes on)
        runner.report(error, str(SOLUTION))


def build(entry: str) -> None:
    """Compiles the solution and imports what it will. It runs none of the solution's code."""
    try:
        with warnings.catch_warnings(action="ignore"):
            prepare.prepare(str(SOLUTION), str(BUILD / "no-siblings"), entry or None)
            preload()
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        os.write(2, "".join(traceback.format_exception_only(error)).encode())
        os._exit(1)
    sys.modules.pop("gridtick_driver", None)
    if entry:
        importlib.invalidate_caches()
        importlib.import_module("gridtick_driver")
    # The collection at the end of a run then looks only at that run's objects.
    gc.collect()
    gc.freeze()


def preload() -> None:
    """The standard library comes as source, and compiling a module costs more than most cases do."""
    texts = [SOLUTION.read_text(encoding="utf-8"), Path("imports").read_text()]
    names = set().union(*map(prepare.imported_modules, texts))
    for name in (names & sys.stdlib_module_names) - NOT_PRELOADED:
        with contextlib.suppress(ImportError):
            importlib.import_module(name)


def run(entry: str, how: str) -> None:
    """Never returns."""
    open_streams()
    os.environ["OUTPUT_PATH"] = os.path.abspath("gridtick.answer")
    if how == "twice":
        os.environ["GRIDTICK_TWICE"] = "1"
    if "random" in sys.modules:
        sys.modules["random"].seed()
    path, code = str(SOLUTION), 0
    try:
        if how == "traced":
            with open("gridtick.trace", "w", encoding="utf-8") as out:
                tracer.record(path, out, lambda: runner.run(path, entry))
        else:
            runner.run(path, entry)
    except SystemExit as request:
        code = exit_code(request)
    except BaseException as error:  # noqa: BLE001 (whatever it raises is reported)
        runner.report(error, path)
        code = 1
    try:
        finish()
    finally:
        os._exit(code)


def open_streams() -> None:
    """Buffered as they are when a process writes to files."""
    for fd, name in enumerate(["stdin", "stdout", "stderr"]):
        mode, buffering = ("r", "w", "w")[fd], (-1, -1, 1)[fd]
        stream = open(fd, mode, buffering, "utf-8", newline="\n", closefd=False)  # noqa: SIM115
        vars(sys).update({name: stream, f"__{name}__": stream})


def exit_code(request: SystemExit) -> int:
    if request.code is None or isinstance(request.code, int):
        return (request.code or 0) & 0xFF
    print(request.code, file=sys.stderr)
    return 1


def finish() -> None:
    """Runs the exit handlers, and writes out the files that were left open."""
    atexit._run_exitfuncs()
    flush_streams()
    for name in ("__main__", "solution"):
        if name in sys.modules:
            vars(sys.modules.pop(name)).clear()
    gc.collect()
    flush_streams()


def flush_streams() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        with contextlib.suppress(AttributeError, OSError, ValueError):
            stream.flush()  # type: ignore[union-attr]
