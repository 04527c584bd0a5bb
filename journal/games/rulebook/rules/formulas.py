"""Formulas, which simpleeval evaluates. They have no loops and only small values, so their length bounds their time."""

import ast
import operator
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, lru_cache, partial
from types import SimpleNamespace
from typing import Any

import simpleeval

from journal.log.document import field_name
from journal.log.problems import Fault
from journal.wording import clip, listing, said

MAX_NUMBER = 1_000_000_000
MAX_LIST = 1_000
MAX_DEPTH = 40

CONSTANTS = {"yes": True, "no": False, "true": True, "false": False}
# The roll that a follow-up follows. It is the only name with parts, as in `last.total`.
LAST = "last"
PLACEHOLDER = r"\{([^{}]*)\}"


def _flat(values: tuple[Any, ...]) -> list[Any]:
    return [item for value in values for item in (value if isinstance(value, list) else [value])]


def _arithmetic(work: Callable[..., int]) -> Callable[..., int]:
    def checked(*numbers: Any) -> int:
        if not all(isinstance(number, int) for number in numbers):
            raise TypeError
        if abs(result := work(*numbers)) > MAX_NUMBER:
            raise OverflowError
        return result

    return checked


def _for_each(work: Callable[..., int]) -> Callable[[Any, Any], int | list[int]]:
    """Between a list and a number, it is done to each of the list."""
    checked = _arithmetic(work)

    def spread(left: Any, right: Any) -> int | list[int]:
        if isinstance(left, list):
            return [checked(one, right) for one in left]
        return [checked(left, one) for one in right] if isinstance(right, list) else checked(left, right)

    return spread


def _list(*values: Any) -> list[Any]:
    """Lists never nest, so `[a, b]` joins two."""
    if len(items := _flat(values)) > MAX_LIST:
        raise OverflowError
    return items


@_arithmetic
def _add_up(*numbers: int) -> int:
    return sum(numbers)


def _count(values: list[int], least: int, most: int | None = None) -> int:
    return sum(least <= value <= (least if most is None else most) for value in _list(values))


def _signed(number: int) -> str:
    return f"{number:+d}"


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "max": lambda *values: max(_list(*values), default=0),
    "min": lambda *values: min(_list(*values), default=0),
    "sum": lambda *values: _add_up(*_list(*values)),
    "len": lambda *values: len(_list(*values)),
    "count": _count,
    "abs": _arithmetic(abs),
    "signed": _signed,
}
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: _for_each(operator.add),
    ast.Sub: _for_each(operator.sub),
    ast.Mult: _for_each(operator.mul),
    ast.Div: _for_each(operator.floordiv),
    ast.FloorDiv: _for_each(operator.floordiv),
    ast.Mod: _for_each(operator.mod),
    ast.USub: _arithmetic(operator.neg),
    ast.UAdd: _arithmetic(operator.pos),
} | {
    kind: simpleeval.DEFAULT_OPERATORS[kind]
    for kind in (ast.Not, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn)
}
_ALLOWED = {
    *_OPERATORS,
    *(ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.And, ast.Or, ast.Compare, ast.IfExp),
    *(ast.Constant, ast.Name, ast.Load, ast.List, ast.Subscript, ast.Attribute, ast.Call),
}
_SLIPS = {
    r"\b\d*d(\d|%|f\b)": "Dice belong in a roll’s `dice`.",
    r"(?<![<>=!])=(?!=)": "To compare, write ==, >= or <=.",
    r"\b(as|class|def|del|for|from|pass|raise|return|try|with)\b": "“{}” is a word that no formula can use: rename it.",
    r"[{}]": "A formula takes no curly brackets.",
    r"^(?!.*\belse\b).*\bif\b": "Write it as `A if CONDITION else B`.",
}


@lru_cache(maxsize=4096)
def parsed(formula: str) -> ast.expr:
    """Raises Fault for anything but the few forms that a formula may have."""
    try:
        tree = ast.parse(formula.strip(), mode="eval").body
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        raise Fault(f"“{clip(formula)}” cannot be read as a formula.", _remedy(formula)) from None
    _admit(tree, formula, MAX_DEPTH)
    return tree


def _remedy(formula: str) -> str:
    if formula.count("(") != formula.count(")") or formula.count("[") != formula.count("]"):
        return "Close each bracket. Between { and }, a formula that holds a comma needs quotes."
    slips = (
        remedy.format(slip[0]) for pattern, remedy in _SLIPS.items() if (slip := re.search(pattern, formula, re.I))
    )
    return next(slips, "A formula looks like `value + 2` or `total >= 7`. A name has _ for each space.")


