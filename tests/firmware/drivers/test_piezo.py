import pytest

from glovebox.drivers import piezo


@pytest.mark.parametrize("ms_a_transfer", [0, 5, 30])
def test_a_tunes_first_note_lasts_its_full_length_however_slow_the_picture(device, ms_a_transfer):
    gadget, changes = device.start().press("C C", rolling=[2]).gadget, []
    gadget.wires.fault = lambda _: gadget.time.advance(ms_a_transfer)
    gadget.wires.on_tone = lambda hertz: changes.append((hertz, gadget.time.ms))
    device.press("B")
    (first, began), (second, ended) = changes[:2]
    assert (first, ended - began, second) == piezo.UNDO[:3]
