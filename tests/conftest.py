import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from voicehost.speech.models import store

# No test, and no program that one starts, may download by accident.
os.environ["HF_HUB_OFFLINE"] = "1"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """No test may touch the user's saves or settings."""
    monkeypatch.setenv("VOICEHOST_HOME", str(tmp_path_factory.mktemp("home")))


def pytest_runtest_setup(item):
    if item.get_closest_marker("models") and not store.locate("whisper"):
        pytest.skip("needs the models: run scripts/play models get")
    if item.get_closest_marker("rig") and not shutil.which("pulseaudio"):
        pytest.skip("needs PulseAudio")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """CI installs every part, so there a skipped test is a missing install step."""
    report = yield
    if report.skipped and os.environ.get("VOICEHOST_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"skipped where nothing may be: {report.longrepr[2]}"
    return report
