"""What a table has asked for, to make the games its own. It lasts from one game to the next."""

from dataclasses import dataclass

HEADINGS = 3
LONGEST = 60  # characters in a heading, or in a name for a card
MOST_NAMES = 300  # said or typed at the table


@dataclass(frozen=True)
class Wishes:
    """A save stores it field by field."""

    level: str = ""
    topic: str = ""
    headings: tuple[str, ...] = ()
    names: tuple[str, ...] = ()  # for the cards
    guest: str = ""  # of honour; like the children, by a player's name
    children: tuple[str, ...] = ()

    @property
    def cards(self) -> tuple[str, str]:
        return self.level, self.topic
