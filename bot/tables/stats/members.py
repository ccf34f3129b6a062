"""A person's statistics in one group. Each has a record, so that no command reads a whole group."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import Self

from bot.store.records import Json, Record, StoredModel, Transaction

FIRST_POINTS, POINTS_PER_MU = 1000, 20
_TIE_BREAK = 1_000_000
"""Above any count of games, so that the second criterion of a ranking never outweighs the first."""


class Rating(StoredModel):
    mu: float
    sigma: float

    @property
    def points(self) -> int:
        """The cautious estimate, scaled so that a newcomer starts from `FIRST_POINTS`."""
        return round(FIRST_POINTS + POINTS_PER_MU * (self.mu - 3 * self.sigma))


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
    season: int = 0
    """The group's season that the rating belongs to."""
    earlier_games: int = 0
    earlier_wins: int = 0
    """Those of `games` and `wins` that came before that season."""

    def enter(self, season: int) -> Self:
        """A new season reaches each standing when it is next read, so it needs no scan."""
        if season != self.season:
            self.season, self.rating = season, None
            self.earlier_games, self.earlier_wins = self.games, self.wins
        return self

    @property
    def season_games(self) -> int:
        return self.games - self.earlier_games

    @property
    def season_wins(self) -> int:
        return self.wins - self.earlier_wins


class Month(StoredModel):
    """The rated games of the last month in which a person played any."""

    name: str
    games: int = 0
    wins: int = 0


class Rivalry(StoredModel):
    ahead: int = 0
    behind: int = 0


def _note_name(raw: Json) -> list[Record]:
    raw["name"] = next((each["name"] for each in raw["standings"].values()), "")
    return []


class Member(Record):
    kind = "member"
    migrations = (_note_name,)
    id: str
    name: str = ""
    """As it stood in their last result, with the number that told them from a namesake."""
    played_at: float = 0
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

    def rankings(self) -> Mapping[str, float]:
        scores: dict[str, float] = {}
        for game, standing in self.standings.items():
            counts = {feat_list(feat): count for feat, count in standing.feats.items()}
            counts |= {STREAKS: standing.best_streak, GUESSES: standing.guesses}
            lists = {name: count for name, count in counts.items() if count}
            season, wins, games = standing.season, standing.season_wins, standing.season_games
            if standing.rating:
                lists[in_season(RATED, season)] = standing.rating.points * _TIE_BREAK + wins
            elif games:
                lists[in_season(UNRATED, season)] = wins * _TIE_BREAK - games
            if month := self.months.get(game):
                lists[month.name] = month.wins * _TIE_BREAK - month.games
            scores |= {ranking(self.home, game, name): score for name, score in lists.items()}
        return scores


RATED, UNRATED, STREAKS, GUESSES = "rated", "unrated", "streaks", "guesses"


def in_season(name: str, season: int) -> str:
    return f"{name}-{season}" if season else name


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
