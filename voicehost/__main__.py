"""Where the program starts. It imports nothing until Ctrl-C can be caught."""

import sys


def main() -> int:
    try:
        from voicehost.cli import main as command

        return command.main()
    except KeyboardInterrupt:
        print("voicehost: interrupted.", file=sys.stderr)
        return 130


if __name__ == "__main__":
    sys.exit(main())
