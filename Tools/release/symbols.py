"""Reads the public declarations of a package's libraries from the compiler's symbol graphs.

A declaration becomes a name, a signature and abilities. The signature leaves out whatever a user's code cannot tell:
parameters' inner names, `override`, `final`, `weak`, and whether a property is stored. An ability, such as `open` or
`set`, is something that may be gained but not lost. The compiler leaves out names that start with an underscore.
"""

import json
import re
import subprocess
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from .records import BadInput

UNSEEN = {"override", "final", "weak", "unowned", "lazy", "dynamic", "indirect", "convenience"}
ABILITIES = {"@discardableResult": "discardable", "@preconcurrency": "preconcurrency"}
# The compiler gives these to nearly every type.
IMPLIED = {"Copyable", "Escapable", "SendableMetatype", "BitwiseCopyable"}
REEXPORT = re.compile(r"^@_exported import (\w+)", re.MULTILINE)


def output(command, folder=None):
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if result.returncode:
        raise BadInput(f"{command[0]} failed; are the libraries built?\n{result.stderr}")
    return result.stdout


class Library:
    """The products of a package, and the modules that they re-export."""

    def __init__(self, root, build):
        self.products = []
        self.reexports = {}
        # By module: (name, signature) -> abilities.
        self.declarations = defaultdict(lambda: defaultdict(set))
        # By module: (type, superclass or protocol).
        self.supertypes = defaultdict(set)
        self.superclass = {}
        with tempfile.TemporaryDirectory() as scratch:
            targets = self.read_manifest(root, Path(scratch))
            self.read_graphs(self.graphs(root, build, targets, Path(scratch)))
        self.inherit_initializers()

    def visible_from(self, module):
        return {module}.union(*(self.visible_from(other) for other in self.reexports.get(module, [])))

    def ancestors(self, name):
        """A class, then each of its superclasses."""
        return [name] + (self.ancestors(self.superclass[name]) if name in self.superclass else [])

    def read_manifest(self, root, scratch):
        manifest = json.loads(output(["swift", "package", "--scratch-path", scratch, "dump-package"], root))
        targets = {target["name"]: target for target in manifest["targets"]}
        libraries = [product for product in manifest["products"] if "library" in product["type"]]
        self.products = sorted(name for product in libraries for name in product["targets"])
        waiting = list(self.products)
        while waiting:
            name = waiting.pop()
            if name in targets and name not in self.reexports:
                files = (root / (targets[name].get("path") or f"Sources/{name}")).rglob("*.swift")
                self.reexports[name] = {other for file in files for other in REEXPORT.findall(file.read_text("utf-8"))}
                waiting += self.reexports[name]
        return targets

    def graphs(self, root, build, targets, scratch):
        """Each module's graphs: one of its own types, and one for each module whose types it extends."""
        triple = json.loads(output(["swiftc", "-print-target-info"]))["target"]["triple"]
        command = ["swift-symbolgraph-extract", "-target", triple, "-I", build / "Modules", "-I", build]
        command += ["-module-cache-path", root / ".build/symbol-cache", "-output-dir", scratch]
        command += ["-minimum-access-level", "public", "-skip-synthesized-members", "-emit-extension-block-symbols"]
        # Loading a module loads the C modules beneath it.
        module_maps = [*root.glob("Sources/**/module.modulemap"), *build.glob("*.build/module.modulemap")]
        command += [word for file in module_maps for word in ["-Xcc", f"-fmodule-map-file={file}"]]
        for package in filter(None, (target.get("pkgConfig") for target in targets.values())):
            command += output(["pkg-config", "--cflags-only-I", package]).split()
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda module: output(command + ["-module-name", module]), self.reexports))
        files = sorted(scratch.glob("*.symbols.json"))
        return [(re.split("[@.]", file.name)[0], json.loads(file.read_bytes())) for file in files]

    def read_graphs(self, graphs):
        names, classes = {}, set()
        for symbol in (symbol for _, graph in graphs for symbol in graph["symbols"]):
            names[symbol["identifier"]["precise"]] = name = ".".join(symbol["pathComponents"])
            if symbol["kind"]["identifier"] == "swift.class":
                classes.add(name)
        for module, graph in graphs:
            links = defaultdict(list)
            for link in graph["relationships"]:
                links[link["kind"]].append(link)
            for link in links["inheritsFrom"] + links["conformsTo"]:
                own = names.get(link["source"])
                other = names.get(link["target"]) or link.get("targetFallback", "_._").partition(".")[2]
                if own and other not in IMPLIED and not other.startswith("_"):
                    self.supertypes[module].add((own, other + conditions(link.get("swiftConstraints"))))
                    if link["kind"] == "inheritsFrom":
                        self.superclass[own] = other
            requirements = {link["source"] for link in links["requirementOf"]}
            defaults = {link["target"] for link in links["defaultImplementationOf"]}
            # Without one of these, Foundation's own member is still there.
            foreign_overrides = {link["source"] for link in links["overrides"] if link["target"] not in names}
            for symbol in graph["symbols"]:
                identifier, kind = symbol["identifier"]["precise"], symbol["kind"]["identifier"]
                is_gone = any(entry.get("isUnconditionallyUnavailable") for entry in symbol.get("availability", []))
                if kind == "swift.extension" or is_gone or identifier in foreign_overrides and kind != "swift.init":
                    continue
                text, abilities = signature(symbol)
                is_convenience = any(part["spelling"] == "convenience" for part in symbol["declarationFragments"])
                if kind == "swift.init" and owner(names[identifier]) in classes and not is_convenience:
                    abilities.add("designated")
                if identifier in requirements:
                    abilities.add("requirement")
                    if identifier in defaults or kind == "swift.associatedtype" and " = " in text:
                        abilities.add("default")
                self.declarations[module][names[identifier], text] |= abilities

    def inherit_initializers(self):
        """The graph omits them, yet a class loses them all by declaring one of its own."""
        designated = defaultdict(list)
        for declarations in self.declarations.values():
            for (name, text), abilities in declarations.items():
                if "designated" in abilities:
                    designated[owner(name)].append((member(name), text, abilities))
        for declarations in self.declarations.values():
            for name in [name for name, text in declarations if re.search(r"\bclass \w", text)]:
                source = next((ancestor for ancestor in self.ancestors(name) if designated[ancestor]), name)
                for initializer, text, abilities in designated[source]:
                    declarations[f"{name}.{initializer}", text] |= abilities


