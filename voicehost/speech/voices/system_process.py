"""The process that runs pyttsx3, which can hang, crash and print.

Each line in is a JSON list: what chooses the voice, and then text, rate and file.
Each line out is a JSON string: the trouble, or "" for none.
"""

import json
import os
import queue
import threading
from contextlib import suppress
from typing import Any

from voicehost import children


def _engine() -> Any:
    """A fresh one each time, since on Windows an engine speaks only once. `pyttsx3.init` would reuse it."""
    import pyttsx3

    return pyttsx3.Engine()


def _voice(engine: Any, language: str, espeak: str, plain: list[str]) -> str:
    """The voice to change to, or "" if the system's own choice speaks the language or there is no other."""
    if engine.driver_name == "espeak":
        return espeak
    fit = []
    with suppress(Exception):  # one oddly described voice fails the whole list
        fit = [each for each in engine.getProperty("voices") if str(each.languages[0]).startswith(language)]
    if not fit or engine.getProperty("voice") in [each.id for each in fit]:
        return ""
    return str(min(fit, key=lambda each: each.name not in plain).id)


def _write(engine: Any, voice: str, text: str, rate: int, file: str) -> None:
    finished = threading.Event()
    errors: list[Exception] = []

    def failed(exception: Exception, **_: object) -> None:
        errors.append(exception)
        finished.set()

    engine.connect("finished-utterance", lambda **_: finished.set())
    engine.connect("error", failed)
    engine.setProperty("rate", rate)
    if voice:
        engine.setProperty("voice", voice)
    engine.save_to_file(text, file)
    if engine.driver_name == "espeak":
        # runAndWait would begin by cancelling espeak's queue, now and then with our rate still in it.
        engine.startLoop()
    else:
        engine.runAndWait()
    if engine.driver_name != "sapi5":  # which has written the file by now, and never says so
        finished.wait()  # the host ends a wait that lasts
    if errors:
        raise errors[0]


def _read(pipe: int, requests: queue.SimpleQueue[bytes]) -> None:
    """The pipe closes when the host ends, however it ends, and this process goes with it."""
    for line in os.fdopen(pipe, "rb"):
        requests.put(line)
    os._exit(0)


def main() -> None:
    host = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)  # the espeak driver prints the name of each file
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_read, args=(children.take_input(), requests), daemon=True).start()
    voice = None
    while True:
        wanted, *request = json.loads(requests.get())
        # The last engine goes now and no sooner, because it frees a callback that may still be running;
        # and no later, because it would take the new engine's callback with it.
        engine = None
        trouble = ""
        try:
            engine = _engine()
            voice = _voice(engine, *wanted) if voice is None else voice
            _write(engine, voice, *request)
        except Exception as error:  # each platform's driver has errors of its own
            trouble = str(error) or type(error).__name__
        print(json.dumps(trouble), file=host)


if __name__ == "__main__":
    main()
