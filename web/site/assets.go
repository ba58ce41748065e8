package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// browsers are the oldest versions that scripts and styles are written for.
const browsers = "--target=chrome111,firefox121,safari16.4"

// output runs a program and returns what it printed.
func output(cmd *exec.Cmd) ([]byte, error) {
	cmd.Stderr = os.Stderr
	printed, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", strings.Join(cmd.Args, " "), err)
	}
	return printed, nil
}

// goWasm returns a go command for the browser's platform.
func goWasm(args ...string) *exec.Cmd {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	return cmd
}

func goRoot() (string, error) {
	printed, err := output(exec.Command("go", "env", "GOROOT"))
	return strings.TrimSpace(string(printed)), err
}

func esbuild(input []byte, args ...string) ([]byte, error) {
	cmd := exec.Command(filepath.Join("node_modules", ".bin", "esbuild"), append(args, browsers, "--minify", "--log-level=warning")...)
	cmd.Dir, cmd.Stdin = "web", bytes.NewReader(input)
	return output(cmd)
}

func concatenate(paths ...string) ([]byte, error) {
	var all []byte
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		all = append(append(all, data...), '\n')
	}
	return all, nil
}

func addScripts(assets files) error {
	root, err := goRoot()
	if err != nil {
		return err
	}
	// Both scripts run a Go program, so both begin with the toolchain's host for one.
	host := filepath.Join(root, "lib", "wasm", "wasm_exec.js")
	for _, name := range []string{"boot.js", "worker.js"} {
		entry := fmt.Appendf(nil, "import %q; import %q;", host, "../wasm_exec/"+name)
		if assets[name], err = esbuild(entry, "--bundle", "--format=iife"); err != nil {
			return err
		}
	}
	if assets["helper.js"], err = esbuild(nil, "../wasm_exec/helper.js", "--bundle", "--format=iife"); err != nil {
		return err
	}
	assets["editor.js"], err = esbuild(nil, "editor/editor.js", "--bundle", "--format=esm", "--legal-comments=none", "--loader:.css=text")
	return err
}

// addStyles joins the style sheets: the base ones, then the others, each group in the order of its names.
func addStyles(assets files) error {
	paths, err := filepath.Glob("web/styles/*.css")
	if err != nil {
		return err
	}
	rank := func(path string) int {
		if name := filepath.Base(path); strings.HasPrefix(name, "base") || name == "shell.css" {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(paths, func(a, b string) int { return rank(a) - rank(b) })
	source, err := concatenate(paths...)
	if err != nil {
		return err
	}
	assets["style.css"], err = esbuild(source, "--loader=css")
	return err
}

// addPictures copies the icons and the ladder's font. In no installed font do _, /, ¯ and \ meet,
// so in ours each is a stroke from one corner of its cell to another.
func addPictures(assets files) error {
	icons, _ := filepath.Glob("web/icons/*")
	for _, path := range append(icons, "web/fonts/ladder.ttf") {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		assets[filepath.Base(path)] = data
	}
	return nil
}
