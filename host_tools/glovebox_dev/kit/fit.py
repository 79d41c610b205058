"""Checks that everything fits in the assembled case, moves as it should and stays in."""

import math
from collections.abc import Iterator, Mapping
from itertools import combinations

from glovebox_dev.kit.meshes import Solid

Solids = Mapping[str, Solid]

_KEY_TRAVEL = 0.6  # mm; about twice a tactile switch's
_LEAST_GAP = 0.09  # mm; just under the tightest `fit`
_ROUNDING = 0.3  # mm3 of overlap that an STL's six digits can cause where two faces touch
_RESTS_ON = {
    "base": {"deck", "lid", "pico", "shelf", "door", "screw", "slider"},
    "deck": {"lid", "bezel", "screen", "switches", "piezo", "shelf"},
    "lid": {"bezel"},
    "switches": {"caps"},
    "shelf": {"holder"},
    "door": {"screw"},
}


def faults(solids: Solids, tilt: float) -> Iterator[str]:
    yield from _clearance_faults(solids)
    yield from _face_faults(solids, tilt)
    if "door" in solids:
        yield from _bay_faults(solids)


def _meet(one: Solid, other: Solid) -> bool:
    return bool((one ^ other).volume() > _ROUNDING)


def _clearance_faults(solids: Solids) -> Iterator[str]:
    """Parts that rest on each other must touch without overlapping; all others need a gap."""
    for one, other in combinations(solids, 2):
        overlap = (solids[one] ^ solids[other]).volume()
        gap = solids[one].min_gap(solids[other], _LEAST_GAP)
        if overlap > _ROUNDING:
            yield f"{one} and {other} overlap by {overlap:.1f} cubic mm"
        elif other in _RESTS_ON.get(one, ()) or one in _RESTS_ON.get(other, ()):
            if gap > 0.01:
                yield f"{one} and {other} should touch, but do not"
        elif gap < _LEAST_GAP:
            yield f"{one} and {other} are only {gap:.2f} mm apart"


def _face_faults(solids: Solids, tilt: float) -> Iterator[str]:
    def raised(part: Solid, distance: float) -> Solid:
        angle = math.radians(tilt)
        return part.translate((0, -distance * math.sin(angle), distance * math.cos(angle)))

    pressed = raised(solids["caps"], -_KEY_TRAVEL)
    for name, part in solids.items():
        if name not in ("caps", "switches") and _meet(pressed, part):
            yield f"a pressed cap hits the {name}"
    for name in ("caps", "bezel"):
        if not all(_meet(raised(piece, 1), solids["lid"]) for piece in solids[name].decompose()):
            yield f"the lid does not hold the {name} in"


def _bay_faults(solids: Solids) -> Iterator[str]:
    dropped = solids["door"].translate((0, 0, -1))
    for name in ("base", "screw"):
        if not _meet(dropped, solids[name]):
            yield f"the {name} does not hold the door shut"
    way_out = (solids["holder"] + solids["holder"].translate((0, 0, -50))).hull()
    if _meet(way_out, solids["base"]):
        yield "the cells cannot come out through the door"
