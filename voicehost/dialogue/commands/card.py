"""Side questions about the card that the table has in mind."""

from voicehost.dialogue import choices, telling, turns
from voicehost.dialogue.commands.defining import command, named
from voicehost.dialogue.lines import lines
from voicehost.dialogue.state import Host, Source
from voicehost.language.meanings import Order
from voicehost.table.lines import letter
from voicehost.table.view import Face, View


@command("card")
def card(host: Host, order: Order, source: Source) -> None:
    if host.dealt and host.state.phase == "category" and not turns.untold(host):
        telling.read_card(host)  # the new headings, if any, and not the last card's
    elif found := _in_mind(host, order):
        _read_options(host, *found[:2])


@command("clue")
def clue(host: Host, order: Order, source: Source) -> None:
    if found := _in_mind(host, order):
        view, face, _ = found
        if face.clue:
            host.say(lines.kind(host.game.lines.term(face.category)), host.game.lines.as_written(face.clue))
        if order.guessed or not face.clue:  # "the question" is as often all of it
            _read_options(host, view, face)


@command("option")
def option(host: Host, order: Order, source: Source) -> None:
    if found := _in_mind(host, order):
        _, face, (n, *_) = found
        host.say(host.game.lines.option(letter(n), face.options[n]))


@command("hint")
def hint(host: Host, order: Order, source: Source) -> None:
    if found := _in_mind(host, order):
        _, face, places = found
        if not face.hints:
            host.say(lines.no_hints(), host.game.lines.as_written(face.clue))
            if order.value:  # "who was the third one?" may only be asking for it again
                option.run(host, order, source)
        for n in places if face.hints else ():
            host.say(
                lines.hint(face.options[n], face.hints[n])
                if face.hints[n]
                else lines.no_hint(face.options[n])
            )


@command("mine")
def mine(host: Host, order: Order, source: Source) -> None:
    """The host speaks to the whole table, so it uses the table's view even for a player's own choice."""
    if not _in_mind(host, order):
        return
    state = host.state if host.state.entries or not host.state.sealed else host.state.sealed
    seat = named(host, order, source)
    if seat is None and state.entries:
        seat = state.entries[-1].seat
    if seat is None:
        host.say(lines.said_nothing(lines.word_anyone()))
    elif not (entry := state.entry(seat)):
        host.say((lines.computer_secret if host.players[seat].skill else lines.said_nothing)(host.name(seat)))
    elif state is host.state and seat not in host.game.view(host.box, state, None).choices:
        host.say(lines.said_secret(host.name(seat)))
    else:
        host.say(lines.said(host.name(seat), choices.in_full(host, state, entry.choice)))


@command("spell")
def spell(host: Host, order: Order, source: Source) -> None:
    state = turns.card_in_mind(host)
    options = state.card(host.box).options if state else ()
    word = order.player or ("".join(options[int(order.value) :][:1]) if order.value else host.last_named)
    host.say(lines.spelt(word) if word else lines.nothing_to_spell())


def _in_mind(host: Host, order: Order) -> tuple[View, Face, list[int]] | None:
    """The card, and the places on it that the order is about. Without one, the host says why."""
    state = turns.card_in_mind(host)
    view = host.game.view(host.box, state, None) if state else None
    if not view or not view.face:
        host.say(lines.no_card() if host.dealt else lines.no_game())
        return None
    places = [int(order.value)] if order.value else list(range(len(view.face.options)))
    if places[-1] >= len(view.face.options):
        host.say(host.game.lines.no_such_option())
        return None
    host.last_named = view.face.options[places[-1]]
    return view, view.face, places


def _read_options(host: Host, view: View, face: Face) -> None:
    host.say(host.game.lines.as_written(view.headings))
    telling.relay(host, host.teller().options(face))
