"""The guest's rules in this process, on a folder that plays the agent's disk and one that plays the image."""

import os
import sys
import tempfile
from pathlib import Path

import pytest
from tmax15k_env.episode.loaded_task import LoadedTask
from tmax15k_env.guest import pristine
from tmax15k_env.guest.findings import Findings
from tmax15k_env.guest.view import hooks
from tmax15k_env.guest.view.files import View
from tmax15k_env.guest.view.vault import Hidden, Vault
from tmax15k_env.tasks.model import Build, Meta

TOOLS = ("awk", "cat", "cmp", "diff", "ps", "python3", "sed", "sh", "sort", "sqlite3", "tr")
BUILT = {
    "data.csv": "1,2",
    "logs/a.log": "first",
    "logs/b.log": "second",
    "reference": "#!/bin/sh\necho the same for all",
    "settings.ini": "a=1",
}
HIDDEN = {
    "truth.txt": "42",
    "oracle": "\x7fELF",
    "answers/1.txt": "1",
    "corpus/evil/1.txt": "attack",
    "corpus/clean/2.txt": "greeting",
}
AGENTS = {"out.txt": "41", "program": "#!/bin/sh", "filter.awk": "{ print $1 }"}
CLASSES = {
    "input_paths": ("data.csv", "logs"),
    "oracle_paths": ("oracle", "reference"),
    "withdrawn_paths": ("reference",),
    "corpus_paths": ("corpus/evil", "corpus/clean"),
    "output_paths": (*AGENTS, "logs/named.log"),
}


class Heard(Findings):
    def __init__(self):
        super().__init__(None)
        self.sent = []

    def send(self, field, value):
        self.sent.append((field, value))

    @property
    def exposures(self):
        return [value[0] for field, value in self.sent if field == "exposures"]


class World:
    """One task after the agent's turn. In a case's text, `@` stands for the task's folder."""

    def __init__(self, folder, image):
        self.folder, self.image, self.findings = str(folder), str(image), Heard()
        for tool in TOOLS:
            self.write(f"{image}/usr/bin/{tool}", "\x7fELF")
        for name, text in BUILT.items():
            self.write(f"{image}@/{name}", text)
        for name, text in (BUILT | AGENTS).items():
            self.write(f"@/{name}", text)
        vault = Vault(b"")
        for name, text in HIDDEN.items():
            vault.add(self.full(f"@/{name}"), Hidden(text.encode()))
        paths = {kind: [self.full(f"@/{name}") for name in names] for kind, names in CLASSES.items()}
        meta, build = Meta(id="t", domain="", **paths), Build(fingerprint="", image="", base="")
        task = LoadedTask(meta, build, None, "Write a summary.", "", "", b"", (), ())
        # Stopping the agent signals every process but the sender, which only a sandbox may do.
        self.plan = task.plan(network=False, disk_bytes=0) | {"stops_agent": False}
        self.view = View(self.plan, vault, self.findings)

    def full(self, text):
        return text.replace("@", self.folder)

    def write(self, path, text):
        file = Path(self.full(path))
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)

    def call(self, hook, real, path, *arguments):
        """As the verifier's call of a file function would go, once grading has begun."""
        if not hooks.handlers:
            self.view.install()
        return hooks.handlers[hook](real, self.full(path), self.full(path), *arguments)

    def read(self, path):
        with self.call("io.open", open, path) as file:
            return file.read()


@pytest.fixture
def world(tmp_path, monkeypatch):
    image = tmp_path / "image"
    for name, module in list(sys.modules.items()):
        if name.startswith("tmax15k_env.guest.") and hasattr(module, "PRISTINE"):
            monkeypatch.setattr(module, "PRISTINE", str(image))
    monkeypatch.setattr(hooks, "handlers", {})
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    if os.getuid():
        monkeypatch.setattr(os, "fchown", lambda *_: None)
    pristine.original.cache_clear()
    yield World(tmp_path / "app", image)
    pristine.original.cache_clear()
