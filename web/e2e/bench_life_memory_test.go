//go:build bench

package e2e

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"
)

// scatteredCells returns a pattern file of some size whose cells lie too far apart to share any memory.
func scatteredCells(size int) string {
	text, random := bytes.NewBufferString("#Life 1.06\n"), rand.New(rand.NewPCG(1, 1))
	for text.Len() < size {
		fmt.Fprintln(text, random.IntN(1e6), random.IntN(1e6))
	}
	return text.String()
}

func gzipped(text string) string {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	_, _ = packer.Write([]byte(text)) // a buffer never fails
	_ = packer.Close()
	return packed.String()
}

// A WebAssembly memory never shrinks, so its size at the end is the most that the worker took.
func TestBenchLifeMemory(t *testing.T) {
	const runTime = 25 * time.Second
	runAndEdit := func(v *visitor) {
		for range 3 {
			v.enter("life-goto", "+1000000000")
			time.Sleep(runTime / 3)
			v.page.MustEval(`css => document.querySelector(css)?.click()`, selector("cancel"))
			v.untilGone("cancel")
			v.click("life-canvas")
		}
		time.Sleep(5 * time.Second)
	}
	open := func(name string, content func() string) func(*visitor) {
		return func(v *visitor) {
			v.upload("life-open", file{name, content()})
			time.Sleep(runTime)
			v.waitFor("the file to be opened or refused", `(source, name, error) =>
			document.querySelector(source).dataset.value === name || document.querySelector(error)`,
				selector("life-source"), name, selector("error"))
		}
	}
	openScattered := func(size int) func(*visitor) {
		return open("scattered.lif", func() string { return scatteredCells(size) })
	}
	for _, c := range []struct {
		name, link string
		work       func(*visitor)
	}{
		{"Seeds on the plane", "#/life?rle=2o$2o$obo!&rule=B2/S", runAndEdit},
		{"Seeds with History", "#/life?rle=2o$2o$obo!&rule=B2/SHistory", runAndEdit},
		{"an exploding range rule", "#/life?soup=30&seed=1&rule=R2,C0,M0,S0..0,B2..3,NM", runAndEdit},
		{"a soup of 16384²", "#/life?soup=40&seed=1&w=16384&h=16384", runAndEdit},
		{"a scattered file of 40 MB", "#/life?rle=3o!", openScattered(40e6)},
		{"a scattered file of 63 MB", "#/life?rle=3o!", openScattered(63e6)},
		{"the same gzipped", "#/life?rle=3o!", open("scattered.lif.gz", func() string { return gzipped(scatteredCells(63e6)) })},
	} {
		for _, setting := range []string{"192", "512"} {
			t.Run(c.name+" "+setting, func(t *testing.T) {
				v := watchedVisitor(t)
				v.open("#/life?rle=o!", "life-population")
				v.lifeCells(1)
				v.lifeUnfold()
				v.enter("life-memory", setting)
				v.follow(c.link)
				v.waitFor("the cells", `css => document.querySelector(css).dataset.value > 1`, selector("life-population"))
				c.work(v)
				said := v.page.MustEval(`css => document.querySelector(css)?.textContent ?? ""`, selector("error")).Str()
				var bytes float64
				v.eventually("the worker to tell its size", func() bool { // which it cannot while it is busy
					bytes = v.workerMemory()
					return bytes > 0
				})
				fmt.Printf("%s, at a setting of %s MB: %.0f MB %s\n", c.name, setting, bytes/(1<<20), said)
			})
		}
	}
}
