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
			german, translated := assets["help/"+file+".de.html"]
			if hasHeading && translated && !strings.Contains(string(german), `data-english="`+heading+`"`) {
				t.Errorf("%s links to %s, which German readers miss: give both versions the same outline of headings", name, target)
			}
		}
	}
}

func TestGermanHeadingsAnswerToEnglishAnchors(t *testing.T) {
	english := parsePage("page", []byte("# Title\n## First part\n### Detail\n"))
	for source, want := range map[string]string{
		"# Titel\n## Erster Teil\n### Genauer\n": `<h2 id="help-erster-teil" data-english="first-part">`,
		"# Titel\n## Erster Teil\n## Anderes\n":  `<h2 id="help-erster-teil">`,
	} {
		german := parsePage("page.de", []byte(source))
		german.addEnglishAnchors(english)
		if html, err := german.render(); err != nil || !strings.Contains(string(html), want) {
			t.Errorf("%q gives %s (%v)", source, html, err)
		}
	}
}

func TestAChangedAssetMovesEveryAddress(t *testing.T) {
	t.Chdir("../..")
	build := func(content string) files {
		site, err := assemble(files{"app.wasm": []byte(content), "style.css": nil}, nil)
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
