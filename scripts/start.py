"""`start.py play|test ARGS`: set up what the command needs, then run voicehost or its tests.

With nothing missing, voicehost runs in this very process, and the code that installs is never imported.
"""

import os
import sys
from pathlib import Path
from typing import NoReturn

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

try:
    from scripts.setup import aloud, needs, parts, records
except KeyboardInterrupt:
    print("voicehost: interrupted.", file=sys.stderr)
    sys.exit(130)

FRESH = "--fresh"  # packages have just been installed, so making them again would mend nothing
# Each worker may hold all the models. A later `-n 0` turns them off.
PARALLEL = ("--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")


def main() -> int:
    fresh = sys.argv[1] == FRESH
    task, *args = sys.argv[1 + fresh :]
    testing, wanted = task == "test", parts.wanted(task, args)
    tell = aloud.say if not testing and aloud.starts_spoken_game(args) else lambda text: None
    try:
        if any(_due(part, testing, fresh) for part in needs.packages(wanted)):
            from scripts.setup import environment

            tell("I'm setting myself up. That takes a few minutes, and then I'll greet you.")
            environment.install(wanted)
            _become(["-P", __file__, FRESH, task, *args])
        if not records.inside():
            _become(["-P", __file__, *sys.argv[1:]])
        if parts.SPEECH in wanted and (wanting := needs.system(testing)):
            from scripts.setup import system

            records.attempt("system", wanting, lambda: system.install(wanting), insist=testing)
    except records.Failed as error:
        records.say(str(error))
        tell(str(error))
        return 2
    except KeyboardInterrupt:
        records.say("Set-up was interrupted. The same command will go on with it.")
        return 130
    try:
        return _test(args) if testing else _play(args)
    except ImportError as error:
        if fresh:
            records.say(
                f"A package that was just installed does not load ({error}). Run: scripts/play doctor"
            )
            return 2
        records.write("damaged", [f"a package is damaged ({error})"])
        if sys.platform == "win32":
            records.say(f"A package is damaged ({error}). Run the same command again, and it will be mended.")
            return 2
        _become(["-P", __file__, task, *args])


def _due(part: parts.Part, testing: bool, fresh: bool) -> bool:
    if fresh:
        return not records.read(f"{part.name}.failed")
    return testing or not records.resting(part.name, needs.fingerprint())


def _play(args: list[str]) -> int:
    from voicehost.__main__ import main as voicehost

    if args[:1] == ["doctor"] and not {"-h", "--help"} & set(args):
        _fetch_models("--first")
    sys.argv = ["voicehost", *args]
    return voicehost()


def _test(args: list[str]) -> NoReturn:
    if "--quick" not in args:
        _fetch_models()
    args = _from_root(args)
    os.chdir(records.ROOT)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the tests start Python hundreds of times
    _become(["-m", "pytest", *PARALLEL, *args])


def _fetch_models(*which: str) -> None:
    """A failure says its own cause, and stops nothing."""
    from contextlib import redirect_stdout

    from voicehost.cli.main import main as voicehost

    with redirect_stdout(None):
        voicehost(["models", "get", *which])


def _from_root(args: list[str]) -> list[str]:
    """pytest's arguments, with paths that still hold once the checkout is the working folder."""
    return [
        str(Path.cwd() / arg)
        if arg and before not in ("-k", "-m") and os.path.lexists(arg.partition("::")[0])
        else arg
        for before, arg in zip(["", *args], args, strict=False)
    ]


def _become(args: list[str]) -> NoReturn:
    command = [str(records.PYTHON), *args]
    if sys.platform != "win32":
        os.execv(command[0], command)
    import signal
    import subprocess

    # Windows has no exec. Ctrl-C reaches the child too, which is the one to deal with it.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    sys.exit(main())
