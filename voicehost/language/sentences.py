"""What a sentences.yaml holds. The host's own says what each part is for."""

import re
from collections.abc import Mapping

import msgspec


class _Part(msgspec.Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    pass


class Thing(_Part, frozen=True):
    vague: tuple[str, ...] = ()
    or_player: bool = False


class Entry(_Part, frozen=True):
    """One command; or, with only sentences, a game's additions to one of the host's."""

    sentences: tuple[str, ...]
    called: str = ""
    example: str = ""
    short: str = ""
    thing: Thing | None = None
    answers_who: bool = False
    needs_value: bool = False
    gives_way: bool = False
    meant: str = ""
    buttons: tuple[str, ...] | None = None

    @property
    def slots(self) -> set[str]:
        return set(re.findall(r"\{(\w+)\}", " ".join(self.sentences)))


class Sentences(_Part, frozen=True):
    name: str = ""
    lists: Mapping[str, Mapping[str, str]] = {}
    commands: Mapping[str, Entry] = {}


def merged(known: Sentences, more: Sentences, game: str) -> Sentences:
    """With one more file's, whose new commands go first. Raises ValueError if one of them is incomplete."""
    new, old = {}, dict(known.commands)
    for id, entry in more.commands.items():
        if id in old:
            old[id] = msgspec.structs.replace(old[id], sentences=old[id].sentences + entry.sentences)
        elif entry.called and entry.example:
            new[id] = entry
        else:
            raise ValueError(f'the command "{id}" needs `called` and `example`')
    lists = dict(known.lists)
    for name, values in {**more.lists, "game": {game: more.name} if more.name else {}}.items():
        lists[name] = {**lists.get(name, {}), **values}
    return Sentences("", lists, new | old)
