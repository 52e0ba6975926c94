"""The pages in Chromium, as a player uses them."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.phones.scenes import ASKING, BOARD, FOUR, NAMES, QUESTION, RANKING, SCREENS, seated, show
from voicehost.dialogue.events import Buzzed, PadsHeld, Sent, Tapped, Typing

pytestmark = pytest.mark.browser


@pytest.fixture
def ann(pads, screen):
    return screen(f"{pads.address}/#{pads.code}").sit("Ann")


def test_a_whole_card_by_keyboard(pads, screen, posted):
    page = screen(pads.address).page
    page.get_by_label("Join code").wait_for()

    def press(text):
        target = page.get_by_role("button", name=text)
        expect(target).to_be_enabled()
        for _ in range(12):
            if not target.evaluate("(button) => button === document.activeElement"):
                page.keyboard.press("Tab")
        page.keyboard.press("Enter")

    page.keyboard.press("Tab")
    page.keyboard.type(f"{pads.code[:3]} {pads.code[3:]}\n")
    press("Ann")
    expect(page.locator("#status")).to_be_focused()
    press("Renoir")
    assert posted.next(Tapped) == Tapped("Ann", "q1", (2,))
    show(pads, ASKING, choice=(2,), prompt="Your choice is in.")
    expect(page.get_by_role("status").first).to_have_text("Your choice is in.")
    expect(page.get_by_role("button", name="Renoir")).to_be_focused()
    show(pads, SCREENS["race"][0], **SCREENS["race"][1])
    expect(page.get_by_role("button", name="Buzz")).to_be_focused()
    page.keyboard.press("Space")
    assert posted.next(Buzzed) == Buzzed("Ann", "q1")


def test_a_wrong_code_can_be_put_right(pads, screen):
    pad = screen(f"{pads.address}/#{(int(pads.code) + 1) % 10**6:06}")
    expect(pad.page.get_by_text("That is not the join code")).to_be_visible()
    pad.page.get_by_label("Join code").fill(pads.code)
    pad.press("Join")
    expect(pad.page.get_by_text("Who are you?")).to_be_visible()


def test_a_seats_piece_follows_the_rest_of_the_table(pads, screen):
    page = screen(f"{pads.address}/#{pads.code}").page
    piece = page.get_by_role("button", name="Ann").locator(".piece")
    expect(piece).to_have_text("A")
    computer = replace(FOUR[0], name="Ada", computer=True)  # it has no seat to offer
    show(pads, replace(ASKING, players=(*FOUR, computer)))
    expect(piece).to_have_text("An")


def test_a_ranking_is_two_taps_and_a_lock(pads, ann, posted):
    show(pads, RANKING)
    for name in ("Adele", "Start again", "Dolly", "Dolly", "Adele", "Cher"):
        ann.press(name)
    expect(ann.page.locator("#step")).to_have_text(
        "Marry: Dolly Parton. Date: Adele. Dump: Cher. Lock it in?"
    )
    ann.page.get_by_role("button", name="Lock it in").dblclick()  # Pass appears where it was
    assert posted.next(Tapped) == Tapped("Ann", "n1", (2, 0, 1))
    ann.page.close()
    assert posted.next(object) == PadsHeld(frozenset(), frozenset({"Ann"}))


@pytest.mark.parametrize(
    ("options", "right", "tags"),
    [
        (("Tea", "Coffee"), (), [", ● Your choice"]),
        (("Tea", "Coffee", "Milk"), (0, 1), [", ✓ The answer", ", ✓ Your choice is right"]),
    ],
    ids=["none right", "two right"],
)
def test_an_answer_needs_no_clue_and_no_single_right_option(pads, ann, screen, posted, options, right, tags):
    card = replace(QUESTION, ticket="q2", kind="Which is nicer?", clue="", options=options)
    show(pads, replace(ASKING, card=card))
    buttons = ann.page.get_by_role("group", name="Which is nicer?").get_by_role("button")
    expect(buttons.locator(".text")).to_have_text(options)
    ann.press("Coffee")
    assert posted.next(Tapped) == Tapped("Ann", "q2", (1,))
    show(
        pads, replace(ASKING, stage="reveal", card=replace(card, answer=right)), may_choose=False, choice=(1,)
    )
    expect(buttons.first).to_be_disabled()
    expect(ann.page.locator("#step")).to_be_empty()
    expect(buttons.locator(".tag")).to_have_text(tags)
    display = screen(pads.display_address).page
    expect(display.locator(".option .text")).to_have_text(options)
    expect(display.locator(".right .text")).to_have_text([options[place] for place in right])


def test_the_leaders_own_reveal_has_her_name(pads, ann):
    table, seat = SCREENS["ranked"]
    show(pads, replace(table, card=replace(table.card, leader="Ann")), **seat)
    expect(ann.page.get_by_role("button", name="Dolly").locator(".tag")).to_have_text([", Ann: Marry"])


def test_a_quick_second_thought_counts_but_a_double_tap_is_no_buzz(pads, ann, posted):
    ann.page.clock.install()
    ann.page.get_by_role("button", name="Monet").click(trial=True)
    ann.page.clock.pause_at(ann.run("Date.now()") / 1000 + 5)
    for name in ("Monet", "Chopin"):
        ann.page.get_by_role("button", name=name).dispatch_event("click", {"detail": 1})
    assert [posted.next(Tapped).choice for _ in range(2)] == [(0,), (1,)]
    show(pads, SCREENS["race"][0], **SCREENS["race"][1])
    ann.shows("Buzz!", "#buzzer")
    ann.page.locator("#buzzer").dispatch_event("click")
    ann.enter("#line", "painters")
    assert [type(posted.next(object)) for _ in range(2)] == [Typing, Sent]


def test_a_screen_reader_is_told_each_thing_once_and_a_choice_only_on_request(pads, ann):
    ann.page.get_by_label("Privacy mode").check()
    ann.press("Renoir")
    show(pads, ASKING, choice=(2,))
    expect(ann.page.locator("#step")).to_have_text("Locked in, and hidden.")
    ann.press("Show my choice")
    expect(ann.page.locator("#step")).to_have_text("Your choice: Renoir")
    result = {"result": "You were right.", "result_of": "q1"}
    show(pads, SCREENS["race"][0], **SCREENS["race"][1] | result)
    expect(ann.page.locator("#buzzer")).to_be_focused()
    moved = (replace(FOUR[0], standing=20), *FOUR[1:])
    show(pads, replace(SCREENS["reason"][0], players=moved), **SCREENS["reason"][1] | result)
    expect(ann.page.locator("#news p")).to_contain_text(["Ann 17", "A, Monet; B, Chopin", "right", "Ann 20"])
    expect(ann.page.locator("#news p")).to_have_count(4)


def test_a_draft_outlasts_a_reload_and_is_never_mistaken_for_the_locked_ranking(pads, ann):
    show(pads, RANKING, choice=(0, 1, 2), prompt="Your choice is in.")
    ann.press("Dolly")
    ann.page.fill("#line", "half a li")
    ann.page.reload()
    expect(ann.page.locator(".mine")).to_contain_text("Dolly")
    expect(ann.page.locator("#line")).to_have_value("half a li")
    expect(ann.page.locator("#status")).to_have_text("Not changed until you lock it in.")
    show(pads, SCREENS["ranked"][0], **SCREENS["ranked"][1])
    expect(ann.page.locator("#note")).to_contain_text("The ranking that you locked before counts.")


def test_a_small_screen_with_large_text_keeps_words_whole_and_the_lock_in_view(pads, screen):
    pad = screen(f"{pads.address}/#{pads.code}", {"width": 320, "height": 568}).sit("Ann")
    pad.run("document.documentElement.style.fontSize = '200%'")
    show(pads, replace(RANKING, card=replace(NAMES, options=("Schwarzenegger", "Cher", "Dolly Parton"))))
    for name in ("Cher", "Schwarzenegger"):
        pad.press(name)
    expect(pad.page.locator("#lock")).to_be_in_viewport(ratio=1)
    assert pad.run("document.querySelector('.option .text').getClientRects().length") == 1


def test_a_phone_is_told_that_another_has_its_seat(pads, ann, phone):
    ann.page.goto("about:blank")
    phone(pads).sit("Ann")
    ann.page.goto(pads.address)
    expect(ann.page.locator("#note")).to_have_text("Another phone has taken your seat.")


def test_a_late_tap_misses_the_next_card(pads, ann, posted):
    ann.press("Monet")
    assert posted.next(Tapped).ticket == "q1"
    ann.page.evaluate("""() => {
        const options = document.getElementById("options");
        new MutationObserver(() => options.firstChild.click()).observe(options, {childList: true});
    }""")
    show(pads, replace(ASKING, card=replace(QUESTION, ticket="q2", options=tuple("wxyz"))))
    expect(ann.page.locator("#options")).not_to_contain_text("Monet")
    ann.press("Pass")
    assert posted.next(Tapped) == Tapped("Ann", "q2", ())


@pytest.mark.parametrize(
    ("table", "ways"),
    [
        (ASKING, {(0,): ["Monet"], (3,): ["Degas"]}),
        (RANKING, {(0, 1, 2): ["Adele", "Cher"], (2, 0, 1): ["Dolly", "Adele"]}),
    ],
    ids=["answer", "ranking"],
)
def test_in_privacy_mode_every_choice_looks_the_same(pads, screen, posted, table, ways):
    pad = screen(f"{pads.address}/#{pads.code}", has_touch=True).sit("Ann")
    pad.page.get_by_label("Privacy mode").check()
    looks = []
    for choice, taps in ways.items():
        card = replace(table, card=replace(table.card, ticket=str(choice)))
        show(pads, card, prompt=f"Card {len(looks)}")
        expect(pad.page.locator("#status")).to_have_text(f"Card {len(looks)}")
        for name in [*taps, *["Lock it in"] * (table is RANKING)]:
            pad.page.get_by_role("button", name=name).tap()
        assert posted.next(Tapped).choice == choice
        show(pads, card, choice=choice)
        expect(pad.page.get_by_text("Locked in, and hidden.")).to_be_visible()
        expect(pad.page.get_by_role("button", name="Pass")).to_be_enabled()
        looks.append(
            (
                pad.page.locator("#card").screenshot(),
                set(pad.page.locator("main").aria_snapshot().split("\n")),
            )
        )
    assert looks[0] == looks[1]
    pad.press("Show my choice")
    expect(pad.page.locator(".mine")).to_have_count(len(choice))


def test_names_and_cards_stay_text(pads, screen):
    markup = '<img src="x" onerror="alert(1)">&amp;'
    card = replace(
        NAMES, kind=markup, options=(markup,) * 3, headings=(markup,) * 3, hints=(markup,) * 3, reason=markup
    )
    players = (replace(FOUR[0], name=markup),)
    table = replace(
        ASKING,
        title=markup,
        status=markup,
        players=players,
        space_names=dict.fromkeys(BOARD, markup),
        card=card,
    )
    pads.show(table, {markup: seated(table, markup, prompt=markup)})
    pads.caption(markup, markup)
    for each in (screen(f"{pads.address}/#{pads.code}").sit(markup), screen(pads.display_address)):
        expect(each.page.locator(".option .text")).to_have_text([markup] * 3)
        assert each.page.locator("img").count() == 0
        assert all(url.startswith(f"{pads.address}/") for url in each.fetched)


def test_a_seat_and_its_choice_come_back_after_a_reload_and_a_restart(serve, pads, ann, posted):
    ann.press("Renoir")
    posted.next(Tapped)
    show(pads, ASKING, choice=(2,))
    ann.page.reload()
    expect(ann.page.locator(".mine")).to_contain_text("Renoir")
    pads.stop()
    expect(ann.page.get_by_text("You can answer aloud")).to_be_visible()
    expect(ann.page.get_by_role("button", name="Monet")).to_be_disabled()
    serve()
    ann.press("Monet")
    assert posted.next(Tapped) == Tapped("Ann", "q1", (0,))


def test_two_tabs_do_not_fight_over_a_seat(pads, ann):
    second = ann.context.new_page()
    second.goto(pads.address)
    expect(ann.page.get_by_text("open in another tab")).to_be_visible()
    ann.press("Join")
    expect(second.get_by_text("open in another tab")).to_be_visible()


def test_the_theme_follows_the_device_until_it_is_chosen(pads, screen):
    page = screen(pads.address, color_scheme="dark").page
    expect(page.get_by_label("Dark theme")).to_be_checked()
    page.get_by_label("Dark theme").uncheck()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")


def test_the_display_captions_and_shows_when_the_host_listens(pads, screen):
    page = screen(pads.display_address).page
    for speaker, text in [("host", "Hello."), ("host", "Cy?"), ("Cy", "Chopin"), ("", "[dice]")]:
        pads.caption(speaker, text)
    expect(page.get_by_role("log").locator("p")).to_have_text(["Host: Cy?", "Cy: Chopin", "[dice]"])
    expect(page.locator("#ear")).to_have_text("Not listening")
    pads.listening(True)
    expect(page.locator("#ear")).to_have_text("Listening")
    expect(page.locator("#join-code")).to_have_text(f"{pads.code[:3]} {pads.code[3:]}")
