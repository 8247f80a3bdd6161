"""Compiles a Python solution once, and leaves the result beside it for the runner.

For a bare class or function, it also drops the demo code and adds the imports that LeetCode would
have made.
"""

from __future__ import annotations
import __future__

import ast
import builtins
import importlib
import marshal
import symtable
import sys
import traceback
import warnings
from types import CodeType

# LeetCode imports these, and every name in them. The first to have a name gives it.
MODULES = (
    "collections typing heapq bisect itertools functools math copy operator string random re "
    "sys json statistics datetime time io array queue enum dataclasses os sortedcontainers"
)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def names(node: ast.AST, context: type) -> set[str]:
    return {
        n.id
        for n in ast.walk(node)
        if isinstance(n, ast.Name) and isinstance(n.ctx, context)
    }


def called(node: ast.AST) -> set[str]:
    callees = (call.func for call in ast.walk(node) if isinstance(call, ast.Call))
    return {name for callee in callees for name in names(callee, ast.Load)}


def without_demo(statements: list[ast.stmt], entry: str) -> list[ast.stmt]:
    """Drops each statement that calls the entry, directly or not, or uses what such a one made."""
    callers = {entry}
    results: set[str] = set()
    kept = []
    for statement in statements:
        if isinstance(statement, DEFINITIONS):
            if names(statement, ast.Load) & callers:
                callers.add(statement.name)
        elif called(statement) & callers or names(statement, ast.Load) & results:
            results |= names(statement, ast.Store)
            continue
        kept.append(statement)
    return kept


def global_names(table: symtable.SymbolTable) -> set[str]:
    used = {
        s.get_name() for s in table.get_symbols() if s.is_global() and s.is_referenced()
    }
    return used.union(*map(global_names, table.get_children()))


def import_for(name: str) -> str:
    modules = MODULES.split()
    if name in modules:
        return f"import {name}\n"
    for module in modules:
        try:
            if hasattr(importlib.import_module(module), name):
                return f"from {module} import {name}\n"
        except ImportError:
            continue
    return ""


def looked_up(code: CodeType) -> set[str]:
    inner = (constant for constant in code.co_consts if isinstance(constant, CodeType))
    return set(code.co_names).union(*map(looked_up, inner))


def implicit_imports(text: str, code: CodeType) -> str:
    """Only those that are used: all of them would cost more than a case does."""
    table = symtable.symtable(text, code.co_filename, "exec")
    defined = {
        s.get_name() for s in table.get_symbols() if s.is_assigned() or s.is_imported()
    }
    missing = (global_names(table) & looked_up(code)) - defined - set(dir(builtins))
    return "".join(
        import_for(name) for name in sorted(missing) if not name.startswith("_")
    )


def needs_installed_packages(text: str) -> bool:
    imported = set()
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import):
            imported |= {alias.name.split(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            imported.add((node.module or "").split(".")[0])
    standard = set(getattr(sys, "stdlib_module_names", ())) - {"importlib"}
    return not imported <= standard or "__import__" in text


def prepare(path: str, entry: str | None = None) -> None:
    with open(path, encoding="utf-8") as file:
        text = file.read()
    code = compile(text, path, "exec", dont_inherit=True)
    imports = ""
    if entry:
        tree = ast.parse(text, path)
        tree.body = without_demo(tree.body, entry)
        # Annotations are left unevaluated, so that List[int] costs no import.
        code = compile(tree, path, "exec", __future__.annotations.compiler_flag, True)
        imports = implicit_imports(text, code)
    with open(path + ".compiled", "wb") as compiled:
        marshal.dump([compile(imports, "<implicit imports>", "exec"), code], compiled)
    if needs_installed_packages(imports) or needs_installed_packages(text):
        open("needs-packages", "w").close()


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    try:
        prepare(*sys.argv[1:])
    except (SyntaxError, ValueError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)))
