import io
import random
import struct
import sys
import zlib

import pytest
from PIL import Image, ImageDraw, ImageOps

from deskhand.conversations import photo_decoder
from deskhand.conversations.photo_decoder import Fault, redraw, redraw_within_limits
from deskhand.store import keys
from support.pictures import A_HEIC, a_picture

FORMATS = ("JPEG", "PNG", "WEBP")

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning", "ignore::PIL.Image.DecompressionBombWarning")


def saved(image, format="PNG", **options):
    image.save(output := io.BytesIO(), format, **options)
    return output.getvalue()


def opened(jpeg):
    return Image.open(io.BytesIO(jpeg), formats=["JPEG"])


def exif(orientation=6):
    tags = Image.Exif()
    tags[0x010F], tags[0x0112], tags[0x011A], tags[0x0128] = "A camera", orientation, 72.0, 2
    tags.get_ifd(0x8769)[0x9003] = "2024:02:29 12:00:00"
    return tags.tobytes()


def damaged(content, chance, start=0):
    content = bytearray(content)
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(start, len(content))
        content[at] = chance.choice((0, 1, 2, 5, 12, 255, chance.randrange(256)))
    return bytes(
        content[: chance.choice((len(content), len(content), chance.randrange(start, len(content))))]
    )


def with_right_checksums(png):
    """Or the decoder would stop at the first one, and never meet the damage."""
    png, at = bytearray(png), 8
    while at + 12 <= len(png) and (end := at + 8 + int.from_bytes(png[at : at + 4])) + 4 <= len(png):
        png[end : end + 4] = zlib.crc32(png[at + 4 : end]).to_bytes(4)
        at = end + 4
    return bytes(png)


def test_even_noise_takes_under_500_kb_in_the_store(site, redis):
    noise = Image.frombytes("RGB", (1600, 1600), random.Random(1).randbytes(3 * 1600**2))
    chat, upload = site.chat(None), saved(noise.point(lambda value: 255 * (value > 127)), compress_level=1)

    site.client().post(f"/c/{chat.id}/photos", files={"photo": upload})

    [photo] = site.as_staff(chat).turn_after("0").of("photo")
    stored = site.call(site.desk.photos.get, chat.id, photo["photo_id"])
    assert redis.memory_usage(keys.PHOTOS(chat.id)) < 500_000
    assert opened(stored.jpeg).size == (photo["width"], photo["height"]) > (800, 800)


@pytest.mark.parametrize("mode", ["RGB", "P", "1"])
def test_a_hairline_crack_still_shows(mode):
    picture = Image.new("RGB", (3200, 200), "white")
    ImageDraw.Draw(picture).line((1000, 0, 1000, 200), "black")

    shown = opened(redraw(saved(picture.convert(mode)))).convert("L")

    assert (shown.size, shown.getpixel((500, 50)) < 200) == ((1600, 100), True)


@pytest.mark.parametrize(
    ("picture", "options", "grey"),
    [
        (Image.new("I;16", (9, 9), 0x8000), {}, 128),
        (Image.new("LA", (9, 9), (0, 0)), {}, 255),
        (Image.new("P", (9, 9)), {"transparency": 0}, 255),
        (Image.new("L", (9, 9), 7), {"transparency": 7}, 255),
        (Image.new("L", (40_000, 1), 90), {}, 90),
        (Image.new("CMYK", (9, 9), (0, 0, 0, 255)), {"format": "JPEG"}, 0),
        *(
            (Image.new("RGB", (9, 9)), {"format": format, "save_all": True, "append_images": [later]}, 0)
            for format in ("PNG", "WEBP", "MPO")
            for later in [Image.new("RGB", (9, 9), "white")]
        ),
    ],
)
def test_an_unusual_picture_keeps_its_look(picture, options, grey):
    assert opened(redraw(saved(picture, **options))).convert("L").getpixel((0, 0)) == pytest.approx(
        grey, abs=3
    )


@pytest.mark.parametrize("format", FORMATS)
def test_a_photo_is_turned_upright(format):
    picture = Image.new("L", (64, 32))
    picture.paste(255, (0, 0, 16, 16))

    for orientation in range(1, 9):
        upload = saved(picture, format, exif=exif(orientation))
        right, shown = ImageOps.exif_transpose(Image.open(io.BytesIO(upload))), opened(redraw(upload))

        corners = [image.convert("L").point(lambda value: value > 127).getbbox() for image in (right, shown)]
        assert (shown.size, corners[1]) == (right.size, corners[0])


def test_a_phones_heic_or_avif_is_taken_upright_and_without_its_metadata():
    sideways = Image.new("RGB", (128, 64), "red")
    sideways.paste("blue", (64, 0, 128, 64))

    for upload in (A_HEIC, saved(sideways, "AVIF", exif=exif())):
        jpeg = redraw_within_limits(upload)

        top, bottom = opened(jpeg).getpixel((32, 8)), opened(jpeg).getpixel((32, 120))
        assert (opened(jpeg).size, top[0] > 200, bottom[2] > 200) == ((64, 128), True, True)
        assert b"A camera" in upload
        assert b"A camera" not in jpeg
        assert redraw(upload[:-40]) is Fault.DAMAGED


@pytest.mark.parametrize("format", FORMATS)
def test_a_photo_with_damaged_exif_is_still_taken(format):
    chance = random.Random(format)

    for _ in range(200):
        jpeg = redraw(a_picture((16, 8), format, exif=damaged(exif(), chance, start=6)))

        assert sorted(opened(jpeg).size) == [8, 16]


@pytest.mark.parametrize("format", FORMATS)
def test_any_damaged_picture_is_redrawn_or_refused(format):
    chance, sound = random.Random(format), a_picture((16, 8), format, exif=exif(), icc_profile=b"profile")
    uploads = [damaged(sound, chance) for _ in range(150)]

    results = [redraw(with_right_checksums(each) if format == "PNG" else each) for each in uploads]

    assert {each if isinstance(each, Fault) else opened(each).mode for each in results} >= {
        "RGB",
        Fault.DAMAGED,
    }


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a process's memory")
def test_a_small_file_cannot_take_all_the_memory():
    # 60,000 tags that each point at the same 700 KB, which the decoder would copy for each: 42 GB.
    tags = b"".join(struct.pack("<HHII", 1000 + tag, 7, 700_000, 8) for tag in range(60_000))
    upload = a_picture((16, 8), "PNG", exif=b"II*\0" + struct.pack("<IH", 8, 60_000) + tags + bytes(4))

    assert opened(redraw_within_limits(upload)).size == (16, 8)


def test_a_picture_that_takes_too_long_is_refused_in_words(site, monkeypatch):
    monkeypatch.setattr(photo_decoder, "_WAIT_SECONDS", 0)

    response = site.client().post(f"/c/{site.chat(None).id}/photos", files={"photo": a_picture()})

    assert (response.status_code, "too complex to open" in response.text) == (422, True)