def owner(name):
    """The type that holds a declaration, if any. An operator's own name may have dots."""
    return re.match(r"(?:\w+\.)*", name)[0].removesuffix(".")


def member(name):
    return name[len(owner(name)) + 1 :] if owner(name) else name


def conditions(constraints):
    words = {"sameType": "==", "conformance": ":", "superclass": ":"}
    terms = sorted(f"{term['lhs']} {words[term['kind']]} {term['rhs']}" for term in constraints or [])
    return " when " + ", ".join(terms) if terms else ""


def hides_setter(symbol):
    """The graph shows the setter of a computed or observed property whatever its access, so the source must tell."""
    place = symbol.get("location")
    if not place:
        return False
    line = source_lines(place["uri"].removeprefix("file://"))[place["position"]["line"]]
    return bool(re.search(r"\b(private|fileprivate|internal|package)\(set\)", line[: place["position"]["character"]]))


@cache
def source_lines(path):
    return Path(path).read_text("utf-8").split("\n")


def signature(symbol):
    """The declaration as a user's code can tell it, and its abilities."""
    kind = symbol["kind"]["identifier"]
    abilities = {"open"} if symbol["accessLevel"] == "open" else set()
    text = ""
    for fragment in symbol["declarationFragments"]:
        spelling = fragment["spelling"]
        if fragment["kind"] == "internalParam":
            text = text.rstrip()
        elif fragment["kind"] not in ("keyword", "attribute"):
            text += spelling
        elif spelling in ABILITIES:
            abilities.add(ABILITIES[spelling])
        elif spelling == "class" and kind.startswith("swift.type."):
            text += "static"
        elif spelling not in UNSEEN:
            text += spelling
    if kind.endswith(("property", "var", "subscript")):
        accessors = re.search(r" \{ [a-z ]+ \}$", text)
        is_constant = re.search(r"\blet ", text)
        has_setter = "set" in accessors[0].split() if accessors else not is_constant
        if has_setter and not hides_setter(symbol):
            abilities.add("set")
        # `get async`, `get throws` and `nonmutating set` are a part of the signature.
        if accessors and accessors[0] in (" { get }", " { get set }"):
            text = text[: accessors.start()]
        text = re.sub(r"\blet ", "var ", text, count=1)
    return " ".join(text.split()) + conditions(symbol.get("swiftExtension", {}).get("constraints")), abilities
