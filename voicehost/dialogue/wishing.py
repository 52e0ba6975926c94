"""Granting a wish: at once where the game allows it, and so that undo takes it back."""

from dataclasses import replace

from voicehost.dialogue import boxing, lobby, playing
from voicehost.dialogue.lines import lines
from voicehost.dialogue.state import Host
from voicehost.errors import BadInput
from voicehost.table.lines import Line
from voicehost.table.moves import Restart
from voicehost.table.wishes import Wishes


def grant(host: Host, wishes: Wishes, *said: Line, family: bool | None = None) -> None:
    """Family mode, when it comes on, puts the table's own headings away."""
    before = host.setup
    family = before.family if family is None else family
    if family and not before.family:
        said, wishes = (*said, lines.family_set()), replace(wishes, headings=())
    if before.wishes.headings and not wishes.headings and lines.usual_headings() not in said:
        said = *said, lines.headings_dropped()
    host.setup = replace(before, wishes=wishes, family=family)
    if refusal := _refusal(host):
        host.setup = before
        host.say(refusal)
        return
    host.say(*said)
    if not host.dealt or host.setup == before:
        return
    playing.accept(host, lines.of_wish())
    host.past = (*host.past[:-1], replace(host.past[-1], wished=(before.wishes, before.family)))
    if host.state.phase == "first":
        host.dealt = boxing.fresh(host), host.play
    elif not host.state.winners:
        _in_mid_game(host, before.wishes)


def choose_ranking_game(host: Host) -> None:
    """Names and headings are for one game, so to ask for them is to choose it."""
    if not host.setup.game and not host.asides:
        lobby.choose_game(host, next(id for id, game in host.kit.games.items() if game.ranks))


def _refusal(host: Host) -> Line | None:
    if (
        host.dealt
        and host.state.phase not in ("first", "over")
        and not host.state.in_use(boxing.fitted(host, host.box))
    ):
        return lines.characters_only()
    try:
        if host.setup.game:
            host.kit.deal(host.setup, host.seed)
    except BadInput as fault:
        return boxing.why_not(fault)
    return None


def _in_mid_game(host: Host, before: Wishes) -> None:
    wishes, old, play = host.setup.wishes, host.box, host.play
    other_cards = wishes.cards != before.cards
    restocked = boxing.restocked(host) if other_cards else None
    box = boxing.fitted(host, restocked or boxing.with_names(host, old))
    if box.piles != old.piles and not restocked:
        play = replace(play, refills=(*play.refills, {kind: len(pile) for kind, pile in old.piles.items()}))
    host.dealt = box, play
    other_piles = host.state.in_use(box) != host.state.in_use(old)
    if (other_cards and not (restocked or other_piles)) or (before.names and not wishes.names):
        host.say(lines.next_game())
    elif restocked and not other_piles and host.state.phase == "choose":
        host.say(lines.next_card())
    if playing.allowed(host, Restart()):
        playing.restart(host)
    elif other_piles or (box.headings, box.guest) != (old.headings, old.guest):
        host.say(lines.next_turn())
