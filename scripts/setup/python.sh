# Sets $python to one that can run set-up. Set-up itself chooses the Python that plays.
for python in "$scripts/../.venv/bin/python" ${VOICEHOST_PYTHON:+"$VOICEHOST_PYTHON"} python3 python3.13 python3.12 python3.11 python3.14 python ""; do
    if [ -z "$python" ]; then
        echo "voicehost needs Python 3.11 to 3.14, and none was found. Install 3.13 with your package manager or from python.org, or set VOICEHOST_PYTHON to its path." >&2
        exit 2
    fi
    [ "$("$python" -S -c 'import sys; print(sys.version_info >= (3, 11))' </dev/null 2>/dev/null)" = True ] && break
done
