"""The digits of an Excel number format: decimals, grouping, percent, exponents and fractions."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_PADDING = {"0": "0", "#": "", "?": ""}  # each digit's placeholder, and what it shows for none
_EXACT = Context(prec=1200, rounding=ROUND_HALF_UP)

Tokens = Sequence[str]


def general(value: float) -> str:
    """As Excel shows a number that has no format: whole, or to ten digits."""
    if abs(value) < 1e15 and value == int(value):
        return str(int(value))
    text = f"{value:.10g}"
    return f"{Decimal(text):f}" if 1e-9 <= abs(value) < 1e11 else text.upper()


def number_text(value: float, tokens: Tokens) -> str:
    """`value` is not negative."""
    if "general" in tokens or "@" in tokens:
        return "".join(general(value) if t in ("general", "@") else _literal(t) for t in tokens)
    # A spreadsheet works to 15 digits, so 2.675 rounds up although its float lies just below.
    number = Decimal(f"{value:.15g}").scaleb(2 * tokens.count("%"))
    for at, token in enumerate(tokens):
        if token.upper() in ("E+", "E-"):
            return _scientific(number, tokens[:at], token, tokens[at + 1 :])
        if token == "/" and at and tokens[at - 1] in _PADDING:
            return _fraction(number, tokens[:at], tokens[at + 1 :])
    return _decimal(number, tokens)


def _literal(token: str) -> str:
    return token.removeprefix('"')


def _slots(tokens: Tokens) -> list[int]:
    return [at for at, token in enumerate(tokens) if token in _PADDING]


def _split(tokens: Tokens) -> tuple[Tokens, Tokens]:
    point = tokens.index(".") if "." in tokens else len(tokens)
    return tokens[:point], tokens[point:]


def _rounded(number: Decimal, places: int) -> Decimal:
    return number.quantize(Decimal(1).scaleb(-places), context=_EXACT)


def _decimal(number: Decimal, tokens: Tokens) -> str:
    if not (slots := _slots(tokens)):
        return "".join(map(_literal, tokens))
    thousands = next((n for n, t in enumerate(tokens[slots[-1] + 1 :]) if t != ","), None)
    thousands = len(tokens) - slots[-1] - 1 if thousands is None else thousands
    is_grouped = "," in tokens[slots[0] : slots[-1]]
    whole, decimals = _split([token for token in tokens if token != ","])
    rounded = _rounded(number.scaleb(-3 * thousands), len(_slots(decimals)))
    before, _, after = f"{rounded:f}".partition(".")
    return _whole(before.lstrip("0"), whole, is_grouped) + _decimals(after.rstrip("0"), decimals)


def _whole(digits: str, tokens: Tokens, is_grouped: bool = False) -> str:
    """Fills the placeholders from the right; the first one takes all that is left."""
    slots, shown = _slots(tokens), [_literal(token) for token in tokens]
    if not slots:
        return "".join(shown) + digits
    if is_grouped:
        digits = digits.zfill(tokens.count("0"))
        groups = [digits[max(0, end - 3) : end] for end in range(len(digits), 0, -3)]
        shown[slots[0] : slots[-1] + 1] = ",".join(reversed(groups))
        return "".join(shown)
    for at in reversed(slots):
        taken = digits if at == slots[0] else digits[-1:]
        shown[at], digits = taken or _PADDING[tokens[at]], digits[:-1]
    return "".join(shown)


def _decimals(digits: str, tokens: Tokens) -> str:
    shown = [_literal(token) for token in tokens]
    for place, at in enumerate(_slots(tokens)):
        shown[at] = digits[place : place + 1] or _PADDING[tokens[at]]
    return "".join(shown)


def _scientific(number: Decimal, mantissa: Tokens, mark: str, exponent: Tokens) -> str:
    whole, decimals = _split(mantissa)
    step = max(1, len(_slots(whole)))
    power = number.adjusted() // step * step if number else 0
    if _rounded(number.scaleb(-power), len(_slots(decimals))) >= 10**step:
        power += step
    sign = "-" if power < 0 else mark[1].strip("-")
    digits = _whole(str(abs(power)), exponent)
    return f"{_decimal(number.scaleb(-power), mantissa)}{mark[0]}{sign}{digits}"


def _fraction(number: Decimal, before: Tokens, after: Tokens) -> str:
    size = next((n for n, t in enumerate(after) if t not in _PADDING and not t.isdecimal()), None)
    below, suffix = "".join(after[:size]), after[size:] if size is not None else ()
    if below.isdecimal() and int(below):
        top, bottom = int(_rounded(number * int(below), 0)), int(below)
    else:
        nearest = Fraction(number).limit_denominator(10 ** min(len(below) or 1, 6) - 1)
        top, bottom = nearest.as_integer_ratio()
    slots = _slots(before)
    is_mixed = len(slots) < len(before) - slots[0]
    whole, top = divmod(top, bottom) if is_mixed else (0, top)
    parts = [str(whole) if whole else "", f"{top}/{bottom}" if top else ""]
    shown = [*before[: slots[0]], " ".join(filter(None, parts)) or "0", *suffix]
    return "".join(map(_literal, shown))
