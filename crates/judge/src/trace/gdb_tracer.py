"""Records a C or C++ program's variables from inside gdb. See docs/contributing/tracing.md.

It runs the program once in each folder that GRIDTICK_RUNS lists, and follows the lines of the
file that GRIDTICK_SOURCE names.
"""

from __future__ import annotations

import json
import os
import resource
import signal
import sys
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, TextIO

import gdb  # type: ignore

# gdb does not look for modules beside the script that it runs.
sys.path.insert(0, os.path.dirname(__file__))
from gdb_values import Variable, load_printers, members

MOST_STEPS = 30_000
MOST_LINES = 10_000
MOST_BYTES = 4 << 20
MOST_CPU_SECONDS = 2
# So many steps on so few lines are a loop that fills or scans an array. It runs unwatched.
LOOP_STEPS, LOOP_LINES = 300, 5

SOURCE = os.environ["GRIDTICK_SOURCE"]


def own_symbols(block: Any) -> Iterator[Any]:
    for symbol in block:
        is_data = symbol.is_variable or symbol.is_argument
        if (
            is_data
            and symbol.symtab.filename.endswith(SOURCE)
            and symbol.name[:2] != "__"
        ):
            yield symbol


class Tracer:
    """The trace of one run."""

    def __init__(self, out: TextIO) -> None:
        self.out = out
        self.steps = self.bytes = self.line = 0
        self.is_cut = False
        self.failure: Exception | None = None
        self.deadline = 0.0
        self.recent: deque[int] = deque(maxlen=LOOP_STEPS)
        self.paused: list[Line] = []
        self.known: dict[tuple[str, int], Variable] = {}
        self.lasting: dict[str, Variable] = {}
        # The locals of each call that has not returned, by its place on the stack.
        self.calls: dict[int, dict[str, Variable]] = {}
        self.visible: dict[tuple[object, int], dict[str, Variable]] = {}
        self.copies: dict[str, Any] = {}

    def variable(self, name: str, value: Any) -> dict[str, Variable]:
        if value.address is None:
            return {}
        key = (name, int(value.address))
        if key not in self.known:
            self.known[key] = Variable(value)
        return {name: self.known[key]}

    def locals(self, frame: Any, line: int) -> dict[str, Variable]:
        found: dict[str, Variable] = {}
        block = frame.block()
        scope = (frame.name() or "").split("(")[0].split("::")[-1]
        while not block.is_static:
            for symbol in own_symbols(block):
                if symbol.name != "this" and (symbol.is_argument or symbol.line < line):
                    found = {
                        **self.variable(f"{scope}:{symbol.name}", symbol.value(frame)),
                        **found,
                    }
            block = block.superblock
        if not self.steps:
            for symbol in (*own_symbols(block), *own_symbols(block.global_block)):
                self.lasting.update(self.variable(symbol.name, symbol.value(frame)))
        return found

    def watch(self, frame: Any, place: Line) -> None:
        stack = int(frame.read_register("sp"))
        key: tuple[object, int] = (place.number, stack)
        if key not in self.visible:
            self.visible[key] = self.locals(frame, place.line)
        self.calls = {at: call for at, call in self.calls.items() if at > stack}
        self.calls[stack] = self.visible[key]
        if place.has_this(frame):
            this = frame.read_var("this")
            key = ("this", int(this))
            if key not in self.visible:
                self.visible[key] = {}
                for name, value in members(this.dereference()):
                    self.visible[key].update(self.variable(f"this.{name}", value))
            self.lasting.update(self.visible[key])

    def step(self) -> dict[str, Any]:
        return {"line": self.line, "skipped": [place.line for place in self.paused]}

    def finish_step(self, place: Line) -> None:
        self.watch(gdb.newest_frame(), place)
        if not self.steps:
            # Loading the libraries' symbols does not count.
            self.deadline = time.process_time() + MOST_CPU_SECONDS
        variables = dict(self.lasting)
        for call in self.calls.values():
            variables.update(call)
        step: dict[str, Any] = {**self.step(), "set": {}}
        for name, variable in variables.items():
            copied = variable.refresh()
            if copied is not None and copied != self.copies.get(name):
                step["set"][name] = self.copies[name] = copied
        self.bytes += self.out.write(json.dumps(step, separators=(",", ":")) + "\n")
        self.steps += 1
        self.line = place.line
        self.recent.append(place.line)
        self.is_cut |= self.steps > MOST_STEPS or self.bytes > MOST_BYTES
        self.is_cut |= time.process_time() > self.deadline

    def is_in_tight_loop(self) -> bool:
        return len(self.recent) == LOOP_STEPS and len(set(self.recent)) <= LOOP_LINES

    def pause(self, places: list[Line]) -> None:
        for place in {*self.paused, *places}:
            place.enabled = place not in places
        self.paused = places


