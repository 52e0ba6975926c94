"""The small words that give a shout its shape, and the words that say nothing about any card."""

import re
from enum import Enum, auto
from functools import lru_cache

from voicehost.language.words import Words, words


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


def _phrases(text: str) -> list[Words]:
    return [tuple(phrase.split("_")) for phrase in text.split()]


_LISTS = {
    Role.ODD: """he she it him hes shes its thats that_one this_one that_guy only_one only_ones odd_one
        odd_one_out the_answer the_only_one the_only_ones the_only""",
    Role.OTHERS: """others other_three other_ones other_guys other_lot rest rest_of_them everything_else
        everyone_else everybody_else everywhere_else that_lot those_three these_three
        three_of_them first_three last_three remaining_three all_three all_of_them they_all
        they_are_all they_were_all theyre_all they_have_all they_can_all those_are_all them_all
        other other_one other_two both_of_them""",
    Role.THEY: "they them theyre theyve those these",
    Role.NOT: """not no never none nothing neither without non nor nowhere isnt arent wasnt werent doesnt
        dont didnt hasnt havent cant cannot couldnt wont aint lacks lack lacking instead_of
        rather_than no_way as_opposed_to zero hardly missed_out missing left_out outside_the
        outside_of fails_to failed_to unable_to""",
    Role.AND: "and also plus",
    Role.OR: "or could_be might_be maybe perhaps either",
    Role.STOP: "but while whereas because cause cos coz cuz since so although though however",
    Role.UNLIKE: "unlike except except_for apart_from other_than besides compared_to compared_with",
    Role.IS: "is was s has does",
    Role.ARE: "are were",
    Role.VERB: "have had do did can could would will be been being am got get gets",
    Role.PREPOSITION: """in on at of to for from with by into out_of as like than about onto through across near
        around between after before during along towards""",
    Role.ARTICLE: "a an the his her their your",
    Role.TALK: """i im ive me my mine we us our please who_s whos whose what whats why how anyone anybody
        someone somebody shall lets let_s thanks thank sorry did_you do_you can_you could_you
        are_you have_you will_you is_there is_this""",
    Role.FILLER: """um uh er erm ah oh ooh hmm well ok okay yes yeah yep hey just only all both actually
        really obviously technically basically definitely clearly surely totally literally simply
        even very quite too that this there theres which who where when one ones you youre
        you_guys you_know i_think i_know i_reckon i_guess i_believe i_bet i_mean i_said i_got_it
        i_have_got_it got_it i_say i_am_sure i_am_pretty_sure kind_of sort_of type_of of_course
        something_to_do_with to_do_with no_no no_wait oh_no not_sure no_idea do_not_know
        i_do_not_know i_dunno dont_know dunno or_something or_whatever gotta thing things
        something any some it_s_that wait duh then still ever each if mate innit each_other true
        anything everything everyone everybody else usually mostly mainly always originally pretty much more most""",
}
SMALL_WORDS = {phrase: role for role, text in _LISTS.items() for phrase in _phrases(text)}


def meaningful(run: Words) -> Words:
    return tuple(word for word in run if (word,) not in SMALL_WORDS)


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """Enough of a word to meet its plural, its tenses and its doer: "painted", "painters"."""
    if (word,) in SMALL_WORDS:
        return word.upper()  # apart from every stem, or "in" would meet "innings" and "not" "notes"
    word = _IRREGULAR.get(word, word)
    if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us")) and word not in _ENDING_IN_S:
        word = _IRREGULAR.get(word[:-1], word[:-1])
    # Nothing tells "movies" from "cities", so "movie" must end as "city" does.
    word = re.sub(r"(?<=..)ie[dr]?$", "y", word)
    word = re.sub(r"(?<=...)men$", "man", word)
    if not word.endswith("eed"):
        word = _without(word, ("ing", 3), ("ed", 3))
    return _without(word, ("er", 4), ("e", 3))  # after the tense, or "feathered" would miss "feather"


def _without(word: str, *endings: tuple[str, int]) -> str:
    """Less the first ending that leaves a vowel and at least so many letters: "string" is no "str"."""
    for ending, least in endings:
        rest = word.removesuffix(ending)
        if rest != word and len(rest) >= least and re.search("[aeiouy]", rest):
            doubled = len(rest) > 3 and rest[-1] == rest[-2] and rest[-1] not in "lsfzeo"
            return rest[:-1] if doubled else rest
    return word


_ENDING_IN_S = frozenset(words("alias atlas bias canvas christmas ibis iris lens mantis pelvis rhinoceros"))
_IRREGULAR = {
    form: forms[0]
    for forms in _phrases(
        """man_men woman_women foot_feet tooth_teeth child_children mouse_mice goose_geese leaf_leaves
        hoof_hooves wolf_wolves wife_wives knife_knives elf_elves fungus_fungi write_wrote_written
        sing_sang_sung sink_sank_sunk fly_flew_flown swim_swam win_won grow_grew_grown build_built make_made
        speak_spoke_spoken draw_drew_drawn eat_ate_eaten die_died_dead_dying lay_laid blow_blew_blown
        fight_fought ride_rode_ridden drive_drove_driven throw_threw_thrown wear_wore_worn dig_dug
        freeze_froze_frozen lose_lost come_came go_went_goes_gone_going take_took_taken run_ran hold_held
        find_found sell_sold use_used_uses_using give_gave_given know_known_knew colour_color_colored
        grey_gray calf_calves half_halves loaf_loaves shelf_shelves thief_thieves dwarf_dwarves scarf_scarves
        ox_oxen louse_lice cactus_cacti quiz_quizzes chilli_chillies emu_emus gnu_gnus guru_gurus menu_menus
        haiku_haikus tutu_tutus plateau_plateaus ski_skied_skier age_aged ice_iced dye_dyed tie_tied_tying
        lie_lied_lying free_freed agree_agreed"""
    )
    for form in forms[1:]
}


def _stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, text.split()))


# Verbs and nouns that carry a trait without being one: "made from apples" is about apples.
LIGHT = _stems(
    """make come go live play use work put take give find know call need count belong contain include base set
    locate lie serve create feature appear start keep mean stand hold become name famous kind type sort part
    member people person guy lot bit way place country player character up out off down over different same real
    whole own proper look"""
)

# What is done freely, or ends in being free: "born free" denies no birth, as "gluten free" denies gluten.
FREELY = _stems(
    """born break broke broken roam run walk wander fly swim float fall hang range ride grow cut let get got stay
    feel felt remain became kept travel enter eat offer allow now almost"""
)

# What people cry out at a table, which is no attempt at a reason.
CHEERS = _stems(
    """yay woo woohoo hoo hooray hurray wow whoa ha haha hah hahaha lol nice good great brilliant awesome cool
    lovely amazing easy hard tough tricky obvious right correct wrong lucky luck damn darn oops ugh boo argh aw
    god gosh goodness done cheers bravo hang moment second minute sec hurry quick turn round game card question
    answer reason bonus point score dice roll guess clue idea fair unfair rubbish ridiculous stupid silly funny
    fun again now here next already finally told said say think thought remember forgot forget tip tongue sure
    hello hi bye shh shush old nail boom bingo win close terrible clever smart genius"""
)
