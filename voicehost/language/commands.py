"""What may be said at any prompt. docs/what-to-say.md lists it, and a test holds the two together."""

import re
from collections.abc import Sequence
from functools import cache

from voicehost.language.grammar import Heard, Matched, Unmatched, Unsure
from voicehost.language.lexicon import Lexicon
from voicehost.language.meanings import Order
from voicehost.language.names import one_name, player_called
from voicehost.language.sounds import likeness

# Patterns over plain words. PLAYER is someone at the table, NEW a new name, and THING any few words.
# The first that fits wins.
_PATTERNS = {
    "repeat": "repeat( that| it)?( again)?|(say|read) (that|it) again|say again|again|pardon( me)?|come again"
    "|what was that|what did you say|one more time|what|huh",
    "help": "help( me)?|i need help|what (do|should) (i|we) do( now)?|what now|im (stuck|lost|confused)"
    "|i dont understand|how do (i|we) answer|what are (my|our) (options|choices)",
    "can-say": "what (else )?can (i|we) say|(list |more )?commands",
    "rules": "(what are |tell (me|us) |explain |read )?the rules|rules|how do (i|we|you) play|whats the difference"
    "|(whats|what is) a (rest|rest your ass|dumb ass) space|what are the categories"
    "|(whats|what is|explain|tell (me|us) about|how do (i|we|you) play|(what are )?(the )?rules (of|for))"
    " (?P<value>dumb ?ass|donkey derby|marry date dump|three names)",
    "games": "(what|which) (other )?games( are there| (do you|have you|can (i|we)) (have|know|got|play))?"
    "|what are the games|(list )?(the )?games|what can (i|we) play",
    "saved-games": "((list|any|what) )?(the |my |our )?(other )?(saved|unfinished) games?( are there)?"
    "|(go back to|load|resume|continue) (a|an|the|my|our) (saved|old|last|earlier) game",
    "scores": "(what are |whats |read |tell (me|us) )?(the )?(scores?|standings?|positions)|where is everyone"
    "|whos (playing|last|losing)|who have you got",
    "tally": "(whats )?(the )?(evenings |running )?tally|whos won( the most)?( tonight)?",
    "leader": "(whos|who is) (winning|ahead|leading|in (the lead|front))|who won",
    "turn": "whose (turn|go)( is it)?|whos (turn|go)( is it)?|(whos|who is) (next|the reader|reading|rolling)"
    "|is it my (go|turn)|who hasnt (answered|chosen)|whos left",
    "ahead": "(whats|what is) (ahead|coming up|in front)( of (me|PLAYER))?|how many (turns|rounds)( are)? left",
    "where": "where am i|(wheres|where is) PLAYER|(whats|what is) my score|how am i doing|how far to (go|the end)"
    "|(what|which) space am i on|how many spaces (left|to go)",
    "clue": "((read|repeat|what was|whats|what is) )?(the )?(clue|question)( again)?"
    "|what (category|kind of card) is (it|this)",
    "card": "((read|repeat|what are|what were) )?(the )?(card|options|names|choices|headings)( again)?"
    "|(say|read|repeat) the (options|names|choices|headings|answers)( again)?",
    "mine": "what did (i|PLAYER) (say|pick|choose)|what was my (answer|choice)",
    "recap": "what (just )?happened|recap|where (were|are) we|what was the (answer|reason)|what did (i|PLAYER) roll"
    "|who (was|got it) right",
    "option": "(what was|what is|whats|read|repeat|did you say|was that) THING( option| name)?( again)?"
    "|was THING an option|was (?P<value>[abcd]) .+",
    "spell": "spell( that| it)?|how (do you spell|is) (that|it)( spelt| spelled)?|(how do you )?spell THING",
    "hint": "(give (me|us) )?(a )?hints?( (for|on|about) THING)?|who are they|(whos|who is|who was) THING"
    "|who are .+ and .+"
    "|tell (me|us) about THING|who are (these|those) people"
    "|(i |we )?(dont|do not) know (them|him|her|(any of )?(them|these|those)( people| names)?|the names)"
    "|(i |we )?(dont know|(have )?no idea) who ((they|these|those)( people)? are|THING is)"
    "|(i |ive |i have |weve )?never heard of (him|her|(any of )?them|THING)",
    "undo": "undo( that)?|take (that|it) back|go back|(no )?thats (not what i said|wrong)|you misheard( me)?"
    "|scratch that|change my answer",
    "pause": "pause( the game)?|stop|take a break|time out|be quiet",
    "wait": "(wait|hold on|hang on|hold it)( wait)*( a (second|sec|minute|moment))?|(one|just a) (sec|moment)"
    "|(just a|give (me|us) a) (second|minute|moment)|not yet|(just |hold on |hang on )?(one|two) (sec|second)s?"
    "|(im |were )?not ready( yet)?",
    "carry-on": "carry on|go on|continue|resume|wake up|next( card)?|keep going|unpause|were back|ok go",
    "quit": "quit( the game)?|exit|(end|stop) the game|good ?bye|stop playing|save( and quit)?|stop here",
    "new-game": "(a |start a )?new game|start (over|again)|switch games?|(a )?different game|new players",
    "faster": "((speak|talk|go) )?(faster|quicker)|speed up( a bit)?|too slow",
    "slower": "((speak|talk|go) )?(slower|more slowly)|slow down( a bit)?|too fast",
    "louder": "((speak|talk) )?louder|speak up|volume up|turn it up|too quiet|i cant hear you",
    "quieter": "((speak|talk) )?(quieter|softer)|volume down|turn it down|too loud",
    "less": "(say|talk) less|be brief",
    "more": "(say|talk) more",
    "voice": "(change|switch)( the| your)? voices?|(another|different) voice",
    "tour": "(sound )?tour|(teach|show|play) (me|us) the sounds|what (are|do) the sounds( mean)?",
    "sound-check": "sound check|check the microphone",
    "race-longer": "longer races?|give us longer( for the race)?|more time( for (the )?reasons?)?",
    "race-shorter": "shorter races?|less time( for (the )?reasons?)?",
    "race-untimed": "no time limit|(turn off|no) (the )?(race )?timer",
    "prints-off": "(stop learning|dont learn) (our )?voices|voice prints off",
    "prints-on": "learn (our )?voices|voice prints on",
    "prints-erase": "(forget|erase) (our |my |the )?(voices?|voice prints)",
    "no-bonus": "no bonus( for PLAYER)?|take (away )?the bonus( away| back)?|nobody gets the bonus"
    "|PLAYER shouldnt (get|have) the bonus",
    "bonus": "give (me|PLAYER) the bonus|(give the )?bonus (to|for) PLAYER|PLAYER (gets|deserves) the bonus"
    "|give it to PLAYER|that was PLAYER|(i|PLAYER) (said it|was|got it) first",
    "skip-card": "skip( this| the| that)? (card|question)|skip this one|(new|another|different) card",
    "skip": "(i |ill )?skip( it| this| that)?|skip PLAYER"
    "|PLAYER( is|s) (out of the room|not here|in the (loo|toilet|bathroom|kitchen))"
    "|PLAYER isnt here",
    "computer": "add (a |an |another )?(?P<value>easy|medium|hard)? ?(computer|robot)( player| opponent)?",
    "pads": "(use|with) (our |the )?(phones|pads)|(whats|what is) the (address|join code|code)",
    "family": "family (mode|game)",
    "board": "(a |the )?(?P<value>short|quick|standard|long|full) (game|board)",
    "everyone-answers": "every(one|body) answers",
    "reader-sits-out": "(the )?reader sits out",
    "turns": r"(?P<value>\w+) (turns?( each)?|rounds?)",
    "sit-out": "(ill|i will|im) sit(ting)?( this one)? out"
    "|PLAYER( sits| is sitting|s sitting| will sit)( this one)? out|sit PLAYER out",
    "return": "im back|(?P<back>.+?)( is back|s back| returns)|bring PLAYER back",
    "leave": "im (leaving|out)|i quit|count me out|PLAYER (is leaving|leaves|has left|left|quits|has to go)"
    "|remove PLAYER",
    "rename": "(rename|change) PLAYER (to|as) NEW|call (me|PLAYER) NEW|not PLAYER (its |but )?NEW"
    "|its NEW not PLAYER",
    "join": "add (a|another) player|(add( player)?|new player) NEW|can NEW (join|play)"
    "|NEW (joins|is joining|wants to (join|play))( us| in| the game)?|deal NEW in",
}
COMMANDS = tuple(_PATTERNS)
# Those worth scoring by sound at every prompt; the longer ones come out of the free decode.
SHORT = ("repeat", "help", "scores", "hint", "undo", "pause", "stop", "wait", "quit")
_OPENING = re.compile(
    r"^((hey|hi|ok|okay|oh|um|uh|er|so|and|right|sorry|please|host|voicehost|lets|play|just"
    r"|(can|could|would|will) you|can (i|we) (have|get|hear)) )+"
)
_CLOSING = re.compile(r"( (please|host|thanks|thank you|then))+$")
_SLIP = 0.8  # a lone word this like a command is worth a question


