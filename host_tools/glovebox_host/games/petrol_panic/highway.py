"""Lays out a winding road of any length on one or two sheets. It draws nothing.

The road is a stack of laps. Each turns in from above, crosses the playmat and turns down again,
so that a cut between two laps meets the road square on, where one space ends.
"""

import math

from glovebox_host.printing.playmat import PAWN, SHEET_LONG, SHEET_SHORT
from glovebox_host.printing.sketch import toward

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glovebox_host.printing.sketch import Point

HEADER = 44.0  # above the road, for the start and the title
FOOTER = 54.0  # below it, for the lot and the charts
EDGE = 1.0  # keeps thick outlines on the sheet
KERB = 0.8

_WIDEST_ROAD = 40.0
_ROAD_SHARE = 0.74  # of a lap's height; the rest is verge
_ONE_SHEET = [(2,), (3,), (4,), (5,)]  # laps on each sheet
_TWO_SHEETS = [(2, 2), (3, 2), (3, 3), (4, 3), (4, 4), (5, 4)]


class Highway:
    """A place on the road is a number: 0 where space 1 begins, 0.5 at its middle, and so on."""

    def __init__(self, spaces: int, laps_by_sheet: tuple[int, ...]) -> None:
        self.spaces = spaces  # between the start and the lot
        self.laps_by_sheet = laps_by_sheet
        self.laps = sum(laps_by_sheet)
        if len(laps_by_sheet) == 1:
            self.playmat_width = SHEET_SHORT
            self.lap_height = (SHEET_LONG - HEADER - FOOTER) / self.laps
            self._stretches = [(self.laps, spaces)]  # the laps and the spaces of each sheet
        else:
            upper, lower = laps_by_sheet
            self.playmat_width = SHEET_LONG
            self.lap_height = min((SHEET_SHORT - HEADER) / upper, (SHEET_SHORT - FOOTER) / lower)
            above = (2 * spaces * upper + self.laps) // (2 * self.laps)  # their share, rounded
            self._stretches = [(upper, above), (lower, spaces - above)]
        self.width = min(_WIDEST_ROAD, self.lap_height * _ROAD_SHARE)
        self.inset = EDGE + (self.width + self.lap_height) / 2  # from the side to a bend's centre
        self._straight = self.playmat_width - 2 * self.inset
        self._lap_length = self._straight + math.pi * self.lap_height / 2

    def top_of(self, lap: int) -> float:
        return HEADER + lap * self.lap_height

    def pawn_room(self) -> float:
        """The widest circle that fits every space. The tightest are those in a bend."""
        length = min(self._lap_length * laps / spaces for laps, spaces in self._stretches)
        half_turn = min(math.pi / 2, length / self.lap_height)
        return min(self.width - 2 * KERB, self.lap_height * math.sin(half_turn))

    def at(self, place: float, aside: float = 0) -> "Point":
        """The point `aside` to the driver's right of the centre line."""
        centre, heading = self._locate(place)
        return toward(centre, heading + math.pi / 2, aside)

    def heading(self, place: float) -> float:
        return self._locate(place)[1]

    def _locate(self, place: float) -> "tuple[Point, float]":
        driven = 0.0
        for laps, spaces in self._stretches:
            driven += laps * min(place, spaces) / spaces
            place = max(0, place - spaces)
        lap = min(int(driven), self.laps - 1)
        (x, y), heading = self._along_lap((driven - lap) * self._lap_length)
        y += self.top_of(lap)
        return ((self.playmat_width - x, y), math.pi - heading) if lap % 2 else ((x, y), heading)

    def _along_lap(self, distance: float) -> "tuple[Point, float]":
        """On a lap that runs from left to right, with its top at 0."""
        radius = self.lap_height / 2
        bend = math.pi * radius / 2
        if distance < bend:
            turned = distance / radius
            return toward((self.inset, 0), math.pi - turned, radius), math.pi / 2 - turned
        if distance < bend + self._straight:
            return (self.inset + distance - bend, radius), 0
        turned = (distance - bend - self._straight) / radius
        pivot = (self.playmat_width - self.inset, self.lap_height)
        return toward(pivot, turned - math.pi / 2, radius), turned


def plan(spaces: int) -> Highway:
    """The roomiest highway on the fewest sheets."""
    one, two = (
        max((Highway(spaces, laps) for laps in choices), key=Highway.pawn_room)
        for choices in (_ONE_SHEET, _TWO_SHEETS)
    )
    return one if one.pawn_room() >= PAWN else two
