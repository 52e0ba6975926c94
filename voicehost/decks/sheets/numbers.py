"""Numbers as their writer sees them: a workbook keeps 50% as 0.5, with a format beside it."""

import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

from voicehost.decks.sheets.dates import dated

_LITERAL = r'(?:"[^"]*"|\\.|[_*].|\[\$[^\]]*\]|[ $£€¥%°-])*'
_SIMPLE = re.compile(
    rf"(?P<before>{_LITERAL})(?P<whole>[#,]*0+|#+)(?:\.(?P<fixed>0*)(?P<spare>#*))?(?P<after>{_LITERAL})"
)
_DRESSING = re.compile(r'"([^"]*)"|\\(.)|[_*].|\[\$([^\]-]*)[^\]]*\]')
_LONGEST_FORMAT = 255  # Excel's own limit
_FRACTION = re.compile(r"(?P<whole>[#0]+\\? )?[#?0]+/(?:(?P<digits>[#?]{1,5})|(?P<parts>[1-9]\d{0,4}))")


def power(raised: str) -> str:
    """A 10 with a raised 3 must not become 103."""
    return f"^{raised}" if re.match(r"-?\d", raised) else raised


def general(number: float) -> str:
    """Spreadsheets show fifteen digits, which hides that 0.1 + 0.2 is not quite 0.3."""
    return f"{Decimal(f'{number:.15g}'):f}"


def shown(number: float, code: str, from_1904: bool) -> str | None:
    """Digits with decimals, thousands, a currency, a unit or a percentage; a fraction, a date or a time.

    None for any other format.
    """
    if code.lower() in ("general", "@"):
        return general(number)
    first, *later = code[:_LONGEST_FORMAT].split(";")
    if fraction := _FRACTION.fullmatch(first):
        return "-" * (number < 0) + _as_fraction(Fraction(abs(number)), fraction)
    # A later section is for negative numbers, or for zero. Brackets and colours only stand for a minus.
    own = "".join(later[:1] if number < 0 else later[1:2] if number == 0 else ())
    worded = any(
        map(str.isalpha, "".join(_DRESSING.sub(r"\1\2", each[0]) for each in _DRESSING.finditer(own)))
    )
    found = _SIMPLE.fullmatch(own if worded else first)
    if not found:
        return None if "general" in first.lower() else dated(number, first, from_1904)
    value = abs(Decimal(general(number)))
    if "%" in _DRESSING.sub("", found[0]):
        value *= 100
    fixed, spare = len(found["fixed"] or ""), len(found["spare"] or "")
    with localcontext(rounding=ROUND_HALF_UP):
        digits = f"{value:{',' if ',' in found['whole'] else ''}.{fixed + spare}f}"
    whole, _, decimals = digits.partition(".")
    decimals = decimals[:fixed] + decimals[fixed:].rstrip("0")
    digits = whole.zfill(found["whole"].count("0")) + (f".{decimals}" if decimals else "")
    before, after = (_DRESSING.sub(r"\1\2\3", found[side]) for side in ("before", "after"))
    return f"{'-' if number < 0 and not worded else ''}{before}{digits}{after}"


def _as_fraction(value: Fraction, code: re.Match[str]) -> str:
    parts = int(code["parts"] or value.limit_denominator(10 ** len(code["digits"]) - 1).denominator)
    count = round(value * parts)
    whole, rest = divmod(count, parts) if code["whole"] else (0, count)
    return f"{whole or ''} {rest}/{parts}".strip() if rest else str(whole)
