"""Every word of the phones comes from the locale."""

import json
import re
from dataclasses import replace

import msgspec
import pytest

from tests.phones.scenes import ASKING, RANKING, SCREENS, seated
from voicehost.cli.wiring import locale
from voicehost.dialogue.scene import Scene
from voicehost.locales.loading import LANGUAGES, Locale
from voicehost.phones.site import PAGES

ENGLISH = locale().pages
CYRILLIC = {first + n: other + n for first, other in ((0x41, 0x410), (0x61, 0x430)) for n in range(26)}
NOT_SHOWN = {"stage", "board", "ticket"}  # a scene's fields that hold the pages' own tokens
# All that a page shows or says, hidden parts too. Where scripts run, a noscript's content is left unparsed.
ALL_TEXT = """() => [
    document.documentElement.lang,
    document.documentElement.textContent.replace(/<\\/?p>/g, ""),
    ...[...document.querySelectorAll("*")].flatMap((element) => [
        ...["aria-label", "title", "alt", "placeholder"].map((name) => element.getAttribute(name)),
        ...["::before", "::after"].map((part) => getComputedStyle(element, part).content.match(/".*"/)),
    ]),
].join(" ")"""


def found(pattern, *files):
    return {key for file in files for key in re.findall(pattern, file.read_text("utf-8"))}


def fields(book):
    return {
        (table, key): set(re.findall(r"{(\w+)}", text)) for table in book for key, text in book[table].items()
    }


def ciphered(text):
    return re.sub(r"{\w+}|(.)", lambda part: part[0].translate(CYRILLIC) if part[1] else part[0], text)


def made_up(folder, reword):
    lines = []
    for table, words in ENGLISH.items():
        lines += [f"[{table}]", *(f'"{key}" = {json.dumps(reword(text))}' for key, text in words.items())]
    (folder / "pages.toml").write_text("\n".join(lines))
    return Locale(folder, {})


def foreign(scene):
    """As the host would word it in the made-up locale."""

    def reword(value):
        if isinstance(value, dict):
            kept = NOT_SHOWN | ({"status"} if "standing" in value else set())
            return {key: each if key in kept else reword(each) for key, each in value.items()}
        if isinstance(value, tuple | list):
            return [*map(reword, value)]
        return ciphered(value) if isinstance(value, str) else value

    return msgspec.convert(reword(msgspec.to_builtins(scene)), Scene)


def test_each_key_is_worded_and_each_word_is_used():
    filled = found(r"{([\w-]+)}", *PAGES.glob("*.html"))
    assert filled | found(r'\bword\("?([\w-]+)', *PAGES.glob("*.js")) == set(ENGLISH["pages"])
    assert found(r'(?:words|\["server"\])\["([\w-]+)"\]', *PAGES.parent.glob("*.py")) == set(
        ENGLISH["server"]
    )
    assert set(ENGLISH["spoken"]) == set("0123456789.:")


@pytest.mark.parametrize("file", sorted(LANGUAGES.glob("*/pages.toml")), ids=lambda file: file.parent.name)
def test_each_word_has_the_fields_that_the_scripts_give_it(file):
    calls = found(r'\bword\("([\w-]+)"(?:, {([^}]*)})?', *PAGES.glob("*.js"))
    given = {("pages", key): set(re.findall(r"(?:^|,) (\w+)", names)) for key, names in calls}
    assert fields(Locale(file.parent, {}).pages) == fields(ENGLISH) | given


def test_no_english_is_said(serve, tmp_path):
    invitation = serve(made_up(tmp_path, ciphered)).invitation
    assert ciphered("one two seven dot zero") in invitation and not re.search("[A-Za-z0-9]", invitation)


@pytest.mark.browser
def test_no_english_gets_through_on_either_page(serve, screen, tmp_path):
    pads, english = serve(made_up(tmp_path, ciphered), table=None), {}
    pad, display = (screen(pads.address + path).page for path in ("/", "/display"))

    def check(name, text, pages=(pad, display)):
        for page in pages:
            page.get_by_text(ciphered(text)).first.wait_for()
            english[name, page is pad] = re.findall("[A-Za-z]+", page.evaluate(ALL_TEXT))

    def join(code):
        for page in (pad, display):
            page.fill("#code", code)
            page.click("#join button")

    def show(table, **seat):
        pads.show(foreign(table), {ciphered("Ann"): foreign(seated(table, **seat))})

    check("join", "The six digits")
    join("12")
    check("short code", "has six digits")
    join(f"{(int(pads.code) + 1) % 10**6:06}")
    check("wrong code", "not the join code")
    join(pads.code)
    check("before play", "getting ready", [display])
    check("before play", "Type your name", [pad])
    show(ASKING)
    check("seats", "Who are you?", [pad])
    pad.click(".seat")
    pads.caption("host", ciphered("Hello."))
    pad.click(".option.hue-1")
    check("tapped", "Sent to the host", [pad])
    for name, (table, seat) in SCREENS.items():
        show(replace(table, status=f"[{name}]"), **seat | {"prompt": f"[{name}]"})
        pads.listening(table.stage == "choosing")
        check(name, f"[{name}]")
    show(RANKING)
    for place, step in ((0, "Date: tap a name"), (0, "is placed"), (1, "Lock it in?")):
        pad.locator(".option", has_text=ciphered(RANKING.card.options[place])).click()
        check(step, step, [pad])
    pad.check("#privacy")
    check("privacy", "All three", [pad])
    pads.stop()
    check("lost", "Reconnecting")
    assert {where: words for where, words in english.items() if words} == {}
    pad.evaluate("document.querySelector('#seats').setAttribute('aria-label', 'Seats')")
    assert "Seats" in pad.evaluate(ALL_TEXT)  # and it would have told us


@pytest.mark.browser
def test_a_locales_words_stay_text(serve, screen, tmp_path):
    markup = '"></script><img src="x">&amp;\\'
    pads = serve(made_up(tmp_path, lambda text: markup))
    for path, written in (("/", "#status"), ("/display", "#listening")):
        page = screen(f"{pads.address}{path}#{pads.code}").page
        page.locator(written, has_text=markup).wait_for()
        assert page.locator("#code-help").text_content() == page.get_attribute("html", "lang") == markup
        assert page.locator("img").count() == 0
