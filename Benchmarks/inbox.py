"""The benchmark's screen, an inbox, as a case file and as a web page."""

import json
import random
from pathlib import Path

DEVICES = {
    "iphone-se-3": (375, 667, 2),
    "iphone-x": (375, 812, 3),
    "iphone-15": (393, 852, 3),
    "iphone-15-pro-max": (430, 932, 3),
    "ipad-pro-11": (834, 1194, 2),
}
VARIANTS = len(DEVICES) * 2
WORDS = "meeting moved notes attached please review draft budget Friday thanks agenda call tomorrow team".split()

MESSAGE = {
    "each": "messages",
    "type": "view",
    "backgroundColor": "white",
    "cornerRadius": 10,
    "subviews": [
        {"type": "view", "id": "badge", "backgroundColor": "{{ color }}", "cornerRadius": 20},
        {"type": "label", "id": "subject", "text": "{{ subject }}", "font": {"size": 17, "weight": "semibold"}},
        {"type": "label", "id": "preview", "text": "{{ preview }}", "font": {"size": 15}, "textColor": "gray", "numberOfLines": 0},
    ],
    "constraints": [
        "badge.size == 40",
        "badge.top == self.top + 10",
        "badge.leading == self.leading + 10",
        "subject.top == badge.top",
        "subject.leading == badge.trailing + 10",
        "subject.trailing == self.trailing - 10",
        "preview.top == subject.bottom + 4",
        "preview.leading == subject.leading",
        "preview.trailing == subject.trailing",
        "preview.bottom == self.bottom - 10",
    ],
}
SCREEN = {
    "type": "view",
    "backgroundColor": "systemGroupedBackground",
    "subviews": [{"type": "stackView", "id": "list", "axis": "vertical", "spacing": 10, "subviews": [MESSAGE]}],
    "constraints": ["list.top == self.top + 60", "list.leading == self.leading + 16", "list.trailing == self.trailing - 16"],
}


def messages(seed: int, count: int = 12) -> list[dict]:
    """No two are alike, so that no cache of shaped text helps from one case to the next."""
    chance = random.Random(seed)
    return [
        {
            "subject": f"Re: {chance.choice(WORDS)} number {chance.randrange(10**6)}",
            "preview": " ".join(chance.choices(WORDS, k=13)).capitalize(),
            "color": f"#{chance.randrange(1 << 24):06X}",
        }
        for _ in range(count)
    ]


def write_project(folder: Path, cases: int, rows: int = 12, first_seed: int = 0, whole_matrix: bool = True) -> None:
    """Ten cases a file, as in a project of many screens."""
    (folder / "Fixtures").mkdir(parents=True, exist_ok=True)
    (folder / "tempura-snap.yaml").write_text("version: 1\n")
    matrix = {"devices": list(DEVICES), "orientations": ["portrait", "landscape"]} if whole_matrix else {}
    for start in range(0, cases, 10):
        models = {f"inbox{n}": {"model": {"messages": messages(first_seed + n, rows)}} for n in range(start, min(start + 10, cases))}
        content = {"view": SCREEN, "cases": models, "matrix": matrix, "context": {"renderSafeArea": False}}
        (folder / "Fixtures" / f"screens{start}.snap.json").write_text(json.dumps(content))


def page(seed: int) -> str:
    cards = "".join(
        f'<article><i style="background:{m["color"]}"></i><div><h2>{m["subject"]}</h2>{m["preview"]}</div></article>'
        for m in messages(seed)
    )
    return f"""<style>
      body {{ margin: 60px 16px; font: 15px Inter; color: gray; background: #f2f2f7 }}
      article {{ display: flex; gap: 10px; padding: 10px; margin-bottom: 10px; border-radius: 10px; background: white }}
      i {{ flex: none; width: 40px; height: 40px; border-radius: 20px }}
      h2 {{ margin: 0 0 4px; font: 600 17px Inter; color: black }}
    </style>{cards}"""
