PREFIX ?= /usr/local
TOOL := .build/release/tempura-snap
SWIFT_SOURCES = $(shell git ls-files --cached --others --exclude-standard '*.swift')
# Shared by every debug build, so that one does not undo another.
DEBUG_FLAGS := -Xswiftc -warnings-as-errors

.PHONY: verify record build install uninstall dist test test-slow typecheck lint format packages

verify: build
	$(TOOL) verify

record: build
	$(TOOL) record

# The Swift runtime is linked in, so the command starts sooner and runs where there is no toolchain.
build: packages
	swift build -c release --static-swift-stdlib --product tempura-snap

install: build
	Tools/install-files "$(DESTDIR)$(PREFIX)"

uninstall:
	rm -rf "$(DESTDIR)$(PREFIX)/bin/tempura-snap" "$(DESTDIR)$(PREFIX)/share/tempura-snap"

dist: build
	@Tools/install-packages dpkg-dev
	Tools/make-packages dist

test: packages
	swift test $(DEBUG_FLAGS)

# Also the tests that build other Swift packages, which take minutes each.
test-slow: packages
	TEMPURA_SNAP_SLOW_TESTS=1 swift test $(DEBUG_FLAGS)

typecheck: packages
	swift build --build-tests $(DEBUG_FLAGS)

lint:
	@swift format lint --strict --parallel $(SWIFT_SOURCES)

format:
	@swift format --in-place --parallel $(SWIFT_SOURCES)

packages:
	@Tools/install-packages
