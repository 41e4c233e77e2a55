"""The date and time parts of an Excel number format."""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import datetime, time, timedelta

_EPOCH = datetime(1899, 12, 30)
_DAY = 86_400
_ENGLISH = 0x09
# Months, then days, by the language that a format may name, as in [$-40C].
_NAMES = {
    _ENGLISH: "January February March April May June July August September October November"
    " December Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    0x07: "Januar Februar März April Mai Juni Juli August September Oktober November Dezember"
    " Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag",
    0x0A: "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre"
    " diciembre lunes martes miércoles jueves viernes sábado domingo",
    0x0C: "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"
    " lundi mardi mercredi jeudi vendredi samedi dimanche",
}


def serial_of(iso: str) -> float:
    """Days since the epoch, for the strict form of xlsx, which saves dates as text."""
    if iso[2:3] == ":":
        moment = datetime.combine(_EPOCH, time.fromisoformat(iso))
    else:
        moment = datetime.fromisoformat(iso)
    return (moment.replace(tzinfo=None) - _EPOCH) / timedelta(days=1)


def date_text(serial: float, tokens: Sequence[str], language: int, from_1904: bool) -> str:
    """Blank for a number that is no date."""
    if not 0 <= serial < 2_950_000:
        return ""
    decimals = re.search(r"s\]?\.(0{1,3})", "".join(tokens))
    seconds = round(serial * _DAY, len(decimals[1]) if decimals else 0)
    # Excel counts a 29 February 1900 that never was.
    moment = _EPOCH + timedelta(1462 if from_1904 else serial < 60, seconds)
    names = _NAMES.get(language, _NAMES[_ENGLISH]).split()
    decimal_digits = iter(f"{moment.microsecond:06}")
    shown = []
    for at, token in enumerate(tokens):
        if token == "0" and decimals:
            shown.append(next(decimal_digits, "0"))
        elif token[0] == "[":
            unit = {"h": 3600, "m": 60, "s": 1}[token[1]]
            shown.append(str(int(seconds // unit)).zfill(len(token) - 2))
        elif token in ("m", "mm") and _is_minute(tokens, at):
            shown.append(str(moment.minute).zfill(len(token)))
        else:
            shown.append(_part(token, moment, names, _has_half_days(tokens)))
    return "".join(shown).strip()


def _has_half_days(tokens: Sequence[str]) -> bool:
    return any(token.lower() in ("am/pm", "a/p") for token in tokens)


def _is_minute(tokens: Sequence[str], at: int) -> bool:
    """An m is the minute after an hour or before a second, and otherwise the month."""
    units = [token.lstrip("[")[:1] for token in tokens]
    before = [unit for unit in units[:at] if unit in "ymdhs"]
    after = [unit for unit in units[at + 1 :] if unit in "ymdhs"]
    return before[-1:] == ["h"] or after[:1] == ["s"]


def _part(token: str, moment: datetime, names: list[str], has_half_days: bool) -> str:
    unit, size = token[0], len(token)
    if token.lower() in ("am/pm", "a/p"):
        return (token.upper() if size > 3 else token).split("/")[moment.hour >= 12]
    if unit == "y":
        return str(moment.year)[-4 if size > 2 else -2 :]
    if unit in "md" and size > 2:
        name = names[moment.month - 1 if unit == "m" else 12 + moment.weekday()]
        return name[:3] if size == 3 else name[0] if token == "mmmmm" else name
    hour = (moment.hour % 12 or 12) if has_half_days else moment.hour
    numbers = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    return str(numbers[unit]).zfill(min(size, 2)) if unit in numbers else token.removeprefix('"')
