"""Prints figures, and counts those that are beyond their limits."""

from bench.rig.figures import Figures


class Report:
    excesses = 0

    def title(self, text: str, figures: Figures) -> None:
        print(
            f"{text}, {figures.seconds:.0f} s, load average {figures.load_average:.1f}:",
            f"{figures.moves.total() / figures.seconds:.1f} moves a second,",
            f"{len(figures.handling) / figures.seconds:.1f} presses,",
            f"{figures.paced_calls / figures.seconds:.1f} sends and edits",
        )

    def show(self, name: str, value: float, *, most: float | None = None) -> None:
        verdict = ""
        if most is not None:
            is_within = value <= most
            self.excesses += not is_within
            verdict = f"{'ok' if is_within else 'TOO HIGH'} (at most {most:g})"
        print(f"  {name:<52}{round(value, 2):>9g}  {verdict}".rstrip(), flush=True)
