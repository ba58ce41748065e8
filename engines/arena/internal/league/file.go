package league

import (
	"encoding/binary"
	"encoding/json"
	"strings"
	"unicode"
	"unicode/utf16"

	"tickwerk/engines/internal/text"
	"tickwerk/engines/problem"
)

const (
	fileFormat  = "tickwerk-tournament"
	fileVersion = 1
)

type fileHead struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type file struct {
	fileHead
	Tournament
}

// Encode returns the file from which the tournament can be run again. It is JSON.
func (t *Tournament) Encode() []byte {
	data, _ := json.MarshalIndent(file{fileHead{fileFormat, fileVersion}, *t}, "", "\t") // plain data cannot fail
	return append(data, '\n')
}

// Decode reads a file that Encode wrote.
func Decode(data []byte) (*Tournament, error) {
	data = []byte(text.Decode(data))
	var f file
	if err := json.Unmarshal(data, &f.fileHead); err != nil || f.Format != fileFormat || f.Version < 1 {
		return nil, problem.New("tournament.file.unknown")
	}
	if f.Version > fileVersion {
		return nil, problem.New("tournament.file.newer")
	}
	if err := json.Unmarshal(data, &f); err != nil {
		return nil, problem.New("tournament.file.unknown")
	}
	if err := f.check(); err != nil {
		return nil, err
	}
	return &f.Tournament, nil
}

// Spreadsheet returns rows as a CSV file that spreadsheets open alike in every
// locale. They disagree on comma and semicolon, and Excel drops a "sep=" file's
// encoding; but all take tabs in UTF-16. Numbers should be whole, since the
// decimal mark differs too. No cell can be taken for a formula.
func Spreadsheet(rows [][]string) []byte {
	var b strings.Builder
	b.WriteRune('\ufeff')
	for _, row := range rows {
		for i, cell := range row {
			if i > 0 {
				b.WriteByte('\t')
			}
			b.WriteString(inert(cell))
		}
		b.WriteString("\r\n")
	}
	var data []byte
	for _, unit := range utf16.Encode([]rune(b.String())) {
		data = binary.LittleEndian.AppendUint16(data, unit)
	}
	return data
}

func inert(cell string) string {
	cell = strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, cell))
	if strings.IndexAny(cell, "=+-@＝＋－＠") == 0 {
		cell = "'" + cell
	}
	if strings.ContainsAny(cell, `",;`) {
		cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
	}
	return cell
}
