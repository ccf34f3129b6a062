"""A person's figures in one group. Each has a record, so that no command reads a whole group."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime

from bot.store.records import Record, StoredModel, Transaction

FIRST_POINTS = 1000
_TIE_BREAK = 1_000_000
"""Above any count of games, so that the second criterion of a ranking never outweighs the first."""


class Rating(StoredModel):
    mu: float
    sigma: float

    @property
    def points(self) -> int:
        """The cautious estimate, scaled so that a newcomer starts from `FIRST_POINTS`."""
        return round(FIRST_POINTS + 20 * (self.mu - 3 * self.sigma))


class Standing(StoredModel):
    """One person's figures in one game."""

    name: str = ""
    """As it stood at their last table."""
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    rating: Rating | None = None
    feats: dict[str, int] = {}
    guesses: int = 0
    """Bets that came true."""


class Month(StoredModel):
    """The rated games of the last month in which a person played any."""

    name: str
    games: int = 0
    wins: int = 0


class Rivalry(StoredModel):
    ahead: int = 0
    behind: int = 0


class Member(Record):
    kind = "member"
    id: str
    standings: dict[str, Standing] = {}
    months: dict[str, Month] = {}
    """By game, as the standings are."""
    rivals: dict[int, Rivalry] = {}
    """Always kept on both sides, so that /forget finds every mention of a person."""

    @staticmethod
    def id_of(home: int, user_id: int) -> str:
        """`home` is the group's `Chat.lasting_id`."""
        return f"{home}:{user_id}"

    @property
    def home(self) -> int:
        return int(self.id.partition(":")[0])

    @property
    def user_id(self) -> int:
        return int(self.id.partition(":")[2])

    @property
    def last_name_used(self) -> str:
        return next((standing.name for standing in self.standings.values()), "")

    def rankings(self) -> Mapping[str, float]:
        scores: dict[str, float] = {}
        for game, standing in self.standings.items():
            counts = {feat_list(feat): count for feat, count in standing.feats.items()}
            counts |= {STREAKS: standing.best_streak, GUESSES: standing.guesses}
            lists = {name: count for name, count in counts.items() if count}
            if standing.rating:
                lists[RATED] = standing.rating.points * _TIE_BREAK + standing.wins
            elif standing.games:
                lists[UNRATED] = standing.wins * _TIE_BREAK - standing.games
            if month := self.months.get(game):
                lists[month.name] = month.wins * _TIE_BREAK - month.games
            scores |= {ranking(self.home, game, name): score for name, score in lists.items()}
        return scores


RATED, UNRATED, STREAKS, GUESSES = "rated", "unrated", "streaks", "guesses"


def feat_list(feat: str) -> str:
    return f"feat-{feat}"


def month_of(time: float) -> str:
    return f"{datetime.fromtimestamp(time, UTC):%Y-%m}"


def ranking(home: int, game: str, name: str) -> str:
    return f"{home}:{game}:{name}"


async def load_members(tx: Transaction, home: int, user_ids: Iterable[int]) -> list[Member]:
    ids = [Member.id_of(home, user_id) for user_id in user_ids]
    await tx.fetch(*map(Member.key_of, ids))
    return [await tx.load_or_new(Member, id) for id in ids]
