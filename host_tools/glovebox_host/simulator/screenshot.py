"""A frame from the OLED model as a picture."""

from PIL import Image

from glovebox_sim.panel import HEIGHT, WIDTH, is_lit

SCALE = 4


def to_image(frame: bytes, scale: int = SCALE) -> Image.Image:
    """White on black, each of the panel's pixels as a square of `scale` by `scale`."""
    pixels = bytes(255 * is_lit(frame, x, y) for y in range(HEIGHT) for x in range(WIDTH))
    image = Image.frombytes("L", (WIDTH, HEIGHT), pixels)
    return image.resize((WIDTH * scale, HEIGHT * scale), Image.Resampling.NEAREST)
