"""Runs a prepared Python solution: whole, or by handing its entry to the problem's driver."""

from __future__ import annotations

import builtins
import marshal
import sys

TYPE_CHECKING = False  # Importing more would cost more than most cases do.
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType


OWN_FRAMES = 8

# The compiled solution by its path, where a server has read it for all its runs.
PRELOADED: dict[str, list[CodeType]] = {}


def compiled(path: str) -> list[CodeType]:
    if path in PRELOADED:
        return PRELOADED[path]
    with open(path + ".compiled", "rb") as file:
        return list(marshal.loads(file.read()))


def load(path: str, name: str) -> object:
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = path
    for code in compiled(path):
        exec(code, vars(module))  # noqa: S102 (running it is the point)
    return module


def find(module: object, name: str) -> object:
    """The entry, which may be inside a class such as Solution."""
    if not hasattr(module, name):
        for owner in vars(module).values():
            if isinstance(owner, type) and hasattr(owner, name):
                return getattr(owner(), name)
    return getattr(module, name)


def call(path: str, entry: str) -> None:
    # Not named __main__, so that the file's own main stays out of the way.
    try:
        module = load(path, "solution")
    except SystemExit:  # As after unittest.main().
        module = sys.modules["solution"]
    # PYTHONSAFEPATH and -I keep this folder out of the path.
    sys.path.append(path.rpartition("gridtick_solution")[0])
    drive = __import__("gridtick_driver").drive
    with open("gridtick.words") as words, open("gridtick.answer", "w") as out:
        drive(find(module, entry), words.read().split(), out)


def report(error: BaseException, path: str) -> None:
    """Prints the traceback from the solution's first frame on."""
    # Nobody reads a variant's, and it costs more than the run.
    if "gridtick_v" in vars(sys.modules.get("solution") or sys.modules["__main__"]):
        return
    import traceback

    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != path:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames, limit=-200)


def supply_dev_stdin() -> None:
    """Windows has no /dev/stdin."""
    real_open = open

    def opening(file: object, *arguments: object, **options: object) -> object:
        path = "gridtick.stdin" if file == "/dev/stdin" else file
        return real_open(path, *arguments, **options)  # type: ignore[call-overload]

    vars(builtins).update(open=opening)


def run(path: str, entry: str, *arguments: str) -> None:
    sys.argv[:] = [path, *arguments]
    # Python has these only with the site module, and the recursion limit counts our frames too.
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    sys.setrecursionlimit(sys.getrecursionlimit() + OWN_FRAMES)
    if sys.platform == "win32":
        supply_dev_stdin()
    try:
        if entry:
            call(path, entry)
        else:
            load(path, "__main__")
    except Exception as error:  # noqa: BLE001 (whatever it raises is reported)
        report(error, path)
        sys.exit(1)


def run_to_the_end(run_it: Callable[[], object], path: str) -> int:
    """Does what the end of a Python process does, and gives its exit code."""
    import atexit
    import gc

    code: object = 0
    try:
        run_it()
    except SystemExit as request:
        code = request.code or 0
    except BaseException as error:  # noqa: BLE001 (whatever it raises is reported)
        report(error, path)
        code = 1
    if not isinstance(code, int):
        print(code, file=sys.stderr)
        code = 1
    if "threading" in sys.modules:
        threading = sys.modules["threading"]
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
    atexit._run_exitfuncs()
    flush_streams()
    # Files that were left open are written out when they are collected.
    for name in ("__main__", "solution"):
        if getattr(sys.modules.get(name), "__file__", "") == path:
            vars(sys.modules.pop(name)).clear()
    gc.collect()
    flush_streams()
    return code & 0xFF


def flush_streams() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        try:
            stream.flush()  # type: ignore[union-attr]
        except (AttributeError, OSError, ValueError):
            pass


def serve(path: str, entry: str) -> None:
    """Forks for each request. It ends without a reply if a run needs a process of its own."""
    import atexit  # noqa: F401 (each run needs it)
    import gc
    import os

    PRELOADED[path] = compiled(path)
    sys.path.append(os.path.dirname(path))
    with open(path + ".modules", encoding="utf-8") as names:
        for name in names.read().split() + ["gridtick_driver"] * bool(entry):
            try:
                __import__(name)
            except ImportError:
                pass
    requests = os.open(os.environ["GRIDTICK_REQUESTS"], os.O_RDONLY)
    replies = os.open(os.environ["GRIDTICK_REPLIES"], os.O_WRONLY)
    most_bytes = int(os.environ["GRIDTICK_WARM_BYTES"])
    unit = 1 if sys.platform == "darwin" else 1024
    # A run's collections then look only at its own objects, and copy few pages.
    getattr(gc, "freeze", gc.collect)()
    while os.read(requests, 1):
        child = os.fork()
        if not child:
            os._exit(run_to_the_end(lambda: run(path, entry), path))
        _, status, usage = os.wait4(child, 0)
        if not os.WIFEXITED(status) or usage.ru_maxrss * unit > most_bytes:
            return
        os.write(replies, bytes([os.WEXITSTATUS(status)]))


if __name__ == "__main__":
    if sys.argv[1] == "--serve":
        serve(*sys.argv[2:])
    else:
        run(*sys.argv[1:])
