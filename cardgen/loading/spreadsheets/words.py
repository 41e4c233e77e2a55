"""What designers call their columns, in English, French, German and Spanish."""

from __future__ import annotations

import unicodedata


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


NAME = _words("name cardname title cardtitle nom titre titel kartenname nombre titulo card")
COUNT = _words("count quantity qty copies quantite exemplaires anzahl menge cantidad copias")
PICTURE = _words(
    "image art picture illustration artwork img pic photo icon imagefile imagepath"
    " icone bild imagen icono ilustracion"
)
KIND = _words(
    "type cardtype kind category class subtype faction suit school rarity"
    " typ kategorie categorie tipo categoria"
)
COLOR = _words("color colour couleur farbe")
COST = _words("cost manacost mana price cout prix kosten preis coste costo precio")
TEXT = _words(
    "text cardtext rules rulestext effect effects ability abilities description body"
    " prompt question texte effet effekt beschreibung texto efecto descripcion"
)
FLAVOR = _words("flavor flavour flavortext flavourtext quote lore citation ambiance zitat cita")

HEADINGS = frozenset(["id", *NAME, *COUNT, *PICTURE, *KIND, *COST, *TEXT, *FLAVOR])


def folded(heading: str) -> str:
    """Without case, accents, spaces or punctuation."""
    letters = unicodedata.normalize("NFKD", heading[:100]).casefold()
    return "".join(filter(str.isalnum, letters))


def plain(heading: str) -> str:
    """Without regard to case or spacing. Joined files leave byte-order marks in headings."""
    return " ".join(heading.lstrip("\ufeff").casefold().split())


def known_headings(texts: list[str]) -> int:
    """How many different usual headings are among the first cells of a row."""
    return len({folded(text) for text in texts[:60] if len(text) < 30} & HEADINGS)
