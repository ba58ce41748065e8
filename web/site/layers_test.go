package main

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// imports returns what each package of the product imports when built for the browser.
func imports(t *testing.T) map[string][]string {
	t.Helper()
	listed, err := output(goWasm("list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "tickwerk/app/...", "tickwerk/engines/...", "tickwerk/wasm_exec/..."))
	if err != nil {
		t.Fatal(err)
	}
	all := map[string][]string{}
	for line := range strings.Lines(strings.ReplaceAll(string(listed), "tickwerk/", "")) {
		fields := strings.Fields(line)
		all[fields[0]] = fields[1:]
	}
	return all
}

func within(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return path == root || strings.HasPrefix(path, root+"/") })
}

func TestImportsRunOneWay(t *testing.T) {
	forbidden := map[string][]string{
		"engines":            {"app", "wasm_exec", "web", goApp, "syscall", "time", "os", "net", "math/rand", "crypto/rand"},
		"engines/arena/java": {"engines/arena/internal"},
		"wasm_exec/protocol": {"app", "wasm_exec/worker", "web", goApp, "syscall"},
		"wasm_exec/worker":   {"app", "web", goApp, "net"},
		"app":                {"wasm_exec/worker", "web", "net"},
	}
	strangers := [][]string{
		{"engines/ladder", "engines/life", "engines/arena"},
		{"app/internal/home", "app/internal/ladder", "app/internal/life", "app/internal/arena", "app/internal/tournament", "app/internal/courses", "app/internal/things", "app/internal/help", "app/internal/shell"},
	}
	for _, group := range strangers {
		for i, root := range group {
			forbidden[root] = slices.Delete(slices.Clone(group), i, i+1)
		}
	}
	all := imports(t)
	if len(all["app"]) == 0 {
		t.Fatal("the page was not listed")
	}
	for importer, imported := range all {
		for root, others := range forbidden {
			for _, path := range imported {
				if within(importer, root) && !strings.HasSuffix(importer, "test") && within(path, others...) {
					t.Errorf("%s imports %s", importer, path)
				}
			}
		}
	}
}

// TestModelsKnowNoDOM keeps the screens' logic where native tests can drive it.
func TestModelsKnowNoDOM(t *testing.T) {
	all := imports(t)
	var reachesDOM func(path string) bool
	reachesDOM = func(path string) bool {
		return within(path, goApp, "syscall/js") || within(path, "app") && slices.ContainsFunc(all[path], reachesDOM)
	}
	if !reachesDOM("app/internal/widget") {
		t.Fatal("the widgets were not listed")
	}
	for path := range all {
		if (slices.Contains(strings.Split(path, "/"), "model") || path == "app/internal/tab") && reachesDOM(path) {
			t.Errorf("%s depends on the DOM", path)
		}
	}
}

func TestTheTopLevelIsFixed(t *testing.T) {
	allowed := []string{"app", "engines", "web", "wasm_exec", "Makefile", "README.md", "go.mod", "go.sum", dist, "tickwerk.zip"}
	entries, err := os.ReadDir("../..")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if name := entry.Name(); name[0] != '.' && !slices.Contains(allowed, name) {
			t.Errorf("%s does not belong at the top level", name)
		}
	}
}
