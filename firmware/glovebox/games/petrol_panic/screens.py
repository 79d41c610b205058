"""Petrol Panic on the screen: the road, the toll gate, and the choices after a roll."""

from glovebox import const, modules
from glovebox.games.petrol_panic.rules import DRIVING, LANDED, MOST_GAS, ROLLED
from glovebox.games.petrol_panic.wording import MOVE_TO
from glovebox.screens.play import Play
from glovebox.ui.canvas import CENTRE, RIGHT, width
from glovebox.ui.fonts import ARROW, BOOTH, CAR, FLAG, WARNING
from glovebox.ui.layout import LINES, draw_prominent

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.engine.game import Event
    from glovebox.games.petrol_panic.rules import PetrolPanic
    from glovebox.ui.canvas import Canvas
    from glovebox.ui.screen import Labels

_TRADE = const("games.petrol_panic.trade")
_BESIDE_DIE = const(27)
_ROAD_LEFT = const(33)
_ROAD_TOP = const(44)
_ROAD_Y = const(51)
# A turn's two views are most of what a game sends. So they share the road, and their lines keep
# within the panel's 8-pixel pages where they can: one that straddles two costs twice the bytes.
_PAGE_LINES = const((16, 25, 34))


class PetrolPlay(Play):
    DIE_AREA = (0, 16, 128, _ROAD_TOP - 16)

    def prepare(self) -> None:
        game: PetrolPanic = self.game
        if game.stage != ROLLED:
            self._labels = ("WAIT", "PAY", "MENU")
            return
        self._can_buy, self._can_sell = game.most_to_buy(), game.most_to_sell()
        # What C does: drive if possible, or else whatever gets the player going again.
        self._usual: Event = ("pass",)
        if game.can_drive():
            self._usual = ("drive",)
        elif game.needs_rescue():
            if _rescue_gallons(game) <= self._can_sell:
                self._usual = ("sell", _rescue_gallons(game))
        elif self._can_buy and not game.owed[game.turn]:
            self._usual = ("buy", min(self._can_buy, game.gas_needed() - game.gas[game.turn]))
        verb = self._usual[0]
        middle = verb.upper()
        if len(self._usual) > 1:
            middle = "%s%d GAL" % ("+" if verb == "buy" else "-", self._usual[1])
        buy = "BUY $%d" % game.buy_price() if self._can_buy else ""
        if verb == "drive" and not (self._can_buy or self._can_sell):
            buy = "PASS"  # otherwise a trade of 0 passes
        sell = "SELL $%d" % game.sell_price() if self._can_sell else ""
        self._labels = (buy, middle, sell if width(sell) <= 40 else sell.replace(" ", ""))

    def idle(self) -> None:
        super().idle()
        modules.load(_TRADE)  # now, rather than during power-on or on the press that needs it

    def choice_labels(self) -> "Labels":
        return self._labels

    def choose(self, key: str) -> None:
        if self.game.stage != ROLLED:
            if key == "R":
                self.open_menu()
            else:
                self.commit(("pay",) if key == "C" else ("wait",))
        elif key == "C":
            self.commit(self._usual)
        elif key == "L" and not self._can_buy:
            self.commit(("pass",))
        else:
            self.app.push(modules.load(_TRADE).Trade(self, "buy" if key == "L" else "sell"))

    def brief(self) -> str:
        return "$%d" % self.game.cash[self.game.turn]

    def draw_headline(self, canvas: "Canvas", room: int) -> None:
        draw_prominent(canvas, self.brief(), 128, 1, room, RIGHT)

    def draw_waiting(self, canvas: "Canvas") -> None:
        game: PetrolPanic = self.game
        seat = game.turn
        lines = LINES if self.band_is_full else _PAGE_LINES
        canvas.text("%d gal" % game.gas[seat], 0, lines[0])
        canvas.text(_ahead(game), 128, lines[0], RIGHT)
        _draw_road(canvas, game)
        news = self.news()
        for at in range(len(news) - 1, 0, -1):
            if MOVE_TO in news[at]:  # the latest line that moves a pawn matters most
                news = news[at:]
                break
        if len(news) > 2:
            news = [news[0] if MOVE_TO in news[0] else news[-2], news[-1]]
        elif game.stage == LANDED and len(news) < 2:
            news.append("Pay now and roll again")
        elif not news:
            news = [self.prompt("Your roll" if self.rolls_next else "Pay, or wait and trade")]
        for line, y in zip(news, lines[1:] if len(news) > 1 else (32,)):
            canvas.text(line, 64, y, CENTRE)

    def draw_choice(self, canvas: "Canvas") -> None:
        game: PetrolPanic = self.game
        if game.stage != ROLLED:
            self.draw_waiting(canvas)
            return
        self.draw_die(canvas, game.roll)
        for line, y in zip(_outlook(game), LINES if self.band_is_full else _PAGE_LINES):
            canvas.text(line, _BESIDE_DIE, y)
        if self._can_buy and self._can_sell:
            _draw_road(canvas, game)
            return
        buy = "" if self._can_buy else _why_not_buy(game)
        sell = "" if self._can_sell else "too rich" if game.gas[game.turn] else "no gas"
        if game.final:
            _draw_turns_left(canvas, game)
            both = "%s, %s" % (buy, sell)
            canvas.text(
                both if buy and sell else "Buy: " + buy if buy else "Sell: " + sell, 0, LINES[3]
            )
        else:
            canvas.text(buy and "Buy: " + buy, 0, LINES[3])
            canvas.text(sell and "Sell: " + sell, 128, LINES[3], RIGHT)


