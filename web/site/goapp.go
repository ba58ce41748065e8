package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// go-app keeps its web server in the package that the page imports, and the
// server's imports (net/http, TLS, all ciphers) survive the linker through their
// initialisers: over half a megabyte of download. So the page is built against a
// copy of the pinned version without that part, and without the regular
// expressions of its router. It lacks go-app's handling of links, which the shell does
// itself, and its actions and states: at start, go-app would delete every localStorage
// entry of the origin that looks like an expired state. Tests and tools use the original.
const (
	goApp       = "github.com/maxence-charriere/go-app/v10"
	trimmedCopy = ".cache/go-app" // a fixed, relative path, because the binary records it
)

var serverFiles = []string{"http.go", "static.go", "wasm.go", "crypto.go"}

// edits are the replacements in the copy: by file, pairs of old and new text.
var edits = map[string][]string{
	"app.go": {"engine.Start(120)", "engine.Start(1000)"}, // a render follows a change after 1 ms, not after 8
	"engine.go": {
		`newJSStorage("localStorage")`, "nil", `newJSStorage("sessionStorage")`, "nil", "engine.initBrowser()", "",
		"e.actions.Handle,", "nil,", "e.actions.Post,", "nil,", "e.actions.Cleanup()", "",
		"e.states.Observe,", "nil,", "e.states.Get,", "nil,", "e.states.Set,", "nil,", "e.states.Delete,", "nil,",
		"e.states.CleanupExpiredPersistedStates(e.baseContext())", "", "e.states.Cleanup()", "", "&notFound{}", "nil",
		// What is deferred until after a render finds all that has been mounted set up, such as a dialog open.
		"case <-frames.C:", "case <-frames.C:\nfor len(e.dispatches) > 0 {\n(<-e.dispatches)()\n}",
	},
	"js_wasm.go": {
		"	case value:\n", "case string:\nreturn jsString(v)\n\ncase value:\n", "type browserWindow struct", jsStrings + "type browserWindow struct",
		`"appendChild"`, `"append"`, // which returns nothing that Go would have to keep track of
		`w.Get("document").Call("createElement",`, `document.Call("createElement",`,
		`w.Get("document").Call("createElementNS",`, `document.Call("createElementNS",`,
		`w.Get("document").Call("createTextNode",`, `document.Call("createTextNode",`,
	},
	"resource.go": {`"net/http"`, "", "Handler:   http.FileServer(http.Dir(directory)),", "", "http.Handler\n", "\n"},
	"route.go":    {`"regexp"`, "", "regexp.MustCompile(pattern)", "nil", "*regexp.Regexp", "interface{ MatchString(string) bool }"},
	"state.go":    {`"github.com/google/uuid"`, "", "uuid.NewString()", "time.Now().String()"},
	"context.go": {
		`"github.com/google/uuid"`, "", "uuid.NewString()", "time.Now().String()",
		"encrypt(ctx.cryptoKey(), b)", `nil, errors.New("left out")`, "decrypt(ctx.cryptoKey(), crypted)", `crypted, error(errors.New("left out"))`,
	},
}

// jsStrings is added to the copy. Most strings that a render passes to the browser are the same few tags and names,
// and each crossing would decode one again and give it a finaliser. They are all made at the start: a later one could
// share a block of Go's memory with the handle of an element, and keep that element and its screen for good.
const jsStrings = `
var (
	document     = value{js.Global().Get("document")}
	knownStrings = map[string]js.Value{}
)

func init() {
	for _, s := range []string{
		"div", "span", "button", "svg", "path", "g", "use", "input", "label", "option", "http://www.w3.org/2000/svg",
		"class", "type", "title", "role", "d", "href", "viewBox", "transform", "click", "true", "false", "icon", "slot",
		"data-testid", "data-value", "aria-label", "aria-hidden", "aria-pressed",
	} {
		knownStrings[s] = js.ValueOf(s)
	}
}

func jsString(s string) js.Value {
	if v, known := knownStrings[s]; known {
		return v
	}
	return js.ValueOf(s)
}

`

// trimGoApp writes the copy, and returns a go.mod that uses it.
func trimGoApp() (modFile string, err error) {
	if _, err := output(goWasm("mod", "download", goApp)); err != nil {
		return "", err
	}
	listed, err := output(goWasm("list", "-m", "-f", "{{.Dir}}", goApp))
	if err != nil {
		return "", err
	}
	original := strings.TrimSpace(string(listed))
	paths, err := filepath.Glob(original + "/pkg/*/*.go")
	if err != nil {
		return "", err
	}
	trimmed := files{}
	for _, path := range append(paths, original+"/go.mod") {
		if strings.HasSuffix(path, "_test.go") || slices.Contains(serverFiles, filepath.Base(path)) {
			continue
		}
		name := filepath.ToSlash(strings.TrimPrefix(path, original))
		if trimmed[name], err = edited(path, edits[strings.TrimPrefix(name, "/pkg/app/")]); err != nil {
			return "", err
		}
	}
	if trimmed["site.sum"], err = os.ReadFile("go.sum"); err != nil {
		return "", err
	}
	ours, err := os.ReadFile("go.mod")
	if err != nil {
		return "", err
	}
	trimmed["site.mod"] = fmt.Appendf(ours, "\nreplace %s => ./%s\n", goApp, trimmedCopy)
	return trimmedCopy + "/site.mod", trimmed.write(trimmedCopy)
}

func edited(path string, pairs []string) ([]byte, error) {
	source, err := os.ReadFile(path)
	for pair := range slices.Chunk(pairs, 2) {
		if err == nil && !bytes.Contains(source, []byte(pair[0])) {
			err = fmt.Errorf("%s no longer has %q: this version of go-app needs other edits", path, pair[0])
		}
		source = bytes.Replace(source, []byte(pair[0]), []byte(pair[1]), 1)
	}
	return source, err
}
