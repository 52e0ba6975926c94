"""Dates and times as a workbook's format shows them. A workbook keeps each as a count of days."""

import re
from datetime import datetime, timedelta

_PARTS = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]|am/pm|y+|m+|d+|h+|s+|.', re.IGNORECASE)
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
# These stand for the reader's own short date, whose day and month could be either way round.
_LOCAL = {"mm-dd-yy": "d mmmm yyyy", "m/d/yy": "d mmmm yyyy", "m/d/yy h:mm": "d mmmm yyyy h:mm"}
_LEAP_DAY = 60  # Excel counts a 29 February 1900


def dated(days: float, code: str, from_1904: bool) -> str | None:
    """None if the format is no date's or time's."""
    parts = _PARTS.findall(_LOCAL.get(code, code))
    fields = [part.lower() for part in parts if part[0].lower() in "ymdhs" or part.lower() in ("[h]", "[hh]")]
    if (
        not fields
        or not 0 <= days < 2_900_000
        or any(part in ("0", "#", "?", "[m]", "[mm]", "[s]") for part in parts)
    ):
        return None
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 31 if 0 < days < _LEAP_DAY else 30)
    when = start + timedelta(seconds=round(days * 86_400))
    half_day = "am/pm" in code.lower()
    text, seen = "", 0
    for part in parts:
        if (field := part.lower()) not in fields:
            marks = "AM" if when.hour < 12 else "PM"
            text += (
                marks if field == "am/pm" else "" if part[0] == "[" else part.strip('"').removeprefix("\\")
            )
            continue
        minutes = (seen and "h" in fields[seen - 1]) or "s" in "".join(fields[seen + 1 : seen + 2])
        seen += 1
        if field[0] == "y":
            text += str(when.year)[-2 if len(field) < 3 else 0 :]
        elif field[0] in "md" and len(field) > 2:
            name = _MONTHS[when.month - 1] if field[0] == "m" else _DAYS[when.weekday()]
            text += name[:3] if len(field) == 3 else name
        else:
            value = {
                "m": when.minute if minutes else when.month,
                "d": when.day,
                "h": (when.hour % 12 or 12) if half_day else when.hour,
                "[": round(days * 86_400) // 3600,
                "s": when.second,
            }[field[0]]
            text += str(value).zfill(len(field.strip("[]")))
    return text
