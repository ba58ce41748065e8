# Needs Go, Node.js and make. Everything else installs itself when a target needs it.

ADDRESS ?= localhost:8000
export GOFLAGS := $(GOFLAGS) -trimpath
# The seed of the property tests. With 0, each run takes a new one.
export RAPID_SEED ?= 1

TOOLS := $(CURDIR)/.cache/bin
LINTER := $(TOOLS)/golangci-lint
LESS_GC := GOGC=400 GOMEMLIMIT=2GiB
PACKAGES := web/node_modules/.package-lock.json
SITE := go run ./web/site
NEED := sh .ci/need
BROWSER_TESTS := go test -count=1 ./web/e2e

.PHONY: run dist package test lint unit e2e browsers bench oracle clean

run: dist ## Build the site and serve it
	$(SITE) serve $(ADDRESS)

dist: $(PACKAGES) ## Write the site to dist/
	$(SITE) build

package: dist ## Zip the site into tickwerk.zip
	$(SITE) package

test: lint unit e2e ## Everything that CI runs

# The second run compiles with the flags of the page, so that the build finds its work in the cache.
lint: $(LINTER) $(PACKAGES) ## Lint all code and check the JavaScript's types
	$(LESS_GC) $(LINTER) run --build-tags bench,browsers,oracle ./...
	GOOS=js GOARCH=wasm GOFLAGS="$(GOFLAGS) -gcflags=all=-l" $(LESS_GC) $(LINTER) run ./app/... ./wasm_exec/...
	cd web && npm run --silent check

unit: ## The tests that need no browser
	go test $$(go list ./... | grep -v /web/e2e)

e2e: dist ## The tests in Chrome or Chromium
	$(NEED) chromium
	$(BROWSER_TESTS) -timeout 30m

browsers: dist ## All three exhibits in Firefox and WebKit
	$(NEED) firefox webkit
	$(BROWSER_TESTS) -tags browsers -run '^TestBrowsers' -v

bench: dist ## The benchmarks, in the browser beside their peers; ONLY=Torus picks some
	$(NEED) chromium golly java
	$(BROWSER_TESTS) -tags bench -run '^TestBench$(ONLY)' -parallel 1 -timeout 90m -v

oracle: ## Compare afresh with Golly and a JDK
	$(NEED) golly java
	go test -count=1 -tags oracle -run '^TestOracle' -timeout 60m ./engines/...

clean: ## Remove all that the other targets made
	rm -rf dist tickwerk.zip .cache web/node_modules

$(PACKAGES): web/package-lock.json
	cd web && npm ci --ignore-scripts

# Without inlining and debug information it builds a third sooner.
$(LINTER):
	GOBIN=$(TOOLS) $(LESS_GC) go install -gcflags='all=-l -dwarf=false' -gcflags=std= -ldflags='-s -w' \
		github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
