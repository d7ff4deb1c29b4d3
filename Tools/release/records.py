"""A guard's two files: what was released, a fact a line, and the exceptions that have been reviewed."""

import sys
from collections import namedtuple

# `line` is what the list of exceptions must hold to allow it.
Breach = namedtuple("Breach", "line what")


class BadInput(Exception):
    """A guard cannot run, which is neither a pass nor a breach."""


class Record:
    def __init__(self, folder, name):
        self.name = name
        self.file = folder / f"{name}.txt"
        self.exceptions_file = folder / f"{name}-exceptions.txt"

    def released(self):
        lines = [line for line in read(self.file) if line and not line.startswith("#")]
        if not lines:
            raise BadInput(f"{self.file}: the record is empty")
        return lines

    def renew(self, lines):
        """The exceptions were to the old release, so they go."""
        self.file.parent.mkdir(parents=True, exist_ok=True)
        heading = "# The last release, as `make release-records` wrote it. Do not edit."
        self.file.write_text("\n".join([heading, *lines, ""]), encoding="utf-8")
        heading = "# Each paragraph is a comment with the reason, then the lines that Tools/check-release printed.\n"
        self.exceptions_file.write_text(heading, encoding="utf-8")

    def exceptions(self):
        """The number of each excepted line."""
        found = {}
        has_reason = False
        # The first line is the heading, which is nobody's reason.
        for number, line in enumerate(read(self.exceptions_file), start=1):
            if not line or line.startswith("#"):
                has_reason = bool(line) and number > 1
            elif has_reason:
                found[line] = number
            else:
                raise BadInput(f"{self.exceptions_file}:{number}: give the reason in a comment above this line")
        return found

    def judge(self, breaches, advice):
        """Prints what is wrong, and returns whether all is well."""
        exceptions = self.exceptions()
        open_breaches = [breach for breach in breaches if breach.line not in exceptions]
        for breach in open_breaches:
            print(f"{breach.line}\n    {breach.what}", file=sys.stderr)
        if open_breaches:
            print(f"{advice}, or copy each first line, under a reason, to {self.exceptions_file}", file=sys.stderr)
        needed = {breach.line for breach in breaches}
        unused = [number for line, number in exceptions.items() if line not in needed]
        for number in unused:
            print(f"{self.exceptions_file}:{number}: this exception allows nothing; delete it", file=sys.stderr)
        if open_breaches or unused:
            return False
        print(f"{self.name}: the release's promises hold, with {len(exceptions)} excepted")
        return True


def read(file):
    try:
        return [line.strip() for line in file.read_text(encoding="utf-8-sig").splitlines()]
    except (OSError, UnicodeError) as error:
        raise BadInput(f"{file}: cannot be read: {error}") from error
