"""Gives each script to an empty SQLite database in memory, whose authorizer names what a statement creates."""

import json
import re
import sqlite3
import sys

CREATES = {
    getattr(sqlite3, f"SQLITE_CREATE_{temporary}{kind}")
    for temporary in ("", "TEMP_")
    for kind in ("TABLE", "VIEW", "INDEX", "TRIGGER")
} | {sqlite3.SQLITE_CREATE_VTABLE}
LEADING = re.compile(r"(?:\s|--.*|/\*[\s\S]*?\*/)*")


def statements(text):
    start = 0
    for semicolon in re.finditer(";", text):
        if sqlite3.complete_statement(text[start : semicolon.end()]):
            yield LEADING.match(text, start).end(), semicolon.start()
            start = semicolon.end()
    yield LEADING.match(text, start).end(), len(text.rstrip())


def read(path):
    with open(path, encoding="utf-8", errors="replace") as file:
        text = file.read()
    names = []

    def authorize(action, name, *_):
        if action in CREATES and not name.startswith("sqlite_"):
            names.append(name)
        return sqlite3.SQLITE_DENY if action == sqlite3.SQLITE_ATTACH else sqlite3.SQLITE_OK

    database = sqlite3.connect(":memory:", autocommit=True, cached_statements=0)
    database.set_authorizer(authorize)
    definitions, is_whole = [], True
    for start, end in statements(text):
        names.clear()
        source = text[start:end]
        try:
            database.execute(source)
        except sqlite3.Error as error:
            if re.search("syntax error|unrecognized token|incomplete input", str(error)):
                return {"valid": False}
            # An index on a table that another script makes has no name to go by.
            is_whole = is_whole and (bool(names) or not source.upper().startswith("CREATE"))
        if names:
            first, last = (text.count("\n", 0, at) + 1 for at in (start, start + len(source.rstrip())))
            definitions.append({"name": names[0], "startLine": first, "endLine": last})
    return {"valid": True, "definitions": definitions} if is_whole else {"valid": True}


for line in sys.stdin:
    print(json.dumps(read(line.rstrip("\n"))))
