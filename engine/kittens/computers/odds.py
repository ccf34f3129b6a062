"""Where in the deck the kittens probably are."""

from collections.abc import Mapping, Sequence

from engine.kittens.cards import Card
from engine.kittens.events import DeckMoved

ALMOST_SURE = 0.999
"""The most that a guess can reach. Only what was seen, or cannot be otherwise, is 1."""

_AFTER_ALTERING = (0.1, 0.65, 0.25, 0.1, 0.1)
"""Whoever reorders the top cards likes a kitten best in second place, for the next player."""


class DeckOdds:
    """For each card from the top, the chance that it is a kitten."""

    def __init__(self, size: int, kittens: int) -> None:
        self.kittens = kittens
        self.chances = [min(1, kittens / max(size, 1))] * size

    def __len__(self) -> int:
        return len(self.chances)

    def __getitem__(self, position: int) -> float:
        """Nothing under the last card is safe, so a position past the end counts as a kitten."""
        return self.chances[position] if position < len(self.chances) else 1

    def follow(self, moved: DeckMoved) -> None:
        """A movement that was seen exactly. After a draw, `recount` must come next."""
        added = float(moved.added is Card.KITTEN)
        self.chances = [added if old is None else self.chances[old] for old in moved.sources]
        self.kittens += int(added)

    def shuffle(self, size: int) -> None:
        self.chances = [min(1, self.kittens / size)] * size

    def recount(self, change: int) -> None:
        """So many kittens have come or gone, from places that are not known."""
        self.kittens += change
        self._rescale()

    def see(self, is_kitten: Mapping[int, bool]) -> None:
        """By position."""
        for position, truth in is_kitten.items():
            self.chances[position] = float(truth)
        self._rescale()

    def add_face_up(self, position: int | None) -> None:
        """Count in the face-up Imploding Kitten. At an unknown position it is not on top."""
        if position is None:
            self.suspect_top(len(self) / max(len(self) - 1, 1))
            safe = sum(1 - each for each in self.chances[1:]) or 1
            self.chances[1:] = [min(1, each + (1 - each) / safe) for each in self.chances[1:]]
        else:
            self.chances[position] = 1
        self.kittens += 1

    def suspect_top(self, factor: float) -> None:
        """Weigh in a sign that is `factor` times likelier with a kitten on top than without."""
        top = self.chances[0]
        if 0 < top < 1:
            self.chances[0] = min(ALMOST_SURE, factor * top / (factor * top + 1 - top))
            self._rescale(first=1)

    def reorder_unseen(self, reach: int) -> None:
        likings = _AFTER_ALTERING[:reach]
        scale = sum(self.chances[: len(likings)]) / sum(likings)
        self.chances[: len(likings)] = [min(ALMOST_SURE, each * scale) for each in likings]

    def insert_unseen(self, guess: Sequence[float], *, is_kitten: bool = True) -> None:
        """Add a card that went to each position with the chance that `guess` gives it."""
        self.kittens += is_kitten
        stayed, pushed_down = [*self.chances, 0], [0, *self.chances]
        self.chances, above = [], 0.0
        for here, old, older in zip(guess, stayed, pushed_down, strict=True):
            below = max(0, 1 - above - here)
            self.chances.append(min(ALMOST_SURE, here * is_kitten + below * old + above * older))
            above += here

    def _rescale(self, first: int = 0) -> None:
        """Stretch the guesses from position `first` on, so that all add up to the kittens."""
        rest = self.chances[first:]
        sure = rest.count(1)
        if (guessed := sum(rest) - sure) > 0:
            scale = max(0, self.kittens - sure - sum(self.chances[:first])) / guessed
            self.chances[first:] = [
                1 if each == 1 else new if (new := each * scale) < ALMOST_SURE else ALMOST_SURE
                for each in rest
            ]
