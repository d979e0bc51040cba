"""Turns a person's picture into a crest."""

import io
import warnings

from shockball_desktop.domain.errors import Refusal
from shockball_desktop.text.translate import tr

PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".bmp", ".gif")
MOST_PIXELS = 50_000_000
"""In all the pictures of one mod."""
_SIZE = (256, 256)


def crest_from(data: bytes, most_pixels: int = MOST_PIXELS) -> tuple[bytes, int]:
    """The middle of it as a square PNG, and the pixels that it had."""
    from PIL import Image, ImageOps

    too_many = Refusal(
        tr("The pictures have more than {most:,} pixels in all.", most=MOST_PIXELS), tr("Use smaller ones.")
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP", "BMP", "GIF"))
            if (pixels := image.width * image.height) > most_pixels:
                raise too_many
            upright = ImageOps.exif_transpose(image).convert("RGBA")
            ImageOps.fit(upright, _SIZE, Image.Resampling.LANCZOS).save(written := io.BytesIO(), "PNG")
    except Image.DecompressionBombError:
        raise too_many from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Refusal(tr("That file cannot be read as a picture."), tr("Choose a PNG or a JPEG.")) from None
    return written.getvalue(), pixels
