"""`python -m voicehost.speech.models.tethered MODULE ARGS`: run a module, but only while standard input is open.

So a download ends with the process that asked for it, even if that one is killed.
"""

import os
import runpy
import sys
import threading


def main() -> None:
    # Not read as descriptor 0: on Windows, loading a native library blocks while a thread waits on that.
    tether = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def end_with_it() -> None:
        os.read(tether, 1)
        os._exit(1)

    threading.Thread(target=end_with_it, daemon=True).start()
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    main()
