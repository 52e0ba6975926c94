"""The files that are served, in a locale's words."""

import html
import json
from collections.abc import Mapping
from pathlib import Path

PAGES = Path(__file__).with_name("pages")
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def files(words: Mapping[str, str]) -> dict[str, tuple[str, str]]:
    """Each path's text and type. A page has its `{key}`s filled in, and its scripts import words.js."""
    found = {
        f"/{p.name}": (p.read_text("utf-8"), _TYPES[p.suffix]) for p in PAGES.iterdir() if p.suffix in _TYPES
    }
    escaped = {key: html.escape(text) for key, text in words.items()}
    for path, page in (("/", "/pad.html"), ("/display", "/display.html")):
        template, kind = found.pop(page)
        found[path] = template.format_map(escaped), kind
    found["/display/"] = found["/display"]
    return found | {"/words.js": (f"export default {json.dumps(words)};\n", _TYPES[".js"])}
