// Package pages serves a folder the way GitHub Pages does, for the preview and
// the browser tests: below a path, with ETags, and with no headers of our own.
package pages

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"
)

// Lifetime is the Cache-Control header that Pages sends with every file.
const Lifetime = "max-age=600"

// Handler serves site at base, a path that begins and ends with a slash.
func Handler(site fs.FS, base, cacheControl string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path+"/" == base {
			http.Redirect(w, r, base, http.StatusMovedPermanently)
			return
		}
		name, inside := strings.CutPrefix(r.URL.Path, base)
		if name == "" {
			name = "index.html"
		}
		data, err := fs.ReadFile(site, name)
		if !inside || err != nil {
			http.NotFound(w, r)
			return
		}
		if path.Ext(name) == ".webmanifest" {
			w.Header().Set("Content-Type", "application/manifest+json")
		}
		w.Header().Set("Cache-Control", cacheControl)
		w.Header().Set("ETag", fmt.Sprintf(`"%x"`, crc32.ChecksumIEEE(data)))
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	})
}
