"""The speech packages, and what to tell someone on whose machine one is absent or can't load."""

import contextlib
import sys
from collections.abc import Iterator
from importlib.util import find_spec

from voicehost.errors import BadInput

# By the names that are imported.
SOUND = ("numpy", "sounddevice", "soundfile", "soxr")
JUDGE = ("numpy", "onnxruntime", "tokenizers")
WHISPER = ("ctranslate2", "onnx", "onnxruntime", "safetensors", "tokenizers")
VOSK = ("onnxruntime", "vosk")
PIPER = ("onnxruntime", "piper")
FETCHING = ("huggingface_hub", "pip", "tqdm")
SPOKEN = tuple(sorted({*SOUND, *JUDGE, *WHISPER, *FETCHING, "pyttsx3"}))

_EXTRAS = {
    "piper": 'The Piper voice is not installed. Run scripts/play, or pip install ".[piper]".',
    "vosk": 'Vosk is not installed. Run scripts/play --ears vosk, or pip install ".[vosk]".',
}
_RUNTIME = ("msvcp140.dll", "msvcp140_1.dll", "vcruntime140_1.dll")
_GET_RUNTIME = "Install Microsoft's Visual C++ Redistributable, from aka.ms/vs/17/release/vc_redist.x64.exe"
# Python's own words, from `import` and from ctypes. What follows them is in the system's language.
_DLL_FAILURES = ("DLL load failed", "or one of its dependencies")


def installed(*modules: str) -> bool:
    """Nothing is loaded."""
    return all(map(find_spec, modules))


def require(*modules: str) -> None:
    for module in modules:
        if not installed(module):
            raise BadInput(_absent(module))


@contextlib.contextmanager
def explained() -> Iterator[None]:
    """Turns a failed import into BadInput, if its cause is one that we know."""
    try:
        yield
    except (ImportError, OSError) as error:
        if isinstance(error, ModuleNotFoundError) and error.name in (*SPOKEN, *_EXTRAS):
            raise BadInput(_absent(error.name)) from error
        if sys.platform == "win32" and any(sign in str(error) for sign in _DLL_FAILURES):
            cause = f"may be too old ({str(error).rstrip('.')})" if _has_runtime() else "is missing"
            raise BadInput(
                f"Speech needs the Visual C++ runtime, which {cause}. {_GET_RUNTIME}, or play with --text."
            ) from error
        raise


def _absent(module: str) -> str:
    return _EXTRAS.get(module) or (
        f"The package {module} is not installed; there may be none for this system with Python "
        f"3.{sys.version_info.minor}. Set voicehost up again with Python 3.11 to 3.13, or play with --text."
    )


def _has_runtime() -> bool:
    import ctypes

    try:
        for library in _RUNTIME:
            ctypes.CDLL(library)
    except OSError:
        return False
    return True
