package e2e

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"
	"os"
	"path"
	"testing"
	"testing/fstest"

	"github.com/go-rod/rod/lib/proto"
)

// prefixed returns a site on which a script begins with some code. The service worker expects it so.
func prefixed(site fstest.MapFS, script, code string) fstest.MapFS {
	hash := func(data []byte) []byte {
		sum := sha256.Sum256(data)
		return base64.StdEncoding.AppendEncode(nil, sum[:])
	}
	changed := maps.Clone(site)
	for name, file := range site {
		if path.Base(name) != script {
			continue
		}
		changed[name] = &fstest.MapFile{Data: append([]byte(code), file.Data...)}
		if offline := site["sw.js"]; offline != nil {
			changed["sw.js"] = &fstest.MapFile{Data: bytes.Replace(offline.Data, hash(file.Data), hash(changed[name].Data), 1)}
		}
	}
	return changed
}

// claimCores makes a worker see so many cores, whatever the machine has.
func claimCores(cores int) string {
	return fmt.Sprintf(`Object.defineProperty(navigator, "hardwareConcurrency", {value: %d});`, cores)
}

// mortalHelper tells the page of each answer that a helper gives, and makes it fail in place of the third.
const mortalHelper = `{
	const answer = postMessage;
	let answers = 0;
	self.postMessage = (message, transfer) => {
		if (message.work > 0 && ++answers === 3) throw new Error("the helper dies");
		if (message.work > 0) new BroadcastChannel("helpers").postMessage("answered");
		answer(message, transfer);
	};
};`

func TestLifeGivesTheSameCellsWithAndWithoutHelpers(t *testing.T) {
	t.Parallel()
	const (
		// The population is what plain Go computes. The sides are no multiples of a tile's.
		soup, population = "#/life?soup=50&seed=1&w=2001&h=1503&rule=B3/S2-i34q&gen=700", "64532"
	)
	site := prefixed(snapshot(t, os.DirFS(dist)), "worker.js", claimCores(3))
	v := visit(t, desktop)
	v.beforeEachLoad(`window.helpers = new BroadcastChannel("helpers"); helpers.onmessage = () => { window.helped = true }`)
	run := func(link string) {
		v.open(link, "life-generation")
		v.until("life-generation", "700")
		v.until("life-population", population)
	}

	v.site.deploy(without(without(site, "sw.js"), "helper.js"))
	run(soup + "&embed=1")

	v.site.deploy(prefixed(site, "helper.js", mortalHelper))
	v.must(proto.NetworkClearBrowserCache{}.Call(v.page))
	v.open("#/help?page=links", "manual")
	v.untilOfflineReady()
	v.site.down.Store(true)
	v.must(proto.NetworkClearBrowserCache{}.Call(v.page))
	run(soup)
	v.waitFor("a helper to have answered offline", `() => window.helped`)
}
