import io
import random
import struct
import threading
import zlib

import pytest
from PIL import Image, ImageChops, ImageCms, ImageDraw, ImageOps, ImageStat

from cardgen.diagnostics.errors import Fault
from cardgen.drawing import frame
from cardgen.drawing.bitmap import Bitmap, bitmap_from_bytes, read_bitmap
from cardgen.drawing.color import Color
from cardgen.drawing.fingerprint import fingerprint
from cardgen.drawing.geometry import rectangle
from cardgen.export.pdf.images import encode, prepare
from cardgen.model.lengths import Box, Size

RED, BLUE, UNDER = (200, 30, 30), (30, 30, 200), (0, 255, 0)


@pytest.fixture
def saved(tmp_path):
    def saved(image, name, **settings):
        image.save(tmp_path / name, **settings)
        return read_bitmap(tmp_path / name)

    return saved


@pytest.fixture
def on_green(printed):
    def on_green(bitmap):
        box = Box(0, 0, bitmap.width, bitmap.height)
        ops = [frame.Shape(rectangle(box), Color(*UNDER)), frame.Image(bitmap, box)]
        return printed(frame.Frame(Size(*box[2:]), ops))

    return on_green


def halves(mode, left, right):
    image = Image.new(mode, (64, 32), left)
    image.paste(Image.new(mode, (32, 32), right), (32, 0))
    return image


def photograph(side):
    noise = Image.frombytes("RGB", (40, 40), random.Random(1).randbytes(4800))
    return noise.resize((side, side), Image.Resampling.BICUBIC)


PALETTE = halves("P", 0, 1)
PALETTE.putpalette([*RED, *BLUE])
CLEAR = halves("RGBA", RED, (0, 0, 0, 0))
GREY = (128, 128, 128)


@pytest.mark.parametrize(
    ("name", "image", "settings", "left", "right"),
    [
        ("rgba.png", CLEAR, {}, RED, UNDER),
        ("la.png", halves("LA", (128, 255), (0, 128)), {}, GREY, (0, 127, 0)),
        ("keyed.png", halves("RGB", RED, BLUE), {"transparency": BLUE}, RED, UNDER),
        ("palette.png", PALETTE, {}, RED, BLUE),
        ("clear-palette.png", PALETTE, {"transparency": 1}, RED, UNDER),
        ("clear.gif", PALETTE, {"transparency": 1}, RED, UNDER),
        ("16.png", halves("I;16", 32896, 0), {}, GREY, (0, 0, 0)),
        ("keyed-16.png", halves("I;16", 32896, 7), {"transparency": 7}, GREY, UNDER),
        ("16.tiff", halves("I;16B", 32896, 0), {}, GREY, (0, 0, 0)),
        ("one-bit.png", halves("1", 0, 1), {}, (0, 0, 0), (255, 255, 255)),
        ("cmyk.jpg", halves("RGB", RED, BLUE).convert("CMYK"), {}, RED, BLUE),
        ("cmyk.tiff", halves("RGB", RED, BLUE).convert("CMYK"), {}, RED, BLUE),
        ("bad-profile.png", halves("RGB", RED, BLUE), {"icc_profile": b"junk"}, RED, BLUE),
        ("a.webp", CLEAR, {}, RED, UNDER),
        ("a.bmp", halves("RGB", RED, BLUE), {}, RED, BLUE),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_kinds_of_picture(name, image, settings, left, right, saved, on_green):
    picture = on_green(saved(image, name, **settings))
    assert picture.getpixel((10, 16)) == pytest.approx(left, abs=6)
    assert picture.getpixel((54, 16)) == pytest.approx(right, abs=6)


@pytest.mark.parametrize("name", ["sBGR", "sRGB"])
def test_a_colour_profile_is_applied(name, saved, on_green):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    profile = swapped.replace("sRGB".encode("utf-16-be"), name.encode("utf-16-be"))
    picture = on_green(saved(halves("RGB", RED, RED), "a.jpg", icc_profile=profile))
    assert picture.getpixel((10, 16)) == pytest.approx(BLUE, abs=6)


def test_a_grey_profile_is_applied(saved, on_green):
    header = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()[4:128]
    linear = struct.pack(">I4sII4s8x", 1, b"kTRC", 144, 12, b"curv")
    profile = (156).to_bytes(4) + header.replace(b"RGB ", b"GRAY") + linear
    picture = on_green(saved(halves("L", 128, 128), "a.png", icc_profile=profile))
    assert picture.getpixel((10, 16)) == pytest.approx((188, 188, 188), abs=2)


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tiff"])
@pytest.mark.parametrize("orientation", [2, 3, 5, 6, 8])
def test_exif_turns(suffix, orientation, saved, on_green, tmp_path):
    image, exif = halves("RGB", RED, BLUE), Image.Exif()
    image.paste("white", (0, 0, 32, 16))
    exif[0x0112] = orientation
    picture = on_green(saved(image, f"a.{suffix}", exif=exif))
    image.info["exif"] = exif.tobytes()
    upright = ImageOps.exif_transpose(image)
    assert picture.size == upright.size
    for point in [(x, y) for x in (4, picture.width - 4) for y in (4, picture.height - 4)]:
        assert picture.getpixel(point) == pytest.approx(upright.getpixel(point), abs=12)


def test_a_jpeg_passes_through_until_it_is_too_large(saved):
    bitmap = saved(photograph(600), "a.jpg")
    assert encode(bitmap, 144, 144).data == bitmap.content()
    assert encode(bitmap, 72, 36)[:4] == (300, 300, "DeviceRGB", "DCTDecode")
    assert encode(bitmap, 72, 72, dpi=100)[:2] == (100, 100)
    assert encode(bitmap, 72, 72) == encode(bitmap, 72, 72)


def test_photographs_are_jpeg_and_flat_art_is_lossless(saved):
    art = Image.new("RGB", (1200, 1200), "ivory")
    for step in range(12):
        ImageDraw.Draw(art).ellipse((step * 70, step * 50, 1100, 900), (step * 20, 90, 200 - step))
    art = art.resize((300, 300), Image.Resampling.LANCZOS)
    assert zlib.decompress(encode(saved(art, "art.png"), 72, 72).data) == art.tobytes()
    assert encode(saved(photograph(300), "photo.png"), 72, 72).filter == "DCTDecode"


@pytest.mark.parametrize("name", ["a.png", "large.png", "a.jpg", "a.webp", "a.gif", "a.tiff"])
def test_a_cut_off_file_is_a_fault_when_read(name, tmp_path):
    photograph(40).resize((800, 800) if "large" in name else (99, 99), 0).save(
        path := tmp_path / name
    )
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 4])
    with pytest.raises(Fault, match=name):
        read_bitmap(path)


