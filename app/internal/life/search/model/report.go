package model

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/store"
	"tickwerk/wasm_exec/protocol"
)

// Name returns what an object is called, or "".
func Name(s protocol.LifeSpecimen) string {
	if key := "life.classic." + s.Classic + ".name"; i18n.Has(key) {
		return i18n.T(key)
	}
	return s.Name
}

// Census returns the finds, the commonest first.
func (s *Soups) Census() []protocol.LifeFind {
	finds := slices.Clone(s.tally.Finds)
	slices.SortStableFunc(finds, func(a, b protocol.LifeFind) int { return b.Count - a.Count })
	return finds
}

// Objects returns the number of all objects.
func (s *Soups) Objects() int {
	count := s.tally.Others
	for _, find := range s.tally.Finds {
		count += find.Count
	}
	return count
}

// Rare returns a few finds that at most one soup in a thousand leaves. What moves
// or blinks comes before what is still, and a large still life before a small one.
func (s *Soups) Rare() []protocol.LifeFind {
	const oneIn, most = 1000, 6
	isStill := func(f protocol.LifeFind) int { return strings.Count(f.Code[:min(2, len(f.Code))], "s") }
	finds := slices.DeleteFunc(slices.Clone(s.tally.Finds), func(f protocol.LifeFind) bool { return f.Count*oneIn > s.tally.Soups })
	slices.SortStableFunc(finds, func(a, b protocol.LifeFind) int {
		return cmp.Or(isStill(a)-isStill(b), a.Count-b.Count, len(b.Picture)-len(a.Picture))
	})
	return finds[:min(len(finds), most)]
}

// DownloadCSV offers the census as a table. Soups that were given up have lines of their own.
func (s *Soups) DownloadCSV() {
	var file bytes.Buffer
	file.WriteString("\ufeff") // or spreadsheets misread the names
	table := csv.NewWriter(&file)
	write := func(code, name string, samples protocol.LifeSamples) {
		var names []string
		for _, soup := range samples.Soups {
			names = append(names, s.SoupName(soup))
		}
		row := []string{code, name, strconv.Itoa(samples.Count), strings.Join(names, " "), s.plan.Rule, s.plan.Symmetry, strconv.Itoa(s.tally.Soups)}
		for i, cell := range row {
			if strings.IndexAny(cell, "=+-@") == 0 { // a spreadsheet would take it for a formula
				row[i] = "'" + cell
			}
		}
		if samples.Count > 0 {
			_ = table.Write(row) // a buffer cannot fail
		}
	}
	_ = table.Write([]string{"apgcode", "name", "count", "samples", "rule", "symmetry", "soups"})
	for _, find := range s.Census() {
		write(find.Code, Name(find.LifeSpecimen), find.LifeSamples)
	}
	write("", i18n.T("life.search.others"), protocol.LifeSamples{Count: s.tally.Others})
	write("", i18n.T("life.search.growing"), s.tally.Growing)
	write("", i18n.T("life.search.unsettled"), s.tally.Unsettled)
	table.Flush()
	s.tab.Download(store.FileName(s.record.Name)+".csv", "text/csv", file.Bytes())
}
