"""The first code in a container, passed in its environment. It reads this package from the stream."""

import gc
import marshal
import os
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

PACKAGE = "_supervisor"


def read(size: int) -> bytes:
    data = b""
    while len(data) < size:
        data += os.read(0, size - len(data)) or sys.exit("the host closed the stream")
    return data


class Modules:
    """Finds and loads the package's modules, given as code objects by name."""

    def __init__(self, code: dict[str, Any]) -> None:
        self._code = code

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name.partition(".")[0] != PACKAGE:
            return None
        is_package = self._key(name).endswith("__init__")
        return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(self._code[self._key(module.__name__)], vars(module))

    def _key(self, name: str) -> str:
        within = name.partition(".")[2]
        return within if within in self._code else f"{within}.__init__".lstrip(".")


def boot() -> None:
    # Nothing that is imported is garbage, and looking for it is a tenth of the start.
    gc.disable()
    # A frame that names this Python's bytecode, which the host may have already.
    magic = sys.modules["_frozen_importlib_external"].MAGIC_NUMBER
    os.write(1, (2).to_bytes(4, "big") + len(magic).to_bytes(8, "big") + b"{}" + magic)
    modules = marshal.loads(read(int.from_bytes(read(4), "big")))
    compiled = b""
    if isinstance(modules["__init__"], str):
        modules = {name: compile(text, f"<{name}>", "exec", optimize=2) for name, text in modules.items()}
        compiled = marshal.dumps(modules)
    sys.meta_path.insert(0, Modules(modules))
    __import__(f"{PACKAGE}.view.hooks").view.hooks.install()
    __import__(f"{PACKAGE}.supervisor.main").supervisor.main.main(compiled)


if __name__ == "__main__":
    boot()
