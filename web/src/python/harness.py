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

prepare = importlib.import_module("gridtick_prepare")
runner = importlib.import_module("gridtick_runner")
tracer = importlib.import_module("gridtick_tracer")


def set_up() -> None:
    sys.dont_write_bytecode = True
    # The worker sends this at the time limit. A program can catch an exception, but not this exit.
    signal.signal(signal.SIGALRM, time_is_up)
    # Pyodide has no threads. Solutions start one only to get a deeper stack.
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = run_thread  # type: ignore[method-assign]
    threading.Thread.join = lambda self, timeout=None: None  # type: ignore[method-assign]
    atexit._clear()


def time_is_up(*_: object) -> None:
    try:
        sys.stdout.flush()
    finally:
        os._exit(1)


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
    for name in Path(f"{SOLUTION}.modules").read_text(encoding="utf-8").split():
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
    path = str(SOLUTION)

    def run_it() -> None:
        if how == "traced":
            with open("gridtick.trace", "w", encoding="utf-8") as out:
                tracer.record(path, out, lambda: runner.run(path, entry))
        else:
            runner.run(path, entry)

    code = 1
    try:
        code = runner.run_to_the_end(run_it, path)
    finally:
        os._exit(code)


def open_streams() -> None:
    """Buffered as they are when a process writes to files."""
    for fd, name in enumerate(["stdin", "stdout", "stderr"]):
        mode, buffering = ("r", "w", "w")[fd], (-1, -1, 1)[fd]
        stream = open(fd, mode, buffering, "utf-8", newline="\n", closefd=False)  # noqa: SIM115
        vars(sys).update({name: stream, f"__{name}__": stream})
