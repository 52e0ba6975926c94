"""What is wrong with a file, gathered so that all of it can be told at once."""

from collections.abc import Callable
from dataclasses import dataclass, field

from voicehost.errors import BadInput


@dataclass
class Findings:
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    assumed: list[str] = field(default_factory=list)  # those of the warnings that are about an encoding
    skipped: list[str] = field(default_factory=list)  # items of a quiz that make no card; the rest are played

    def fault(self, place: str, cause: str) -> None:
        self.faults.append(f"{place}: {cause}")

    def warn(self, place: str, cause: str) -> None:
        self.warnings.append(f"{place}: {cause}")

    def assume(self, warning: str) -> None:
        if warning not in self.assumed:
            self.assumed.append(warning)
            self.warnings.append(warning)

    def refuse_faults(self) -> None:
        """A wrong encoding may be what caused them, so that is told too."""
        if self.faults:
            count = len(self.faults)
            more = [f"`voicehost deck check` will list {count:,} faults."] if count > 1 else []
            raise BadInput(" ".join([self.faults[0], *more, *self.assumed[:1]]))

    def tell(self, warn: Callable[[str], None], refuse: Callable[[str], None] | None) -> None:
        """For a file that play can do without. With no `refuse`, a fault is raised."""
        try:
            self.refuse_faults()
        except BadInput as fault:
            if refuse is None:
                raise
            refuse(str(fault))
        else:
            for warning in self.assumed:
                warn(warning)
