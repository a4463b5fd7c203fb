"""Prints, as JSON, the functions, classes, calls and imports that `ast` finds in each file named on the command line."""

import ast
import json
import sys


def first_line(node, lines):
    if not node.decorator_list:
        return node.lineno
    # The position is that of the decorator's expression, which parentheses can put below its "@".
    line = node.decorator_list[0].lineno
    while line > 1 and not lines[line - 1].lstrip().startswith(b"@"):
        line -= 1
    return line


def calls(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and isinstance(node.func, (ast.Name, ast.Attribute)):
            yield node.func.end_lineno, node.func.id if isinstance(node.func, ast.Name) else node.func.attr


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.lineno, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.lineno, "." * node.level + (node.module or "")


def read(path):
    with open(path, "rb") as file:
        source = file.read()
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError):
        return {"valid": False}
    lines = source.splitlines()
    definitions = [
        {"name": node.name, "startLine": first_line(node, lines), "endLine": node.end_lineno}
        for node in ast.walk(tree)
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef))
    ]
    measures = {"calls": list(calls(tree)), "imports": list(imports(tree))}
    return {"valid": True, "definitions": definitions, "measures": measures}


json.dump([read(path) for path in sys.argv[1:]], sys.stdout)
