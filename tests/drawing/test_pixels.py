"""A picture's part in a fingerprint is its pixels, and not its file."""

import io
from random import Random

import pytest
from PIL import Image as Pillow
from PIL import ImageCms

from cardgen.drawing.bitmap import bitmap_from_bytes, read_bitmap
from cardgen.drawing.fingerprint import fingerprint
from cardgen.drawing.frame import Frame, Image
from cardgen.model.lengths import Box, Size

NOISE = Pillow.frombytes("RGB", (70, 70), Random(1).randbytes(70 * 70 * 3))
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
OTHER_PROFILE = SRGB.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")


def saved(picture, format="PNG", **options):
    picture.save(file := io.BytesIO(), format, **options)
    return bitmap_from_bytes(file.getvalue(), "art")


def look(bitmap):
    return fingerprint(Frame(Size(50, 50), [Image(bitmap, Box(0, 0, 50, 50))]))


def turned_by(orientation):
    exif = Pillow.Exif()
    exif[0x0112] = orientation
    return exif


def with_pixel(value, mode="RGBA"):
    picture = NOISE.convert(mode)
    picture.putpixel((69, 69), value)
    return picture


def test_the_same_pixels_in_another_file():
    turned = NOISE.transpose(Pillow.Transpose.ROTATE_90)
    files = [
        saved(NOISE),
        saved(NOISE, compress_level=0, dpi=(600, 600)),
        saved(NOISE, icc_profile=SRGB),
        saved(NOISE.convert("RGBA"), "TIFF"),
        saved(NOISE, "WEBP", lossless=True),
        saved(turned, exif=turned_by(6)),
    ]
    assert len(set(map(look, files))) == 1


@pytest.mark.parametrize("mode", ["1", "L", "P"])
def test_the_same_pixels_in_another_mode(mode):
    picture = NOISE.convert(mode)
    assert look(saved(picture)) == look(saved(picture.convert("RGB")))


def test_a_jpeg_counts_by_what_it_decodes_to():
    plain = saved(NOISE, "JPEG")
    with plain.opened() as decoded:
        assert look(saved(decoded)) == look(plain)
    assert look(saved(NOISE, "JPEG", progressive=True, comment="again")) == look(plain)
    assert look(saved(NOISE, "JPEG", quality=60)) != look(plain)


def test_a_large_jpeg_counts_by_what_it_decodes_to_at_half_size():
    large = Pillow.new("RGB", (1501, 2100), "tan")
    large.paste(NOISE)
    plain = look(saved(large, "JPEG"))
    assert look(saved(large, "JPEG", progressive=True, optimize=True, comment="again")) == plain
    assert look(saved(large.crop((0, 0, 1502, 2100)), "JPEG")) != plain
    large.putpixel((900, 900), (0, 0, 0))
    assert look(saved(large, "JPEG")) != plain


def test_what_lies_under_a_clear_pixel_does_not_count():
    assert look(saved(with_pixel((1, 2, 3, 0)))) == look(saved(with_pixel((9, 9, 9, 0))))


def test_whatever_prints_differently_differs():
    files = [
        saved(NOISE),
        saved(NOISE).lightened(0.1),
        saved(with_pixel((1, 2, 3), "RGB")),
        saved(with_pixel((1, 2, 3, 254))),
        saved(with_pixel((1, 2, 3, 0))),
        saved(NOISE, exif=turned_by(3)),
        saved(NOISE, icc_profile=OTHER_PROFILE),
        saved(Pillow.frombytes("RGB", (35, 140), NOISE.tobytes())),
    ]
    assert len(set(map(look, files))) == len(files)


def test_a_file_is_decoded_once(monkeypatch):
    bitmap = saved(NOISE, "JPEG")
    before = look(bitmap)
    monkeypatch.delattr(Pillow, "open")
    assert look(bitmap) == before


def test_a_file_edited_during_a_build_is_not_remembered_for_the_old_one(tmp_path):
    NOISE.save(path := tmp_path / "art.png")
    bitmap, edited = read_bitmap(path), with_pixel((1, 2, 3), "RGB")
    edited.save(path)
    assert look(bitmap) != look(saved(edited))
    NOISE.save(path)
    assert look(bitmap) == look(saved(NOISE, "BMP"))
