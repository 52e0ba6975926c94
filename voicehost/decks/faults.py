"""What is wrong with a file, gathered so that all of it can be told at once."""

from dataclasses import dataclass, field

from voicehost.errors import BadInput


@dataclass
class Findings:
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def fault(self, place: str, cause: str) -> None:
        self.faults.append(f"{place}: {cause}")

    def warn(self, place: str, cause: str) -> None:
        self.warnings.append(f"{place}: {cause}")

    def refuse_faults(self) -> None:
        if len(self.faults) > 1:
            raise BadInput(f"{self.faults[0]} `voicehost deck check` will list {len(self.faults):,} faults.")
        if self.faults:
            raise BadInput(self.faults[0])
