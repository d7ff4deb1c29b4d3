#!/usr/bin/env python3
"""Fits the system font's advances to label widths that Xcode saved, and writes the table. See docs/text.md.

Needs numpy and uharfbuzz, and Debian's fonts-inter.
"""

import argparse
import csv
import functools
import unicodedata
import xml.etree.ElementTree as ElementTree
from pathlib import Path
from typing import NamedTuple

import numpy as np
import uharfbuzz as hb

WEIGHTS = ["ultraLight", "thin", "light", "regular", "medium", "semibold", "bold", "heavy", "black"]
INTER_STYLES = ["Thin", "ExtraLight", "Light", "Regular", "Medium", "SemiBold", "Bold", "ExtraBold", "Black"]
REGULAR = WEIGHTS.index("regular")
CHARACTERS = [chr(code) for code in range(0x20, 0x7F)] + list("°–—‘’“”•…")
INTER = Path("/usr/share/fonts/opentype/inter")

# Thousandths of an em by point size, from Apple's Human Interface Guidelines.
TRACKING = [
    (6, 41), (7, 34), (8, 26), (9, 19), (10, 12), (11, 6), (12, 0), (13, -6), (14, -11), (15, -16), (16, -20),
    (17, -26), (20, -23), (21, -18), (22, -12), (23, -4), (24, 3), (25, 6), (26, 8), (27, 11), (28, 14), (30, 14),
    (36, 10), (40, 10), (44, 8), (48, 8), (52, 6), (56, 6), (60, 4), (64, 4), (68, 2), (72, 2), (80, 0),
]
# How far the design has gone from text to display. It follows the rise in tracking that offsets it.
DISPLAY_SHARE = [(17, 0), (20, 0.27), (22, 0.51), (24, 0.79), (28, 1)]
# The sizes at which the tracking is corrected.
SIZE_KNOTS = [9, 12, 15, 17, 18, 19, 20, 22, 24, 28, 36, 60]
STYLE_SIZES = {
    "Title0": 34, "Title1": 28, "Title2": 22, "Title3": 20, "Headline": 17, "Body": 17, "Callout": 16,
    "Subhead": 15, "Footnote": 13, "Caption1": 12, "Caption2": 11,
}


class Label(NamedTuple):
    text: str
    size: float
    weight: int
    width: float
    scale: int


# One title that real UIKit laid out at 3x, from swift-snapshot-testing's test records.
RECORDED = [
    Label("What's the point?", size, REGULAR, pixels / 3, 3)
    for size, pixels in [
        (25, 566), (26, 588), (27, 610), (28, 632), (30, 677), (32, 721), (34, 765), (38, 852), (43, 962),
        (48, 1070), (53, 1178), (58, 1285),
    ]
]


def curve(points: list, x: float) -> float:
    return float(np.interp(x, *zip(*points)))


def base(character: str) -> str:
    return " " if character == "\xa0" else unicodedata.normalize("NFD", character)[0]


@functools.cache
def inter(weight: int, display: bool) -> hb.Font:
    name = f"Inter{'Display' if display else ''}-{INTER_STYLES[weight]}.otf"
    return hb.Font(hb.Face(hb.Blob.from_file_path(str(INTER / name))))


def inter_width(text: str, weight: int, display: bool, kern: bool) -> float:
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    font = inter(weight, display)
    hb.shape(font, buffer, {"calt": False, "kern": kern})
    return sum(position.x_advance for position in buffer.glyph_positions) / font.face.upem


@functools.cache
def terms(character: str, weight: int, display: int) -> tuple:
    """Inter's advance in ems, and the coefficient and prior deviation of each term that corrects it."""
    own = inter_width(character, weight, bool(display), False)
    bolder, lighter = max(weight - REGULAR, 0) / 3, max(REGULAR - weight, 0) / 3
    kind = unicodedata.category(character)
    kind = kind if kind in ("Lu", "Ll", "Nd", "Zs") else "other"
    found = {}
    for name, factor, deviation in [
        ("any", 1, 0.02), ("bolder", bolder, 0.008), ("lighter", lighter, 0.005), ("display", display, 0.012),
        ("bolder display", bolder * display, 0.004), ("lighter display", lighter * display, 0.002),
    ]:
        found[name, "character", character] = (factor, deviation)
        found[name, "kind", kind] = (factor, deviation * 1.5)
        found[name, "each"] = (factor, 0.03)
        found[name, "proportional"] = (factor * own, 0.03)
    found["weight", weight] = (1, 0.004)
    found["weight", weight, display] = (1, 0.002)
    return own, found


