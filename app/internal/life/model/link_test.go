package model

import (
	"fmt"
	"testing"

	"tickwerk/app/internal/link"
	"tickwerk/wasm_exec/protocol"
)

func describeRequest(w linkRequest) string {
	text := fmt.Sprintf("gen %v, run %v", w.advance, w.run)
	if s := w.source; s != nil {
		var file []byte
		if s.Files != nil {
			file = s.Files[0].Data
		}
		text += fmt.Sprintf(": %s%s%x, rule %q, %dx%d", file, s.Pattern, s.Shared, s.Rule, s.Width, s.Height)
		if s.Soup != nil {
			text += fmt.Sprintf(", soup %d of seed %d", *s.Soup, s.Seed)
		}
	}
	return text
}

func TestLinks(t *testing.T) {
	packed, _ := link.Pack(sharedVersion, []byte{1, 2})
	for query, want := range map[string]string{
		"":                            "gen <nil>, run false",
		"lang=de&what=ever&run=1":     "gen <nil>, run true",
		"rle=bo$2bo$3o!&w=20&h=15":    `gen <nil>, run false: bo$2bo$3o!, rule "", 20x15`,
		"rle=o!&rule=B3/S23:T30+5,20": `gen <nil>, run false: o!, rule "B3/S23:T30+5,20", 0x0`,
		"pattern=acorn&gen=2^70":      `gen 1180591620717411303424, run false: acorn, rule "", 0x0`,
		"apg=xq4_153&h=9":             `gen <nil>, run false: xq4_153, rule "", 9x9`,
		"soup=35&seed=7&w=200&h=100":  `gen <nil>, run false: , rule "", 200x100, soup 35 of seed 7`,
		"soup=0":                      `gen <nil>, run false: , rule "", 0x0, soup 0 of seed 42`,
		"gen=5&s=" + packed:           `gen 5, run false: 0102, rule "", 0x0`,

		"w=16385":              "link.number(w, 16385, 1, 16384)",
		"soup=101":             "link.number(soup, 101, 0, 100)",
		"soup=5&seed=x":        "link.number(seed, x, 0, 18446744073709551615)",
		"gen=-3":               "life.link.generation(-3)",
		"run=yes":              "link.switch(run, yes)",
		"rle=":                 "life.link.empty(rle)",
		"rle=o!&pattern=acorn": "life.link.two-sources(rle, pattern)",
		"s=" + packed[:8]:      "link.damaged",
	} {
		w, err := readLink(link.Parse("#/life?"+query), 42)
		got := describeRequest(w)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s:\ngot  %s\nwant %s", query, got, want)
		}
	}
}

func TestFileNames(t *testing.T) {
	for want, about := range map[string]protocol.LifeAbout{
		"life.rle":         {},
		"galaxy.rle":       {Source: "galaxy.mc.gz", Name: "Kok's galaxy"},
		"glider.rle":       {Pattern: "glider"},
		"Größe_ a_b_c.rle": {Name: `Größe: a/b\c`},
		"v1.2 of many.rle": {Name: "v1.2 of many"},
	} {
		if got := fileStem(about, "") + ".rle"; got != want {
			t.Errorf("%+v gives %q, want %q", about, got, want)
		}
	}
}