@pytest.mark.parametrize("side", [9000, 90_000])
def test_too_many_pixels_are_refused_from_the_header(side, tmp_path):
    Image.new("L", (1, 1)).save(path := tmp_path / "a.png")
    png = path.read_bytes()
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    path.write_bytes(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])
    with pytest.raises(Fault, match="limit of 64,000,000 pixels"):
        read_bitmap(path)


def test_a_git_lfs_pointer_is_recognised(tmp_path):
    (tmp_path / "a.png").write_text("version https://git-lfs.github.com/spec/v1\n")
    with pytest.raises(Fault) as raised:
        read_bitmap(tmp_path / "a.png")
    assert "git lfs pull" in raised.value.hint


def test_the_repr_follows_the_content_alone(saved):
    assert (
        repr(saved(CLEAR, "a.png")) == repr(saved(CLEAR, "b.png")) != repr(saved(PALETTE, "a.png"))
    )


@pytest.mark.parametrize("progressive", [False, True])
def test_a_jpeg_is_refused_just_when_it_cannot_be_decoded(progressive):
    photograph(64).save(file := io.BytesIO(), "JPEG", progressive=progressive)
    whole, chance, verdicts = file.getvalue(), random.Random(1), set()
    for _ in range(300):
        at = chance.randrange(len(whole))
        damage = chance.choice([b"\xff", b""]) + chance.randbytes(1)
        content = whole[:at] + damage + whole[at + len(damage) :] * (chance.random() < 0.8)
        try:
            Image.open(io.BytesIO(content)).load()
        except Exception:
            verdicts.add("damaged")
            with pytest.raises(Fault):
                bitmap_from_bytes(content, "a.jpg")
        else:
            verdicts.add("sound")
            bitmap_from_bytes(content, "a.jpg")
    assert len(verdicts) == 2


@pytest.mark.parametrize("orientation", [1, 6])
@pytest.mark.parametrize("points", [96, 150, 192, 300])
def test_a_large_jpeg_is_scaled_faithfully(points, orientation, saved):
    exif, original = Image.Exif(), photograph(1601).crop((0, 0, 1601, 1571))
    exif[0x0112] = orientation
    encoded = encode(saved(original, "a.jpg", quality=95, exif=exif), points, points * 0.9)
    printed = Image.open(io.BytesIO(encoded.data))
    assert printed.size == encoded[:2]
    assert printed.width >= points * 300 / 72
    upright = original.rotate(-90, expand=True) if orientation == 6 else original
    wanted = upright.resize(printed.size, Image.Resampling.LANCZOS)
    assert max(ImageStat.Stat(ImageChops.difference(printed, wanted)).mean) < 3


def test_a_picture_is_decoded_once_for_checks_records_and_every_ink(saved, monkeypatch, tmp_path):
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path / "cache"))
    bitmaps = [saved(photograph(1600), "a.jpg"), saved(photograph(400), "b.png")]
    opened, real = [], Bitmap.opened
    monkeypatch.setattr(Bitmap, "opened", lambda self: opened.append(self.name) or real(self))
    ops = [frame.Image(bitmap, Box(0, 0, 72, 72)) for bitmap in bitmaps]
    prepare([face := frame.Frame(Size(72, 72), ops)])
    fingerprint(face)
    stored = [encode(each.lightened(ink), 72, 72) for each in bitmaps for ink in (1, 0.1)]
    assert len(opened) == 2
    assert not any("ThreadPool" in t.name for t in threading.enumerate())
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path / "a.jpg"))  # which can keep nothing
    assert stored == [encode(each.lightened(ink), 72, 72) for each in bitmaps for ink in (1, 0.1)]


def test_a_file_edited_after_layout_is_not_printed_as_the_old_one(saved):
    bitmap = saved(photograph(77), "a.png")
    saved(photograph(78), "a.png")
    with pytest.raises(Fault, match="changed while it was read"):
        encode(bitmap, 72, 72)
