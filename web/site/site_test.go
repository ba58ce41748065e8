package main

import (
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	t.Chdir("../..")
	assets := files{}
	if err := addManual(assets); err != nil || len(assets) == 0 {
		t.Fatal(len(assets), err)
	}
	readme, _ := os.ReadFile("README.md")
	helpScreen, _ := os.ReadFile("app/internal/help/help.go")
	for name, page := range assets {
		stem := strings.TrimSuffix(filepath.Base(name), ".html")
		if !strings.Contains(string(readme), "web/docs/"+stem+".md") || !strings.Contains(string(helpScreen), `{"`+strings.TrimSuffix(stem, ".de")+`",`) {
			t.Errorf("the README or the help screen does not list %s", stem)
		}
		for _, href := range regexp.MustCompile(`href="([^"]*)"`).FindAllStringSubmatch(string(page), -1) {
			target, isHelp := strings.CutPrefix(href[1], "#/help?page=")
			file, heading, hasHeading := strings.Cut(target, "&amp;at=")
			linked := string(assets["help/"+file+".html"])
			heading, _ = url.PathUnescape(heading)
			if isHelp && (linked == "" || hasHeading && !strings.Contains(linked, `id="help-`+heading+`"`)) || !isHelp && !strings.HasPrefix(target, "https://") {
				t.Errorf("%s links to %s", name, href[1])
			}
		}
	}
}

func TestEachStrokeOfTheFontSpansItsCell(t *testing.T) {
	assets := files{}
	_ = addFont(assets)
	font, err := sfnt.Parse(assets["ladder.ttf"])
	if err != nil {
		t.Fatal(err)
	}
	for char, height := range map[rune]int{'/': em, '\\': em, '_': 0, '¯': 0} {
		glyph, _ := font.GlyphIndex(nil, char)
		bounds, width, err := font.GlyphBounds(nil, glyph, fixed.I(em), 0)
		size := bounds.Max.Sub(bounds.Min)
		if err != nil || width.Round() != advance || size.X.Round() <= advance || size.Y.Round() <= height || size.Y.Round() > height+2*strokeRadius {
			t.Errorf("%c: bounds %v, advance %v, %v", char, bounds, width, err)
		}
	}
}

func TestAChangedAssetMovesEveryAddress(t *testing.T) {
	t.Chdir("../..")
	build := func(content string) files {
		site, err := assemble(files{"app.wasm": []byte(content), "style.css": nil})
		if err != nil {
			t.Fatal(err)
		}
		return site
	}
	first, again, second := build("one"), build("one"), build("two")
	if first.hash() != again.hash() {
		t.Error("the same assets gave two sites")
	}
	shared := slices.DeleteFunc(slices.Sorted(maps.Keys(first)), func(name string) bool { _, ok := second[name]; return !ok })
	if got := strings.Join(shared, " "); got != ".nojekyll index.html manifest.webmanifest sw.js" {
		t.Errorf("two builds share %s", got)
	}
}

func TestBuildingSparesAForeignFolder(t *testing.T) {
	folder := t.TempDir()
	precious := filepath.Join(folder, "thesis.txt")
	if err := os.WriteFile(precious, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	err := files{"index.html": nil}.write(folder)
	if _, gone := os.Stat(precious); err == nil || gone != nil {
		t.Errorf("writing: %v; the file: %v", err, gone)
	}
}
