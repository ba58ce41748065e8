package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

// Alignment would need style attributes, which the content security policy forbids.
var markdown = goldmark.New(goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))))

// manualPage is a parsed file of the manual.
type manualPage struct {
	source   []byte
	document ast.Node
	headings []*ast.Heading
}

// addManual renders web/docs/NAME.md as help/NAME.html, a fragment for the help screen.
func addManual(assets files) error {
	paths, _ := filepath.Glob("web/docs/*.md")
	manual := map[string]*manualPage{}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		name := strings.TrimSuffix(filepath.Base(path), ".md")
		manual[name] = parsePage(name, source)
	}
	for name, page := range manual {
		if english, isGerman := strings.CutSuffix(name, ".de"); isGerman && manual[english] != nil {
			page.addEnglishAnchors(manual[english])
		}
		html, err := page.render()
		if err != nil {
			return fmt.Errorf("%s.md: %w", name, err)
		}
		assets["help/"+name+".html"] = html
	}
	return nil
}

// parsePage gives each heading its id, and points the links at the help screen.
func parsePage(name string, source []byte) *manualPage {
	page := &manualPage{source: source, document: markdown.Parser().Parse(text.NewReader(source))}
	_ = ast.Walk(page.document, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // only the visitor could fail
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Heading:
			node.SetAttributeString("id", []byte("help-"+page.anchorOf(node)))
			page.headings = append(page.headings, node)
		case *ast.Link:
			node.Destination = []byte(helpLink(name, string(node.Destination)))
		}
		return ast.WalkContinue, nil
	})
	return page
}

func (p *manualPage) anchorOf(heading *ast.Heading) string {
	return anchor(string(heading.Lines().Value(p.source)))
}

// addEnglishAnchors lets the headings of a German page answer to links that name the English ones.
// That takes two pages with the same outline, which a test demands wherever such a link exists.
func (p *manualPage) addEnglishAnchors(english *manualPage) {
	if !slices.EqualFunc(p.headings, english.headings, func(a, b *ast.Heading) bool { return a.Level == b.Level }) {
		return
	}
	for i, heading := range p.headings {
		heading.SetAttributeString("data-english", []byte(english.anchorOf(english.headings[i])))
	}
}

// render turns the page into HTML. Raw HTML in the source is left out.
func (p *manualPage) render() ([]byte, error) {
	var page bytes.Buffer
	err := markdown.Renderer().Render(&page, p.source, p.document)
	// What scrolls sideways must be within the keyboard's reach.
	focusable := strings.NewReplacer("<pre>", `<pre tabindex="0">`, "<table>", `<table tabindex="0">`)
	return []byte(focusable.Replace(page.String())), err
}

// anchor names a heading as GitHub does, so that one link works there and in the app.
func anchor(heading string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

// helpLink turns a link between the manual's files into a link of the app.
func helpLink(from, target string) string {
	file, heading, _ := strings.Cut(target, "#")
	page, isPage := strings.CutSuffix(file, ".md")
	if file == "" && !strings.HasPrefix(heading, "/") {
		page, isPage = from, true
	}
	if !isPage || strings.Contains(file, "/") {
		return target
	}
	if heading != "" {
		page += "&at=" + heading
	}
	return "#/help?page=" + page
}
