"""Takes a bot out of a Jupyter notebook, and leaves behind the cells that only try it out."""

import ast
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from symtable import SymbolTable, symtable
from warnings import catch_warnings

from sevens.game import SevensError
from sevens.lab.entrants.kinds import FUNCTION, NOT_PYTHON, not_python

_MAGIC = re.compile(
    r"^([ \t]*)(?:[\w.]+\?\??|(?:[%!?]|\w+ *= *[%!]|pip3? install )(?:.*\\\n)*.*)$", re.M
)
_WRITES_A_MODULE = re.compile(r"\s*%%(?:write)?file +(\w+)\.py")
_CELL_OF_PYTHON = ("%%writefile", "%%file", "%%time", "%%capture")
_DEFINITION = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_IMPORT = (ast.Import, ast.ImportFrom)


@dataclass(frozen=True)
class _Statement:
    """A statement at the top level of a cell, with the global names that it sets and uses.

    A function in it `changes` those that it declares global.
    """

    cell: int
    node: ast.stmt
    sets: frozenset[str]
    uses: frozenset[str]
    changes: frozenset[str]


def code_cells(text: str, file: str) -> dict[int, str]:
    """The code of each cell, by its number among all the cells."""
    try:
        return {
            number: "".join(cell["source"]).replace("\r\n", "\n")
            for number, cell in enumerate(json.loads(text)["cells"], start=1)
            if cell["cell_type"] == "code"
        }
    except (ValueError, LookupError, TypeError, RecursionError):
        raise SevensError(
            f"{file} is not a notebook that can be read. Save it again, or hand in a .py file."
        ) from None


def as_program(cells: dict[int, str], file: str) -> str:
    """A program that runs what the bot needs. An error in it names the cell and the line."""
    statements: list[_Statement] = []
    python: dict[int, str] = {}
    mistakes: dict[int, Exception] = {}
    for number, code in cells.items():
        try:
            python[number] = _without_magics(code)
            statements += _statements(number, python[number])
        except NOT_PYTHON as error:
            mistakes[number] = error
    # A cell that writes a module is run here instead, so there is nothing to import from.
    written = {found[1] for code in cells.values() if (found := _WRITES_A_MODULE.match(code))}
    statements = [each for each in statements if _module(each) not in written]
    kept, needed = _needed_by_the_bot(statements)
    for number, mistake in mistakes.items():
        defined = set(re.findall(r"^(?:def +|class +|(?=\w+ *=))(\w+)", cells[number], re.M))
        defined_later = {name for each in statements if each.cell > number for name in each.sets}
        if defined & needed - defined_later:
            raise not_python(f"Cell {number} of {file}", mistake)
    program = [ast.unparse(each.node) for each in statements if _module(each) == "__future__"]
    for number in sorted({each.cell for each in kept}):
        code = _only([each.node for each in kept if each.cell == number], python[number])
        program.append(f"exec(compile({code!r}, {f'{file}, cell {number}'!r}, 'exec'))")
    return "\n".join(program)


def _module(statement: _Statement) -> str | None:
    """The module that a statement imports from, if it does."""
    return statement.node.module if isinstance(statement.node, ast.ImportFrom) else None


def _without_magics(code: str) -> str:
    if code.lstrip().startswith("%%") and not code.lstrip().startswith(_CELL_OF_PYTHON):
        return ""
    try:
        # In a cell that is Python already, a line that starts with % or != continues a sum.
        _parsed(code)
    except SyntaxError:
        return _MAGIC.sub(lambda magic: f"{magic[1]}pass" + "\n" * magic[0].count("\n"), code)
    return code


def _parsed(code: str) -> ast.Module:
    with catch_warnings(action="ignore"):
        return ast.parse(code)


def _statements(cell: int, code: str) -> list[_Statement]:
    statements = []
    for node in _parsed(code).body:
        table = symtable("\n" * (node.lineno - 1) + ast.unparse(node), "cell", "exec")
        sets = (each.get_name() for each in table.get_symbols() if each.is_local())
        uses = frozenset(_globals(table))
        declared = (each.names for each in ast.walk(node) if isinstance(each, ast.Global))
        statements.append(
            _Statement(cell, node, frozenset(sets), uses, frozenset().union(*declared))
        )
    return statements


def _globals(table: SymbolTable) -> Iterator[str]:
    for symbol in table.get_symbols():
        if symbol.is_declared_global() or (symbol.is_global() and symbol.is_referenced()):
            yield symbol.get_name()
    for inner in table.get_children():
        yield from _globals(inner)


def _needed_by_the_bot(statements: Sequence[_Statement]) -> tuple[list[_Statement], set[str]]:
    """The statements that set or may change what the bot uses, and the names that they use."""
    affected = {each: _affected(each, statements) for each in statements}
    needed = {FUNCTION, "*"}
    while True:
        kept = [each for each in statements if affected[each] & needed]
        used = {name for each in kept for name in each.uses}
        if used <= needed:
            return kept, needed
        needed |= used


def _affected(statement: _Statement, statements: Sequence[_Statement]) -> frozenset[str]:
    """The names whose values may differ if the statement is left out."""
    node = statement.node
    if isinstance(node, _IMPORT):
        return statement.sets | {alias.name for alias in node.names if alias.name == "*"}
    if isinstance(node, _DEFINITION) or FUNCTION in statement.sets:
        return statement.sets
    reached = _reached(statement, statements)
    if FUNCTION in reached:
        # It tries the bot out, and matters only if the bot uses what it works out.
        return statement.sets if isinstance(node, ast.Assign) else frozenset()
    # A call such as TABLE.append(3) or fill_table() may change anything that it can reach.
    own = {name for each in statements if not isinstance(each.node, _IMPORT) for name in each.sets}
    return statement.sets | (reached & own - _constants(statements))


def _constants(statements: Sequence[_Statement]) -> set[str]:
    """Names such as LIMIT in `LIMIT = 20`, which printing or plotting them cannot change."""
    plain: set[str] = set()
    others: set[str] = set()
    for each in statements:
        is_plain = isinstance(each.node, ast.Assign) and isinstance(each.node.value, ast.Constant)
        (plain if is_plain else others).update(each.sets)
        others.update(each.changes)
    return plain - others


def _reached(statement: _Statement, statements: Sequence[_Statement]) -> set[str]:
    """The names that a statement uses, itself or by way of what gave them their values."""
    reached = set(statement.uses)
    givers = [each for each in statements if isinstance(each.node, (*_DEFINITION, ast.Assign))]
    while more := {name for each in givers if each.sets & reached for name in each.uses} - reached:
        reached |= more
    return reached


def _only(nodes: Sequence[ast.stmt], code: str) -> str:
    """The cell with every other statement blanked, so that its lines keep their numbers."""
    wanted: set[int] = set()
    for node in nodes:
        first = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
        wanted.update(range(first, (node.end_lineno or first) + 1))
    lines = enumerate(code.split("\n"), start=1)
    return "\n".join(line if number in wanted else "" for number, line in lines)
