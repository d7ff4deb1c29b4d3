"""A project whose snapshots each show PDF or SVG icons that no other shows."""

import json
import math
import random
from pathlib import Path

PER_SNAPSHOT = 10


def outline(seed: int) -> list[list[tuple[float, float]]]:
    """Three rings of 16 curves each, in a 24 point box, as much detail as a typical icon has."""
    chance = random.Random(seed)
    return [
        [(12 + reach * math.cos(step * math.pi / 24), 12 + reach * math.sin(step * math.pi / 24)) for step in range(49) for reach in [radius + chance.random()]]
        for radius in (10, 7, 3)
    ]


def svg(seed: int) -> str:
    rings = (["%.3f %.3f" % point for point in ring] for ring in outline(seed))
    data = "".join(f"M{ring[0]}C{' '.join(ring[1:])}Z" for ring in rings)
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24"><path fill="#37c" fill-rule="evenodd" d="{data}"/></svg>'


def pdf(seed: int) -> str:
    content = "0.2 0.5 0.8 rg\n"
    for ring in outline(seed):
        points = ["%.3f %.3f" % point for point in ring]
        content += f"{points[0]} m\n" + "".join(" ".join(points[start : start + 3]) + " c\n" for start in range(1, 49, 3))
    content += "f*"
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        "<< /Type /Pages /Count 1 /Kids [3 0 R] >>",
        "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 24 24] /Contents 4 0 R >>",
        f"<< /Length {len(content)} >>\nstream\n{content}\nendstream",
    ]
    text, table = "%PDF-1.7\n", "xref\n0 5\n0000000000 65535 f \n"
    for number, body in enumerate(objects, start=1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{body}\nendobj\n"
    return f"{text}{table}trailer\n<< /Size 5 /Root 1 0 R >>\nstartxref\n{len(text)}\n%%EOF\n"


def write_project(folder: Path, kind: str, snapshots: int, icons: int) -> None:
    """The snapshots share `icons` different files among their places."""
    for index in range(icons):
        asset = folder / f"Icons.xcassets/icon{index}.imageset"
        asset.mkdir(parents=True)
        (asset / f"icon.{kind}").write_text({"pdf": pdf, "svg": svg}[kind](index))
        (asset / "Contents.json").write_text(json.dumps({"images": [{"idiom": "universal", "filename": f"icon.{kind}"}]}))
    (folder / "Fixtures").mkdir()
    for index in range(snapshots):
        views = [
            {"type": "imageView", "image": f"icon{(index * PER_SNAPSHOT + place) % icons}", "frame": [30 * place, 0, 24, 24]}
            for place in range(PER_SNAPSHOT)
        ]
        case = {"view": {"subviews": views}, "context": {"size": [300, 24]}}
        (folder / f"Fixtures/row{index}.snap.json").write_text(json.dumps(case))
