"""What designers call their columns, in English, French, German and Spanish."""

from __future__ import annotations

from cardgen.model.names import slug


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


def letters(heading: str) -> str:
    """As the words above are spelled: without case, accents, spaces or punctuation."""
    return slug(heading).replace("-", "")


def known_headings(texts: list[str]) -> int:
    """How many different usual headings are among the first cells of a row."""
    return len({letters(text) for text in texts[:60] if len(text) < 30} & HEADINGS)
