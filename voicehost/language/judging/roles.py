"""The parts that words play in a shout."""

from enum import Enum, auto


class Role(Enum):
    ODD = auto()  # names the answer
    OTHERS = auto()  # names the three that belong
    THEY = auto()  # may be either: "they have gills", "they are mammals"
    NOT = auto()
    AND = auto()
    OR = auto()
    STOP = auto()  # ends a sentence
    UNLIKE = auto()  # whoever is named next is not the one spoken of
    IS = auto()
    ARE = auto()
    VERB = auto()
    PREPOSITION = auto()
    ARTICLE = auto()
    TALK = auto()  # belongs to table talk, not to a reason
    FILLER = auto()
    CONTENT = auto()


SUBJECTS = (Role.ODD, Role.OTHERS, Role.THEY)
VERBS = (Role.IS, Role.ARE, Role.VERB)
