"""Reads a JSON list of paths on stdin, and prints what Jedi says that the calls in them mean."""

import ast
import json
import sys

import jedi

files = json.load(sys.stdin)
project = jedi.Project(sys.argv[1], added_sys_path=[sys.argv[1] + "/src"])
environment = jedi.InterpreterEnvironment()


def parsed(path):
    try:
        with open(path, encoding="utf-8") as file:
            source = file.read()
        return source, ast.parse(source)
    except (SyntaxError, ValueError):
        return "", ast.parse("")


def top_level_functions(node):
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (ast.FunctionDef, ast.AsyncFunctionDef)):
            yield child
        elif not isinstance(child, (ast.ClassDef, ast.expr)):
            yield from top_level_functions(child)


def is_path(node):
    return isinstance(node, ast.Name) and node.id != "self" or isinstance(node, ast.Attribute) and is_path(node.value)


sources = {path: parsed(path) for path in files}
functions = {f"{path}:{node.lineno}": node.name for path, (_, tree) in sources.items() for node in top_level_functions(tree)}
aliases = {node.asname for _, tree in sources.values() for node in ast.walk(tree) if isinstance(node, ast.alias)}
# Jedi is slow, and a call of any other name cannot mean such a function.
names = {*functions.values(), *aliases}


def judge(path, source, tree):
    script = jedi.Script(source, path=path, project=project, environment=environment)
    lines = source.split("\n")
    for callee in (node.func for node in ast.walk(tree) if isinstance(node, ast.Call) and is_path(node.func)):
        name = callee.id if isinstance(callee, ast.Name) else callee.attr
        if name not in names:
            continue
        line = callee.end_lineno
        column = len(lines[line - 1].encode()[: callee.end_col_offset].decode()) - len(name)
        try:
            found = script.goto(line, column, follow_imports=True)
        except Exception:
            continue
        targets = [f"{each.module_path}:{each.line}" for each in found if str(each.module_path) in sources]
        if found:
            is_top = any(target in functions for target in targets)
            yield {"file": path, "line": line, "column": column + 1, "targets": targets, "isOfTopLevelFunction": is_top}


json.dump([call for path, (source, tree) in sources.items() for call in judge(path, source, tree)], sys.stdout)
