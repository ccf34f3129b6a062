"""What a press on the group's keyboard means for the one who pressed.

The table lags behind the game and people press twice, so each button is first judged by the
decision that it was drawn at. Whatever is not a move is a pop-up, which nobody else can notice.
"""

from collections.abc import Sequence
from zlib import crc32

from pydantic import BaseModel, ValidationError

from bot.screens.game import Reading
from bot.screens.kittens import popups, status
from bot.screens.kittens.naming import KittensScene, card_label, card_names, icons
from bot.screens.kittens.shared_keyboard import STEPS, TOP_PLACES, cats_played, playable
from engine.game import IllegalMove, Move
from engine.kittens.cards import CARDS, Card, in_order
from engine.kittens.moves import (
    BACK,
    COMBINE,
    DRAW,
    FIVE_SIZE,
    NOPE,
    PASS,
    UNCOMBINE,
    cat_pair,
    combination,
    lay,
)
from engine.kittens.state import Phase

CHOICES = ("aim", "want", "give", "order", "dig", "revive", "hide")
"""The buttons whose code is the move itself."""


class Notes(BaseModel):
    """What one person's presses have left for their next one."""

    decision: int = 0
    """The one that `picks`, `place` and `is_warned` belong to."""
    picks: list[Card] = []
    place: int | None = None
    is_warned: bool = False
    pages_digest: int = 0
    next_page: int = 0


def read_press(scene: KittensScene, code: str, decision: int) -> Reading:
    press = _Press(scene, decision)
    match code.split("."):
        case ["cards"]:
            return press.show_cards()
        case ["card", name, played] if _card(name) in playable(scene.view):
            return press.play_card(_card(name), played)
        case _ if scene.view.seat is None:
            return press.say(scene.words.plain("kittens-popup-bystander"))
        case _ if scene.view.seat not in status.holders(scene.view):
            raise IllegalMove("out")
        case ["draw"]:
            return press.draw()
        case ["nope"]:
            return press.nope()
        case ["pass"]:
            return press.let_pass()
        case ["cats", played]:
            return press.play_cats(played)
        case ["combine", "open" | "close"]:
            return press.combine(is_opening=code == COMBINE.code)
        case _ if scene.view.seat not in scene.view.deciders:
            return press.say(scene.words.plain("kittens-popup-not-yours"))
        case ["pick", name]:
            return press.pick(_card(name))
        case ["lay"]:
            return press.lay_picks()
        case ["step", step] if step in map(str, STEPS):
            return press.step(int(step))
        case ["here"]:
            return press.hide_here()
        case [verb, *_] if verb in CHOICES:
            return press.choose(Move.parse(code))
    raise IllegalMove("impossible")


def _card(name: str) -> Card:
    try:
        return Card(name)
    except ValueError:
        raise IllegalMove("impossible") from None


def _notes_in(scene: KittensScene) -> Notes:
    try:
        notes = Notes.model_validate_json(scene.notes or "{}")
    except ValidationError:
        notes = Notes()  # Another release's, and nothing in them is worth an error.
    if notes.decision == scene.view.decision:
        return notes
    return Notes(
        decision=scene.view.decision, pages_digest=notes.pages_digest, next_page=notes.next_page
    )


