"""A list as it was said or typed, in its own spelling: names for the cards, or headings."""

import re

from voicehost.language.lexicon import Lexicon
from voicehost.plain import plain

_TOKEN = re.compile(r"[^\W_](?:[^\W_]|['’‘`\u0300-\u036f])*|&")


def as_written(lexicon: Lexicon, said: str, text: str) -> str:
    """The last stretch of the text that has these plain words."""
    wanted = said.split()
    tokens = [(word, found) for found in _TOKEN.finditer(text) for word in lexicon.words(found[0])]
    for start in range(len(tokens) - len(wanted), -1, -1):
        stretch = tokens[start : start + len(wanted)]
        if stretch and [word for word, _ in stretch] == wanted:
            written = text[stretch[0][1].start() : stretch[-1][1].end()]
            return plain(written + ")" * (written.count("(") > written.count(")")))
    return said


def items(lexicon: Lexicon, text: str) -> tuple[str, ...]:
    """Each once. With no commas to go by, three words or more are an item each, unless they are only talk."""
    joint = rf"(?:^|\s)(?:{'|'.join(map(re.escape, lexicon.loose.list_joints))})\s"
    *first, last = re.split(r"[,;]" if re.search("[,;]", text) else r"/|(?<=\w{4})[.!?]\s", text)
    ending = re.split(joint, last.strip(), maxsplit=1 if first else 0, flags=re.IGNORECASE)
    parts = [part.strip(' "“”') for part in (*first, *ending) if lexicon.words(part)]
    single = " ".join(parts).split()
    if not first and len(parts) < 3 <= len(single):
        talk = any(lexicon.run(word) in lexicon.fillers | lexicon.loose.common for word in single)
        parts = [text] if talk else single
    return tuple({lexicon.words(part): part for part in parts}.values())