COLUMNS = {
    key: deviation
    for character in CHARACTERS for weight in range(len(WEIGHTS)) for display in (0, 1)
    for key, (_, deviation) in terms(character, weight, display)[1].items()
} | {("size", size): 0.003 for size in SIZE_KNOTS}
COLUMN_INDEX = {key: index for index, key in enumerate(COLUMNS)}


@functools.cache
def advance_row(character: str, weight: int, display: int) -> tuple:
    own, found = terms(character, weight, display)
    row = np.zeros(len(COLUMNS))
    for key, (factor, _) in found.items():
        row[COLUMN_INDEX[key]] = factor
    return own, row


def size_row(size: float) -> np.ndarray:
    row = np.zeros(len(COLUMNS))
    for knot in SIZE_KNOTS:
        row[COLUMN_INDEX["size", knot]] = curve([(other, other == knot) for other in SIZE_KNOTS], size)
    return row


@functools.cache
def label_row(label: Label) -> tuple:
    """The width before correction, in points, and how each term adds to it. Kerning is Inter's, as it is drawn."""
    share = curve(DISPLAY_SHARE, label.size)
    display = share > 0.5
    kerning = inter_width(label.text, label.weight, display, True) - inter_width(label.text, label.weight, display, False)
    width = kerning * 0.97 + len(label.text) * curve(TRACKING, label.size) / 1000
    row = len(label.text) * size_row(label.size)
    for character in label.text:
        for design, part in ((0, 1 - share), (1, share)):
            own, correction = advance_row(base(character), label.weight, design)
            width += part * own
            row += part * correction
    return width * label.size, row * label.size


def errors(labels: list, solution: np.ndarray) -> np.ndarray:
    widths = [label_row(label)[0] + label_row(label)[1] @ solution for label in labels]
    return np.array([np.ceil(width * label.scale) / label.scale - label.width for label, width in zip(labels, widths)])


def fit(labels: list) -> np.ndarray:
    """Ridge regression, reweighted so that a label that did not hug its text counts for little."""
    deviations = np.array(list(COLUMNS.values()))
    rows = np.array([label_row(label)[1] for label in labels]) * deviations
    # Xcode rounds up to a pixel, and in many files to a whole point.
    rounding = np.array([0.45 if label.width % 1 == 0 else 0.5 / label.scale for label in labels])
    targets = np.array([label.width - label_row(label)[0] for label in labels]) - rounding
    noise = np.hypot(rounding * 0.8, [0.005 * label.size * len(label.text) ** 0.5 for label in labels])
    trust = np.ones(len(labels))
    for _ in range(8):
        weighted = rows * (trust / noise**2)[:, None]
        solution = np.linalg.solve(weighted.T @ rows + np.eye(len(COLUMNS)), weighted.T @ targets)
        trust = 1 / (1 + ((targets - rows @ solution) / noise / 2) ** 2)
    return solution * deviations


def usable(labels: list) -> list:
    return sorted({label for label in labels if label.text and all(base(c) in CHARACTERS for c in label.text)})


def weight_index(name: str) -> int:
    """Xcode's boldSystem measures as bold, although UIFont.boldSystemFont is semibold."""
    return WEIGHTS.index(name.replace("boldSystem", "bold"))


def read_table(path: Path) -> list:
    with open(path, encoding="utf-8") as table:
        return usable([
            Label(row["text"], float(row["pointSize"]), weight_index(row["weight"]), float(row["width"]), int(row["scale"]))
            for row in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
        ])


def read_label(element: ElementTree.Element) -> Label | None:
    frame, font = element.find("rect"), element.find("fontDescription")
    if frame is None or font is None or font.get("name") or element.get("fixedFrame") or element.get("misplaced"):
        return None
    style = font.get("style", "").removeprefix("UICTFontTextStyle")
    size = STYLE_SIZES.get(style) or float(font.get("pointSize", 0))
    weight = "bold" if font.get("type") == "boldSystem" else font.get("weight", "regular")
    weight = "semibold" if style == "Headline" else weight
    width = float(frame.get("width"))
    if not size or font.get("type") == "italicSystem":
        return None
    return Label(element.get("text", ""), size, weight_index(weight), round(width, 3), 2 if width * 2 % 1 == 0 else 3)


