package e2e

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
)

// gzippedSizes returns what each file of a site weighs on the way.
func gzippedSizes(site fstest.MapFS) map[string]int {
	sizes := map[string]int{}
	for name, file := range site {
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		_, _ = w.Write(file.Data) // a buffer takes everything
		_ = w.Close()
		sizes[name] = packed.Len()
	}
	return sizes
}

func megabytes(sizes map[string]int) (total float64) {
	for _, size := range sizes {
		total += float64(size) / 1e6
	}
	return total
}

// TestWeight adds up what a first visit downloads until its screen works. The service worker fetches the rest afterwards.
func TestWeight(t *testing.T) {
	t.Parallel()
	site := snapshot(t, os.DirFS(dist))
	sizes := gzippedSizes(site)
	check := func(what string, sizes map[string]int, limit float64) {
		t.Logf("%s: %.2f MB", what, megabytes(sizes))
		if megabytes(sizes) > limit {
			t.Errorf("%s weighs more than %v MB: %v", what, limit, slices.Sorted(maps.Keys(sizes)))
		}
	}
	check("the whole site", sizes, 12)

	for _, route := range []struct {
		link, works string
		limit       float64
	}{
		{"#/ladder", "ladder-play", 3}, {"#/life", "life-play", 4.8}, {"#/arena", "arena-play", 5.5},
	} {
		var mu sync.Mutex
		served := map[string]int{}
		host := newSiteBehind(t, func(pages http.Handler) http.Handler {
			return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				name := cmp.Or(strings.TrimPrefix(r.URL.Path, sitePath), "index.html")
				mu.Lock()
				served[name] = sizes[name]
				mu.Unlock()
				pages.ServeHTTP(w, r)
			})
		})
		host.deploy(without(site, "sw.js"))
		v := host.visitor(t, desktop)
		v.open(route.link, route.works)
		v.find(selector(route.works) + ":enabled")
		v.page.MustClose()
		mu.Lock()
		check(route.link, served, route.limit)
		mu.Unlock()
	}
}