def _ahead(game: "PetrolPanic") -> str:
    seat = game.turn
    owed, cash, here = game.owed[seat], game.cash[seat], game.space[seat]
    if game.at_toll_gate():
        if cash - owed > 99 or game.gas[seat] > 99:
            return "Toll $%d" % owed
        return "Toll $%d, leaves $%d" % (owed, cash - owed)
    if owed:
        return (
            "%s $%d short of toll" % (WARNING, owed - cash)
            if cash < owed
            else "Toll $%d unpaid" % owed
        )
    stop = game.next_stop(here)
    if stop in game.tolls:
        return "Toll $%d in %d" % (game.tolls[stop], stop - here)
    return "Lot in %d" % (stop - here)


def _draw_road(canvas: "Canvas", game: "PetrolPanic") -> None:
    seat, finish = game.turn, game.rules["finish"]
    canvas.text("at %d" % game.space[seat], 0, _ROAD_TOP + 1)
    right = 76 if game.final else 121
    if game.final:
        _draw_turns_left(canvas, game)
    length = right - 3 - _ROAD_LEFT
    canvas.fill(_ROAD_LEFT - 4, _ROAD_Y, length + 8, 1)
    canvas.symbol(FLAG, right, _ROAD_TOP)
    car = _ROAD_LEFT + game.space[seat] * length // finish
    canvas.symbol(CAR, car - 4, _ROAD_TOP)
    for toll in game.tolls:
        x = _ROAD_LEFT + toll * length // finish
        if abs(x - car) > 6:
            canvas.symbol(BOOTH, x - 2, _ROAD_TOP)
    for other in range(game.seats):
        x = _ROAD_LEFT + game.space[other] * length // finish
        if abs(x - car) > 6 and game.fate[other] == DRIVING:
            canvas.fill(x - 1, _ROAD_Y - 3, 3, 2)


def _draw_turns_left(canvas: "Canvas", game: "PetrolPanic") -> None:
    left = game.turns_left[game.turn]
    canvas.text("%d turns" % left if left > 1 else "last turn", 107, _ROAD_TOP + 1, CENTRE)
    canvas.invert(86, _ROAD_TOP, 42, 9)


def _outlook(game: "PetrolPanic") -> tuple[str, str, str]:
    """Three lines on what driving would do, or why it is closed."""
    seat = game.turn
    cash, gas, owed = game.cash[seat], game.gas[seat], game.owed[seat]
    if game.needs_rescue():
        gallons, short = _rescue_gallons(game), "$%d short of the toll" % (owed - cash)
        if gallons <= gas:
            raised = cash + gallons * game.sell_price()
            return short, "Sell %d of %d gal" % (gallons, gas), "to have $%d" % raised
        fate = "Toll mercy is next" if game.rules["toll_mercy"] else WARNING + " You will be out"
        return short, "%d gal is too little" % gas, fate
    if owed:
        return "No driving until the", "$%d toll is paid" % owed, "You have %d gal" % gas
    needed = game.gas_needed()
    if gas < needed:
        gallons = min(game.most_to_buy(), needed - gas)
        left = cash - gallons * game.buy_price()
        offer = (
            "Buy %d: $%d %s $%d" % (gallons, cash, ARROW, left) if gallons and cash < 1000 else ""
        )
        toll = game.toll_ahead()
        if gallons and left < toll:
            return "Need %d gal, have %d" % (needed, gas), offer, _toll_warning(toll)
        return "Driving needs %d gal" % needed, "and you have %d" % gas, offer
    to = game.destination()
    if to == game.rules["finish"]:
        first = "Drive to the lot"
    else:
        first = "Drive to %s %d" % ("TOLL at" if to in game.tolls else "space", to)
    toll = game.toll_ahead()
    return (
        first,
        "Gas %d %s %d" % (gas, ARROW, gas - needed),
        _toll_warning(toll) if cash < toll else "",
    )


def _rescue_gallons(game: "PetrolPanic") -> int:
    return -((game.cash[game.turn] - game.owed[game.turn]) // game.sell_price())


def _toll_warning(price: int) -> str:
    return "%s next toll is $%d" % (WARNING, price)


def _why_not_buy(game: "PetrolPanic") -> str:
    if game.needs_rescue():
        return "toll first"
    return "tank full" if game.gas[game.turn] >= (game.rules["tank"] or MOST_GAS) else "no cash"
