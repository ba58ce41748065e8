package model

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/worker"
	"tickwerk/wasm_exec/protocol"
)

// The notes of a kept pattern.
const (
	thumbnailNote = "thumbnail" // its picture: width, height and path
	layersNote    = "layers"    // and, as JSON, the layers of a picture in the rule's colours
)

// Shelf is a part of the library. It is also a key of the catalogues.
type Shelf string

// The shelves beside those of the kinds of patterns.
const (
	AllShelf        Shelf = "life.library.all"
	OtherRulesShelf Shelf = "life.library.other-rules"
	OwnShelf        Shelf = "life.library.own"
)

// Shelves lists all shelves.
var Shelves = []Shelf{
	AllShelf, Shelf(protocol.LifeStillLife), Shelf(protocol.LifeOscillator), Shelf(protocol.LifeSpaceship),
	Shelf(protocol.LifeGun), Shelf(protocol.LifePuffer), Shelf(protocol.LifeMethuselah), OtherRulesShelf, OwnShelf,
}

// Entry is one pattern of the library.
type Entry struct {
	ID, Name, Facts, Text string
	Thumbnail             protocol.LifeThumbnail

	shelves []Shelf
	source  protocol.LifeSource
}

// Library holds the classics and the user's own patterns.
type Library struct {
	m        *Model
	classics []protocol.LifeClassic
	own      []*store.Record
	query    string
	shelf    Shelf
}

// Show opens the library's dialog.
func (l *Library) Show() {
	m := l.m
	if !m.Board.Ready() {
		return
	}
	m.Layout.OpenDialog(LibraryDialog)
	if l.query = ""; l.classics == nil {
		worker.Do(m.engine, protocol.LifeBrowse, true, func(library protocol.LifeLibrary, err error) {
			l.classics = library.Classics
			m.orRefuse(m.render)(err)
		})
	}
	m.tab.Store.Load(store.Pattern, func(records []*store.Record) {
		l.own = records
		m.render()
	})
}

// Search shows only the patterns that have all the words of a query.
func (l *Library) Search(query string) { l.query = query }

// Shelf returns the shelf on show.
func (l *Library) Shelf() Shelf { return l.shelf }

// SetShelf shows another shelf.
func (l *Library) SetShelf(shelf Shelf) { l.shelf = shelf }

// Entries returns the patterns on show, the user's own first.
func (l *Library) Entries() (entries []Entry) {
	for _, record := range l.own {
		entries = append(entries, Entry{
			ID: record.ID, Name: record.Name, Facts: i18n.T(string(OwnShelf)), Thumbnail: readThumbnail(record),
			shelves: []Shelf{OwnShelf}, source: patternSource(record),
		})
	}
	for _, classic := range l.classics {
		entries = append(entries, classicEntry(classic))
	}
	return slices.DeleteFunc(entries, func(e Entry) bool { return !e.matches(l.shelf, l.query) })
}

// Open makes a pattern the board.
func (l *Library) Open(entry Entry) {
	l.m.Layout.CloseDialog()
	l.m.accepted()
	l.m.Opener.open(opening{source: entry.source, opened: l.m.Opener.leaveLink})
}

// Hold picks a pattern up as the stamp.
func (l *Library) Hold(entry Entry) { l.m.Stamp.hold(entry.source) }

// Keep saves the selection, or else the board, among the user's own patterns.
func (l *Library) Keep(name string) {
	m := l.m
	if !m.Board.Ready() {
		return
	}
	if name == "" {
		name = m.Keeper.Name()
	}
	arrived := m.Keeper.expectWork()
	run(m, editTask, protocol.LifeKeep, protocol.LifeKeeping{Name: name, Colours: m.View.Colours()}, func(kept protocol.LifeKept, err error) {
		if arrived(); err != nil {
			m.Refuse(err)
			return
		}
		record := store.New(store.Pattern, name)
		record.Files = []store.File{
			{Name: store.FileName(name) + "." + string(kept.Format), Data: kept.Data},
			{Name: store.PictureFile, Data: kept.Picture},
		}
		writeThumbnail(record, kept.Thumbnail)
		m.tab.Store.Save(record)
		m.accepted()
		m.tab.Notices.Tell(i18n.T("life.keep.kept", name))
	})
}

func classicEntry(classic protocol.LifeClassic) Entry {
	shelves, facts := []Shelf{Shelf(classic.Kind)}, []string{i18n.T(string(classic.Kind))}
	if classic.Rule != "" {
		shelves, facts = append(shelves, OtherRulesShelf), append(facts, classic.Rule)
	}
	credit := classic.Discoverer
	if classic.Year > 0 {
		credit += " " + strconv.Itoa(classic.Year)
	}
	if credit != "" {
		facts = append(facts, strings.TrimSpace(credit))
	}
	return Entry{
		ID: classic.Slug, Name: ClassicName(classic.Slug), Facts: strings.Join(facts, " · "), Text: ClassicText(classic.Slug),
		Thumbnail: classic.Thumbnail, shelves: shelves, source: protocol.LifeSource{Pattern: classic.Slug},
	}
}

func (e Entry) matches(shelf Shelf, query string) bool {
	if shelf != AllShelf && !slices.Contains(e.shelves, shelf) {
		return false
	}
	all := strings.ToLower(strings.Join([]string{e.source.Pattern, e.Name, e.Facts, e.Text}, " "))
	for word := range strings.FieldsSeq(strings.ToLower(query)) {
		if !strings.Contains(all, word) {
			return false
		}
	}
	return true
}

func patternSource(record *store.Record) protocol.LifeSource {
	file := protocol.LifeNamedFile{Name: record.Name}
	if len(record.Files) > 0 {
		file.Data = record.Files[0].Data
	}
	return protocol.LifeSource{Files: []protocol.LifeNamedFile{file}}
}

func writeThumbnail(record *store.Record, picture protocol.LifeThumbnail) {
	record.Notes[thumbnailNote] = strconv.Itoa(picture.Width) + " " + strconv.Itoa(picture.Height) + " " + picture.Path
	if picture.Layers != nil {
		layers, _ := json.Marshal(picture.Layers) // strings always encode
		record.Notes[layersNote] = string(layers)
	}
}

// readThumbnail gives an empty picture for a pattern that has none.
func readThumbnail(record *store.Record) (picture protocol.LifeThumbnail) {
	if parts := strings.SplitN(record.Notes[thumbnailNote], " ", 3); len(parts) == 3 {
		picture.Width, _ = strconv.Atoi(parts[0])
		picture.Height, _ = strconv.Atoi(parts[1])
		picture.Path = parts[2]
	}
	if json.Unmarshal([]byte(record.Notes[layersNote]), &picture.Layers) != nil {
		picture.Layers = nil
	}
	return picture
}
