TOOL := .build/release/tempura-snap
SWIFT_SOURCES = $(shell git ls-files --cached --others --exclude-standard '*.swift')
# Shared by every debug build, so that one does not undo another.
DEBUG_FLAGS := -Xswiftc -warnings-as-errors

.PHONY: verify record build test test-slow typecheck lint format packages

verify: build
	$(TOOL) verify

record: build
	$(TOOL) record

build: packages
	swift build -c release --product tempura-snap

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
