"""Pictures as people bring them."""

import io
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageSequence, PngImagePlugin
from pillow_heif import register_heif_opener

from hgd.archive.checks import check
from hgd.archive.loading import load
from hgd.archive.pictures.images import WEB_PIXELS, Picture, for_the_web
from hgd_schemas.errors import BadInput
from support import add_game, write

register_heif_opener()


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def opened(picture):
    return Image.open(io.BytesIO(picture.data))


def grain(*size):
    return Image.frombytes("RGB", size, random.Random(1).randbytes(size[0] * size[1] * 3))


def sideways_photo(kind):
    """Its left half is red, which is its top half when it is upright."""
    image, exif = Image.new("RGB", (64, 32), "blue"), Image.Exif()
    image.paste("red", (0, 0, 32, 32))
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "Secret Street"
    exif[ExifTags.Base.Orientation] = 6
    return saved(image, kind, exif=exif.tobytes())


def findings(root, picture):
    add_game(root)
    write(root, f"content/games/kettle-race/{picture.name}", picture.data)
    archive = load(root)
    assert list(archive.games["kettle-race"].attachments) == [picture.name]
    return check(archive)


@pytest.mark.parametrize("name", ["photo.jpg", "photo.png"])
def test_a_grainy_photo_is_scaled_until_it_passes_the_check(root, name):
    picture = for_the_web(name, saved(grain(2600, 1950), "JPEG", quality=75))
    width, height = opened(picture).size
    assert WEB_PIXELS / 4 < width * height <= WEB_PIXELS
    assert width / height == pytest.approx(4 / 3, abs=0.01)
    assert (picture.name, findings(root, picture)) == (name, [])


@pytest.mark.parametrize(
    ("kind", "name", "new_name"),
    [
        ("HEIF", "IMG_0042.HEIC", "IMG_0042.jpg"),
        ("AVIF", "map.avif", "map.jpg"),
        ("TIFF", "scan.tiff", "scan.jpg"),
        ("JPEG", "map.heic", "map.jpg"),
        ("JPEG", "my map.JPEG", "my map.JPEG"),
        ("WEBP", "map.jpg", "map.jpg"),
        ("WEBP", "map.webp", "map.webp"),
        ("PNG", "pasted", "pasted.png"),
        ("PNG", "..\\../.what?.png", "what-.png"),
        ("PNG", "aux.png", "picture-aux.png"),
        ("PNG", "", "picture.png"),
    ],
)
def test_any_photo_comes_out_upright_and_private_and_then_stays_the_same(
    root, kind, name, new_name
):
    original = sideways_photo(kind)
    picture = for_the_web(name, original)
    image = opened(picture).convert("RGB")
    assert (picture.name, image.size) == (new_name, (32, 64))
    assert image.getpixel((16, 8))[0] > 200 > image.getpixel((16, 56))[0]
    assert b"Secret" in original
    assert b"Secret" not in picture.data
    assert findings(root, picture) == []
    assert for_the_web(name, original) == picture == for_the_web(*picture)


def test_nothing_rides_along_in_a_picture_that_needs_no_scaling():
    image, words = Image.new("RGB", (8, 8)), PngImagePlugin.PngInfo()
    words.add_text("Place", "Secret")
    for name, data in [
        ("a.jpg", saved(image, "JPEG") + b"Secret video"),
        ("a.jpg", saved(image, "JPEG", xmp=b"Secret")),
        ("a.png", saved(image, "PNG", pnginfo=words)),
        ("a.png", saved(image, "PNG") + b"Secret"),
        ("a.webp", saved(image, "WEBP", xmp=b"Secret")),
        ("a.gif", saved(image, "GIF", comment=b"Secret")),
    ]:
        assert b"Secret" not in for_the_web(name, data).data


@pytest.mark.parametrize("kind", ["webp", "gif", "png"])
def test_an_animation_keeps_its_timing(kind):
    first, *rest = (Image.new("RGB", (8, 8), colour) for colour in ("red", "green", "blue"))
    timing = {"duration": [100, 700, 40], "loop": 3, "exif": b"Exif\0\0II*\0\x08\0\0\0\0\0"}
    picture = for_the_web(f"a.{kind}", saved(first, kind, append_images=rest, **timing))
    image = opened(picture)
    frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(image)]
    assert [frame.info["duration"] for frame in frames] == [100, 700, 40]
    assert opened(picture).info["loop"] == 3
    assert for_the_web(*picture) == picture


@pytest.mark.parametrize(
    ("image", "kind", "name", "colour"),
    [
        (Image.new("RGBA", (4, 4)), "PNG", "a.jpg", (255, 255, 255, 255)),
        (Image.new("RGBA", (4, 4)), "TIFF", "a.tif", (0, 0, 0, 0)),
        (Image.new("CMYK", (4, 4), (0, 0, 0, 0)), "JPEG", "a.jpg", (255, 255, 255, 255)),
        (Image.new("I;16", (4, 4), 0x8000), "TIFF", "a.png", (128, 128, 128, 255)),
    ],
)
def test_colours_survive(image, kind, name, colour):
    assert opened(for_the_web(name, saved(image, kind))).convert("RGBA").getpixel((1, 1)) == colour


def test_a_picture_past_a_limit_is_refused_before_it_is_decoded():
    webp = bytearray(saved(Image.new("RGB", (8, 8)), "WEBP", lossless=True))
    webp[21:25] = (7_999 | 7_999 << 14).to_bytes(4, "little")
    with pytest.raises(BadInput, match="40,000,000 pixels"):
        for_the_web("a.webp", bytes(webp))
    with pytest.raises(BadInput, match="50 MB"):
        for_the_web("a.jpg", bytes(50 * 2**20 + 1))


@given(st.sampled_from(["JPEG", "PNG", "WEBP", "GIF", "TIFF"]), st.randoms(use_true_random=False))
def test_a_damaged_picture_is_refused_or_made_whole(kind, chance):
    data = bytearray(sideways_photo(kind))
    data[chance.randrange(len(data))] = chance.randrange(256)
    try:
        picture = for_the_web("a", bytes(data[: chance.choice([None, len(data) // 2])]))
    except BadInput:
        return
    assert opened(picture).convert("RGB").width


def test_the_check_decodes_a_picture_again_only_when_it_changes(root, monkeypatch):
    photo = Picture("map.jpg", sideways_photo("JPEG"))
    [advice] = findings(root, photo)
    with monkeypatch.context() as patch:
        patch.delattr(Image, "open")
        assert findings(root, photo) == [advice]
    [error] = findings(root, Picture("map.jpg", photo.data[:-200]))
    assert "not a whole JPEG" in error.message
