package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

// addManual renders web/docs/NAME.md as help/NAME.html, a fragment for the help screen.
func addManual(assets files) error {
	paths, err := filepath.Glob("web/docs/*.md")
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		name := strings.TrimSuffix(filepath.Base(path), ".md")
		if assets["help/"+name+".html"], err = renderPage(name, source); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return err
}

// renderPage turns Markdown into HTML. Raw HTML in the source is left out.
func renderPage(name string, source []byte) ([]byte, error) {
	// Alignment would need style attributes, which the content security policy forbids.
	markdown := goldmark.New(goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))))
	document := markdown.Parser().Parse(text.NewReader(source))
	err := ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		switch node := node.(type) {
		case *ast.Heading:
			node.SetAttributeString("id", []byte("help-"+anchor(string(node.Lines().Value(source)))))
		case *ast.Link:
			if entering {
				node.Destination = []byte(helpLink(name, string(node.Destination)))
			}
		}
		return ast.WalkContinue, nil
	})
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	err = markdown.Renderer().Render(&page, source, document)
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
