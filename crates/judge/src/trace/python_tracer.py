"""Records a Python program's variables, line by line. See docs/contributing/tracing.md.

Usage: python_tracer.py SOLUTION SCRIPT [ARGUMENT...], where SCRIPT is what runs SOLUTION.
"""

from __future__ import annotations

import json
import marshal
import os
import sys
import threading
import time
from collections import deque
from itertools import islice
from types import FrameType

TYPE_CHECKING = False  # Importing typing would cost more than most traces do.
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TextIO

MOST_STEPS = 30_000
# Far more rounds of one `while` loop than are ever compared. An endless loop ends here.
MOST_ROUNDS = 1000
MOST_BYTES = 4 << 20
MOST_CPU_SECONDS = 0.7
MOST_ITEMS = 256
MOST_GRID_SIDE = 32
MOST_DEPTH = 40
MOST_PARTS = 4096

SEQUENCES = (list, tuple, deque, set, frozenset, bytearray)
INLINE_CODE = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>", "<lambda>")


class CapReached(BaseException):
    """Ends the program. It is no Exception, so that the program does not catch it."""


class Copier:
    """Copies one value as JSON data, without running any of the program's code."""

    def __init__(self) -> None:
        self.parts = 0
        self.open: set[int] = set()

    def copy(self, value: Any, most: int = MOST_ITEMS) -> Any:
        if isinstance(value, (int, float)):
            return int(value) if abs(value) < 2**63 and value == int(value) else None
        if isinstance(value, str):
            return value[:MOST_ITEMS]
        if isinstance(value, complex):
            return self.copy([value.real, value.imag])
        self.parts += 1
        is_too_big = len(self.open) > MOST_DEPTH or self.parts > MOST_PARTS
        if is_too_big or id(value) in self.open:
            return None
        self.open.add(id(value))
        copied = self.copy_container(value, most)
        self.open.remove(id(value))
        return copied

    def copy_container(self, value: Any, most: int) -> Any:
        if isinstance(value, dict):
            pairs = islice(value.items(), most)
            return {"#map": [[self.copy(key), self.copy(item)] for key, item in pairs]}
        if isinstance(value, SEQUENCES):
            first = next(iter(value), None)
            if isinstance(first, SEQUENCES) and len(first) > MOST_GRID_SIDE:
                most = MOST_GRID_SIDE
            items = [self.copy(item, most) for item in islice(value, most)]
            # A set's own order differs from one Python to the next.
            is_a_set = isinstance(value, (set, frozenset))
            return sorted(items, key=str) if is_a_set else items
        module = type(value).__module__
        if module == "queue":
            return self.copy(getattr(value, "queue", None))
        if module == "numpy":
            return self.copy(value.tolist())
        if module in ("__main__", "solution"):
            return {name: self.copy(item) for name, item in fields(value).items()}
        return None


def fields(value: Any) -> dict[str, Any]:
    slots = [name for name in getattr(value, "__slots__", ()) if hasattr(value, name)]
    return {**getattr(value, "__dict__", {}), **{n: getattr(value, n) for n in slots}}


def fingerprint(value: Any) -> bytes | None:
    """A quick way to see that plain data, such as a large grid, has not changed."""
    try:
        return marshal.dumps(value, 2)
    except ValueError:
        return None


def while_lines(path: str) -> list[int]:
    with open(path, "rb") as file:
        lines = enumerate(file, 1)
        return [at for at, line in lines if line.lstrip()[:6] in (b"while ", b"while(")]


def comprehension_lines(path: str) -> dict[int, int]:
    """For each line of a comprehension, its first. Since 3.12 they run in their caller's frame."""
    if sys.version_info < (3, 12):
        return {}
    import ast

    with open(path, "rb") as file:
        nodes = ast.walk(ast.parse(file.read()))
    firsts: dict[int, int] = {}
    for node in nodes:
        if isinstance(node, (ast.ListComp, ast.SetComp, ast.DictComp)):
            for line in range(node.lineno, (node.end_lineno or node.lineno) + 1):
                firsts.setdefault(line, node.lineno)
    return firsts


