package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// addNotices collects the licences of all that is compiled or bundled into the site.
func addNotices(assets files) error {
	folders := map[string]string{} // by the library's name and version
	root, err := goRoot()
	if err != nil {
		return err
	}
	folders["Go and its standard library"] = root
	folders["fdlibm"] = "engines/arena/java/lib/exact"

	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	modules, err := output(goWasm(append([]string{"list", "-deps", "-f", format}, append(workers, pageProgram)...)...))
	if err != nil {
		return err
	}
	for line := range strings.Lines(string(modules)) {
		if name, folder, ok := strings.Cut(strings.TrimSpace(line), "\t"); ok {
			folders[name] = folder
		}
	}
	if err := addPackages(folders); err != nil {
		return err
	}

	notices := bytes.NewBufferString("Tickwerk contains these libraries.\n")
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		licence, err := readLicence(folders[name])
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		fmt.Fprintf(notices, "\n== %s ==\n\n%s\n", name, bytes.TrimSpace(licence))
	}
	assets["notices.txt"] = notices.Bytes()
	return nil
}

// addPackages adds the npm packages that are more than development tools.
func addPackages(folders map[string]string) error {
	data, err := os.ReadFile("web/package-lock.json")
	if err != nil {
		return err
	}
	var lock struct {
		Packages map[string]struct {
			Version string
			Dev     bool
		}
	}
	err = json.Unmarshal(data, &lock)
	for path, p := range lock.Packages {
		if name, ok := strings.CutPrefix(path, "node_modules/"); ok && !p.Dev {
			folders[name+" "+p.Version] = "web/" + path
		}
	}
	return err
}

func readLicence(folder string) ([]byte, error) {
	patterns := []string{folder + "/LICEN[CS]E*", folder + "/NOTICE"}
	if _, err := os.Stat(filepath.Join(folder, "lib", "wasm")); err == nil {
		// Homebrew keeps Go's licence beside the toolchain's folder, and Debian elsewhere.
		patterns = append(patterns, folder+"/../LICENSE", "/usr/share/doc/golang-*-go/copyright")
	}
	for _, pattern := range patterns {
		if paths, _ := filepath.Glob(pattern); len(paths) > 0 {
			return os.ReadFile(paths[0])
		}
	}
	return nil, fmt.Errorf("no licence file in %s", folder)
}
