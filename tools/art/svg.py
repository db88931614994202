"""Pictures as lists of painted shapes, and their SVG text."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import dist

from tools.art.paths import Warp, crescent, lines_within, placing, points, rounded, tapered, warped, within

INK = "#2b1a17"
IVORY = "#fbf6ea"
BRASS = "#d9ae5b"
OLD_BRASS = "#a67a2e"
RED = "#b3202c"


@dataclass(frozen=True)
class Gradient:
    """Evenly spaced colours across a shape's box. A colour may end in an opacity: "#ffffff/.5"."""

    colours: tuple[str, ...]
    direction: tuple[float, float] | None = (0, 1)  # None runs outwards from the middle


Paint = str | Gradient
GOLD = Gradient(("#f7df9a", "#e0b45a", "#b9862f"), (1, 0.6))


@dataclass(frozen=True)
class Shape:
    path: str
    fill: Paint = "none"
    stroke: str = "none"
    width: float = 0
    opacity: float = 1


@dataclass(frozen=True)
class Use:
    """Shows a part of the document once more."""

    part: str
    transform: str


Art = list[Shape]
Layers = Sequence[Shape | Use]


def flat(path: str, fill: Paint, opacity: float = 1) -> Shape:
    return Shape(path, fill, opacity=opacity)


def inked(path: str, fill: Paint, width: float = 1.2) -> Shape:
    return Shape(path, fill, INK, width)


def line(path: str, colour: str = INK, width: float = 1.2, opacity: float = 1) -> Shape:
    return Shape(path, "none", colour, width, opacity)


def brush(curves: str, width: float, colour: str = INK, opacity: float = 1) -> Shape:
    return flat(tapered(curves, width), colour, opacity)


def shadow(path: str, x: float, y: float, opacity: float = 0.2) -> Shape:
    """Shade the side of a shape that faces away from (x, y)."""
    return flat(crescent(path, x, y), "#3a1410", opacity)


def mixed(colour: str, other: str, share: float) -> str:
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def lighter(colour: str, share: float) -> str:
    return mixed(colour, "#fff8e8", share)


def darker(colour: str, share: float) -> str:
    return mixed(colour, "#1a0a0c", share)


def bent(art: Art, warp: Warp) -> Art:
    return [replace(shape, path=warped(shape.path, warp)) for shape in art]


def put(art: Art, x: float, y: float, scale: float = 1, turn: float = 0) -> Art:
    return [replace(shape, width=shape.width * scale) for shape in bent(art, placing(x, y, scale, turn))]


def cut(art: Art, window: str) -> Art:
    """What shows of a picture through a window."""
    return [
        replace(shape, path=(lines_within if shape.fill == "none" else within)(shape.path, window))
        for shape in art
    ]


def document(width: int, height: int, art: Layers, parts: Mapping[str, Layers] | None = None) -> str:
    """The parts show only where a Use names them, or when a renderer asks for one by its id."""
    gradients: dict[Gradient, str] = {}

    def elements(layers: Layers) -> Iterator[str]:
        for layer in layers:
            if isinstance(layer, Use):
                yield f'<use href="#{layer.part}" transform="{layer.transform}"/>'
            else:
                yield from (_element(piece, gradients) for piece in _pieces(layer, width) if piece.path)

    groups = [
        "\n".join([f'<g id="{name}">', *elements(part), "</g>"]) for name, part in (parts or {}).items()
    ]
    body = list(elements(art))
    return "\n".join(
        [
            '<svg xmlns="http://www.w3.org/2000/svg" '
            f'viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round">',
            "<!-- Written by tools/make_art.py. -->",
            "<defs>",
            *(_definition(gradient, name) for gradient, name in gradients.items()),
            *groups,
            "</defs>",
            *body,
            "</svg>\n",
        ]
    )


def _pieces(shape: Shape, picture_width: int) -> Art:
    """Split a pattern into several paths: Qt fills one long outline many times slower than its parts."""
    outlines = ["M" + outline for outline in shape.path.split("M")[1:]]
    if isinstance(shape.fill, Gradient) or len(outlines) < 4:
        return [shape]
    paths, length = [""], 0.0
    for outline in outlines:
        if length > min(picture_width, 400):
            paths.append("")
            length = 0
        paths[-1] += outline
        length += sum(dist(*step) for step in pairwise(points(outline)))
    return [replace(shape, path=path) for path in paths]


def _element(shape: Shape, gradients: dict[Gradient, str]) -> str:
    fill = shape.fill
    if isinstance(fill, Gradient):
        fill = f"url(#{gradients.setdefault(fill, f'g{len(gradients)}')})"
    text = f'<path fill="{fill}"'
    if shape.width:
        text += f' stroke="{shape.stroke}" stroke-width="{shape.width:.2f}"'
    if shape.opacity < 1:
        text += f' {"stroke" if fill == "none" else "fill"}-opacity="{shape.opacity:.3g}"'
    return f'{text} d="{rounded(shape.path, 1)}"/>'


def _definition(gradient: Gradient, name: str) -> str:
    stops = ""
    for index, entry in enumerate(gradient.colours):
        colour, _, opacity = entry.partition("/")
        offset = index / (len(gradient.colours) - 1)
        stops += f'<stop offset="{offset:.2f}" stop-color="{colour}" stop-opacity="{opacity or 1}"/>'
    if gradient.direction is None:
        return f'<radialGradient id="{name}" cx=".5" cy=".5" r=".5">{stops}</radialGradient>'
    x, y = gradient.direction
    return f'<linearGradient id="{name}" x1="0" y1="0" x2="{x}" y2="{y}">{stops}</linearGradient>'
