"""Program units, procedures and derived types as fparser reads them. An interface body defines nothing."""

import json
import logging
import signal
import sys

from fparser.common.readfortran import FortranFileReader
from fparser.common.sourceinfo import FortranFormat, get_source_info
from fparser.two import Fortran2003 as rules
from fparser.two.parser import ParserFactory
from fparser.two.utils import BlockBase, FparserException

CPU_SECONDS_PER_FILE = 15
OPENINGS = (rules.Program_Stmt, rules.Module_Stmt, rules.Subroutine_Stmt, rules.Function_Stmt, rules.Derived_Type_Stmt)


def definitions_in(block):
    if isinstance(block, rules.Interface_Block):
        return
    for child in block.children:
        if isinstance(child, BlockBase):
            yield from definitions_in(child)
        elif isinstance(child, OPENINGS) or type(child).__name__ == "Submodule_Stmt":
            name = str(child.items[1])
            yield {"name": name, "startLine": child.item.span[0], "endLine": block.children[-1].item.span[1]}


def verdict(path):
    # The extension decides the form where it can, as it does for a compiler.
    is_free = not path.lower().endswith((".f", ".for", ".ftn", ".f77"))
    for form in [FortranFormat(is_free, False), get_source_info(path)]:
        reader = FortranFileReader(path)
        reader.include_dirs = []
        reader.set_format(form)
        try:
            tree = ParserFactory().create(std="f2008")(reader)
        except (FparserException, SystemExit, RecursionError, AssertionError):
            continue
        return {"valid": True, "definitions": list(definitions_in(tree)) if tree else []}
    # fparser lacks some of the language, so its refusal does not make a file invalid.
    return {}


def give_up(_signal, _frame):
    raise KeyboardInterrupt


logging.disable()
signal.signal(signal.SIGVTALRM, give_up)
for line in sys.stdin:
    # fparser takes exponential time on some nested labelled loops.
    signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS_PER_FILE)
    try:
        print(json.dumps(verdict(line.rstrip("\n"))))
    except KeyboardInterrupt:
        print("{}")
