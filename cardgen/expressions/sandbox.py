"""Jinja2, with strict names, no way to reach Python or files, and a bound on its work."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, Undefined, nodes
from jinja2.exceptions import TemplateRuntimeError
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment

from cardgen.diagnostics.errors import Fault
from cardgen.expressions import metering
from cardgen.expressions.costs import made
from cardgen.expressions.filters import FILTERS, FUNCTIONS, TESTS, defined
from cardgen.expressions.lookup import MISSING, find, unknown_member, unknown_name
from cardgen.system import limits
from cardgen.system.suggestions import suggest
from cardgen.system.work import OverBudget, WorkBudget, charge

Compiled = tuple[Callable[[dict[str, Any]], Any], frozenset[tuple[str, str]]]

_LOOP_MEMBERS = frozenset({"index", "index0", "revindex", "first", "last", "length"})
_STATEMENTS = (nodes.Output, nodes.If, nodes.For, nodes.Assign)
_PYTHON_ERRORS = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


class _Unknown(StrictUndefined):
    """Passes `is defined` and `default`; any other use raises the Fault that it was made with."""

    __slots__ = ()


def _unknown(fault: Callable[[], Fault]) -> Undefined:
    return _Unknown("undefined", exc=lambda _: fault())  # type: ignore[arg-type]


class _Names(Context):
    def resolve_or_missing(self, key: str) -> Any:
        for names in (self.vars, self.parent, FUNCTIONS):
            if key in names:
                return names[key]
        return _unknown(lambda: unknown_name(key, self.parent))


class Sandbox(SandboxedEnvironment):
    """`show` turns a value into the text that is output."""

    context_class = _Names
    intercepted_binops = frozenset({"*", "**", "%", "+"})

    def __init__(self, show: Callable[[Any], str], **options: Any) -> None:
        super().__init__(
            undefined=StrictUndefined,
            finalize=lambda value: made(show(defined(value))),
            keep_trailing_newline=True,
            optimized=False,  # folding constants would run them outside the budget
            **options,
        )
        self.globals, self.filters, self.tests = {}, FILTERS | metering.GUARDS, dict(TESTS)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, LoopContext) and argument in _LOOP_MEMBERS:
            return getattr(obj, argument)
        if isinstance(obj, Undefined):
            return obj
        value = find(obj, defined(argument))
        return _unknown(lambda: unknown_member(obj, argument)) if value is MISSING else value

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self.getitem(obj, attribute)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        return metering.operate(operator, defined(left), defined(right))

    def checked(self, tree: nodes.Template) -> Template:
        """Compiles a parsed template, with every costly step charged to the budget."""
        self._refuse_unknown(tree)
        tree = metering.Metering().visit(tree)
        tree.set_environment(self)
        return self.from_string(tree)

    def _refuse_unknown(self, tree: nodes.Template) -> None:
        parts = list(tree.find_all(nodes.Node))
        for statement in (part for part in parts if isinstance(part, nodes.Stmt)):
            if not isinstance(statement, _STATEMENTS) or getattr(statement, "recursive", False):
                message = "only {% if %}, {% for %} and {% set name = value %} can be used"
                raise TemplateSyntaxError(message, statement.lineno)
        if any(isinstance(part, nodes.Const) and part.value == float("inf") for part in parts):
            raise TemplateSyntaxError("a number is too large; check its exponent", 1)
        for use in (part for part in parts if isinstance(part, nodes.Filter | nodes.Test)):
            kind, known = (
                ("test", self.tests) if isinstance(use, nodes.Test) else ("filter", self.filters)
            )
            if use.name not in known:
                hint = suggest(use.name, (name for name in known if name.isidentifier()))
                raise TemplateSyntaxError(
                    f'"{use.name}" is not a {kind}; {hint}'.rstrip("; "), use.lineno
                )


@cache
def _sandbox(show: Callable[[Any], str]) -> Sandbox:
    return Sandbox(show)


def compile_jinja_text(text: str, show: Callable[[Any], str]) -> Compiled:
    template, reads = _compiled(text, _sandbox(show), lambda tree: tree)
    return lambda scope: _run(template, scope)[0], reads


def compile_jinja_expression(text: str) -> Compiled:
    def assigned(tree: nodes.Template) -> nodes.Template:
        output = tree.body[0]
        if len(tree.body) > 1 or not isinstance(output, nodes.Output) or len(output.nodes) > 1:
            raise TemplateSyntaxError("unexpected '}}'", 1)
        return nodes.Template([nodes.Assign(nodes.Name("_", "store"), output.nodes[0], lineno=1)])

    template, reads = _compiled(f"{{{{ {text} }}}}", _sandbox(str), assigned)
    return lambda scope: _settled(_run(template, scope)[1]["_"]), reads


def _compiled(
    text: str, sandbox: Sandbox, adapt: Callable[[nodes.Template], nodes.Template]
) -> tuple[Template, frozenset[tuple[str, str]]]:
    if len(text) > limits.EXPRESSION_LENGTH:
        raise limits.exceeded("characters in an expression", limits.EXPRESSION_LENGTH)
    try:
        tree = adapt(sandbox.parse(text))
        reads = frozenset(_reads(tree))
        return sandbox.checked(tree), reads
    except TemplateSyntaxError as error:
        message, _, hint = str(error.message).partition("; ")
        hint = hint or "check its brackets and quotes; write {{ '{{' }} for literal braces"
        raise Fault("bad-expression", f"in this expression, {message}", hint) from None
    except (RecursionError, SyntaxError, MemoryError, ValueError):
        raise Fault(
            "bad-expression", "this expression is too complex", "split it with let"
        ) from None


def _reads(node: nodes.Node) -> Iterator[tuple[str, str]]:
    if isinstance(node, nodes.Getattr) and isinstance(node.node, nodes.Name):
        yield node.node.name, node.attr
    elif isinstance(node, nodes.Name):
        if node.ctx == "load":
            yield node.name, ""
    else:
        for child in node.iter_child_nodes():
            yield from _reads(child)


def _run(template: Template, scope: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    context = _Names(template.environment, scope, None, {})
    budget = WorkBudget("steps in one expression", limits.STEPS_IN_AN_EXPRESSION)
    try:
        with budget:
            return made("".join(template.root_render_func(context))), context.vars
    except (*_PYTHON_ERRORS, TemplateRuntimeError, RecursionError) as error:
        raise explained(error) from None
    except OverBudget as stop:
        raise stop.fault from None  # it spoils only this value
    finally:
        charge(budget.spent)


def explained(error: Exception) -> Fault:
    """A failed evaluation, without Python's names for things."""
    message = re.sub(r"'(str|FalseText|Term)'", "text", str(error))
    message = re.sub(r"'(int|float)'", "a number", message).replace("instances of ", "")
    hint = "a field may be blank on this card: guard it with if, or write (card.cost or 0)"
    return Fault(
        "bad-expression", f"this expression fails: {message}", hint if "text" in message else ""
    )


def _settled(value: Any) -> Any:
    """The value, with no unknown name left hiding in it."""
    if isinstance(value, Undefined):
        return defined(value)
    if type(value) in (list, tuple):
        return [_settled(item) for item in value]
    if type(value) is dict and any(
        isinstance(v, Undefined | list | Mapping) for v in value.values()
    ):
        return {key: _settled(item) for key, item in value.items()}
    return value
