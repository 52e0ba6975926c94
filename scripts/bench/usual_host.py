"""voicehost, made to work the usual way: the baseline's ears, and each sentence synthesised on demand."""

import sys
from unittest import mock

from scripts.bench.baseline import BaselineEndpointer, FreeText
from voicehost.cli.main import main
from voicehost.stage import live, mouth

if __name__ == "__main__":
    with (
        mock.patch.object(live, "open_ears", lambda *arguments: FreeText()),
        mock.patch.object(live, "Endpointer", BaselineEndpointer),
        mock.patch.object(mouth, "CACHED", 0),
        mock.patch.object(mouth.Mouth, "foresee", lambda *arguments: None),
    ):
        sys.exit(main())
