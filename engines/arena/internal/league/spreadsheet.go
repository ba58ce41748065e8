package league

import (
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf16"
)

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
