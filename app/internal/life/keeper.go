package life

import (
	"fmt"
	"maps"
	"math/big"
	"time"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// The notes of a stored board.
const (
	viewNote    = "view"    // the portable view: x, y and zoom
	sourceNote  = "source"  // the name of the file that it came from
	patternNote = "pattern" // or its slug in the library
	workNote    = "work"    // set if the board cannot be had again from a link or the library
)

const (
	saveDelay  = 300 * time.Millisecond
	largeBoard = 200_000          // cells, from which saving would be felt
	largeDelay = 15 * time.Second // that a large board may run unsaved
	keptBoards = 30
)

// keeper saves the board by itself. Each board that holds work has a record of
// its own, so opening another never overwrites it. Boards that were only looked
// at share one record.
type keeper struct {
	boards    map[int]*kept // by their serial in the worker
	glance    *store.Record // the shared record, once there is one
	displaced *store.Record // the stored board in whose place a link opened this tab's first

	unsaved   bool
	edited    bool // some of what is unsaved is an edit
	saving    int
	saved     time.Time
	stopTimer browser.Stop
	guarded   bool // restoringSetting is set
}

type kept struct {
	record *store.Record // nil until the board holds work
	work   bool
	failed bool // the visitor has been told that it is too large to be saved
}

func (k *keeper) begin(serial int, work bool) {
	if k.boards == nil {
		k.boards = map[int]*kept{}
	}
	k.boards[serial], k.saved = &kept{work: work}, time.Now()
}

func (k *keeper) worked(serial int) { k.boards[serial].work, k.edited = true, true }

// survived notes that the restored board has been shown, and so is not what crashes the tab.
func (k *keeper) survived() {
	if k.guarded {
		k.guarded = false
		store.SetSetting(restoringSetting, "")
		store.Flush(func() {})
	}
}

// recordOf returns the record to which a board is written.
func (k *keeper) recordOf(board *kept) *store.Record {
	if board.record != nil {
		return board.record
	}
	if k.glance == nil {
		k.glance = store.New(store.Board, "")
		store.Prune(store.Board, keptBoards)
	}
	record := k.glance
	if board.work {
		board.record, k.glance = record, nil
	}
	return record
}

// changed has the board saved soon.
func (t *session) changed() {
	k := &t.keeper
	k.unsaved = true
	if k.stopTimer == nil {
		k.stopTimer = browser.After(saveDelay, t.autosave)
	}
}

// autosave saves, unless that would hold up a large board that has only run since it was saved.
func (t *session) autosave() {
	k := &t.keeper
	k.stopTimer = nil
	if !t.ready || !k.unsaved {
		return
	}
	running := t.player.playing || len(t.player.jumps) > 0
	large := t.moment.Population.Cmp(big.NewInt(largeBoard)) > 0
	if k.saving > 0 || running && large && !k.edited && time.Since(k.saved) < largeDelay {
		t.changed()
		return
	}
	t.save(func() {})
}

// saveWork saves a board that is about to be replaced, if it holds work.
func (t *session) saveWork() {
	if t.ready && t.keeper.boards[t.status.About.Serial].work {
		t.save(func() {})
	}
}

// save brings the board's record up to date.
func (t *session) save(done func()) {
	k := &t.keeper
	if !t.ready || !k.unsaved {
		done()
		return
	}
	k.unsaved, k.edited = false, false
	k.saving++
	view := t.camera.Portable()
	worker.Do(t.engine, protocol.LifeExport, protocol.LifeOrder{Format: protocol.LifeText}, func(file protocol.LifeFile, err error) {
		defer done()
		k.saving--
		k.saved = time.Now()
		if err != nil {
			t.saveFailed(err)
			return
		}
		board := k.boards[file.About.Serial]
		if board == nil {
			return // opened so lately that its own save is still to come
		}
		record := k.recordOf(board)
		record.Name = boardName(file.About)
		record.Files = []store.File{{Name: fileName(file.About, file.Format), Data: file.Data}}
		record.Notes = map[string]string{
			viewNote: fmt.Sprint(view.Centre.X, view.Centre.Y, view.Zoom), sourceNote: file.About.Source, patternNote: file.About.Pattern,
		}
		if board.work {
			record.Notes[workNote] = "1"
		}
		store.Save(record)
	})
}

func (t *session) saveFailed(err error) {
	if board := t.keeper.boards[t.status.About.Serial]; !worker.IsDeath(err) && !board.failed {
		board.failed = true
		notice.Tell(i18n.T("life.keep.failed", i18n.Message(problem.From(err))))
	}
}

// latest gives then the stored board, or nil, unless another board has been asked for meanwhile.
func (t *session) latest(then func(*store.Record)) {
	t.wishes++
	wish := t.wishes
	t.wake() // the worker starts while the database is read
	store.Latest(store.Board, func(record *store.Record) {
		if record != nil && len(record.Files) == 0 {
			record = nil
		}
		if record != nil && record.Notes[workNote] == "" && t.keeper.glance == nil {
			t.keeper.glance = record
		}
		if wish == t.wishes && t.mounted() {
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
	t.openRecord(record, nil, nil)
}

// restore opens the last board. A setting marks the attempt until the board has
// been shown, so a board that took the tab with it is not opened unasked again.
func (t *session) restore(then func()) {
	t.latest(func(record *store.Record) {
		switch {
		case record == nil:
			t.welcome(then)
		case store.Setting(restoringSetting) == record.ID:
			t.keeper.displaced, t.dialog = record, crashDialog
			t.render()
		default:
			t.keeper.displaced = nil
			store.SetSetting(restoringSetting, record.ID)
			store.Flush(func() {
				t.keeper.guarded = true
				t.openRecord(record, then, t.startEmpty)
			})
		}
	})
}

// startEmpty leaves the stored board as it is, among the visitor's things.
func (t *session) startEmpty() {
	t.keeper.guarded, t.keeper.glance, t.dialog = true, nil, noDialog
	t.open(opening{source: protocol.LifeSource{Width: 76, Height: 48}})
}

func (t *session) restoreAnyway() {
	t.dialog = noDialog
	store.SetSetting(restoringSetting, "")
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
			t.keeper.boards[t.status.About.Serial].record = record
		}
		view := protocol.LifeView{Centre: protocol.LifeCellAt(0, 0)}
		if _, err := fmt.Sscan(record.Notes[viewNote], view.Centre.X, view.Centre.Y, &view.Zoom); err == nil {
			t.lookFrom(t.camera.Adopted(view))
		}
		if opened != nil {
			opened()
		}
	}})
}

// openThing opens a board or a saved pattern by its ID.
func (t *session) openThing(id string, then func()) {
	otherwise := func() { t.resume(func() {}) }
	store.Get(store.Pattern, id, func(pattern *store.Record) {
		store.Get(store.Board, id, func(board *store.Record) {
			switch {
			case !t.mounted():
			case pattern != nil:
				t.makeRoom(func() { t.openRecord(pattern, then, otherwise) })
			case board != nil:
				t.openRecord(board, then, otherwise)
			default:
				notice.Refuse(problem.New("life.keep.no-thing"))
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
	if wasReady || t.keeper.guarded {
		t.keeper.guarded = false
		notice.Refuse(cause)
		again()
		return
	}
	// A worker that dies before it has a board may do so every time.
	notice.Refuse(cause, notice.Action{Label: i18n.T("life.keep.try-again"), Do: again})
}
