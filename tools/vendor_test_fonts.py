"""Refresh the font subsets in tests/fixtures/fonts/: python tools/vendor_test_fonts.py

A subset is a modified font, so each comes from a face that reserves no name.
"""

import textwrap
from pathlib import Path

from packages import ROOT, copy, debian, npm, write
from vendor_fonts import cut, span

FIXTURES = ROOT / "tests/fixtures/fonts"
APACHE = Path("/usr/share/common-licenses/Apache-2.0")

ASCII = span(0x20, 0x7E)
JOINERS = span(0x200C, 0x200F)
ARABIC = span(0x621, 0x655) + span(0x660, 0x66C) + "،؛؟پچژکگی"
HEBREW = span(0x5B0, 0x5C7) + span(0x5D0, 0x5F4)
THAI = span(0xE01, 0xE5B)
DEVANAGARI = "किताब्षम"
EMOJI = "👍🏽🇫🇷🔴🐉\ufe0f"
KANA_AND_PUNCTUATION = " " + span(0x3000, 0x301F) + span(0x3041, 0x30FF) + span(0xFF01, 0xFF20)
HAN = (
    "的一是不了在人有我他她这个们中来上大为和国地到以说时要就出会可也你对生能而子那得于着下自之"
    "年过发后作里用道行所然家种事成方多经么去法学如都同现当没动面起看定天分还进好小部其些主样理"
    "心本前开但因只从想实日军者意无力它与长把机十民第公此已工使情明性知全三又关点正业外将两高间"
    "由问很最重并物手应战向头文体政美相见被利什二等产或新己制身果加西斯月话合回特代内信表化老给"
    "世位次度门任常先海通教儿原东声提立及比员解水名真论处走义各入几口认条平系气题活更别打女变四"
    "神总何电数安少报才结反受目太量再感建务做接必场件计管期市直命山金指区保至队形便空决治展马五"
    "六七八九百千万零界语言汉字测试换卡牌张抽弃游戏玩攻击防御伤害敌获胜负魔术龙剑盾火风土木光暗"
    "王城飞船艇球险宝币骰轮每左右南北红蓝绿黑白猫狗鱼鸟花雨雪星雷冰森林语語漢東京私今引枚札捨撃"
    "敵与勝負竜龍剣風飛気険冒時間見読書話食学校車電長開終始遊戲戦闘復点張體國個們來這説說選択場"
)


def cut_noto(slug: str, version: str, stem: str, characters: str) -> None:
    with npm(f"@expo-google-fonts/{slug}", version) as package:
        source = next(package.glob("400Regular/*.ttf"))
        cut(source, FIXTURES / f"{stem}.ttf", ASCII + JOINERS + characters)
        copy(package / "LICENSE_FONT", FIXTURES / f"LICENSE-{stem}.txt")


def cut_debian(package: str, version: str, font: str, name: str, characters: str) -> None:
    with debian(package, version) as share:
        cut(
            share / "fonts" / font,
            FIXTURES / name,
            characters,
            "ccmp" if name == "emoji.ttf" else "kern liga",
        )
        notice = (share / "doc" / package / "copyright").read_text(encoding="utf-8")
    # The rest of Debian's notice is about files other than the font.
    terms = notice.split("\nFiles: ")[1]
    if name == "emoji.ttf":  # whose first terms are those of its tools
        terms = notice.split("\nFiles: ")[2]
    elif "Apache" in terms:
        terms += "\n" + APACHE.read_text(encoding="utf-8")
    write(FIXTURES / f"LICENSE-{Path(name).stem}.txt", f"Files: {terms}")


def readme() -> str:
    han = textwrap.fill("".join(sorted(set(HAN))), 40)
    return f"""\
# Fonts for tests

Subsets made by `tools/vendor_test_fonts.py`, each beside its licence. They are not in the wheel.

| File | Cut from | Characters |
|---|---|---|
| `arabic.ttf` | Noto Naskh Arabic, all layout features | Arabic letters, vowel marks, digits and \
punctuation; six Persian letters; printable ASCII |
| `hebrew.ttf` | Noto Sans Hebrew, all layout features | Letters and points; printable ASCII |
| `thai.ttf` | Noto Sans Thai, all layout features | Thai; printable ASCII |
| `devanagari.ttf` | Noto Sans Devanagari, all layout features | {DEVANAGARI}; printable ASCII |
| `emoji.ttf` | Noto Color Emoji, CBDT bitmaps | {EMOJI} |
| `cjk.ttf` | Droid Sans Fallback | Kana, CJK and full-width punctuation, full-width digits, the \
space and the characters below; no Latin |
| `cff.otf` | EB Garamond 12, CFF outlines | Printable ASCII |
| `variable.ttf` | Inter, `wght` axis from 100 to 900 | Printable ASCII |

The Chinese and Japanese characters in `cjk.ttf`:

```text
{han}
```
"""


def main() -> None:
    write(FIXTURES / "README.md", readme())
    cut_noto("noto-naskh-arabic", "0.4.5", "arabic", ARABIC)
    cut_noto("noto-sans-hebrew", "0.4.1", "hebrew", HEBREW)
    cut_noto("noto-sans-thai", "0.4.2", "thai", THAI)
    cut_noto("noto-sans-devanagari", "0.4.2", "devanagari", DEVANAGARI)
    emoji = "truetype/noto/NotoColorEmoji.ttf"
    cut_debian("fonts-noto-color-emoji", "2.042-0+deb12u1", emoji, "emoji.ttf", EMOJI)
    droid = "truetype/droid/DroidSansFallbackFull.ttf"
    cut_debian(
        "fonts-droid-fallback", "1:6.0.1r16-1.1", droid, "cjk.ttf", KANA_AND_PUNCTUATION + HAN
    )
    garamond = "opentype/ebgaramond/EBGaramond12-Regular.otf"
    cut_debian("fonts-ebgaramond", "0.016+git20210310.42d4f9f2-1", garamond, "cff.otf", ASCII)
    inter = "truetype/inter-vf/Inter-roman.var.ttf"
    cut_debian("fonts-inter-variable", "4.0~beta7+ds-1", inter, "variable.ttf", ASCII)


if __name__ == "__main__":
    main()
