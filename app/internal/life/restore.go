package life

import (
	"maps"
	"math"
	"math/big"
	"strconv"
	"strings"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/store"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// latest gives then the stored board, or nil, unless another board has been asked for meanwhile.
func (t *session) latest(then func(*store.Record)) {
	t.wishes++
	number := t.wishes
	t.wake() // the worker starts while the database is read
	page.Tab().Store.Latest(store.Board, func(record *store.Record) {
		if record != nil && len(record.Files) == 0 {
			record = nil
		}
		if record != nil && record.Notes[workNote] == "" && t.keeper.glance == nil {
			t.keeper.glance = record
		}
		if number == t.wishes && t.mounted() {
			then(record)
		}
	})
}

// makeRoom lets Undo lead back to the stored board from a link that opens in a fresh tab.
func (t *session) makeRoom(open func()) {
	if t.ready {
		open()
		return
	}
	t.latest(func(record *store.Record) {
		if t.keeper.displaced = record; record != nil && record == t.keeper.glance {
			t.keeper.displaced = &store.Record{Files: record.Files, Notes: maps.Clone(record.Notes)}
		}
		open()
	})
}

func (t *session) bringBack() {
	record := t.keeper.displaced
	t.keeper.displaced = nil
	t.openRecord(record, t.leaveLink, nil)
}

// restore opens the last board. One that took the tab with it is not opened unasked again.
func (t *session) restore(then func()) {
	t.latest(func(record *store.Record) {
		switch {
		case record == nil:
			t.welcome(then)
		case t.keeper.guard.accuses(record.ID):
			t.keeper.displaced, t.dialog = record, crashDialog
			t.render()
		default:
			t.keeper.displaced = nil
			t.keeper.guard.raise(record.ID)
			t.openRecord(record, func() {
				t.keeper.unsaved = false // writing it again would look like a conflict to another tab
				if browser.Hidden() {    // where no picture will follow
					t.keeper.guard.lower()
				}
				then()
			}, t.startEmpty)
		}
	})
}

// startEmpty leaves the stored board as it is, among the visitor's things.
func (t *session) startEmpty() {
	t.keeper.glance, t.dialog = nil, noDialog
	t.keeper.guard.pardon()
	t.open(opening{source: protocol.LifeSource{Width: 76, Height: 48}})
}

func (t *session) restoreAnyway() {
	t.dialog = noDialog
	t.keeper.guard.pardon()
	t.restore(func() {})
}

func sourceOf(record *store.Record) protocol.LifeSource {
	source := protocol.LifeSource{IsFile: true, Name: record.Notes[sourceNote], Pattern: record.Notes[patternNote]}
	if record.Kind == store.Pattern {
		source.Name = record.Name
	}
	if len(record.Files) > 0 {
		source.File = record.Files[0].Data
	}
	return source
}

// openRecord opens a stored board, which then goes on in its record, or a copy of a saved pattern.
func (t *session) openRecord(record *store.Record, opened, refused func()) {
	work := record.Kind == store.Board && record.Notes[workNote] != ""
	t.open(opening{source: sourceOf(record), work: work, refused: refused, opened: func() {
		if work {
			t.keeper.board(t.status.About.Serial).record = record
		}
		if view, ok := readView(record.Notes[viewNote]); ok {
			t.lookFrom(t.camera.Adopted(view))
		}
		if opened != nil {
			opened()
		}
	}})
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

// openThing opens a board or a saved pattern by its ID.
func (t *session) openThing(id string, then func()) {
	otherwise := func() { t.resume(func() {}) }
	page.Tab().Store.Get(store.Pattern, id, func(pattern *store.Record) {
		page.Tab().Store.Get(store.Board, id, func(board *store.Record) {
			switch {
			case !t.mounted():
			case pattern != nil:
				t.makeRoom(func() { t.openRecord(pattern, then, otherwise) })
			case board != nil:
				t.openRecord(board, then, otherwise)
			default:
				page.Tab().Notices.Refuse(problem.New("life.keep.no-thing"))
				otherwise()
			}
		})
	})
}

// revive goes on from the last saved state after the worker has died.
func (t *session) revive(cause error) {
	wasReady := t.ready
	t.pause()
	t.ready, t.opened, t.hand.holding = false, "", false
	t.keeper.boards, t.keeper.glance, t.keeper.unsaved = nil, nil, false
	t.status.Revision, t.status.Stamp = 0, nil
	t.render()
	if !t.mounted() {
		return
	}
	again := func() { t.restore(func() {}) }
	if wasReady || t.keeper.guard.raised {
		t.keeper.guard.raised = false // so that its note stays
		page.Tab().Notices.Refuse(cause)
		again()
		return
	}
	// A worker that dies before it has a board may do so every time.
	page.Tab().Notices.Refuse(cause, notice.Action{Label: i18n.T("life.keep.try-again"), Do: again})
}
