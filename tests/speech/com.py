"""A stand-in for Windows' speech objects, under pyttsx3's real driver.

`python com.py LANGUAGE...` is the voice's process on a machine with a voice in each; the first is its default.
The file that it writes holds the voice's language and the text.
"""

import sys
from pathlib import Path
from types import SimpleNamespace

import pyttsx3.engine

from voicehost.speech.voices import system_process


class Token:
    def __init__(self, language):
        self.Id = language

    def GetDescription(self):
        return f"Voice {self.Id}"

    def GetAttribute(self, name):
        return {"Language": self.Id, "Gender": "Female", "Age": "Adult"}[name]


class FileStream:
    def Open(self, name, _mode):
        self.file = Path(name).open("w")  # noqa: SIM115

    def close(self):
        self.file.close()


class Voice:
    def __init__(self):
        self.Voice = self.GetVoices()[0]
        self.AudioOutputStream = None

    def GetVoices(self):
        return [Token(language) for language in sys.argv[1:]]

    def Speak(self, text):
        self.AudioOutputStream.file.write(f"{self.Voice.Id}: {text}")
        messages.append(lambda: self.sink._ISpeechVoiceEvents_EndStream(1, 0))


def pump():
    while messages:
        messages.pop(0)()


if __name__ == "__main__":
    messages = []
    client = SimpleNamespace(
        CreateObject=lambda name: {"sapi.spvoice": Voice, "sapi.spfilestream": FileStream}[name.lower()](),
        GetEvents=lambda voice, sink: setattr(voice, "sink", sink),
    )
    sys.modules |= {
        "comtypes": SimpleNamespace(client=client),
        "comtypes.client": client,
        "comtypes.gen": SimpleNamespace(SpeechLib=SimpleNamespace(SSFMCreateForWrite=3)),
        "pythoncom": SimpleNamespace(PumpWaitingMessages=pump),
    }
    pyttsx3.engine.default_engine_by_sys_platform = lambda: "sapi5"
    system_process.main()
