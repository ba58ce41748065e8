package main

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// files are the contents of a folder, by their paths within it.
type files map[string][]byte

func build() error {
	assets := files{}
	for _, step := range []func(files) error{addPrograms, addScripts, addStyles, addTexts, addPictures, addManual, addNotices} {
		if err := step(assets); err != nil {
			return err
		}
	}
	splash, err := esbuild(nil, "../wasm_exec/splash.js")
	if err != nil {
		return err
	}
	site, err := assemble(assets, splash)
	if err != nil {
		return err
	}
	return site.write(dist)
}

// assemble puts the assets into their folder and adds the files with fixed names. splash is the script within index.html.
func assemble(assets files, splash []byte) (files, error) {
	site := files{}
	folder := assets.hash()
	for name, data := range assets {
		site[folder+"/"+name] = data
	}
	values := map[string]any{"Assets": folder, "AppSize": len(assets["app.wasm"]), "Splash": string(splash), "SplashHash": integrityOf(splash)}
	for _, name := range []string{"index.html", "manifest.webmanifest"} {
		page, err := fillIn("web/"+name, values)
		if err != nil {
			return nil, err
		}
		site[name] = page
	}
	integrity := map[string]string{}
	for name, data := range site {
		integrity[name] = integrityOf(data)
	}
	list, err := json.Marshal(map[string]any{"id": site.hash(), "files": integrity})
	if err != nil {
		return nil, err
	}
	script, err := os.ReadFile("web/sw.js")
	site["sw.js"] = fmt.Appendf(nil, "const BUILD = %s;\n%s", list, script)
	site[".nojekyll"] = nil
	return site, err
}

// integrityOf returns a hash in the form that fetch and the content security policy take.
func integrityOf(data []byte) string {
	sum := sha256.Sum256(data)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

func (f files) hash() string {
	h := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(f)) {
		fmt.Fprintf(h, "%s %d\n%s", name, len(f[name]), f[name])
	}
	return fmt.Sprintf("%x", h.Sum(nil)[:6])
}

// write replaces all that is in folder.
func (f files) write(folder string) error {
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(f)) {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, f[name], 0o644); err != nil {
			return err
		}
	}
	return nil
}
