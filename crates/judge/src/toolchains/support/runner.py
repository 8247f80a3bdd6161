"""Runs a prepared Python solution: whole, or by handing its entry to the problem's driver."""

from __future__ import annotations

import builtins
import marshal
import sys


def load(path: str, name: str) -> object:
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = path
    with open(path + ".compiled", "rb") as compiled:
        codes = marshal.loads(compiled.read())
    for code in codes:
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


def report(error: Exception, path: str) -> None:
    """Prints the traceback from the solution's first frame on."""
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


def run(path: str, entry: str | None = None) -> None:
    sys.argv[:] = [path]
    # Python has these only with the site module, and the recursion limit counts our frames too.
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    sys.setrecursionlimit(sys.getrecursionlimit() + 5)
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


if __name__ == "__main__":
    run(*sys.argv[1:])
