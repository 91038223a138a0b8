"""The files that a task's setup leaves in its image, and where each came from."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from tmax15k_env.analysis import paths
from tmax15k_env.analysis.image_facts import Entry, ImageFacts
from tmax15k_env.analysis.paths import ANY
from tmax15k_env.tasks.recipe import Recipe

# What package managers and build tools fill. Nothing in them is the task's own, unless setup names it.
MANAGED_ROOTS = (
    "/usr/",
    "/var/lib/",
    "/var/cache/",
    "/var/log/apt/",
    "/lib/",
    "/bin/",
    "/sbin/",
    "/etc/",
    "/run/",
)
MANAGED_PARTS = frozenset(
    {"site-packages", "node_modules", ".git", ".cargo", ".rustup", ".cache", ".npm", "pkg"}
)


@dataclass(slots=True)
class Made:
    is_folder: bool = False
    text: str = ""
    """Its content, as far as it is known."""
    sources: tuple[str, ...] = ()
    """The files that it was compiled, copied or packed from."""
    code: str = ""
    """For a compiled program, the text of its sources."""
    compiled: bool = False
    link: str = ""
    ran: bool = False
    """Setup ran it to its end."""
    products: tuple[str, ...] = ()
    """What running it wrote."""
    consumed: bool = False
    """Setup made another file from it."""
    committed: bool = False
    shipped: bool = False
    """The recipe copied it in."""
    empty: bool = False
    locked: bool = False
    """A binary that nobody may run until its mode is changed."""


@dataclass
class Inventory:
    files: dict[str, Made] = field(default_factory=dict)
    """By path. Before a build, a path may hold `*`."""
    repositories: set[str] = field(default_factory=set)
    prose: list[str] = field(default_factory=list)
    """Text that setup speaks or draws into media, where it carries on the instruction."""
    present: frozenset[str] = frozenset()
    """Paths known to exist that are not the task's own."""
    confirmed: bool = False

    @cached_property
    def _children(self) -> dict[str, list[str]]:
        children: dict[str, list[str]] = {}
        for path, made in self.files.items():
            if not made.is_folder:
                for folder in paths.ancestors(path):
                    children.setdefault(folder, []).append(path)
        return children

    @cached_property
    def _patterns(self) -> list[str]:
        """Without those so loose that they would claim the agent's outputs, such as `/app/*.csv`."""
        return [
            path
            for path in self.files
            if ANY in path and (paths.fixed_part(path) not in paths.GENERIC or paths.name(path)[0] != ANY)
        ]

    def below(self, folder: str) -> list[str]:
        """The files in it, at any depth."""
        return self._children.get(folder, [])

    def get(self, path: str) -> Made | None:
        if made := self.files.get(path):
            return made
        if path in self._children:
            return Made(is_folder=True)
        # A bare `folder/*` would claim every output that the agent is to write there.
        fitting = (p for p in self._patterns if paths.name(p) != ANY and paths.matches(p, path))
        return next((self.files[pattern] for pattern in fitting), None)

    def holds(self, path: str) -> bool:
        """Whether setup made the file, or put files in the folder."""
        made = self.get(path)
        return made is not None and (not made.is_folder or path in self._children)

    def matching(self, pattern: str) -> Iterator[str]:
        for path in self.below(paths.fixed_part(pattern)):
            if paths.matches(pattern, path) or (ANY in path and paths.matches(path, pattern)):
                yield path

    def is_tracked(self, path: str) -> bool:
        return any(paths.within(path, repository) for repository in self.repositories)

    def confirmed_by(self, facts: ImageFacts, recipe: Recipe) -> "Inventory":
        """What the image really holds, with the origins that reading the script found."""
        files: dict[str, Made] = {}
        script = recipe.own_script
        if recipe.prebuilt_script:
            # The base holds the task's files already, so the build saw none of them being made.
            files = {p: m for p, m in self.files.items() if paths.fixed_part(p) in facts.existing}
        repositories = self.repositories | {
            paths.parent(path) for path in facts.made if path.endswith("/.git")
        }
        for path, entry in facts.made.items():
            known = self.get(path)
            is_managed = path.startswith(MANAGED_ROOTS) or not MANAGED_PARTS.isdisjoint(path.split("/"))
            if entry.kind != "other" and ANY not in path and (known or not is_managed or path in script):
                files[path] = _as_built(known or Made(), path, entry)
        return Inventory(files, repositories, self.prose, facts.existing, confirmed=True)


def _as_built(known: Made, path: str, entry: Entry) -> Made:
    is_binary = entry.head.startswith(b"\x7fELF")
    return replace(
        known,
        is_folder=entry.kind == "folder",
        text=entry.head.decode("latin-1") or known.text,
        compiled=is_binary or (known.compiled and not entry.head),
        link=entry.target and paths.resolve(entry.target, paths.parent(path)),
        locked=is_binary and not entry.mode & 0o111,
        empty=entry.kind == "file" and entry.size == 0,
    )
