import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from voicehost.speech.models import store

SHARED = Path(__file__).resolve().parents[2] / "shared"
NOT_QUICK = ("models", "rig", "browser", "slow")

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


def pytest_addoption(parser):
    parser.addoption(
        "--quick", action="store_true", help=f"leave out the tests marked {', '.join(NOT_QUICK)}"
    )


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        left_out = [item for item in items if any(map(item.get_closest_marker, NOT_QUICK))]
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if item not in left_out]


def pytest_runtest_setup(item):
    if item.get_closest_marker("shared") and not SHARED.is_dir():
        pytest.skip("needs ../shared")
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
