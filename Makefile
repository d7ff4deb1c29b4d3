PREFIX ?= /usr/local
FUZZ_SECONDS ?= 600
# Some shells leave the tilde in PREFIX=~/x, and quoting would make a folder of that name.
DESTINATION = $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))
TOOL := .build/release/tempura-snap
SWIFT_SOURCES = $(shell git ls-files --cached --others --exclude-standard '*.swift')
# Shared by every debug build, so that one does not undo another.
DEBUG_FLAGS := -Xswiftc -warnings-as-errors

.PHONY: verify record build library install uninstall dist test test-quick test-shipped check-release release-records
.PHONY: fuzz benchmark typecheck lint format packages test-packages

verify: build
	$(TOOL) verify

record: build
	$(TOOL) record

# The Swift runtime is linked in, so the command starts sooner and runs where there is no toolchain.
build: packages
	swift build -c release --static-swift-stdlib --product tempura-snap

# The modules that apps import and the adapter, which an installation ships built.
library: packages
	rm -rf .build/library
	Tools/build-library .build/library .build/library-build

install: build library
	Tools/install-files "$(DESTINATION)"

# The test spares a checkout that happens to be at that path.
uninstall:
	test ! -e "$(DESTINATION)/share/tempura-snap/Makefile"
	rm -rf "$(DESTINATION)/bin/tempura-snap" "$(DESTINATION)/share/tempura-snap" "$(DESTINATION)/lib/tempura-snap"

dist: build library
	@Tools/install-packages dpkg-dev
	Tools/make-packages dist

test: test-packages
	swift test $(DEBUG_FLAGS)

# Without the tests that build other Swift packages, which take minutes.
test-quick: test-packages
	swift test $(DEBUG_FLAGS) --skip 'BuildTests/'

# The command's tests again, on the build that is installed: optimised, and with Foundation linked in.
# It leaves out those whose time goes to a compiler or a browser.
test-shipped: build test-packages
	TEMPURA_SNAP_TESTED_COMMAND="$(CURDIR)/$(TOOL)" swift test $(DEBUG_FLAGS) --filter '^CommandTests\.' \
		--skip '(Build|AppSources|Browser)Tests/'

# Compares the references' pixels and the public declarations with the last release's.
check-release: typecheck test-packages
	Tools/check-release

# Makes this commit the release that `check-release` compares with.
release-records: typecheck test-packages
	Tools/check-release --renew

# Each reader in turn, or those in FUZZ_READERS. Given two -sanitize flags, swiftc heeds only the last.
fuzz: packages
	TEMPURA_SNAP_FUZZ=1 swift build --scratch-path .build/fuzz --product Fuzz \
		--sanitize fuzzer --sanitize address -Xswiftc -sanitize=fuzzer,address
	Tools/fuzz $(FUZZ_SECONDS) $(FUZZ_READERS)

benchmark: build library
	Benchmarks/run
	Benchmarks/glass $(TOOL)
	Tools/install-files .build/installed
	Benchmarks/first-run .build/installed/bin/tempura-snap
	Benchmarks/edit-to-verify .build/installed/bin/tempura-snap
	Benchmarks/swiftui .build/installed/bin/tempura-snap

typecheck: packages
	swift build --build-tests $(DEBUG_FLAGS)

lint:
	@swift format lint --strict --parallel $(SWIFT_SOURCES)
	@Tools/check-imports

format:
	@swift format --in-place --parallel $(SWIFT_SOURCES)

packages:
	@Tools/install-packages

test-packages:
	@Tools/install-packages git python3 python3-pil
