"""A person's edits to `meta.json`, remembered so that they outlast any number of analyses."""

from pydantic import Field

from tmax15k_env.tasks.model import Meta, Record


class Edits(Record):
    values: dict[str, str | float | bool] = Field(default_factory=dict)
    added: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    removed: dict[str, tuple[str, ...]] = Field(default_factory=dict)

    def noting(self, *, written: Meta, found: Meta) -> "Edits":
        """These edits, and those that turned the file that we wrote into the one that we found."""
        values, added, removed = dict(self.values), dict(self.added), dict(self.removed)
        for name, value in found:
            old = getattr(written, name)
            if value == old:
                continue
            if isinstance(value, tuple):
                # An exposure is known by its sentence.
                value, old = tuple(map(str, value)), tuple(map(str, old))
                added[name] = tuple(e for e in value if e not in old or e in added.get(name, ()))
                removed[name] = tuple(e for e in (*removed.get(name, ()), *old) if e not in value)
            else:
                values[name] = value
        return Edits(values=values, added=added, removed=removed)

    def applied_to(self, derived: Meta) -> Meta:
        changes: dict[str, object] = dict(self.values)
        for name, added in self.added.items():
            kept = [entry for entry in getattr(derived, name) if str(entry) not in self.removed[name]]
            changes[name] = (*kept, *(entry for entry in added if entry not in map(str, kept)))
        return Meta.model_validate(dict(derived) | changes) if changes else derived
