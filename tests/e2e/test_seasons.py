"""/newseason, and what /top and /stats show after it."""

from bot.tables.stats.members import FIRST_POINTS
from tests.e2e.support import quick_win, rematch, standing, summary, traces_of
from tests.harness.players import CUP
from tests.harness.wording import words

CONFIRM = words("button-new-season")


async def test_a_season_crowns_its_champions_and_starts_only_the_ratings_afresh(world):
    group, people = await world.game(2)
    admin, petya = people
    await quick_win(world, group, people, petya)
    first = await standing(world, petya, group)
    question = await world.say(admin, "/newseason", group)
    assert (await world.press(petya, question, CONFIRM)).text == words("refusal-season-admins-only")

    await world.press(admin, question, CONFIRM)
    await world.press(admin, question, CONFIRM)

    crowning = group.find(words("season-ended", number=1)).text
    assert f"Петя, рейтинг {first.rating.points}" in crowning
    assert not crowning.startswith(CUP)
    top = (await world.say(admin, "/top", group)).text
    assert words("top-champion", number=1, names="Петя") in top
    assert words("top-season", number=2) in top
    assert words("top-rated") not in top
    stats = (await world.say(petya, "/stats", group)).text
    assert summary(1, 1) in stats
    assert str(first.rating.points) not in stats
    assert (await standing(world, petya)).rating == first.rating

    await rematch(world, group, people)
    result = await quick_win(world, group, people, admin)

    points = first.rating.points
    gain = points - FIRST_POINTS
    assert words("result-rating", name="Оля", points=str(points), gain=gain) in result.text
    top = (await world.say(admin, "/top", group)).text
    assert f"🥇 Оля · {points} · {words('top-wins', wins=1, games=1)}" in top
    assert summary(1, 2) in (await world.say(petya, "/stats", group)).text


async def test_a_season_ends_only_when_an_admin_confirms_and_someone_has_a_rating(world):
    group, people = await world.game(2)
    admin, petya = people
    assert (await world.say(admin, "/newseason")).text == words("refusal-season-in-group")
    assert (await world.say(admin, "/newseason", group)).text == words("refusal-no-champions")
    await quick_win(world, group, people, petya)
    assert (await world.say(petya, "/newseason", group)).text == words("refusal-season-admins-only")

    await world.press(admin, await world.say(admin, "/newseason", group), words("button-cancel"))

    assert not group.find(button=CONFIRM)
    assert words("top-rated") in (await world.say(admin, "/top", group)).text


async def test_champions_follow_a_supergroup_and_can_be_forgotten(world):
    group, people = await world.game(2)
    admin, petya = people
    await quick_win(world, group, people, petya)
    await world.press(admin, await world.say(admin, "/newseason", group), CONFIRM)
    supergroup = group.upgrade()
    crowned = words("top-champion", number=1, names="Петя")
    assert crowned in (await world.say(admin, "/top", supergroup)).text

    await world.press(petya, await world.say(petya, "/forget"), words("button-forget"))

    assert await traces_of(world, petya) == []
