"""Lists the root, its children, and each element that an attribute names."""

import json
import re
import sys
from xml.parsers import expat

NAMING = {"id", "Id", "ID", "xml:id", "name", "Name", "x:Name"}
TAG = re.compile(rb"""(?:[^>"']|"[^"]*"|'[^']*')*>""")
ATTRIBUTE = re.compile(rb"""([^\s=]+)\s*=\s*(["'])(.*?)\2""", re.DOTALL)


def read(path):
    with open(path, "rb") as file:
        data = file.read()
    parser = expat.ParserCreate()
    definitions, open_elements = [], []

    def start(name, _attributes):
        # Values are taken as written, and not with their entities replaced.
        tag = TAG.match(data, parser.CurrentByteIndex).group()
        names = [value.decode(errors="replace") for key, _, value in ATTRIBUTE.findall(tag) if key.decode() in NAMING]
        open_elements.append((names or [name] * (len(open_elements) < 2), parser.CurrentLineNumber, tag))

    def end(_name):
        names, first, tag = open_elements.pop()
        is_empty = tag.endswith(b"/>")
        closer = tag if is_empty else TAG.match(data, parser.CurrentByteIndex).group()
        last = (first if is_empty else parser.CurrentLineNumber) + closer.count(b"\n")
        definitions.extend({"name": name, "startLine": first, "endLine": last} for name in names[:1] if name)

    parser.StartElementHandler, parser.EndElementHandler = start, end
    try:
        parser.Parse(data, True)
    except expat.ExpatError:
        return {"valid": False}
    return {"valid": True, "definitions": definitions}


for line in sys.stdin:
    print(json.dumps(read(line.rstrip("\n"))))
