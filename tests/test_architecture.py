"""The arrows of docs/architecture.md."""

import ast
import re
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MAY_IMPORT = {
    "rules": set(),
    "language": {"rules"},
    "dialogue": {"rules", "language"},
    "decks": {"rules", "language"},
    "audio": set(),
    "speech": {"rules", "language", "audio"},
    "front": {"rules", "language", "dialogue", "decks", "audio", "speech"},
    "cli": {"rules", "language", "dialogue", "decks", "audio", "speech", "front"},
}
PURE = {"rules": set(), "language": {"rapidfuzz", "jellyfish", "hassil"}, "dialogue": set()}
IMPURE = {
    "os",
    "sys",
    "io",
    "pathlib",
    "time",
    "datetime",
    "random",
    "secrets",
    "threading",
    "subprocess",
    "socket",
}


def imports(package):
    for path in (ROOT / "voicehost" / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_run_one_way(package):
    used = {name[1] for name in imports(package) if name[0] == "voicehost"} & set(MAY_IMPORT)
    assert used <= MAY_IMPORT[package] | {package}


@pytest.mark.parametrize("package", PURE)
def test_the_core_has_no_clock_and_no_files(package):
    used = {name[1] if name[0] == "voicehost" else name[0] for name in imports(package)} - set(MAY_IMPORT)
    assert used <= (set(sys.stdlib_module_names) - IMPURE) | PURE[package] | {"errors"}


def test_the_folders_are_those_of_the_architecture_page():
    folders = {path.parent.name for path in ROOT.glob("voicehost/*/__init__.py")}
    listed = set(re.findall(r"^\| `(\w+)/`", (ROOT / "docs/architecture.md").read_text(), re.MULTILINE))
    assert folders == listed == set(MAY_IMPORT)
