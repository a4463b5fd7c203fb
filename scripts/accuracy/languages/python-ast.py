"""Prints, as JSON, the definitions, and the other measures, that `ast` finds in each file named on the command line."""

import ast
import json
import re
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


def parameters(function, line, lines):
    def written(node):
        if node is None:
            return ""
        rows = lines[node.lineno - 1 : node.end_lineno]
        rows[-1] = rows[-1][: node.end_col_offset]
        return b"".join(rows)[node.col_offset :].decode(errors="replace")

    args = function.args
    positional = args.posonlyargs + args.args
    defaults = [None] * (len(positional) - len(args.defaults)) + args.defaults
    pairs = [*zip(positional, defaults), (args.vararg, None), *zip(args.kwonlyargs, args.kw_defaults), (args.kwarg, None)]
    for index, (arg, default) in enumerate(pair for pair in pairs if pair[0]):
        required = "" if default or arg in (args.vararg, args.kwarg) else "required"
        yield line, re.sub(r"[\s()]", "", f"{index}|{arg.arg}|{required}|{written(arg.annotation)}|{written(default)}")


def read(path):
    with open(path, "rb") as file:
        source = file.read()
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError):
        return {"valid": False}
    lines = source.splitlines()
    kinds = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
    found = [(node, first_line(node, lines)) for node in ast.walk(tree) if isinstance(node, kinds)]
    definitions = [{"name": node.name, "startLine": line, "endLine": node.end_lineno} for node, line in found]
    functions = [(node, line) for node, line in found if not isinstance(node, ast.ClassDef)]
    measures = {
        "calls": list(calls(tree)),
        "imports": list(imports(tree)),
        "parameters": [item for node, line in functions for item in parameters(node, line, lines)],
        "docs": [(line, node.name) for node, line in found if (ast.get_docstring(node) or "").strip()],
    }
    return {"valid": True, "definitions": definitions, "measures": measures}


json.dump([read(path) for path in sys.argv[1:]], sys.stdout)
