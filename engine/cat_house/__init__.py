"""«Кошкин дом»: cats go round the house and keep out of the children's way."""

from engine.cat_house.computers.casual import bully, easy, sensible
from engine.cat_house.computers.strong import strong
from engine.cat_house.events import HouseEvent
from engine.cat_house.game import CatHouse
from engine.cat_house.state import HouseView
from engine.game import Computer, random_computer

GAME = CatHouse()

COMPUTERS: dict[str, Computer[HouseView, HouseEvent]] = {
    "random": random_computer,
    "sensible": sensible,
    "bully": bully,
    "easy": easy,
    "strong": strong,
}
