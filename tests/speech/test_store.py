import json
import os
import random
import re
import shutil
import socket
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest
from huggingface_hub import constants

from tests.setup.hub import REPO, checks, copy_store, serving, until, write_manifest, write_wheel, zipped
from voicehost import paths
from voicehost.cli.main import main
from voicehost.errors import BadInput
from voicehost.speech.models import store, supply, transfer

WEIGHTS = random.Random(0).randbytes(1_000_000)
RECIPES = Path(__file__).with_name("released-recipes.json")
GET = [sys.executable, "-c", "from voicehost.speech.models import supply; supply.get('toy')"]


@pytest.fixture
def hub(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEHOST_MODELS", str(tmp_path / "new" / "store"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("HF_HUB_OFFLINE")
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(time, "sleep", lambda seconds, sleep=time.sleep: sleep(min(seconds, 0.02)))
    monkeypatch.setattr(paths, "bundled", lambda folder: tmp_path / folder)
    with serving() as hub:
        write_manifest(tmp_path, "toy", hub.offer("words", b"aye"), hub.offer("weights", WEIGHTS))
        yield hub


def stored():
    """All that is in the store but its locks, receipts and marks of failure."""
    found = (path for path in paths.models().rglob("*") if path.suffix not in (".lock", ".json", ".failed"))
    return sorted(path.relative_to(paths.models()).as_posix() for path in found)


def received():
    """The size of each file that waits for the next try."""
    return {path.name: path.stat().st_size for path in paths.models().glob(".toy.part/received/*")}


def refusal():
    with pytest.raises(BadInput) as caught:
        supply.get("toy")
    assert store.locate("toy") is None
    assert "voicehost models get toy" in str(caught.value)
    return str(caught.value)


def test_a_model_is_downloaded_once(hub):
    assert store.locate("toy") is None
    assert (supply.get("toy") / "weights").read_bytes() == WEIGHTS
    assert supply.get("toy") == store.locate("toy") == paths.models() / "toy"
    assert hub.asked == ["/words", "/weights"]
    assert stored() == ["toy", "toy/weights", "toy/words"]


def test_progress_is_a_few_appended_lines_on_standard_error(hub, capsys):
    supply.get("toy")
    out, err = capsys.readouterr()
    assert out == ""
    assert err.endswith("  100% of 1.0 MB\n")
    assert "\r" not in err
    assert len(err.splitlines()) <= 6


def test_progress_is_redrawn_on_a_terminal(hub, capsys, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    supply.get("toy")
    assert re.search(r"\r100%\|.+\| 1.00M/1.00M", capsys.readouterr().err)


@pytest.mark.parametrize(
    ("served", "cause"),
    [(WEIGHTS[::-1], "checksum"), (b"<p>Log in</p>", "13 bytes"), (WEIGHTS * 2, "larger"), (None, "404")],
    ids=["other bytes", "a hotel's page", "too much", "gone"],
)
def test_a_wrong_download_is_not_kept(hub, served, cause):
    hub.files["/weights"] = served
    assert cause in refusal()
    assert {name for name, size in received().items() if size} == {"words"}


@pytest.mark.parametrize("resumes", [True, False], ids=["from the cut", "from the start"])
def test_a_dropped_connection_is_taken_up_again(hub, resumes):
    hub.cuts, hub.resumes = 3, resumes
    assert (supply.get("toy") / "weights").read_bytes() == WEIGHTS
    assert len(hub.ranges) == 3
    assert all(start > 400_000 for _, start in hub.ranges)


def test_a_failed_download_keeps_the_verified_files_and_the_part_received(hub):
    hub.cuts, hub.errors_after_cut = 1, [403]
    refusal()
    part = received()["weights"]
    assert part > 400_000
    assert (supply.get("toy") / "weights").read_bytes() == WEIGHTS
    assert hub.ranges[-1] == ("/weights", part)
    assert hub.asked.count("/words") == 1
    assert stored() == ["toy", "toy/weights", "toy/words"]


def test_a_part_of_some_other_file_is_not_built_on(hub):
    part = paths.models() / ".toy.part" / "received" / "weights"
    part.parent.mkdir(parents=True)
    part.write_bytes(b"<p>Log in</p>")
    assert (supply.get("toy") / "weights").read_bytes() == WEIGHTS


def test_a_busy_server_is_asked_again_but_not_for_ever(hub):
    hub.errors = [503] * 5
    assert "answered 503" in refusal()
    assert supply.get("toy") == store.locate("toy")


def test_with_no_network_the_cause_and_the_remedy_are_named_after_one_more_try(hub, tmp_path, monkeypatch):
    pauses = []
    with socket.socket() as closed, monkeypatch.context() as patch:
        closed.bind(("127.0.0.1", 0))
        table = hub.offer("words", b"aye").replace(hub.address, f"http://127.0.0.1:{closed.getsockname()[1]}")
        write_manifest(tmp_path, "toy", table)
        patch.setattr(time, "sleep", pauses.append)
        assert re.search(r"127.0.0.1 can't be reached \(.*refused.*\). Connect to the internet", refusal())
    assert pauses == [1]


def test_offline_mode_is_named_and_still_takes_files_carried_in_by_hand(hub, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert "HF_HUB_OFFLINE" in refusal()
    (paths.models() / "toy").mkdir()
    (paths.models() / "toy" / "words").write_bytes(b"aye")
    (paths.models() / "toy" / "weights").write_bytes(WEIGHTS)
    assert supply.get("toy") == store.locate("toy")
    assert hub.asked == []


def test_the_hub_is_asked_for_the_pinned_commit_and_told_nothing_and_no_cache_is_left(hub, tmp_path):
    copy_store(tmp_path)
    write_manifest(tmp_path, "toy", hub.offer_in_repo("weights", WEIGHTS), more=f'stage = "first"\n{REPO}')
    (home := tmp_path / "user").mkdir()
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("HF_", "XDG_"))}
    own = {"HOME": str(home), "HF_ENDPOINT": hub.address, "HF_TOKEN": "hf_made_up"}
    subprocess.run(GET, cwd=tmp_path, env=kept | own, check=True)
    assert stored() == ["toy", "toy/weights"]
    assert list(home.iterdir()) == []
    (sent,) = hub.headers
    assert sent["user-agent"] == "voicehost"
    assert set(sent) <= {"host", "accept", "accept-encoding", "connection", "user-agent", "x-amzn-trace-id"}


def test_a_silent_server_is_given_up(hub, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_DOWNLOAD_TIMEOUT", 0.1)
    hub.go_on.clear()
    assert "Connect to the internet" in refusal()


def test_a_store_that_cannot_be_written_is_named(hub):
    paths.models().parent.write_text("a file in the way")
    assert "VOICEHOST_MODELS" in refusal()


@pytest.mark.parametrize(
    ("name", "content"),
    [("words", b"nay"), ("words", b""), ("words", None), (store.RECEIPT, b"{"), (store.RECEIPT, b"[]")],
)
def test_damage_is_noticed_and_mended_without_fetching_the_sound_files(hub, name, content):
    path = supply.get("toy") / name
    path.unlink()
    if content is not None:
        path.write_bytes(content)
        os.utime(path, (1, 1))
    assert store.locate("toy") is None
    assert (supply.get("toy") / "words").read_bytes() == b"aye"
    assert hub.asked.count("/weights") == 1


def test_get_mends_damage_that_left_no_trace(hub):
    path = supply.get("toy") / "words"
    before = path.stat()
    path.write_bytes(b"nay")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert (supply.get("toy") / "words").read_bytes() == b"aye"


def test_a_store_copied_to_another_machine_is_whole(hub, tmp_path, monkeypatch):
    supply.get("toy")
    shutil.copytree(paths.models(), tmp_path / "copy", copy_function=shutil.copyfile)
    monkeypatch.setenv("VOICEHOST_MODELS", str(tmp_path / "copy"))
    assert store.locate("toy") == tmp_path / "copy" / "toy"


def test_a_changed_manifest_is_noticed_and_a_failed_update_keeps_the_old_model(hub, tmp_path):
    folder = supply.get("toy")
    write_manifest(tmp_path, "toy", hub.offer("words", b"nay"))
    hub.errors = [404]
    refusal()
    assert (folder / "words").read_bytes() == b"aye"
    assert (supply.get("toy") / "words").read_bytes() == b"nay"
    assert stored() == ["toy", "toy/words"]


def test_a_raised_revision_makes_the_model_again(hub, tmp_path):
    supply.get("toy")
    manifest = tmp_path / "models" / "toy.toml"
    manifest.write_text("revision = 1\n" + manifest.read_text())
    assert store.locate("toy") is None
    assert supply.get("toy") == store.locate("toy")


def test_a_folder_of_the_users_own_is_kept(hub):
    (paths.models() / "toy").mkdir(parents=True)
    (paths.models() / "toy" / "mine").write_text("precious")
    supply.get("toy")
    assert (paths.models() / "toy.kept-1" / "mine").read_text() == "precious"


def test_prepare_runs_before_the_model_appears(hub, tmp_path, monkeypatch):
    (tmp_path / "toy_lathe.py").write_text(
        "from voicehost.speech.models import store\n"
        "def turn(folder):\n"
        "    assert not store.manifest('toy').folder.exists()\n"
        "    (folder / 'raw').rename(folder / 'turned')\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    write_manifest(
        tmp_path, "toy", hub.offer("raw", b"ore"), more='stage = "first"\nprepare = "toy_lathe:turn"'
    )
    assert supply.get("toy") == store.locate("toy")
    assert stored() == ["toy", "toy/turned"]


@pytest.mark.parametrize("top", ["", "small-0.15/"])
def test_a_zip_is_never_unpacked_one_level_too_deep(hub, tmp_path, top):
    archive = zipped({f"{top}am/final.mdl": "a", f"{top}README": "b"})
    write_manifest(tmp_path, "toy", hub.offer("toy.zip", archive, checked=False))
    supply.get("toy")
    assert stored() == ["toy", "toy/README", "toy/am", "toy/am/final.mdl"]


def test_a_zip_stays_within_its_folder(hub, tmp_path):
    write_manifest(tmp_path, "toy", hub.offer("toy.zip", zipped({"../../out": "a", "in": "b"})))
    supply.get("toy")
    assert stored() == ["toy", "toy/in", "toy/out"]


@pytest.mark.parametrize("spoil", [lambda z: z[: len(z) // 2], lambda z: z.replace(b"sound", b"wound")])
def test_a_damaged_zip_with_no_checksum_is_refused(hub, tmp_path, spoil):
    write_manifest(tmp_path, "toy", hub.offer("toy.zip", spoil(zipped({"a": "sound"})), checked=False))
    assert "damaged" in refusal()
    assert received() == {}


def test_a_zip_that_unpacks_past_the_limit_is_refused(hub, tmp_path, monkeypatch):
    monkeypatch.setattr(transfer, "LARGEST", 300)
    write_manifest(tmp_path, "toy", hub.offer("toy.zip", zipped({"a": "x" * 301}, zipfile.ZIP_DEFLATED)))
    assert "too large" in refusal()


@pytest.mark.slow
def test_a_file_can_come_from_a_wheel(hub, tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())
    table = '[[files]]\nname = "w"\nwheel = "toy==1"\nmember = "toy/w.pt"\n' + checks(b"ore")
    write_manifest(tmp_path, "toy", table)
    assert "pip can't fetch toy==1" in refusal()
    write_wheel(tmp_path, "toy", "1", {"toy/w.pt": b"ore"})
    assert (supply.get("toy") / "w").read_bytes() == b"ore"
    assert stored() == ["toy", "toy/w"]


@pytest.mark.slow
def test_a_kill_leaves_no_model_and_the_next_try_goes_on_from_there(hub, tmp_path):
    copy_store(tmp_path)
    hub.stalls = "weights"
    hub.go_on.clear()
    with subprocess.Popen(GET, cwd=tmp_path) as child:
        until(lambda: received().get("weights", 0) > 400_000)
        child.kill()
    assert not (paths.models() / "toy").exists()
    part = received()["weights"]
    hub.go_on.set()
    assert (supply.get("toy") / "weights").read_bytes() == WEIGHTS
    assert (hub.asked, hub.ranges) == (["/words", "/weights", "/weights"], [("/weights", part)])
    assert stored() == ["toy", "toy/weights", "toy/words"]


@pytest.mark.slow
def test_a_kill_while_a_model_is_prepared_loses_no_download(hub, tmp_path):
    copy_store(tmp_path)
    lathe = "import os\ndef turn(folder):\n    (folder / 'raw').rename(folder / 'turned')\n"
    (tmp_path / "lathe.py").write_text(f"{lathe}    os._exit(9)\n")
    write_manifest(tmp_path, "toy", hub.offer("raw", b"ore"), more='stage = "first"\nprepare = "lathe:turn"')
    assert subprocess.run(GET, cwd=tmp_path).returncode == 9
    (tmp_path / "lathe.py").write_text(lathe)
    subprocess.run(GET, cwd=tmp_path, check=True)
    assert (hub.asked, stored()) == (["/raw"], ["toy", "toy/turned"])


@pytest.mark.slow
def test_two_at_once_download_once(hub, tmp_path):
    copy_store(tmp_path)
    hub.go_on.clear()
    with subprocess.Popen(GET, cwd=tmp_path) as first:
        assert hub.halfway.wait(60)
        with subprocess.Popen(GET, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as second:
            said = second.stderr.readline()
            hub.go_on.set()
    assert said.startswith("Waiting")
    assert (first.returncode, second.returncode) == (0, 0)
    assert hub.asked == ["/words", "/weights"]


def test_the_list_says_what_is_here_and_what_has_no_checksum(hub, tmp_path, capsys):
    write_manifest(tmp_path, "zip", hub.offer("z.zip", b"", checked=False), more='stage = "optional"')
    main(["models", "get"])
    main(["models", "list"])
    _, toy, other, _ = capsys.readouterr().out.splitlines()
    assert toy == "toy: ready. A toy. 1 MB. Licence: MIT. From nowhere"
    assert other.startswith("zip: not downloaded. A toy. Optional. Its checksum is unknown")


@pytest.mark.parametrize("name", ["troy", "../toy", "", "\x1b[2J"])
def test_an_unknown_name_is_refused_before_any_download(hub, name, capsys):
    assert main(["models", "get", "toy", name]) == 2
    assert re.search(r"There is no model called [^\x1b]* The models are toy\.$", capsys.readouterr().err)
    assert hub.asked == []


@pytest.mark.parametrize("name", store.names())
def test_each_real_manifest_can_be_verified(name):
    wanted = store.manifest(name)
    assert wanted.stage in ("first", "later", "optional")
    pinned = wanted.repo and re.fullmatch("[0-9a-f]{40}", wanted.commit)
    for file in wanted.files:
        assert pinned or file.url.startswith("https://") or ("==" in file.wheel and file.member)
        assert file.name.endswith(".zip") or (file.size and re.fullmatch("[0-9a-f]{64}", file.sha256))


@pytest.mark.parametrize(("name", "recipe"), json.loads(RECIPES.read_text()).items())
def test_a_model_that_the_first_release_stored_is_still_whole(name, recipe, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEHOST_MODELS", str(tmp_path))
    (tmp_path / name).mkdir()
    (tmp_path / name / ".receipt.json").write_text(json.dumps({"version": 1, "recipe": recipe, "files": {}}))
    assert store.locate(name) == tmp_path / name


def test_locating_imports_nothing_heavy():
    code = (
        "import sys; from voicehost.speech.models import store; store.locate('whisper'); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "ssl", "filelock", "urllib.request"} & set(loaded)
