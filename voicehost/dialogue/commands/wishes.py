"""Commands that make a game the table's own: its names, headings, guest of honour, children, level and topic."""

from collections.abc import Callable
from dataclasses import replace

from voicehost.dialogue import asks, teams, wishing
from voicehost.dialogue.commands.defining import Run, about_a_player, command, in_a_game
from voicehost.dialogue.cues import Shelve
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manner import About
from voicehost.dialogue.manners import chatting
from voicehost.dialogue.state import Host, Source
from voicehost.language.grammar import Matched
from voicehost.language.listing import items
from voicehost.language.meanings import Order
from voicehost.language.names import NewNames
from voicehost.table.levels import KIDS, LEVELS
from voicehost.table.lines import Line, Text
from voicehost.table.state import SeatId
from voicehost.table.wishes import HEADINGS, LONGEST, MOST_NAMES


def _for_ranking(run: Run) -> Run:
    def if_it_ranks(host: Host, order: Order, source: Source) -> None:
        if host.setup.game and not host.game.ranks:
            host.say(lines.other_game())
        else:
            run(host, order, source)

    return if_it_ranks


def _called(host: Host, topic: str) -> str:
    """A built-in topic in the host's language, or a deck's own as it is written."""
    return host.kit.lexicon.sentences.lists["topic"].get(topic, topic).split("|")[0]


def _person(host: Host, order: Order, seat: SeatId) -> str:
    """A member who is named, and not their whole team."""
    return order.player if order.player and teams.is_member(host, order.player) else host.name(seat)


def _read_back(line: Callable[[Text], Line]) -> Callable[[Host, Order, Text], Line | None]:
    return lambda host, order, whom: line(items(host.kit.lexicon, order.value)) if order.value else None


@command("card-names", in_a_game, _read_back(lines.check_own_names))
def names(host: Host, order: Order, source: Source) -> None:
    """To "who's playing?", they are the players."""
    lexicon, ask, wishes = host.kit.lexicon, asks.current(host), host.setup.wishes
    said = items(lexicon, order.value)
    known = set(map(lexicon.words, wishes.names))
    pool = (*wishes.names, *(name for name in said if lexicon.words(name) not in known))
    seating = ask.about == About.PLAYERS and not host.roster
    if seating and isinstance(players := NewNames(lexicon).match(", ".join(said)), Matched):
        ask.take(players.meaning, source)
    elif host.setup.game and not host.game.ranks:
        host.say(lines.other_game())
    elif not said:
        host.say(lines.how_to_own())
    elif max(map(len, said)) > LONGEST or len(pool) > MOST_NAMES:
        host.say(lines.names_limit(MOST_NAMES, LONGEST))
    elif pool == wishes.names:
        host.say(lines.names_known())
    else:
        short = HEADINGS - len(pool)
        then = lines.names_short(short) if short > 0 else lines.names_hint()
        wishing.grant(host, replace(wishes, names=pool), lines.names_taken(said), then)
        wishing.choose_ranking_game(host)


@command("own-names")
def own_names(host: Host, order: Order, source: Source) -> None:
    host.say(lines.how_to_own())


@command("forget-names", in_a_game)
def forget_names(host: Host, order: Order, source: Source) -> None:
    wishing.grant(host, replace(host.setup.wishes, names=()), lines.names_forgotten())


@command("keep-names", chatting)
def keep_names(host: Host, order: Order, source: Source) -> None:
    """Those said at the table, and those of a plain list that is in play."""
    layout = next(game.layout for game in host.kit.games.values() if game.layout.from_names)
    assert layout.from_names
    pile = host.box.piles.get(layout.of_names, ()) if host.dealt else ()
    listed = (name for card in pile for name in card.options)
    if cards := layout.from_names(list(dict.fromkeys((*host.setup.wishes.names, *listed)))):
        host.say(lines.keeping_names())
        host.cue(Shelve(order.value or host.worded(lines.word_our_deck()), tuple(cards)))
    else:
        host.say(lines.nothing_to_keep(), lines.how_to_own())


@command("headings", in_a_game, _read_back(lines.check_headings))
@_for_ranking
def headings(host: Host, order: Order, source: Source) -> None:
    set_headings(host, items(host.kit.lexicon, order.value))


