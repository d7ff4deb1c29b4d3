"""While the renderer's version is the released one, every released reference keeps its pixels.

The files are decoded by Pillow. The digest that a reference carries may be stale, and comes from the code under test.
"""

import hashlib
import re
from concurrent.futures import ThreadPoolExecutor

from .records import BadInput, Breach

FOLDERS = ["snapshots", "Fixtures/*/snapshots"]
ADVICE = "A change of pixels must raise Versions.renderer. Raise it"


def renderer(root):
    for file in root.glob("Sources/**/Versions.swift"):
        match = re.search(r"\blet renderer: Int = (\d+)", file.read_text(encoding="utf-8"))
        if match:
            return int(match[1])
    raise BadInput(f"{root}/Sources: no Versions.swift states the renderer's version")


def digest(file):
    from PIL import Image

    try:
        with Image.open(file) as image:
            return hashlib.sha256(str(image.size).encode() + image.convert("RGBA").tobytes()).hexdigest()[:32]
    except (OSError, SyntaxError) as error:
        raise BadInput(f"{file}: cannot be decoded: {error}") from error


def digests(root):
    files = sorted(file for folder in FOLDERS for file in root.glob(f"{folder}/**/*.png"))
    with ThreadPoolExecutor(2) as pool:
        return dict(zip((str(file.relative_to(root)) for file in files), pool.map(digest, files)))


def lines(options):
    return [f"renderer {renderer(options.root)}"] + [f"{value} {name}" for name, value in digests(options.root).items()]


def breaches(released, options):
    heading = re.fullmatch(r"renderer (\d+)", released[0])
    if not heading:
        raise BadInput(f"{options.records}/pixels.txt: the record does not start with the renderer's version")
    version = renderer(options.root)
    if version < int(heading[1]):
        raise BadInput(f"Versions.renderer is {version}, below the released {heading[1]}")
    if version > int(heading[1]):
        return []
    current = digests(options.root)
    found = []
    for line in released[1:]:
        old, _, name = line.partition(" ")
        if name not in current:
            # Or else a new name would hide a change.
            found.append(Breach(line, "was released, and has gone"))
        elif current[name] != old:
            # With the new digest, so that an exception allows no further change.
            found.append(Breach(f"{current[name]} {name}", f"has other pixels than renderer {version} released"))
    return found
