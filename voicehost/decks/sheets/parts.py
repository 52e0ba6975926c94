"""The XML parts of a workbook, unpacked within the limit."""

import io
import posixpath
import re
import zipfile
from collections.abc import Mapping
from xml.etree import ElementTree

from voicehost.decks import limits
from voicehost.errors import BadInput

Parts = Mapping[str, bytes]

WORKBOOK = "xl/workbook.xml"
STRINGS = "xl/sharedstrings.xml"
STYLES = "xl/styles.xml"
_LINKS = "xl/_rels/workbook.xml.rels"
_MOST_PARTS = 5_000
_TREE_BYTES = 16 * limits.MEGABYTE  # of a part that is held as a tree, which takes ten times the room
_POWER = re.compile(
    rb"""(="superscript"[^<]{0,9}(?:<[^/][^<]{0,80}){0,12}+</rPr>\s{0,40}<t[^<>]{0,40}>)(?=-?\d)"""
)
_PREFIX = re.compile(rb"(</?)\w+:")


def unpack(content: bytes, place: str) -> Parts:
    """By lower-case name, with no namespace prefix on any tag that is searched for."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        entries = archive.infolist()
        if sum(entry.file_size for entry in entries) > limits.UNPACKED_BYTES or len(entries) > _MOST_PARTS:
            raise too_large(place)
        parts = {}
        for entry in entries:
            name = entry.filename.lower().replace("\\", "/")
            if name.endswith((".xml", ".rels")):
                if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise ValueError("a compression that no spreadsheet uses, and whose output has no bound")
                with archive.open(entry) as part:
                    xml = part.read(entry.file_size)  # no more than it declared, whatever it holds
                parts[name] = _PREFIX.sub(rb"\1", xml) if _is_prefixed(xml) else xml
    for name, xml in parts.items():
        if name != STYLES and b"superscript" in xml:  # calamine would make 103 of a 10 with a raised 3
            parts[name] = _POWER.sub(rb"\1^", xml)
    if STRINGS in parts:  # calamine would reserve room for as many strings as this claims
        parts[STRINGS] = parts[STRINGS].replace(b"uniqueCount", b"claimed", 1)
    return parts


def _is_prefixed(xml: bytes) -> bool:
    return re.search(rb":(?:c|si|row)[\s>/]", xml) is not None


def repack(parts: Parts) -> io.BytesIO:
    """So that calamine reads the very bytes that were checked, and nothing is inflated twice."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml)
    packed.seek(0)
    return packed


def tree(xml: bytes) -> ElementTree.Element:
    if len(xml) > _TREE_BYTES or b"<!DOCTYPE" in xml:
        raise ValueError("XML that no spreadsheet writes")
    return ElementTree.fromstring(xml)


def sheet_parts(parts: Parts) -> dict[str, bytes]:
    """Each sheet's XML, by the name on its tab."""
    targets = {link.get("Id"): link.get("Target", "") for link in tree(parts[_LINKS])}
    found = {}
    for sheet in tree(parts[WORKBOOK]).iterfind("{*}sheets/{*}sheet"):
        target = next(targets[link] for key, link in sheet.items() if key.endswith("}id"))
        name = posixpath.normpath(posixpath.join("/xl", target.removeprefix("xl/")))
        found[sheet.get("name", "")] = parts[name.lstrip("/").lower()]
    return found


def too_large(place: str) -> BadInput:
    return BadInput(
        f"{place}: it unpacks to over the limit of {limits.UNPACKED_BYTES:,} bytes. "
        "Split it, or save the cards as CSV."
    )
