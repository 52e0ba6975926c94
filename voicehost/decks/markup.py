"""A card's cells without the HTML and Markdown that an editor or an export left in them."""

import html
import re
from collections.abc import Sequence

MEDIA = re.compile(r"<(?:img|audio|video)\b[^<>]*src", re.IGNORECASE)

_BLOCKS = "p|br|hr|div|li|ul|ol|table|tbody|tr|td|th|h[1-6]|pre|blockquote"
_INLINE = "a|b|i|u|s|em|strong|span|font|su[bp]|code|tt|kbd|small|big|mark|cite|q|abbr|center|img|o:p"
_ATTRIBUTES = r"""(?: ++[\w:-]++=(?:"[^"<>]*+"|'[^'<>]*+'|[^ <>]++))*+ *+/?"""
_BREAK = re.compile(rf"</?(?:{_BLOCKS}){_ATTRIBUTES}>", re.IGNORECASE)
_TAG = re.compile(rf"</?(?:{_INLINE}){_ATTRIBUTES}>", re.IGNORECASE)
_POWER = re.compile(r"<sup>(?!st|nd|rd|th)", re.IGNORECASE)
_SURELY_HTML = re.compile(r"</\w|<br\b|^<p>.", re.IGNORECASE)  # a tag that is never closed may be text
_ENTITY = re.compile(r"&#?\w{1,32};")
_BOLD = re.compile(r"(?<![\w*])\*\*(?=\S)([^*]+)(?<=\S)\*\*(?![\w*])")
_ABOUT_MARKUP = re.compile(r"\b(?:x?html\d?|xml|jsx|mark(?:up|down)|tags?)\b", re.IGNORECASE)
_FROM_AN_EDITOR = re.compile(r"<(?:p|div|span)\b.*</(?:p|div|span)>|.*&lt;.*", re.IGNORECASE)


def without_entities(text: str) -> str:
    """html.unescape alone would also take "R&reg" for an entity."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def is_about_markup(clue: str) -> bool:
    """Whether the tags on its card are what the question asks about."""
    return bool(_ABOUT_MARKUP.search(clue)) and not _FROM_AN_EDITOR.fullmatch(clue)


def may_have_markup(text: str) -> bool:
    return "<" in text or "&" in text or "**" in text


def without_tags(clue: str, cells: Sequence[str]) -> list[str]:
    """A cell that is nothing but tags means them."""
    return list(cells) if is_about_markup(clue) else [_untagged(cell) or cell for cell in cells]


def without_markup(clue: str, cells: Sequence[str]) -> list[str]:
    if is_about_markup(clue):
        return list(cells)
    return [" ".join(without_entities(cell).split()) for cell in without_tags(clue, cells)]


def _untagged(text: str) -> str:
    if _SURELY_HTML.search(text):
        text = " ".join(_TAG.sub("", _POWER.sub("^", _BREAK.sub(" ", text))).split())
    return _BOLD.sub(r"\1", text)
