"""The task's `target` argument, to a chatbot."""

import os
import re
import runpy
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from simpleaudit_inspect.errors import InputError, explain
from simpleaudit_inspect.targets import Chatbot
from simpleaudit_inspect.targets.function import function_chatbot
from simpleaudit_inspect.targets.service import service_chatbot


def load_chatbot(target: Any, name: str | None) -> Chatbot:
    if isinstance(target, str | os.PathLike):
        file, _, function = str(target).rpartition("@")
        is_function = file.endswith(".py")
        chatbot = function_chatbot(_defined(file, function)) if is_function else service_chatbot(Path(target))
    else:
        chatbot = function_chatbot(target)
    chatbot = replace(chatbot, name=name or chatbot.name)
    if not re.fullmatch(r"\w[\w .:@+()-]{0,99}", chatbot.name):
        raise InputError(
            f"{chatbot.name!r} cannot name a target. Give one of letters, digits, spaces, dots and dashes, "
            "with target_name or in the target file."
        )
    return chatbot


def _defined(file: str, name: str) -> Any:
    folder = str(Path(file).resolve().parent)
    if folder not in sys.path:
        sys.path.append(folder)  # A chatbot is seldom one file.
    try:
        return runpy.run_path(file)[name]
    except (OSError, LookupError, ImportError) as error:
        raise InputError(f"Cannot load {name} from {file} ({explain(error)}).") from None
