package store_test

import (
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tickwerk/app/internal/store"
	"tickwerk/app/internal/store/storetest"
	"tickwerk/app/internal/tab/tabtest"
	"tickwerk/engines/problem"
)

func load(p *tabtest.Page, kind store.Kind) (records []*store.Record) {
	p.Tab.Store.Load(kind, func(found []*store.Record) { records = found })
	p.Settle()
	return records
}

func write(p *tabtest.Page, r *store.Record, text string) *store.Record {
	r.Files = []store.File{{Name: "a.txt", Data: []byte(text)}}
	p.Tab.Store.Save(r)
	return r
}

func textOf(r *store.Record) string { return string(r.File("a.txt")) }

// editor is a tab with one document, to which each edit appends a word.
type editor struct {
	*tabtest.Page
	document *store.Record
}

func openEditor(b *tabtest.Browser) editor {
	p := b.Open()
	if records := load(p, store.Map); len(records) > 0 {
		return editor{p, records[0]}
	}
	return editor{p, store.New(store.Map, "map")}
}

// TestNoEditIsLost lets tabs edit, reload and meet a failing storage between any two events.
func TestNoEditIsLost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := tabtest.NewBrowser(t)
		tabs := []editor{openEditor(b), openEditor(b)}[:rapid.IntRange(1, 2).Draw(t, "tabs")]
		pick := func(t *rapid.T) *editor { return &tabs[rapid.IntRange(0, len(tabs)-1).Draw(t, "tab")] }
		var words []string
		t.Repeat(map[string]func(*rapid.T){
			"edit": func(t *rapid.T) {
				e := pick(t)
				words = append(words, "<"+strconv.Itoa(len(words))+">")
				write(e.Page, e.document, textOf(e.document)+words[len(words)-1])
			},
			"delete and undo": func(t *rapid.T) {
				e := pick(t)
				for _, r := range load(e.Page, store.Map) {
					e.Tab.Store.Trash(r)
					e.Wait(time.Second)
					e.Tab.Store.Restore(r)
				}
			},
			"flush": func(t *rapid.T) { pick(t).Tab.Store.Flush(func() {}) },
			"step":  func(t *rapid.T) { pick(t).Step() },
			"wait":  func(t *rapid.T) { pick(t).Wait(time.Second) },
			"hide":  func(t *rapid.T) { pick(t).Tab.Store.Leave() },
			"fail":  func(t *rapid.T) { b.FailStorage(rapid.Bool().Draw(t, "full")) },
			"reload": func(t *rapid.T) {
				if e := pick(t); !e.Tab.Store.Leave() { // a user who is asked stays
					e.Leave()
					*e = openEditor(b)
				}
			},
		})
		b.FailStorage(false)
		for _, e := range tabs {
			e.Leave()
		}
		records := load(b.Open(), store.Map)
		for _, word := range words {
			if !slices.ContainsFunc(records, func(r *store.Record) bool { return strings.Contains(textOf(r), word) }) {
				t.Fatalf("%s is lost", word)
			}
		}
		if len(tabs) == 1 && len(records) > 1 {
			t.Fatalf("one tab has forked its own work into %d records", len(records))
		}
		if len(b.Storage.Journal) > 0 {
			t.Fatalf("the journal still holds %v", b.Storage.Journal)
		}
	})
}

func TestWorkTooLargeForTheJournalAsksBeforeLeaving(t *testing.T) {
	p := tabtest.NewBrowser(t).Open()
	write(p, store.New(store.Board, "huge"), strings.Repeat("o", 3<<20))
	if !p.Tab.Store.Leave() {
		t.Error("not asked while the board is on its way")
	}
	if p.Settle(); p.Tab.Store.Leave() {
		t.Error("asked although the board is saved")
	}
}

func TestWorkInNoRecordAsksAndShowsItsCause(t *testing.T) {
	s := tabtest.NewBrowser(t).Open().Tab.Store
	tooLarge := errors.New("too large")
	for _, c := range []struct{ cause, shown error }{{store.Pending, nil}, {tooLarge, tooLarge}, {nil, nil}} {
		s.SetUnsaved("board", c.cause)
		if asked := s.Leave(); asked != (c.cause != nil) || !errors.Is(s.Trouble(), c.shown) {
			t.Errorf("%v: asked %v, trouble %v", c.cause, asked, s.Trouble())
		}
	}
}

