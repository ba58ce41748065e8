// Package library holds the classic patterns, as the data in classics.txt.
//
// Their names and descriptions are in the page's catalogues, under their ids.
package library

import (
	_ "embed"
	"iter"
	"strconv"
	"strings"
)

//go:embed classics.txt
var classics string

// Entry is one line of the library.
type Entry struct {
	ID, Kind string
	// Rule is empty for B3/S23.
	Rule string
	// Claims is what a test proves of the pattern, as key=value between spaces.
	Claims string
	// Discoverer and Year are empty and 0 where they are not certain.
	Discoverer string
	Year       int
	// Body is the cells, as the body of an RLE file.
	Body string
}

// Entries yields the library in the order in which it is shown.
func Entries() iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		for line := range strings.Lines(classics) {
			if line[0] == '#' || line[0] == '\n' {
				continue
			}
			f := strings.Split(line, "|")
			for i := range f {
				f[i] = strings.TrimSpace(f[i])
			}
			year, _ := strconv.Atoi(f[5])
			if !yield(Entry{ID: f[0], Kind: f[1], Rule: f[2], Claims: f[3], Discoverer: f[4], Year: year, Body: f[6]}) {
				return
			}
		}
	}
}

// Claim returns the value of one of the entry's claims, or "".
func (e Entry) Claim(key string) string {
	for claim := range strings.FieldsSeq(e.Claims) {
		if value, ok := strings.CutPrefix(claim, key+"="); ok {
			return value
		}
	}
	return ""
}
