"""What a test can do in either browser. Each gives `run` (an expression), `load`, `press`, `enter` and `picture`."""

import json
import time
from pathlib import Path

import pytest

PHONE = {"width": 390, "height": 844}
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# Every default rule, and two that are off by default: the size of targets, and contrast of 7:1.
_RUN_AXE = """axe.run({
    rules: {"target-size": {enabled: true}, "color-contrast-enhanced": {enabled: true}},
    preload: false,
    resultTypes: ["violations"],
}).then(({violations}) => violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.target}`)))"""
_SECONDS = 30  # only a failing test waits so long


class Device:
    def until(self, script):
        """The script's value, once it has one."""
        deadline = time.monotonic() + _SECONDS
        while not (value := self.run(script)):
            assert time.monotonic() < deadline, f"never {script}:\n{self.run('document.body.innerText')}"
            time.sleep(0.05)
        return value

    def shows(self, text, selector="body"):
        self.until(f"document.querySelector({json.dumps(selector)}).innerText.includes({json.dumps(text)})")

    def violations(self):
        """What axe-core finds on the screen as it stands."""
        if not AXE.exists():
            pytest.skip("run `npm install --no-save axe-core` first")
        if not self.run("'axe' in window"):
            self.load(AXE.read_text())
        return self.run(_RUN_AXE)