def _admit(node: ast.AST, formula: str, room: int) -> None:
    match node:
        case ast.Constant(value=value):
            is_allowed = isinstance(value, str) or (isinstance(value, int) and value <= MAX_NUMBER)
        case ast.Attribute(value=holder, attr=part):
            is_allowed = isinstance(holder, ast.Name) and holder.id.lower() == LAST and not part.startswith("_")
            node.attr = part.lower()
        case ast.Call(func=function):
            is_allowed = isinstance(function, ast.Name)
        case ast.Name(id=name):
            is_allowed, node.id = True, name.lower()
        case _:
            is_allowed = type(node) in _ALLOWED
    if not room:
        raise Fault(f"“{clip(formula)}” is nested past the limit of {MAX_DEPTH} levels.", "Split it up with `let`.")
    if not is_allowed:
        remedy = f"It has whole numbers, 'words', + - * / %, comparisons, and, or, not, if, and {listing(FUNCTIONS)}."
        raise Fault(f"“{clip(formula)}” holds something that a formula cannot.", remedy)
    for child in ast.iter_child_nodes(node):
        _admit(child, formula, room - 1)


def names_in(node: ast.AST) -> Iterator[str]:
    """Of values, and not of functions."""
    if isinstance(node, ast.Name):
        yield node.id
    for child in node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node):
        yield from names_in(child)


@lru_cache(maxsize=4096)
def mentioned(formula: str) -> frozenset[str]:
    return frozenset(names_in(parsed(formula)) if formula else ())


def number_or_text(text: str) -> int | str:
    return int(text.replace("−", "-")) if re.fullmatch(r"[-+−]?[0-9]{1,9}", text) else text


def table_key(key: str) -> int | str:
    """The reader has turned a minus sign into _."""
    return number_or_text(re.sub(r"^_(?=\d)", "-", key))


def _look_up(table: Mapping[str, str], wanted: int | str) -> int | str:
    """A word's row, or the row of the highest number that this one reaches, else of the lowest."""
    if isinstance(wanted, str):
        return number_or_text(table[field_name(wanted)])
    rows = sorted((number, text) for key, text in table.items() if isinstance(number := table_key(key), int))
    return number_or_text(next((text for number, text in reversed(rows) if number <= wanted), rows[0][1]))


class Scope:
    """The values that formulas can name."""

    def __init__(self, tables: Mapping[str, Mapping[str, str]], names: Mapping[str, Any]) -> None:
        self._tables = tables
        self.names: dict[str, Any] = {**CONSTANTS, **names}

    @cached_property
    def _evaluator(self) -> Any:
        tables = {name: partial(_look_up, table) for name, table in self._tables.items()}
        allowed = {SimpleNamespace: vars(self.names.get(LAST) or SimpleNamespace())}
        evaluator = simpleeval.SimpleEval(_OPERATORS, tables | FUNCTIONS, self.names, allowed)
        evaluator.nodes[ast.List] = lambda node: _list(*(evaluator.eval("", item) for item in node.elts))
        return evaluator

    def value(self, formula: str, part: ast.AST | None = None) -> Any:
        if isinstance(number := number_or_text(formula), int):
            return number
        try:
            return self._evaluator.eval(formula, part or parsed(formula))
        except ZeroDivisionError:
            trouble, remedy = "divides by zero", "Divide by `max(1, …)` instead."
        except OverflowError:
            trouble, remedy = "gives too large a value", f"The limits are {MAX_NUMBER:,}, and {MAX_LIST:,} in a list."
        except LookupError:
            trouble, remedy = "looks for a row or a die that is not there", "Add the row, or test with `if` first."
        except (TypeError, ValueError, simpleeval.InvalidExpression):
            trouble, remedy = "mixes values that do not go together", "Dice are a list: use sum, max, min or count."
        raise Fault(f"The rulebook’s “{clip(formula)}” {trouble}.", remedy)

    def number(self, formula: str) -> int:
        if not isinstance(value := self.value(formula), int):
            remedy = "Dice are a list: use sum, max, min or count."
            raise Fault(f"The rulebook’s “{clip(formula)}” gives {said(value)}, where a number is needed.", remedy)
        return int(value)

    def holds(self, formula: str) -> bool:
        """An empty condition always does."""
        return not formula or bool(self.value(formula))

    def filled(self, template: str) -> str:
        def words(found: re.Match[str]) -> str:
            value = self.value(found[1])
            return "" if value == "" else said(value, 200)

        return clip(re.sub(PLACEHOLDER, words, template), 1000)
