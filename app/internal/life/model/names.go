package model

import (
	"cmp"
	"strings"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/store"
	"tickwerk/wasm_exec/protocol"
)

// ClassicName returns the name of a pattern of the library.
func ClassicName(slug string) string { return i18n.T("life.classic." + slug + ".name") }

// ClassicText returns what the library says about a pattern.
func ClassicText(slug string) string { return i18n.T("life.classic." + slug) }

// givenName returns the name that a board came with, or "".
func givenName(about protocol.LifeAbout) string {
	if about.Pattern != "" {
		return ClassicName(about.Pattern)
	}
	return cmp.Or(about.Name, about.Source)
}

// fileStem returns a file name without extension that any system accepts. A board
// is saved under the name of the file that it came from, unless it has been given another.
func fileStem(about protocol.LifeAbout, name string) string {
	if name != "" && name != givenName(about) {
		return store.FileName(name)
	}
	stem := strings.TrimSuffix(cmp.Or(about.Source, about.Pattern, about.Name), ".gz")
	if dot := strings.LastIndexByte(stem, '.'); dot > 0 && len(stem)-dot <= len(".cells") {
		stem = stem[:dot]
	}
	return store.FileName(cmp.Or(stem, "life"))
}
