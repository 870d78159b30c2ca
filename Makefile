# SWIFT_FLAGS reaches every build, as in: make test SWIFT_FLAGS="-Xswiftc -warnings-as-errors"
SWIFT_FLAGS ?=
LAYOUTFIG := .build/release/layoutfig
CODE := Package.swift Sources Tests Templates

.PHONY: figures build test references lint format setup

## Render Templates into Output, and the docs' fences into docs/figures.
figures: build
	Scripts/gallery-page > docs/gallery.md
	Scripts/figures render $(LAYOUTFIG)

build: setup
	swift build -c release --product layoutfig $(SWIFT_FLAGS)

test: setup test-setup
	swift build --build-tests $(SWIFT_FLAGS)
	swift test --skip-build

## Record the tests' reference images and the support table again. The run fails on purpose: look at what changed, then run `make test`.
references: setup test-setup
	RECORD_REFERENCES=1 swift test --filter 'ReferenceImageTests|SupportTableTests'

lint:
	swift format lint --strict --recursive --parallel $(CODE)

format:
	swift format --in-place --recursive --parallel $(CODE)

setup:
	@Scripts/install-packages run

.PHONY: test-setup
test-setup:
	@Scripts/install-packages test
