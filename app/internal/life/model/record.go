package model

import (
	"fmt"
	"hash/crc32"
	"math"
	"math/big"
	"strconv"
	"strings"

	"tickwerk/app/internal/store"
	"tickwerk/wasm_exec/protocol"
)

// The notes of a stored board.
const (
	viewNote    = "view"    // the portable view: x, y and zoom
	sourceNote  = "source"  // the name of the file that it came from
	patternNote = "pattern" // or its slug in the library
)

// lookedAt is the key of the one record for all boards that a link, the library or a button can give again.
const lookedAt = "board"

// storedBoard is the stored form of one of the worker's boards.
type storedBoard struct {
	own *store.Record // nil until the board holds work
	key string        // until then, the key of its replaceable record

	about   protocol.LifeAbout
	edition int // with which it was opened
	files   []protocol.LifeNamedFile
	picture []byte
	view    string
}

// fill makes a record hold the board.
func (b *storedBoard) fill(record *store.Record) {
	record.Files = make([]store.File, 0, len(b.files)+1)
	for _, file := range b.files {
		record.Files = append(record.Files, store.File(file))
	}
	if b.picture != nil {
		record.Files = append(record.Files, store.File{Name: store.PictureFile, Data: b.picture})
	}
	record.Notes = map[string]string{viewNote: b.view, sourceNote: b.about.Source, patternNote: b.about.Pattern}
}

func (b *storedBoard) size() (size int) {
	for _, file := range b.files {
		size += len(file.Data)
	}
	return size
}

// storedForm returns what the worker needs to restore a record's board.
func storedForm(record *store.Record) protocol.LifeStored {
	stored := protocol.LifeStored{Source: record.Notes[sourceNote], Pattern: record.Notes[patternNote]}
	for _, file := range record.Files {
		if file.Name != store.PictureFile {
			stored.Files = append(stored.Files, protocol.LifeNamedFile(file))
		}
	}
	return stored
}

// fileKey returns the key of the record for files that have not been edited, so that opening them again makes no second one.
func fileKey(source protocol.LifeSource) string {
	content, names, size := crc32.NewIEEE(), source.Choice, 0
	for _, file := range source.Files {
		_, _ = content.Write(file.Data) // a hash takes everything
		names, size = names+"/"+file.Name, size+len(file.Data)
	}
	return fmt.Sprintf("file-%x-%x-%x", crc32.ChecksumIEEE([]byte(names)), content.Sum32(), size)
}

func writeView(view protocol.LifeView) string {
	return fmt.Sprint(view.Centre.X, view.Centre.Y, view.Zoom)
}

func readView(note string) (view protocol.LifeView, ok bool) {
	parts := strings.Fields(note)
	if len(parts) != 3 {
		return view, false
	}
	x, xOK := new(big.Int).SetString(parts[0], 10)
	y, yOK := new(big.Int).SetString(parts[1], 10)
	zoom, err := strconv.ParseFloat(parts[2], 64)
	return protocol.LifeView{Centre: protocol.LifeCell{X: x, Y: y}, Zoom: zoom}, xOK && yOK && err == nil && !math.IsNaN(zoom)
}