@cache
def _compiled() -> list[tuple[str, re.Pattern[str]]]:
    def numbered(pattern: str) -> str:
        # A group's name can't repeat, so each slot gets its place in the pattern as a suffix.
        return re.sub("PLAYER|NEW|THING", lambda slot: f"(?P<{slot[0]}{slot.start()}>.+?)", pattern)

    return [(name, re.compile(numbered(pattern))) for name, pattern in _PATTERNS.items()]


def command(lexicon: Lexicon, text: str, players: Sequence[str]) -> Heard:
    """The command that the whole of the text is."""
    whole = " ".join(lexicon.words(text))
    said = _CLOSING.sub("", _OPENING.sub("", whole))
    for name, pattern in _compiled():
        found = pattern.fullmatch(said) or pattern.fullmatch(whole)
        if found and (meant := _filled(lexicon, name, found, text, players)):
            return Matched(meant)
    for word in SHORT if " " not in said else ():
        if likeness(said, word) >= _SLIP and isinstance(near := command(lexicon, word, ()), Matched):
            return Unsure(near.meaning)
    return Unmatched()


def _filled(
    lexicon: Lexicon, name: str, found: re.Match[str], text: str, players: Sequence[str]
) -> Order | None:
    slots = {slot.rstrip("0123456789"): said for slot, said in found.groupdict().items() if said}
    player, value = None, slots.get("value") or slots.get("THING", "")
    if "PLAYER" in slots:
        player = player_called(lexicon, slots["PLAYER"], players)
        if player is None:
            return None
    if "back" in slots:  # one who has left is no longer among the players
        player, value = player_called(lexicon, slots["back"], players), one_name(lexicon, slots["back"], text)
        if not (player or value):
            return None
    if "NEW" in slots:
        value = one_name(lexicon, slots["NEW"], text)
        if not value:
            return None
    if name == "turns":
        value = str(lexicon.numbers.index(value)) if value in lexicon.numbers else value
        if not (value.isascii() and value.isdigit()):
            return None
    if name == "rules" and value:
        value = "marry-date-dump" if value in ("marry date dump", "three names") else "dumb-ass"
    if name == "board":
        value = "short" if value in ("short", "quick") else "standard"
    return Order(name, player, value)
