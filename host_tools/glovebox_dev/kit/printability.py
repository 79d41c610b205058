"""Checks that a part, as its file lays it on the bed, prints without supports."""

from collections.abc import Iterator
from functools import reduce
from operator import xor as intersection
from typing import Any

from glovebox_dev.kit.meshes import Solid

_LAYER = 0.2  # mm
_LEDGE = 1.6  # mm that a part may jut out within the same height: a narrow step, or 45 degrees
_BRIDGE = 14  # mm between two supports
_SPECK = 0.5  # mm2; about one line's width, squared


def faults(name: str, part: Solid, pieces: int) -> Iterator[str]:
    found = part.decompose()
    if len(found) != pieces:
        yield f"{name} is in {len(found)} pieces, not {pieces}"
    if any(abs(piece.bounding_box()[2]) > 0.001 for piece in found):
        yield f"{name} does not lie on the bed"
    elif (height := _first_unsupported(part)) is not None:
        yield f"{name} needs supports {height:.1f} mm above the bed"


def _first_unsupported(part: Solid) -> float | None:
    count = round(part.bounding_box()[5] / _LAYER)
    layers = [part.slice((number + 0.5) * _LAYER) for number in range(count)]
    for number in range(1, count):
        lowest = max(number - round(_LEDGE / _LAYER), 0)
        if not _is_carried(layers[number], layers[number - 1], layers[lowest:number]):
            return number * _LAYER
    return None


def _is_carried(layer: Any, last: Any, recent: list[Any]) -> bool:
    """Whether all that `layer` adds to the `last` one is a ledge or a bridge."""
    footing = reduce(intersection, recent)
    jutting = layer - last - footing.offset(_LEDGE)
    return all(_is_bridge(span, layer ^ last) for span in jutting.decompose())


def _is_bridge(span: Any, supports: Any) -> bool:
    """A bridge lies between its supports, and nowhere far from one."""
    near = supports ^ span.offset(_BRIDGE / 2)
    carried = near.hull().offset(_LAYER) ^ near.offset(_BRIDGE / 2)
    return bool((span - carried).area() < _SPECK)
