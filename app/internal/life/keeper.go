package life

import (
	"fmt"
	"math/big"
	"time"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/page"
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
	runDelay   = 3 * time.Second  // that a board may run unsaved
	largeDelay = 15 * time.Second // and a large one
	keptBoards = 30               // in the store
	heldBoards = 8                // whose records, with all their cells, stay in the page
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
	idleSave  *worker.Request // a save in progress that holds no edit
	saved     time.Time
	stopTimer browser.Stop
	guard     guard
}

type kept struct {
	record *store.Record // nil until the board holds work
	work   bool
	failed bool // the visitor has been told that it is too large to be saved
}

func (k *keeper) begin(serial int, work bool) {
	k.board(serial).work, k.saved = work, time.Now()
	delete(k.boards, serial-heldBoards)
}

// board returns what is known of a board. One that Undo brings back from long ago gets a new record.
func (k *keeper) board(serial int) *kept {
	if k.boards == nil {
		k.boards = map[int]*kept{}
	}
	if k.boards[serial] == nil {
		k.boards[serial] = &kept{work: true}
	}
	return k.boards[serial]
}

func (k *keeper) worked(serial int) { k.board(serial).work, k.edited = true, true }

// giveWay puts off a save that would only take time from a jump.
func (k *keeper) giveWay() { k.idleSave.Cancel() }

// recordOf returns the record to which a board is written.
func (k *keeper) recordOf(board *kept, name string) *store.Record {
	if board.record != nil {
		return board.record
	}
	if k.glance == nil {
		k.glance = store.New(store.Board, "")
	}
	record := k.glance
	record.Name = name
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

// autosave saves, unless that would hold up a board that has only run since it was saved.
func (t *session) autosave() {
	k := &t.keeper
	k.stopTimer = nil
	if !t.ready || !k.unsaved {
		return
	}
	jumping, delay := len(t.player.jumps) > 0, runDelay
	large := t.moment.Population.Cmp(big.NewInt(largeBoard)) > 0
	if large {
		delay = largeDelay
	}
	// In mid-jump the worker reads the board without a pause, and Cancel would have to wait.
	premature := jumping && large || (jumping || t.player.playing) && time.Since(k.saved) < delay
	if k.saving > 0 || premature && !k.edited {
		t.changed()
		return
	}
	edited := k.edited
	if request := t.startSave(func() {}); !edited {
		k.idleSave = request
	}
}

// saveWork saves a board that is about to be replaced, if it holds work.
func (t *session) saveWork() {
	if t.ready && t.keeper.board(t.status.About.Serial).work {
		t.save(func() {})
	}
}

// save brings the board's record up to date.
func (t *session) save(done func()) {
	if k := &t.keeper; t.ready && (k.unsaved || k.saving > 0) {
		t.startSave(done)
	} else {
		done()
	}
}

func (t *session) startSave(done func()) *worker.Request {
	k := &t.keeper
	k.unsaved, k.edited = false, false
	k.saving++
	view := t.camera.Portable()
	return worker.Do(t.engine, protocol.LifeExport, protocol.LifeOrder{Format: protocol.LifeText}, func(file protocol.LifeFile, err error) {
		defer done()
		k.saving--
		k.saved = time.Now()
		if err != nil {
			t.saveFailed(err)
			return
		}
		board := k.board(file.About.Serial)
		record := k.recordOf(board, boardName(file.About))
		record.Files = []store.File{{Name: fileName(file.About, file.Format), Data: file.Data}}
		record.Notes = map[string]string{
			viewNote: fmt.Sprint(view.Centre.X, view.Centre.Y, view.Zoom), sourceNote: file.About.Source, patternNote: file.About.Pattern,
		}
		if board.work {
			record.Notes[workNote] = "1"
		}
		page.Tab().Store.Save(record)
	})
}

func (t *session) saveFailed(err error) {
	if worker.IsCancelled(err) {
		t.changed()
	} else if board := t.keeper.board(t.status.About.Serial); !worker.IsDeath(err) && !board.failed {
		board.failed = true
		page.Tab().Notices.Tell(i18n.T("life.keep.failed", i18n.Message(problem.From(err))))
	}
}
