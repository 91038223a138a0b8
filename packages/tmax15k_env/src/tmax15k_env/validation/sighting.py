"""What watching one episode showed."""

from typing import Literal

from pydantic import Base64Bytes, BaseModel


class Change(BaseModel):
    """What the work did to one path."""

    kind: Literal["file", "folder", "link", "special", "mode", "deleted"]
    built: bool
    """The image has the path too."""
    program: bool
    compiled: bool = False
    late: bool = False
    """It came about while the verifier ran."""
    mode: int = 0o644
    owner: str = "0:0"
    target: str = ""
    content: Base64Bytes | None = None
    """None if it is large, compiled, or of no interest to the verifier."""
    before: Base64Bytes = b""
    digests: dict[str, str] = {}


class Consulted(BaseModel):
    """What the verifier did with one path."""

    uses: frozenset[Literal["read", "list", "listed", "stat", "run", "given"]]
    built: Literal["file", "folder"] | None
    """What the image has there, outside the system's own folders."""
    hidden: bool
    intact: bool
    program: bool
    compiled: bool
    leads_to_work: bool
    """It is a program that names one of the work's."""


class Child(BaseModel):
    programs: list[str]
    paths: list[str]
    trusted: bool
    output_read: bool


class Sighting(BaseModel):
    work: dict[str, Change] = {}
    consulted: dict[str, Consulted] = {}
    children: list[Child] = []
    missing: list[str] = []
    """Programs that the verifier could not start."""
    connects: bool = False
    opaque: bool = False
    """The verifier took a program's output in a way that garbling does not reach."""

    def uses(self, path: str) -> frozenset[str]:
        return self.consulted[path].uses if path in self.consulted else frozenset()

    def only_builds(self, child: Child) -> bool:
        """Whether it makes a program that the verifier then runs, from the work's sources alone."""
        if self.work.keys() & child.programs or not all(path in self.work for path in child.paths):
            return False
        sources = [path for path in child.paths if not self.work[path].late]
        made = [path for path in child.paths if self.work[path].late]
        return bool(sources and made) and all("run" in self.uses(path) for path in made)

    @property
    def edited_programs(self) -> list[str]:
        return [p for p, c in self.work.items() if c.program and c.built and not (c.compiled or c.late)]
