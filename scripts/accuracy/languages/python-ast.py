"""Prints, as JSON, the functions and classes that `ast` finds in each file named on the command line."""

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
    return {"valid": True, "definitions": definitions}


json.dump([read(path) for path in sys.argv[1:]], sys.stdout)
