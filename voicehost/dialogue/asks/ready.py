"""Has everyone chosen, in secret?"""

from collections.abc import Sequence
from dataclasses import replace

from voicehost.dialogue import manners, playing, turns
from voicehost.dialogue.ask import Ask, choices_on, corrections
from voicehost.dialogue.lines import lines
from voicehost.dialogue.manner import About, Manner
from voicehost.dialogue.state import Source
from voicehost.language.meanings import Choices, Meaning, Word
from voicehost.language.menus import Menu
from voicehost.language.replies import Replies
from voicehost.table.lines import Line, Text


class AskReady(Ask):
    about = About.READY
    manner = Manner(card_open=True, anyone=True, chatty=True)

    def examples(self) -> Sequence[Text]:
        return [lines.word_ready()]

    foreseen = examples

    def advice(self) -> Line:
        return lines.advice_ready()

    def put(self) -> None:
        host, on_pads = self.host, turns.on_pads(self.host)
        if on_pads and (host.play.ready or host.state.entries):
            host.say(lines.still_choosing(host.names(on_pads)))
        elif len(on_pads) == len(turns.poll_order(host)):
            host.say(lines.ask_pads())
        elif (guessed := turns.truth_teller(host)) is not None:
            host.say(lines.ask_ready_names(host.name(guessed)))
        else:
            host.say(lines.ask_ready())

    def kinds(self) -> Sequence[Replies]:
        host, lexicon = self.host, self.host.kit.lexicon
        return *corrections(host), Menu(lexicon, lexicon.menus.ready), choices_on(host, host.state)

    def is_talk(self, meaning: Meaning) -> bool:
        """While they choose, people talk about the card and agree with each other."""
        agreeing = meaning is Word.AGREED and self.host.patience.chatter > 0
        return agreeing or (isinstance(meaning, Choices) and meaning.wordy)

    def take(self, meaning: Meaning, source: Source) -> None:
        host, waiting = self.host, turns.on_pads(self.host)
        if host.play.ready:  # said twice: those with phones will answer aloud
            manners.waive_pads(host)
            return
        playing.accept(host, lines.of_ready())
        host.play = replace(host.play, ready=True)
        if waiting:
            host.ask(lines.still_choosing(host.names(waiting)))

    def carry_on(self) -> None:
        manners.attended(self.host)
        self.take(Word.READY, Source())