class Line(gdb.Breakpoint):  # type: ignore
    tracer: Tracer

    def __init__(self, address: int, line: int) -> None:
        super().__init__(f"*{address}", internal=True)
        self.address, self.line = address, line
        self.silent = True
        self.is_method: bool | None = None

    def has_this(self, frame: Any) -> bool:
        if self.is_method is None:
            symbol, _ = gdb.lookup_symbol("this", frame.block())
            self.is_method = symbol is not None and symbol.is_argument
        return self.is_method

    def stop(self) -> bool:
        tracer = self.tracer
        try:
            tracer.finish_step(self)
        except Exception as error:  # noqa: BLE001 (gdb would go on as if nothing had happened)
            tracer.failure, tracer.is_cut = error, True
        # Breakpoints may be changed only while the program is stopped.
        return tracer.is_cut or bool(tracer.paused) or tracer.is_in_tight_loop()


def line_table() -> Any:
    """Since gdb 16, only a line that has code can be looked up."""
    for line in range(1, MOST_LINES):
        with suppress(gdb.error):
            return gdb.decode_line(f"{SOURCE}:{line}")[1][0].symtab.linetable()
    raise LookupError(f"{SOURCE} has no line with code")


def break_on_every_line() -> list[Line]:
    table = line_table()
    places = []
    previous = None
    for address, line in sorted(
        {entry.pc: entry.line for entry in table if entry.line}.items()
    ):
        block = gdb.block_for_pc(address)
        while block and not block.function:
            block = block.superblock
        # At a function's first address its arguments are not in place yet.
        if not block or block.start == address or block.function.name.startswith("_"):
            previous = None
        elif line != previous:
            places.append(Line(address, line))
            previous = line
    return places


def trace(folder: str, places: list[Line]) -> None:
    gdb.execute(f"set cwd {folder}")
    gdb.execute(
        "starti < gridtick.stdin > gridtick.stdout 2> gridtick.stderr", to_string=True
    )
    if not places:
        places.extend(break_on_every_line())
    program = gdb.selected_inferior()
    with open(os.path.join(folder, "gridtick.trace"), "w") as out:
        tracer = Line.tracer = Tracer(out)
        # The system kills a program that loops or prints for ever where nothing is watched.
        resource.prlimit(program.pid, resource.RLIMIT_FSIZE, (MOST_BYTES,) * 2)
        resource.prlimit(program.pid, resource.RLIMIT_CPU, (MOST_CPU_SECONDS,) * 2)
        try:
            # Constructors of global arrays would use up the steps.
            tracer.pause(places)
            gdb.Breakpoint("main", internal=True, temporary=True).silent = True
            gdb.execute("continue", to_string=True)
            tracer.pause([])
            if program.pid:
                here = [place for place in places if place.address == gdb.newest_frame().pc()]
                for place in here:
                    place.stop()
            while program.pid and not tracer.is_cut:
                gdb.execute("continue", to_string=True)
                loop = set(tracer.recent) if tracer.is_in_tight_loop() else set()
                tracer.pause([place for place in places if place.line in loop])
        except gdb.error:
            tracer.is_cut = True
        limits = (int(signal.SIGKILL), int(signal.SIGXFSZ))
        was_killed = gdb.convenience_variable("_exitsignal") in limits
        if not tracer.is_cut and not was_killed:
            end = "exit" if gdb.convenience_variable("_exitcode") == 0 else "crash"
            out.write(f'{json.dumps(tracer.step())}\n{{"end":"{end}"}}\n')
    if program.pid:
        gdb.execute("kill", to_string=True)
    tracer.pause([])
    # gdb's own errors come from memory that the program has ruined.
    if tracer.failure and not isinstance(tracer.failure, gdb.error):
        raise tracer.failure


def main() -> None:
    load_printers()
    for setting in (
        "confirm off",
        "breakpoint always-inserted on",
        "displaced-stepping off",
    ):
        gdb.execute(f"set {setting}")
    places: list[Line] = []
    for folder in os.environ["GRIDTICK_RUNS"].split():
        trace(folder, places)


try:
    main()
except Exception as failure:  # noqa: BLE001 (whatever it is, the report says so)
    cause = f"{type(failure).__name__}: {failure}"
    print("gridtick: the tracer failed", cause, sep="\n", file=sys.stderr)
