"""The pages keep to what Chromium 79 has, as in televisions of 2021. MDN's tables say what that is."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = ROOT / "voicehost/phones/pages"
ACORN = ROOT / "node_modules/acorn/bin/acorn"
TABLES = ROOT / "node_modules/@mdn/browser-compat-data/data.json"
OLDEST = 79
# An old browser passes over these, and loses only polish.
OPTIONAL = {"accent-color", "color-scheme", "forced-color-adjust", "text-wrap", ":focus-visible"}


@pytest.fixture(scope="module")
def tables():
    if not (TABLES.exists() and ACORN.exists() and shutil.which("node")):
        pytest.skip("run `npm install --no-save acorn @mdn/browser-compat-data axe-core` first")
    return json.loads(TABLES.read_bytes())


def too_new(feature):
    if "__compat" not in feature:
        return False
    support = feature["__compat"]["support"]["chrome"]
    versions = [
        str(each["version_added"]).lstrip("≤")
        for each in (support if isinstance(support, list) else [support])
        if not {"prefix", "alternative_name", "flags"} & set(each)
    ]
    return not any(version.isdigit() and int(version) <= OLDEST for version in versions)


def new_in_styles(text, tables):
    css, found = tables["css"], set()
    for selector, body in re.findall(r"([^{}]*)\{([^{}]*)\}", re.sub(r"(?s)/\*.*?\*/", "", text)):
        found |= {
            f":{name}"
            for name in re.findall(r":([\w-]+)", selector)
            if too_new(css["selectors"].get(name, {}))
        }
        found |= set(re.findall(r":not\([^)]*,", selector))
        declared = dict(re.findall(r"([\w-]+):\s*([^;]+)", body))
        if {"gap", "row-gap", "column-gap"} & set(declared) and not re.search("grid", body):
            found.add("gap outside a grid")
        for name, value in declared.items():
            feature = css["properties"].get(name, {})
            words = re.findall(r"(?<![\w#-])[a-z][a-z-]*", value)
            found |= (
                {name} if too_new(feature) else {word for word in words if too_new(feature.get(word, {}))}
            )
            found |= {
                call for call in re.findall(r"([\w-]+)\(", value) if too_new(css["types"].get(call, {}))
            }
            found |= set(re.findall(r"\bsafe\b|(?<=\d)(?:[dsl]v[hw]|cq[whib]|r?lh)\b", value))
    return found - OPTIONAL


def new_in_script(text, tables):
    """Methods and global functions that nothing in an old browser has."""
    owners = [*tables["api"].values(), *tables["javascript"]["builtins"].values(), tables["api"]]
    old = {}
    for owner in owners:
        for name, feature in owner.items():
            old[name] = old.get(name) or not too_new(feature)
    ours = re.findall(r"(?:function|const|let) (\w+)", "".join(map(read, PAGES.glob("*.js"))))
    called = re.findall(r"\.(\w+)\(", text) + [
        name for name in re.findall(r"(\w+)\(", text) if name not in ours
    ]
    return {name for name in called if not old.get(name, True)}


def read(file):
    return file.read_text(encoding="utf-8")


def parses(text, *flags):
    command = ["node", ACORN, "--silent", *flags]
    return subprocess.run(command, input=text.encode(), capture_output=True).returncode == 0


@pytest.mark.parametrize("file", sorted(PAGES.glob("*.js")), ids=lambda file: file.name)
def test_a_script_uses_nothing_newer(tables, file):
    assert parses(read(file), *(["--ecma5"] if file.name == "too-old.js" else ["--ecma2019", "--module"]))
    assert new_in_script(read(file), tables) == set()


@pytest.mark.parametrize("file", sorted(PAGES.glob("*.css")), ids=lambda file: file.name)
def test_a_style_sheet_uses_nothing_newer(tables, file):
    assert new_in_styles(read(file), tables) == set()


def test_newer_things_would_be_noticed(tables):
    assert not parses("a?.b", "--ecma2019", "--module")
    script = "a.replaceChildren(structuredClone(b.at(-1)))"
    assert new_in_script(script, tables) == {"replaceChildren", "structuredClone", "at"}
    styles = "a:has(b) { display: flex; gap: 1dvh; rotate: 9deg; overflow-wrap: anywhere; }"
    assert new_in_styles(styles, tables) == {":has", "gap outside a grid", "dvh", "rotate", "anywhere"}


@pytest.mark.browser
@pytest.mark.parametrize("path", ["/", "/display"])
def test_only_an_older_browser_is_told_that_it_is_too_old(pads, screen, path):
    page = screen(pads.address + path).page
    notice = page.get_by_text("This browser is too old")
    assert notice.is_hidden()
    page.add_init_script("CSS.supports = () => false")
    page.route(re.compile(r"/(pad|display)\.js"), lambda route: route.fulfill(content_type="text/javascript"))
    page.reload()
    assert notice.is_visible()
