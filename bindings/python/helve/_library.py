"""The native library and its description."""

import ctypes
import json
import sys
from pathlib import Path
from typing import Any

Json = dict[str, Any]

FOLDER = Path(__file__).parent
FILE_NAMES = {"win32": "helve-native.dll", "darwin": "libhelve-native.dylib"}
LIBRARY = ctypes.CDLL(str(FOLDER / FILE_NAMES.get(sys.platform, "libhelve-native.so")))

DESCRIPTION: Json = json.loads((FOLDER / "_api.json").read_bytes())
DECLARATIONS: dict[str, Json] = DESCRIPTION["named"]

# The class of each C type, entered as it is defined.
CLASSES: dict[str, Any] = {}


def python_name(c_name: str) -> str:
    return c_name.removeprefix("helve_").title().replace("_", "")


class Error(Exception):
    """A failure that helve reported. `code` is a `Result`."""

    def __init__(self, code: int, message: str) -> None:
        super().__init__(code, message)
        self.code = CLASSES["helve_result"](code)
        self.message = message

    def __str__(self) -> str:
        return self.message


def out_of_order(message: str) -> Error:
    return Error(CLASSES["helve_result"].ERROR_OUT_OF_ORDER, message)
