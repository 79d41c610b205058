"""The loops that touch every byte of the picture: drawing it, and finding what changed.

This one source is compiled twice. As plain bytecode it runs anywhere. With mpy-cross's viper
emitter it becomes `kernels_armv6m`, machine code for the Picos, where comparing a frame takes
0.3 ms rather than 12 (emulated). So it keeps to viper's subset: whole numbers, buffers behind
`ptr8`, no calls. Machine code checks no bounds, so each loop clips for itself.

A frame is 8 pages of 128 bytes. A byte is a column of 8 pixels, its lowest bit on top.
`glovebox_dev.fonts` describes a font.
"""

ptr8 = bytearray  # viper reads this name as a pointer to any bytes


def text_width(font: ptr8, text: ptr8, length: int) -> int:
    width = 0
    for at in range(length):
        glyph = text[at] - font[2]
        if glyph < 0 or glyph >= font[3]:
            glyph = font[4]
        width += font[5 + 3 * glyph] + font[1]
    return width - font[1] if length > 0 else 0


def line_end(font: ptr8, text: ptr8, start: int, length: int, room: int) -> int:
    """Where a line of at most `room` pixels ends: at a newline, a space or the end of the text."""
    width = 0 - font[1]
    end = start
    for at in range(start, length):
        if text[at] == 10:
            return at
        if text[at] == 32:
            end = at
        glyph = text[at] - font[2]
        if glyph < 0 or glyph >= font[3]:
            glyph = font[4]
        width += font[5 + 3 * glyph] + font[1]
        if width > room and end > start:
            return end
    return length


def draw_text(frame: ptr8, font: ptr8, text: ptr8, length: int, x: int, y: int) -> int:
    """Lights the pixels of `text`, and returns the column after its last."""
    pages = (font[0] + 7) >> 3
    shift = y & 7
    for at in range(length):
        glyph = text[at] - font[2]
        if glyph < 0 or glyph >= font[3]:
            glyph = font[4]
        glyph = 5 + 3 * glyph
        source = font[glyph + 1] << 8 | font[glyph + 2]
        end = x + font[glyph]
        while x < end:
            target = ((y >> 3) << 7) + x
            stop = source + pages
            while source < stop:
                bits = font[source] << shift
                if bits != 0 and x >= 0 and x < 128 and target >= 0 and target < 1024:
                    frame[target] = frame[target] | bits & 0xFF
                    if target < 896:
                        frame[target + 128] = frame[target + 128] | bits >> 8
                source += 1
                target += 128
            x += 1
        x += font[1]
    return x - font[1]


def draw_row(frame: ptr8, bits: int, x: int, y: int) -> int:
    """Lights 2x2 pixels for each bit, from the lowest at `x` leftward. `y` is even."""
    while bits != 0 and x >= 0 and x < 127 and y >= 0 and y < 64:
        at = (y >> 3 << 7) + x
        dots = (bits & 1) * 3 << (y & 7)
        frame[at] = frame[at] | dots
        frame[at + 1] = frame[at + 1] | dots
        bits >>= 1
        x -= 2
    return 0


def fill(frame: ptr8, x: int, y: int, width: int, height: int, clear: int, invert: int) -> int:
    """In a box, ANDs away the bits of `clear`, then XORs those of `invert`. Both are bytes."""
    right = x + width if x + width < 128 else 128
    bottom = y + height if y + height < 64 else 64
    x = x if x > 0 else 0
    y = y if y > 0 else 0
    while y < bottom:
        top = y >> 3 << 3
        mask = 0xFF << (y - top) & 0xFF
        if bottom < top + 8:
            mask = mask & 0xFF >> (top + 8 - bottom)
        kept = 0xFF ^ mask & clear
        flipped = mask & invert
        at = (top << 4) + x
        stop = (top << 4) + right
        while at < stop:
            frame[at] = frame[at] & kept ^ flipped
            at += 1
        y = top + 8
    return 0


def pack_change(frame: ptr8, shown: ptr8, packet: ptr8, cursor: ptr8, offset: int) -> int:
    """Packs the next run of changed bytes as one I2C transfer. Returns its size, or 0 at the end.

    The run is copied to `shown`. `cursor` holds the page and column to search from, and the
    page that the controller is on. `offset` is the controller's column for the first pixel.
    """
    start = (cursor[0] << 7) + cursor[1]
    while start < 1024 and frame[start] == shown[start]:
        start += 1
    if start >= 1024:
        return 0
    page = start >> 7
    stop = start + 1
    at = stop
    # A new transfer costs 6 bytes, so a gap of no more than that is sent along.
    while at >> 7 == page and at - stop < 7:
        if frame[at] != shown[at]:
            stop = at + 1
        at += 1
    size = 0
    if page != cursor[2]:
        packet[0] = 0x80
        packet[1] = 0xB0 | page
        size = 2
    column = (start & 127) + offset
    packet[size] = 0x80
    packet[size + 1] = column & 0x0F
    packet[size + 2] = 0x80
    packet[size + 3] = 0x10 | column >> 4
    packet[size + 4] = 0x40
    size += 5
    while start < stop:
        packet[size] = frame[start]
        shown[start] = frame[start]
        size += 1
        start += 1
    cursor[0] = stop >> 7
    cursor[1] = stop & 127
    cursor[2] = page
    return size
