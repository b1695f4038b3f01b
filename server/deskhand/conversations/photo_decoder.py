"""Draws an uploaded picture again as a small JPEG, in a process of its own.

Only the pixels are kept, so neither a location nor a file that hides behind a picture survives. A few
kilobytes can ask a decoder for gigabytes or for minutes, and only a process can be held to a limit on those.
This file is that process. It imports nothing of Deskhand's, so that it starts quickly.
"""

import io
import resource
import signal
import subprocess
import sys
from contextlib import suppress
from enum import IntEnum

import pi_heif
from PIL import AvifImagePlugin, ExifTags, Image, ImageOps

MAX_PIXELS = 64_000_000
MAX_JPEG_BYTES = 340_000  # under 500 KB as base64, in the block that Redis rounds that up to

_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF")
_LONGEST_SIDE = 1600
_QUALITIES = (82, 70, 55)  # below these, fewer pixels show more than rougher ones
_MEMORY_BYTES = 1280 * 2**20  # the largest WebP needs 16 bytes for each pixel
_CPU_SECONDS = 15
_WAIT_SECONDS = 90

# A thread for each core of a large server would use up the process's memory before any pixel did.
pi_heif.register_heif_opener(decode_threads=1, thumbnails=False, depth_images=False, aux_images=False)
AvifImagePlugin.DEFAULT_MAX_THREADS = 1


class Fault(IntEnum):
    """Why a picture is refused. Each is an exit status of the process."""

    DAMAGED = 10
    TOO_MANY_PIXELS = 11
    TOO_COSTLY = 12


def redraw_within_limits(upload: bytes) -> bytes | Fault:
    command = [sys.executable, "-P", __file__]  # -P, or this folder's modules would hide Python's own
    try:
        process = subprocess.run(command, input=upload, capture_output=True, timeout=_WAIT_SECONDS)
    except subprocess.TimeoutExpired:
        return Fault.TOO_COSTLY
    if process.returncode < 0:  # ended at a limit, or by a decoder's crash
        return Fault.TOO_COSTLY if process.returncode == -signal.SIGKILL else Fault.DAMAGED
    if process.returncode in list(Fault):
        return Fault(process.returncode)
    if process.returncode:
        raise RuntimeError(f"The picture decoder did not run: {process.stderr.decode(errors='replace')}")
    return process.stdout


def redraw(upload: bytes) -> bytes | Fault:
    try:
        with Image.open(io.BytesIO(upload), formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:  # known from the header, before any is decoded
                return Fault.TOO_MANY_PIXELS
            picture = _upright(_on_white(_shrunk(image)), image)
    except Image.DecompressionBombError:
        return Fault.TOO_MANY_PIXELS
    except MemoryError:
        return Fault.TOO_COSTLY
    except Exception:  # Pillow's parsers raise whatever a damaged file leads them to
        return Fault.DAMAGED
    return _small_jpeg(picture)


def size_of(jpeg: bytes) -> tuple[int, int]:
    with Image.open(io.BytesIO(jpeg), formats=("JPEG",)) as image:
        return image.size


def _shrunk(image: Image.Image) -> Image.Image:
    if image.mode == "I;16":  # converting would clip it to white
        image = image.point(lambda value: value / 257).convert("L")
    elif image.mode in ("1", "P") or "transparency" in image.info:
        image = image.convert("RGBA")  # or shrinking would drop pixels, and a thin crack with them
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    return image.convert("RGBA")


def _on_white(picture: Image.Image) -> Image.Image:
    canvas = Image.new("RGB", picture.size, "white")
    canvas.paste(picture, mask=picture)
    return canvas


def _upright(picture: Image.Image, original: Image.Image) -> Image.Image:
    with suppress(Exception):  # with no orientation, or damaged EXIF, the picture is still good
        picture.getexif()[ExifTags.Base.Orientation] = original.getexif()[ExifTags.Base.Orientation]
        return ImageOps.exif_transpose(picture)
    return picture


def _small_jpeg(picture: Image.Image) -> bytes:
    smaller = picture
    while True:
        for quality in _QUALITIES:
            smaller.save(output := io.BytesIO(), "JPEG", quality=quality)
            if output.tell() <= MAX_JPEG_BYTES:
                return output.getvalue()
        side = max(smaller.size) * 7 // 8
        smaller = picture.copy()
        smaller.thumbnail((side, side))


def _main() -> int:
    for limit, most in ((resource.RLIMIT_AS, _MEMORY_BYTES), (resource.RLIMIT_CPU, _CPU_SECONDS)):
        with suppress(ValueError):  # a lower limit is in force, or this is macOS, which has none on memory
            resource.setrlimit(limit, (most, most))
    result = redraw(sys.stdin.buffer.read())
    if isinstance(result, Fault):
        return result
    sys.stdout.buffer.write(result)
    return 0


if __name__ == "__main__":
    sys.exit(_main())