def set_headings(host: Host, said: tuple[str, ...]) -> None:
    romantic = set(host.kit.lexicon.words(" ".join(said))).intersection(host.kit.wording.list("romantic"))
    if len(said) != HEADINGS or max(map(len, said)) > LONGEST:
        host.say(lines.three_headings())
    elif host.setup.family and host.setup.wishes.level != KIDS and romantic:  # kids' cards take none at all
        host.say(lines.not_for_family())
    else:
        wishing.grant(host, replace(host.setup.wishes, headings=said), lines.headings_set(said))
        wishing.choose_ranking_game(host)


@command("usual-headings", chatting)
@_for_ranking
def usual_headings(host: Host, order: Order, source: Source) -> None:
    wishing.grant(host, replace(host.setup.wishes, headings=()), lines.usual_headings())


@command("guest", in_a_game, lambda host, order, whom: lines.check_guest(whom))
@_for_ranking
@about_a_player
def guest(host: Host, order: Order, seat: SeatId) -> None:
    name = host.name(seat)
    wishing.grant(host, replace(host.setup.wishes, guest=name), lines.guest_set(name))
    host.fixed(lines.ask_guest(name))  # its first wording would say that again


@command("no-guest", chatting)
@_for_ranking
def no_guest(host: Host, order: Order, source: Source) -> None:
    wishing.grant(host, replace(host.setup.wishes, guest=""), lines.no_guest())


@command(
    "child",
    in_a_game,
    lambda host, order, whom: (
        lines.check_children(order.members) if order.members else lines.check_child(whom)
    ),
)
def child(host: Host, order: Order, source: Source) -> None:
    if order.members:
        _mark_children(host, order.members, lines.children_set(order.members))
    else:
        _one_child(host, order, source)


@about_a_player
def _one_child(host: Host, order: Order, seat: SeatId) -> None:
    name = _person(host, order, seat)
    _mark_children(host, (name,), lines.child_set(name))


def _mark_children(host: Host, names: tuple[str, ...], said: Line) -> None:
    wishes, in_teams = host.setup.wishes, all(teams.is_member(host, name) for name in names)
    children = tuple(dict.fromkeys((*wishes.children, *names)))
    helped = host.dealt and not (wishes.children or host.is_quiz or in_teams)
    rule = [host.game.lines.for_a_child()] if helped else []
    wishing.grant(host, replace(wishes, children=children), said, *rule, family=True)


@command("grown-up", chatting)
@about_a_player
def grown_up(host: Host, order: Order, seat: SeatId) -> None:
    name, wishes = _person(host, order, seat), host.setup.wishes
    children = tuple(each for each in wishes.children if each != name)
    wishing.grant(host, replace(wishes, children=children), lines.grown_up(name))


@command("family-off", in_a_game)
def family_off(host: Host, order: Order, source: Source) -> None:
    wishes = host.setup.wishes
    level = "" if wishes.level == KIDS else wishes.level
    wishing.grant(host, replace(wishes, level=level), lines.family_off(), family=False)


@command("level", chatting)
def level(host: Host, order: Order, source: Source) -> None:
    wishes = replace(host.setup.wishes, level=order.value)
    if order.value == KIDS:
        wishing.grant(host, replace(wishes, headings=()), lines.kids_set(), family=True)
    elif order.value in LEVELS:
        wishing.grant(host, wishes, lines.level_set(lines.term(order.value)))
    else:
        topics.run(host, order, source)


@command("characters", chatting)
@_for_ranking
def characters(host: Host, order: Order, source: Source) -> None:
    level.run(host, Order(level.id, value=KIDS), source)
    wishing.choose_ranking_game(host)


@command("topic", in_a_game, lambda host, order, whom: lines.check_topic(_called(host, order.value)))
def topic(host: Host, order: Order, source: Source) -> None:
    if order.value:
        words, listed = host.kit.lexicon.words, host.kit.lexicon.sentences.lists["topic"]
        meant = (id for id, ways in listed.items() if words(order.value) in map(words, ways.split("|")))
        wanted = next(meant, order.value[:LONGEST])
        wishing.grant(host, replace(host.setup.wishes, topic=wanted), lines.topic_set(_called(host, wanted)))
    else:
        topics.run(host, order, source)


@command("topics")
def topics(host: Host, order: Order, source: Source) -> None:
    host.say(lines.the_levels())
    if known := host.kit.topics(replace(host.setup, game=host.setup.game or next(iter(host.kit.games)))):
        host.say(lines.the_topics(tuple(_called(host, each) for each in known), _called(host, known[0])))


@command("any-cards", chatting)
def any_cards(host: Host, order: Order, source: Source) -> None:
    wishing.grant(host, replace(host.setup.wishes, level="", topic=""), lines.any_cards())