func TestAHugeRecordDoesNotKeepOthersFromBeingSaved(t *testing.T) {
	b := tabtest.NewBrowser(t)
	b.Storage.Room = 100
	p := b.Open()
	write(p, store.New(store.Board, "huge"), strings.Repeat("o", 200))
	write(p, store.New(store.Rover, "small"), "class A {}")
	p.Wait(time.Second)
	if rovers := load(b.Open(), store.Rover); len(rovers) != 1 || !errors.Is(p.Tab.Store.Trouble(), problem.New("store.full")) {
		t.Errorf("%d rovers are saved; the trouble is %v", len(rovers), p.Tab.Store.Trouble())
	}
}

func TestAnEditTakesARecordOutOfTheBasketWithoutAFork(t *testing.T) {
	b := tabtest.NewBrowser(t)
	p := b.Open()
	r := write(p, store.New(store.Map, "map"), "a")
	p.Wait(time.Second)
	other := b.Open()
	other.Tab.Store.Trash(load(other, store.Map)[0])
	other.Wait(time.Second)
	write(p, r, "ab")
	if records := load(p, store.Map); len(records) != 1 || records[0].Name != "map" || textOf(records[0]) != "ab" {
		t.Errorf("got %+v", records)
	}
}

func TestRestoringSaysWhatIsNotStored(t *testing.T) {
	backup, err := os.ReadFile("testdata/backup-1.zip")
	if err != nil {
		t.Fatal(err)
	}
	restore := func(prepare func(*storetest.Storage)) (restored store.Restored, trouble error) {
		b := tabtest.NewBrowser(t)
		prepare(b.Storage)
		p := b.Open()
		p.Tab.Store.RestoreBackup(backup, func(r store.Restored, _ error) { restored = r })
		p.Settle()
		return restored, p.Tab.Store.Trouble()
	}
	if r, trouble := restore(func(s *storetest.Storage) { s.Room = 40 }); len(r.Added) != 5 || len(r.NoRoom) != 1 || trouble != nil {
		t.Errorf("with little room: %+v, %v", r, trouble)
	}
	if r, trouble := restore(func(s *storetest.Storage) { s.ReadFailure = storetest.ErrForbidden }); len(r.Added) != 6 || !r.Unsaved || trouble == nil {
		t.Errorf("without storage: %+v, %v", r, trouble)
	}
}

func TestSettingsKeepTheirValuesAndIgnoreBadOnes(t *testing.T) {
	flag, number := store.Flag{Name: "flag", Default: true}, store.Number{Name: "number", Default: 5, Min: 1, Max: 9}
	b := tabtest.NewBrowser(t)
	p := b.Open()
	flag.Set(p.Tab.Store, false)
	number.Set(p.Tab.Store, 12)
	p.Leave()
	s := b.Open().Tab.Store
	if flag.Get(s) || number.Get(s) != 9 {
		t.Errorf("after a reload: %v, %v", flag.Get(s), number.Get(s))
	}
	for _, name := range []string{"flag", "number"} {
		s.SetSetting(name, "?")
	}
	if !flag.Get(s) || number.Get(s) != 5 {
		t.Errorf("with bad values: %v, %v", flag.Get(s), number.Get(s))
	}
}

func TestRemovingEverythingLeavesNoJournal(t *testing.T) {
	b := tabtest.NewBrowser(t)
	gone, p := b.Open(), b.Open()
	write(gone, store.New(store.Rover, "left behind"), "class A {}")
	gone.Leave()
	p.Tab.Store.EraseAll(func(error) {})
	p.Settle()
	write(p, store.New(store.Rover, "saved on the way out"), "class B {}")
	p.Leave()
	if rovers := load(b.Open(), store.Rover); len(rovers) > 0 {
		t.Errorf("%q has come back", rovers[0].Name)
	}
}

func TestReplaceableRecordsNeverForkAndANameKeepsOne(t *testing.T) {
	b := tabtest.NewBrowser(t)
	one, two := b.Open(), b.Open()
	for i, p := range []*tabtest.Page{one, two, one} {
		write(p, p.Tab.Store.Replaceable(store.Board, "seen"), strconv.Itoa(i))
		p.Wait(time.Second)
	}
	records := load(two, store.Board)
	if len(records) != 1 || textOf(records[0]) != "2" {
		t.Fatalf("three saves left %+v", records)
	}
	two.Tab.Store.Rename(records[0], "Mine")
	two.Wait(time.Second)
	if records = load(two, store.Board); len(records) != 1 || records[0].Key() != "" {
		t.Fatalf("a name left %+v", records)
	}
	write(one, one.Tab.Store.Replaceable(store.Board, "seen"), "3")
	if records = load(one, store.Board); len(records) != 2 || textOf(records[1]) != "2" {
		t.Fatalf("another save left %+v", records)
	}
}