class Tracer:
    def __init__(self, path: str, out: TextIO) -> None:
        self.path, self.out = path, out
        self.deadline = time.process_time() + MOST_CPU_SECONDS
        self.steps = self.bytes = self.line = 0
        self.is_cut = False
        self.rounds = dict.fromkeys(while_lines(path), 0)
        self.comprehensions = comprehension_lines(path)
        self.in_comprehension_since = 0.0
        # A caller's variables stay here during a call, which may change them.
        self.variables: dict[str, Any] = {}
        self.fingerprints: dict[str, bytes | None] = {}
        self.copies: dict[str, Any] = {}

    def on_event(self, frame: FrameType, event: str, _: object) -> Any:
        code = frame.f_code
        if code.co_filename != self.path or code.co_name in INLINE_CODE:
            return None
        if event == "line":
            first = self.comprehensions.get(frame.f_lineno)
            is_inside = first and first == self.comprehensions.get(self.line)
            if is_inside and frame.f_lineno not in self.rounds:
                self.in_comprehension_since = self.in_comprehension_since or time.process_time()
                return self.on_event
            self.finish_step(frame)
            self.line = frame.f_lineno
        elif event == "return":
            self.finish_step(frame)
            caller = frame.f_back
            is_own = caller and caller.f_code.co_filename == self.path
            self.line = caller.f_lineno if caller and is_own else 0
        return self.on_event

    def finish_step(self, frame: FrameType) -> None:
        if self.in_comprehension_since:
            self.deadline += time.process_time() - self.in_comprehension_since
            self.in_comprehension_since = 0.0
        self.watch("", frame.f_globals)
        if frame.f_code.co_name != "<module>":
            self.watch(frame.f_code.co_name + ":", frame.f_locals)
        step = json.dumps(
            {"line": self.line, "set": self.changes()}, separators=(",", ":")
        )
        self.bytes += self.out.write(step + "\n")
        self.steps += 1
        is_late = time.process_time() > self.deadline
        if self.line in self.rounds:
            self.rounds[self.line] += 1
        is_long = self.steps > MOST_STEPS or self.rounds.get(self.line, 0) > MOST_ROUNDS
        if is_late or is_long or self.bytes > MOST_BYTES:
            self.is_cut = True
            self.out.flush()
            raise CapReached

    def watch(self, scope: str, variables: dict[str, Any]) -> None:
        for name, value in variables.items():
            if name == "self":
                self.watch("self.", fields(value))
            elif not (name.startswith("__") or callable(value)):
                self.variables[scope + name] = value

    def changes(self) -> dict[str, Any]:
        changed = {}
        for name, value in self.variables.items():
            mark = fingerprint(value)
            if mark is None or mark != self.fingerprints.get(name):
                self.fingerprints[name] = mark
                copied = Copier().copy(value)
                if copied != self.copies.get(name):
                    changed[name] = self.copies[name] = copied
        return changed


def record(path: str, out: TextIO, run: Callable[[], object]) -> None:
    """Calls `run`, and writes to `out` the trace of all code that was compiled from `path`."""
    tracer = Tracer(path, out)
    threading.settrace(tracer.on_event)
    sys.settrace(tracer.on_event)
    end = "crash"
    try:
        run()
        end = "exit"
    except SystemExit as request:
        end = "crash" if request.code else "exit"
    except CapReached:
        pass
    finally:
        # Python removes a trace function that fails, and then the trace is not whole.
        is_whole = sys.gettrace() is not None
        sys.settrace(None)
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
        if is_whole and not tracer.is_cut:
            out.write(json.dumps({"end": end}) + "\n")


def main() -> None:
    solution, script = sys.argv[1:3]
    del sys.argv[:2]
    sys.path[0] = os.path.dirname(script)
    with open(script, encoding="utf-8") as file:
        code = compile(file.read(), script, "exec")
    with open("gridtick.trace", "w", encoding="utf-8") as out:
        record(solution, out, lambda: exec(code, {"__name__": "__main__"}))  # noqa: S102


if __name__ == "__main__":
    main()
