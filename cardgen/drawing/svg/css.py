"""Style sheets and style attributes, as the declarations that reach each element."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from cardgen.drawing.svg.tree import Svg
from cardgen.system import limits
from cardgen.system.work import WorkBudget

_MOST_SELECTOR_TESTS = 1_000_000
_LONE_NAME = re.compile(r"[.#][\w-]+")
# These would compare each element with all the others.
_TOO_COSTLY = re.compile(r"(?is)~(?!=)|:has\(|-of-type|:nth[^)]*of|:[\w-]*\\|.{200}")


class Declaration(NamedTuple):
    name: str
    value: str
    is_important: bool


def declarations(svg: Svg) -> dict[Element, list[Declaration]]:
    """Each element's, the weakest first."""
    matcher, broad = _matcher(svg)
    budget = WorkBudget(f'style rules times elements in "{svg.name}"', _MOST_SELECTOR_TESTS)
    budget.spend(broad * sum(1 for _ in svg.root.iter()))

    class Counted(cssselect2.ElementWrapper):  # type: ignore[misc]
        @property
        def ancestors(self) -> Any:
            budget.spend(1)
            return super().ancestors

    found = {}
    for wrapper in Counted.from_xml_root(svg.root).iter_subtree():
        rules = [rule for _, _, pseudo, rule in matcher.match(wrapper) if not pseudo]
        given = [declaration for rule in rules for declaration in rule]
        budget.spend(len(given))
        given += _inline(wrapper.etree_element.get("style", ""))
        found[wrapper.etree_element] = sorted(given, key=lambda each: each.is_important)
    return found


def _matcher(svg: Svg) -> tuple[Any, int]:
    """With the number of selectors that may be tried on every element."""
    sheets = [e for e in svg.root.iter("style") if e.get("type", "") in ("", "text/css")]
    rules = [rule for sheet in sheets for rule in _rules(svg, "".join(sheet.itertext()))]
    written = [(tinycss2.serialize(rule.prelude), rule) for rule in rules]
    names = [name.strip() for selectors, _ in written for name in selectors.split(",")]
    if len(names) > limits.LOOP_ITEMS:
        raise limits.exceeded("selectors in an SVG file's style sheet", limits.LOOP_ITEMS)
    matcher = cssselect2.Matcher()
    for selectors, rule in written:
        declared = _declared(rule.content)
        for selector in _compiled(svg, selectors):
            matcher.add_selector(selector, declared)
    return matcher, len(names) - len(set(filter(_LONE_NAME.fullmatch, names)))


def _rules(svg: Svg, sheet: Any) -> Iterator[Any]:
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.lower_at_keyword == "media":
            if re.fullmatch(r"(?i)\s*(only )?(all|screen)\s*", tinycss2.serialize(rule.prelude)):
                yield from _rules(svg, rule.content or [])
        elif rule.type == "at-rule" and rule.lower_at_keyword in ("import", "layer", "supports"):
            svg.warnings.append(f"the style sheet's @{rule.lower_at_keyword} is left out")


def _compiled(svg: Svg, selectors: str) -> list[Any]:
    try:
        if not any(map(_TOO_COSTLY.search, selectors.split(","))):
            return list(cssselect2.compile_selector_list(selectors))
    except (cssselect2.SelectorError, SyntaxError):  # the second, if it is nested too deeply
        pass
    svg.warnings.append(f'the style rule "{selectors.strip()[:80]}" is left out')
    return []


@lru_cache(maxsize=4096)
def _inline(style: str) -> list[Declaration]:
    return _declared(style)


def _declared(block: Any) -> list[Declaration]:
    return [
        Declaration(each.lower_name, tinycss2.serialize(each.value).strip(), each.important)
        for each in tinycss2.parse_blocks_contents(block, skip_comments=True, skip_whitespace=True)
        if each.type == "declaration"
    ]