class _Press:
    def __init__(self, scene: KittensScene, decision: int) -> None:
        self.scene, self.view, self.words = scene, scene.view, scene.words
        self.notes = _notes_in(scene)
        self.is_of_this_decision = decision == scene.view.decision
        self.is_of_this_turn = scene.view.turn_decision <= decision <= scene.view.decision

    def say(self, text: str, *, is_alert: bool = True) -> Reading:
        notes = self.notes.model_dump_json(exclude_defaults=True)
        return Reading(popup=text, is_alert=is_alert, notes=notes)

    def show_cards(self) -> Reading:
        pages, notes = popups.my_cards(self.scene), self.notes
        digest = crc32("".join(pages).encode())
        page = notes.next_page % len(pages) if digest == notes.pages_digest else 0
        # With one page there is nothing to remember, and unchanged notes cost no write.
        notes.pages_digest, notes.next_page = (digest, page + 1) if len(pages) > 1 else (0, 0)
        return self.say(pages[page])

    def play_card(self, card: Card, played: str) -> Reading:
        view = self.view
        is_up = view.seat == view.current or (view.seat in view.dead and CARDS[card].for_the_dead)
        if is_up and (repeated := self._repeated(played, view.played.get(card, 0))):
            return repeated
        if is_up and card in view.hand:
            return Reading([lay([card])])
        return self.say(popups.card_help(self.scene, card))

    def play_cats(self, played: str) -> Reading:
        view, pair = self.view, cat_pair(self.view.hand)
        is_up = view.seat == view.current
        if is_up and (repeated := self._repeated(played, cats_played(view))):
            return repeated
        if is_up and pair:
            return Reading([lay(pair)])
        return self.say(self.words.plain("kittens-popup-cats", pair=icons(pair or []) or "none"))

    def _repeated(self, played_then: str, played_now: int) -> Reading | None:
        """A card's button lasts for a turn, until that card is played."""
        if not self.is_of_this_turn:
            raise IllegalMove("stale")
        if played_then == str(played_now):
            return None
        return self.say(self.words.plain("kittens-popup-played"), is_alert=False)

    def draw(self) -> Reading:
        view = self.view
        if view.seat != view.current or view.phase is not Phase.TURN:
            return Reading([DRAW])  # For the rules to say why not.
        if not self.is_of_this_turn:
            raise IllegalMove("stale")
        has_way_out = view.moves != [DRAW]
        if 0 in view.known and view.risk() == 1 and has_way_out and not self.notes.is_warned:
            self.notes.is_warned = True
            card = card_label(self.words, view.known[0])
            return self.say(self.words.plain("kittens-popup-danger", card=card))
        return Reading([BACK, DRAW] if view.draft else [DRAW])

    def nope(self) -> Reading:
        """E20: the button belongs to the card that it was shown for."""
        view, is_open = self.view, self.view.phase is Phase.WINDOW
        if self.is_of_this_decision:
            return Reading([NOPE]) if is_open else self.say(popups.card_help(self.scene, Card.NOPE))
        if is_open and view.play and view.seat == status.top_layer(view, view.play):
            raise IllegalMove("own-card")
        if Card.NOPE not in view.hand:
            raise IllegalMove("no-nope")
        if is_open and not view.nopers:
            return self.say(self.words.plain("kittens-popup-nope-early"))
        raise IllegalMove("nope-beaten" if is_open else "nope-late")

    def let_pass(self) -> Reading:
        if self.is_of_this_decision and self.view.phase is Phase.WINDOW:
            return Reading([PASS])
        key = "kittens-popup-pass" if self.is_of_this_decision else "kittens-refusal-window-closed"
        return self.say(self.words.plain(key), is_alert=False)

    def combine(self, *, is_opening: bool) -> Reading:
        view, words = self.view, self.words
        if view.seat != view.current:
            return self.say(words.plain("kittens-popup-combos"))
        if not self.is_of_this_turn:
            raise IllegalMove("stale")
        if view.phase is Phase.WINDOW:
            raise IllegalMove("window-open")
        if view.is_combining == is_opening:
            return self.say(words.plain("kittens-popup-played"), is_alert=False)
        if is_opening and len(view.hand) < 2:
            return self.say(words.plain("kittens-popup-combos"))
        return Reading([COMBINE if is_opening else UNCOMBINE])

    def pick(self, card: Card) -> Reading:
        """Each press adds one such card, and the press after the last takes them all back."""
        self._require_choice(Phase.TURN)
        picks, held = self.notes.picks, self.view.hand.count(card)
        if not held:
            return self.say(popups.not_held(self.scene, card))
        if picks.count(card) < held and len(picks) < FIVE_SIZE:
            self.notes.picks = in_order([*picks, card])
        else:
            self.notes.picks = [picked for picked in picks if picked is not card]
        return self.say(self._describe(self.notes.picks), is_alert=False)

    def lay_picks(self) -> Reading:
        self._require_choice(Phase.TURN)
        picks = self.notes.picks
        if combination(picks, self.view.has_combos):
            return Reading([lay(picks)])
        return self.say(self.words.plain("kittens-popup-no-combination", cards=icons(picks) or "—"))

    def _describe(self, picks: Sequence[Card]) -> str:
        is_ready = combination(picks, self.view.has_combos) is not None
        state = "ready" if is_ready else "unfinished" if picks else "empty"
        cards = card_names(self.words, picks)
        return self.words.plain("kittens-popup-picks", cards=cards, state=state)

    def step(self, step: int) -> Reading:
        self._require_choice(Phase.HIDE)
        start = TOP_PLACES - 1 if self.notes.place is None else self.notes.place
        self.notes.place = min(max(start + step, 0), self.view.deck_size)
        place, last = self.notes.place + 1, self.view.deck_size + 1
        text = self.words.plain("kittens-popup-place", place=place, last=last)
        return self.say(text, is_alert=False)

    def hide_here(self) -> Reading:
        self._require_choice(Phase.HIDE)
        if self.notes.place is None:
            return self.say(self.words.plain("kittens-popup-stepper", start=TOP_PLACES))
        return Reading([Move.of("hide", self.notes.place)])

    def choose(self, move: Move) -> Reading:
        self._require_choice(self.view.phase)
        if move.verb == "give" and len(move.args) == 1 and move not in self.view.moves:
            return self.say(popups.not_held(self.scene, _card(str(move.args[0]))))
        return Reading([move])

    def _require_choice(self, phase: Phase) -> None:
        if not self.is_of_this_decision or self.view.phase is not phase:
            raise IllegalMove("stale")
