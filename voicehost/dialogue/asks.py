"""What the host is asking now: who may reply, in what words, and how it puts the question."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import permutations
from typing import Any

from voicehost.dialogue import menus, turns, wording
from voicehost.dialogue.cues import Say
from voicehost.dialogue.lobby import OWN_DECK
from voicehost.dialogue.state import Aside, Breather, Confirm, Host, Paused, SavedOffer, WhoSpoke
from voicehost.language.answers import Answers
from voicehost.language.grammar import Matched
from voicehost.language.judging.judge import likely_words
from voicehost.language.meanings import Called, Choices, Item, Pick, Rank
from voicehost.language.menus import Menu, Roll
from voicehost.language.names import NewNames
from voicehost.language.rankings import Rankings
from voicehost.language.replies import Corrections, Prompt, Replies
from voicehost.language.shouts import Shouts
from voicehost.plain import listed
from voicehost.rules import dumb_ass, marry_date_dump
from voicehost.rules.games import GAMES, State
from voicehost.rules.headings import ALSO, HEADINGS
from voicehost.table.cards import LETTERS, Headings, Question

# In a menu of players. No name can hold a colon.
ME, CHANCE, NOBODY = ":me", ":chance", ":nobody"
BREATHER = "breather"
CHOOSING = ("ready", "answer", "ranking")  # the asks at which a card is open


@dataclass(frozen=True)
class Ask:
    about: str
    who: Sequence[int]
    examples: Sequence[str]
    kinds: tuple[Replies, ...]


def current(host: Host) -> Ask:
    return _asking(host, host.asides)


def beneath(host: Host) -> Ask:
    """The ask that a confirmation is about."""
    return _asking(host, tuple(aside for aside in host.asides if not isinstance(aside, Confirm)))


def key(host: Host, ask: Ask) -> Hashable:
    """Equal for as long as a reply that was begun would still make sense."""
    who = () if ask.about in ("reason", "players", "ready") else tuple(ask.who)
    question: Hashable = host.aside.question if isinstance(host.aside, Confirm) else ""
    if isinstance(host.aside, SavedOffer):
        question = host.aside.listed, len(host.aside.older)
    return ask.about, who, question, turns.ticket(host) if host.game else ""


def grammar(host: Host, ask: Ask) -> Prompt:
    state = turns.card_in_mind(host)
    card = state.card(host.box) if state else None
    likely = likely_words(card) if isinstance(card, Question) and ask.about == "reason" else ()
    players = [host.name(seat) for seat in host.seats]
    return Prompt(
        host.kit.lexicon, ask.kinds, players, card.options if card else (), host.kit.nicknames, likely
    )


def each_reply(host: Host, ask: Ask) -> tuple[Hashable, ...]:
    """All the main replies, for a host that has to offer them one by one."""
    if ask.about == "answer":
        return tuple(Choices(((None, Pick(n)),)) for n in range(4))
    if ask.about == "ranking":
        return tuple(Choices(((None, Rank(order)),)) for order in permutations(range(3)))
    heards = map(grammar(host, ask).match, () if any(kind.free for kind in ask.kinds) else ask.examples)
    return tuple(heard.meaning for heard in heards if isinstance(heard, Matched))


def advice(host: Host, ask: Ask) -> str:
    """What would do as a reply, put so that it hints at no answer."""
    if ask.about in ("answer", "reason", "ready", "asker"):
        return host.words(f"advice-{ask.about}")
    return host.words("advice", examples="; or ".join(ask.examples[: 1 if ask.about == "ranking" else 4]))


def put(host: Host, ask: Ask) -> None:
    """Say the question."""
    name = host.name(ask.who[0]) if ask.who else ""
    match host.aside, ask.about:
        case Confirm(question=question), _:
            host.say_text(question)
        case SavedOffer(game, listed=True), _:
            play = game.play
            standing = ", ".join(f"{play.players[seat].name} {n}" for seat, n in play.state.standing.items())
            host.say("offer-listed", title=wording.title(host, game.setup.game), standing=standing)
        case SavedOffer(game), _:
            names = listed([game.play.players[seat].name for seat in game.play.state.standing])
            host.say("offer-saved", title=wording.title(host, game.setup.game), names=names)
        case _, "game":
            host.say("ask-game")
            if host.kit.decks and not host.setup.deck:
                host.say("own-decks", decks=listed(list(host.kit.decks), "or"))
        case _, "players":
            host.say("ask-more" if host.roster else "ask-players" if host.kit.spoken else "ask-players-typed")
        case _, "first":
            oldest = isinstance(host.state, dumb_ass.State)
            by_rule = len(host.people(host.seats)) > 1 and not host.wins
            host.say("ask-starter" if not by_rule else "ask-oldest" if oldest else "ask-movie")
        case _, "speaker":
            host.say("ask-speaker", names=listed([host.name(seat) for seat in ask.who], "or"))
        case _, "ready":
            _put_ready(host)
        case _, "ranking":
            host.say("ask-truth" if ask.who[0] == host.state.leader else "ask-guess", name=name)
        case _, "reason":
            _put_reason(host, ask)
        case _, "paused":
            host.say("paused")
        case Breather(), _:
            pass
        case _, about:
            host.say(f"ask-{about}", name=name)


def _put_ready(host: Host) -> None:
    on_pads = turns.on_pads(host)
    if on_pads and (host.play.ready or host.state.entries):
        host.say("still-choosing", names=host.names(on_pads))
    elif len(on_pads) == len(turns.poll_order(host)):
        host.say("ask-pads")
    elif isinstance(host.state, marry_date_dump.State):
        host.say("ask-ready-names", name=host.name(host.state.leader))
    else:
        host.say("ask-ready")


def _put_reason(host: Host, ask: Ask) -> None:
    after_the_answer = any(Say(text) in host.cues for text in host.play.recap[-1:])
    if host.patience.buzzed:
        host.say("buzzed", name=host.name(host.patience.buzzed[0]))
    elif host.ask_key == key(host, ask) or not after_the_answer:  # a bare "why?" would puzzle
        host.say("ask-reason-again", names=listed([host.name(seat) for seat in ask.who], "or"))
    elif len(ask.who) == 1:
        host.say("ask-lone-reason", name=host.name(ask.who[0]))
    else:
        host.say("ask-reason", names=host.names(ask.who))


def _asking(host: Host, asides: tuple[Aside, ...]) -> Ask:
    everyone = host.seats
    match asides[-1] if asides else None:
        case Confirm(who=who):  # a better reply than a bare no is welcome: "no, C"
            kinds = [kind for kind in _asking(host, asides[:-1]).kinds if not kind.free]
            kinds = sorted(
                [_menu(host, host.kit.lexicon.menus.yes_no), *kinds], key=lambda kind: isinstance(kind, Menu)
            )
            return Ask("confirm", who, ("yes", "no"), tuple(kinds))
        case Paused():
            return Ask("paused", everyone, ("carry on", "quit"), (_menu(host, host.kit.lexicon.menus.wake),))
        case Breather():
            return Ask(
                BREATHER,
                everyone,
                ("wait", "carry on"),
                (_menu(host, host.kit.lexicon.menus.ready), *_corrections(host)),
            )
        case SavedOffer():
            return Ask("resume", (), ("yes", "no"), (_menu(host, host.kit.lexicon.menus.saved),))
        case WhoSpoke(command):
            racers = host.people(everyone) if command else turns.racers(host)
            menu = _players(host, everyone, host.kit.lexicon.menus.who)
            return Ask(
                "asker" if command else "speaker", racers, [host.name(seat) for seat in racers], (menu,)
            )
    if not host.setup.game:
        decks = {f"{OWN_DECK}{deck}": (deck,) for deck in host.kit.decks}
        return Ask(
            "game",
            everyone,
            [wording.title(host, game) for game in GAMES],
            (_menu(host, menus.GAME | decks),),
        )
    if not host.game:
        examples = ("I'm Sam", "that's everyone") if host.roster else ("I'm Sam", "Ann, Bob and Cy")
        return Ask(
            "players",
            everyone,
            examples,
            (
                _menu(host, host.kit.lexicon.menus.all_here),
                NewNames(
                    host.kit.lexicon,
                ),
            ),
        )
    ask = _in_game(host)
    return replace(ask, kinds=(*_corrections(host), *ask.kinds))


def _in_game(host: Host) -> Ask:
    state, everyone = host.state, host.seats
    match state.phase:
        case "first":
            menu = _players(host, state.present, host.kit.lexicon.menus.first)
            return Ask("first", everyone, [host.name(seat) for seat in state.present], (menu,))
        case "category" if isinstance(state, dumb_ass.State):
            examples = ("who", "what", "where", wording.space_name(host, "smart").lower())
            return Ask("category", [state.leader], examples, (_menu(host, menus.CATEGORY),))
        case "category":
            return Ask("deck", [state.leader], ("women", "men", "either"), (_menu(host, menus.DECK),))
        case "choose":
            return _choosing(host)
        case "race":
            shouts = Shouts(
                host.kit.lexicon, state.card(host.box).options, [host.name(seat) for seat in everyone]
            )
            name = host.names(turns.racers(host)[:1])
            return Ask(
                "reason", turns.racers(host), (f"{name}: because it is older", f"{name}: pass"), (shouts,)
            )
        case "over":
            return Ask(
                "again", everyone, ("play again", "the other game", "quit"), (_menu(host, _again(host)),)
            )


def _again(host: Host) -> menus.Wording:
    named = {"same" if game == host.setup.game else "other": menus.GAME[game][:1] for game in GAMES}
    return {
        value.value: (*phrases, *named.get(value.value, ()))
        for value, phrases in host.kit.lexicon.menus.again.items()
    }


def _choosing(host: Host) -> Ask:
    state = host.state
    kind, options = _choices(host, state), state.card(host.box).options
    if not turns.polling(host):
        return Ask("ready", host.seats, ("ready",), (_menu(host, host.kit.lexicon.menus.ready), kind))
    polled = turns.poll_order(host)[:1]
    if isinstance(state, marry_date_dump.State):
        pairs = [
            f"{heading.lower()} {name}" for heading, name in zip(HEADINGS[state.group], options, strict=True)
        ]
        return Ask("ranking", polled, (", ".join(pairs), "pass"), (kind,))
    return Ask("answer", polled, (*LETTERS, "pass"), (kind,))


def _choices(host: Host, state: State) -> Replies:
    options, players = state.card(host.box).options, [host.name(seat) for seat in host.seats]
    if isinstance(state, marry_date_dump.State):
        return Rankings(
            host.kit.lexicon,
            options,
            Headings(HEADINGS[state.group], tuple(tuple(each.split(",")) for each in ALSO[state.group])),
            players,
            host.kit.nicknames,
            host.patience.so_far,
        )
    return Answers(host.kit.lexicon, options, players, host.kit.nicknames)


def _corrections(host: Host) -> tuple[Replies, ...]:
    revealed = turns.correctable(host)
    return (
        (Corrections(host.kit.lexicon, _choices(host, revealed), revealed is not turns.card_in_mind(host)),)
        if revealed
        else ()
    )


def _players(host: Host, seats: Sequence[int], extra: Mapping[Any, Sequence[str]]) -> Menu:
    return Roll(host.kit.lexicon, [host.name(seat) for seat in seats], extra)


def _menu(host: Host, wording: Mapping[Any, Sequence[str]]) -> Menu:
    return Menu(host.kit.lexicon, {Item(getattr(key, "value", key)): said for key, said in wording.items()})


def as_item(meaning: Hashable) -> Hashable:
    if isinstance(meaning, Called):
        return Item("\n".join(who if isinstance(who, str) else f":{who.value}" for who in meaning.who))
    return meaning