def read_interface_files(folder: Path) -> list:
    files = [file for file in sorted(folder.rglob("*")) if file.suffix in (".xib", ".storyboard")]
    labels = [read_label(element) for file in files for element in ElementTree.parse(file).iter("label")]
    return usable([label for label in labels if label])


def report(title: str, labels: list, misses: np.ndarray) -> None:
    groups = {"all": lambda _: True, "semibold up": lambda x: x.weight > 4, "over 20 pt": lambda x: x.size > 20}
    print(title)
    for name, belongs in groups.items():
        right = [abs(miss) <= 1.01 for label, miss in zip(labels, misses) if belongs(label)]
        print(f"  {name}: {100 * np.mean(right):.1f}% of {len(right)} within 1 pt")


def swift_table(solution: np.ndarray) -> str:
    def advance(character: str, weight: int, display: int) -> int:
        own, row = advance_row(character, weight, display)
        return round(1000 * (own + row @ solution))

    def pairs(points: list) -> str:
        lines = [" ".join(f"{pair}," for pair in points[start:start + 8]) for start in range(0, len(points), 8)]
        return "Curve(points: [\n    " + "\n    ".join(lines) + "\n  ])"

    rows = "\n".join(
        f"    0x{ord(character):04X}, "
        + " ".join(f"{advance(character, weight, display):4}," for display in (0, 1) for weight in range(len(WEIGHTS)))
        for character in CHARACTERS
    )
    sizes = sorted({size for size, _ in TRACKING} | set(SIZE_KNOTS))
    tracking = [(size, round(curve(TRACKING, size) + 1000 * float(size_row(size) @ solution), 1)) for size in sizes]
    letters = "etaoinshrdlu"
    narrowing = sum(advance(c, REGULAR, 1) for c in letters) / sum(advance(c, REGULAR, 0) for c in letters) - 1
    return f"""// Written by Tools/fit-advances.py.
// swift-format-ignore-file

enum AdvanceTable {{
  /// Thousandths of an em by point size: Apple's Human Interface Guidelines, plus a fitted correction.
  static let tracking: Curve = {pairs(tracking)}
  /// How far the design has gone from text to display, by point size.
  static let displayShare: Curve = {pairs(DISPLAY_SHARE)}
  /// The change in a common letter's advance from text to display.
  static let displayNarrowing: Double = {narrowing:.3f}

  static let rowLength: Int = {1 + 2 * len(WEIGHTS)}
  /// A character, then its advance in thousandths of an em at each weight: for text, then for display. ASCII comes first.
  static let rows: [UInt16] = [
{rows}
  ]
}}
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("widths", type=Path, help="tab-separated, with the columns text, pointSize, weight, scale, width")
    parser.add_argument("interface_files", type=Path, help="a folder of storyboards and XIBs")
    parser.add_argument("--output", type=Path, default=Path(__file__).parent / "../Sources/Engine/SnapText/Metrics/AdvanceTable.swift")
    options = parser.parse_args()

    listed = read_table(options.widths)
    first = fit(listed + RECORDED)
    seen = {label.text for label in listed}
    saved = read_interface_files(options.interface_files)
    # A file does not say whether a label hugs its text, so those far from the first fit are taken not to.
    hugging = [label for label, miss in zip(saved, errors(saved, first)) if abs(miss) <= 2 + 0.035 * label.width]
    unseen = [label for label in hugging if label.text not in seen]
    report("Fitted to the list, on other texts from the interface files:", unseen, errors(unseen, first))

    labels = sorted(set(listed + hugging))
    fold = {text: index % 5 for index, text in enumerate(sorted({label.text for label in labels}))}
    held = [[label for label in labels if fold[label.text] == part] for part in range(5)]
    misses = [errors(part, fit(sorted(set(labels) - set(part)) + RECORDED)) for part in held]
    report("Five-fold cross-validation by text:", sum(held, []), np.concatenate(misses))

    solution = fit(labels + RECORDED)
    report("The written table, on the labels it was fitted to:", labels, errors(labels, solution))
    print("The recorded title is out by", " ".join(f"{miss:.2f}" for miss in errors(RECORDED, solution)))
    options.output.write_text(swift_table(solution), encoding="utf-8")


if __name__ == "__main__":
    main()
