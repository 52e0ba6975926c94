"""Numbers as their writer sees them: a workbook keeps 50% as 0.5, with a format beside it."""

import re
from decimal import ROUND_HALF_UP, Decimal, localcontext

from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.xml.functions import fromstring

GENERAL = "General"
_LITERAL = r'(?:"[^"]*"|\\.|[_*].|\[\$[^\]]*\]|[ $£€¥%°-])*'
_SIMPLE = re.compile(
    rf"(?P<before>{_LITERAL})(?P<whole>[#,]*0+|#+)(?:\.(?P<fixed>0*)(?P<spare>#*))?(?P<after>{_LITERAL})"
)
_DRESSING = re.compile(r'"([^"]*)"|\\(.)|[_*].|\[\$([^\]-]*)[^\]]*\]')
_LONGEST_FORMAT = 255  # Excel's own limit


def number_formats(styles_xml: bytes) -> list[str]:
    """By the style's index; empty where a format is named only by a number that depends on the country.

    openpyxl's own styles take those for General, and refuse some programs' fonts and fills.
    """
    styles = fromstring(styles_xml)
    known = {str(id): code for id, code in BUILTIN_FORMATS.items()} | {
        each.get("numFmtId", ""): each.get("formatCode", "")[:_LONGEST_FORMAT]
        for each in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    codes = [known.get(style.get("numFmtId", "0"), "") for style in styles.iterfind("{*}cellXfs/{*}xf")]
    return [GENERAL if code.lower() in ("general", "@") else code for code in codes]


def general(number: float) -> str:
    """Spreadsheets show fifteen digits, which hides that 0.1 + 0.2 is not quite 0.3."""
    return f"{Decimal(f'{number:.15g}'):f}"


def shown(number: float, code: str) -> str | None:
    """Digits with decimals, thousands, a currency, a unit or a percentage. None for any other format."""
    first, *later = code.split(";")
    # A later section is for negative numbers, or for zero. Brackets and colours only stand for a minus.
    own = "".join(later[:1] if number < 0 else later[1:2] if number == 0 else ())
    worded = any(
        map(str.isalpha, "".join(_DRESSING.sub(r"\1\2", each[0]) for each in _DRESSING.finditer(own)))
    )
    found = _SIMPLE.fullmatch(own if worded else first)
    if not found:
        return None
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
