package model

import (
	"cmp"
	"math"
	"math/big"
	"slices"
	"strings"
	"time"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

const (
	largeBoard = 200_000 // cells, from which writing the pattern file would be felt
	// The pattern file and the picture are written this long after a change,
	restDelay = 300 * time.Millisecond
	// but no more often than this while the board runs,
	runGap = 3 * time.Second
	// or than this for a large board that runs or is drawn on.
	largeGap = 15 * time.Second
	// heldBytes bounds the files of earlier boards that stay in the page for Undo.
	heldBytes = 64 << 20
)

// unansweredKey names, for store.SetUnsaved, the edits that the worker has yet to answer.
const unansweredKey = "life:unanswered"

// drawings counts the boards that needed a name.
var drawings = store.Number{Name: "life:drawings", Max: math.MaxInt32}

// Keeper keeps the board in the store.
//
// Every answer of the worker says how to bring the board's files up to date, so
// an edit is stored as soon as it shows. A board that holds work has a record of
// its own. Any other lies in a replaceable record: one for each file, and one for
// all that were only looked at.
type Keeper struct {
	m       *Model
	boards  map[int]*storedBoard // by their serial in the worker
	current *storedBoard         // nil while the worker has no board
	newest  int                  // the highest serial so far
	coming  *storedBoard         // what is known of the board that is being opened
	written *store.Record        // to which the current board went last

	unanswered int // requests that hold work

	stale     bool // the pattern file and the picture are out of date
	moved     bool // and not only by edits
	saving    []*worker.Request
	saved     time.Time
	stopTimer func()
}

// Name returns what the board is called.
func (k *Keeper) Name() string {
	if k.current != nil && k.current.own != nil {
		return k.current.own.Name
	}
	return cmp.Or(givenName(k.m.Board.Status().About), i18n.T("life.board.untitled"))
}

// Rename gives the board a name, and with that a record of its own.
func (k *Keeper) Rename(name string) {
	if name = strings.TrimSpace(name); name != "" && k.current != nil {
		k.adopt(name)
		k.current.own.Name = name
		k.write(k.current)
		k.outdate()
	}
}

// stemOf returns the file name for a board, without extension.
func (k *Keeper) stemOf(about protocol.LifeAbout) string {
	if board := k.boards[about.Serial]; board != nil && board.own != nil {
		return fileStem(about, board.own.Name)
	}
	return fileStem(about, "")
}

// expectWork says that a request holds work which is in no record until it has arrived.
func (k *Keeper) expectWork() (arrived func()) {
	k.unanswered++
	k.m.tab.Store.SetUnsaved(unansweredKey, store.Pending)
	return func() {
		if k.unanswered--; k.unanswered == 0 {
			k.m.tab.Store.SetUnsaved(unansweredKey, nil)
		}
	}
}

// expectFile says that the next status is that of a file with a key.
func (k *Keeper) expectFile(key string) { k.coming = &storedBoard{key: key} }

// expectRecord says that the next status is that of a stored board, which goes on in its record.
func (k *Keeper) expectRecord(record *store.Record) {
	k.coming = &storedBoard{files: storedForm(record).Files, picture: record.File(store.PictureFile), view: record.Notes[viewNote]}
	if k.coming.key = record.Key(); k.coming.key == "" {
		k.coming.own = record
	}
}

// take stores what a status says has changed.
func (k *Keeper) take(status *protocol.LifeStatus) {
	restored := k.coming != nil && k.coming.files != nil
	board, before := k.boardOf(status), k.current
	if slices.ContainsFunc(status.Warnings, func(p *problem.Problem) bool { return p.Code == protocol.LifeEditsDropped }) {
		k.trashCopy(board)
	}
	board.files = status.Apply(board.files)
	if k.current = board; board != before {
		k.saved, k.stale, k.moved, k.written = k.m.tab.Clock.Now(), false, false, nil
		k.release()
	}
	// Changing the rule or the grid of an empty board is no work yet.
	if status.Edition != board.edition && (status.Population.Sign() > 0 || status.Rule.States > 2) {
		k.adopt("")
	}
	// Writing a board that was merely restored would look like a conflict to another tab.
	if !restored && (board != before || len(status.Writes) > 0) {
		k.write(board)
		k.outdate()
	}
	// A large board may not fit into the journal, and the page has nothing to do until its first picture comes.
	if board != before && k.isLarge() {
		k.m.tab.Store.Flush(func() {})
	}
}

func (k *Keeper) isLarge() bool { return k.m.Board.Moment().Population.Cmp(big.NewInt(largeBoard)) > 0 }

func (k *Keeper) boardOf(status *protocol.LifeStatus) *storedBoard {
	serial, coming := status.About.Serial, k.coming
	k.coming = nil
	if board := k.boards[serial]; board != nil {
		return board
	}
	board := cmp.Or(coming, &storedBoard{key: lookedAt})
	board.about, board.edition = status.About, status.Edition
	if serial <= k.newest { // Undo has brought back a board that was released, and that may hold work
		board.own = store.New(store.Board, k.freshName(board))
	}
	if k.boards == nil {
		k.boards = map[int]*storedBoard{}
	}
	k.boards[serial], k.newest = board, max(k.newest, serial)
	return board
}

// trashCopy puts a board into the waste basket as it is, before edits are cut off its time line. Undo does not outlast the tab.
func (k *Keeper) trashCopy(board *storedBoard) {
	if board.own != nil {
		record := store.New(store.Board, i18n.T("life.keep.earlier", board.own.Name))
		board.fill(record)
		k.m.tab.Store.Save(record)
		k.m.tab.Store.Trash(record)
	}
}

// release forgets the oldest boards until the rest fit into heldBytes. Their records stay in the store.
func (k *Keeper) release() {
	room := heldBytes
	for serial := k.newest; serial > 0; serial-- {
		if board := k.boards[serial]; board != nil && board != k.current {
			if room -= board.size(); room < 0 {
				delete(k.boards, serial)
			}
		}
	}
}

// keep treats the board as the user's work, which no other board replaces.
func (k *Keeper) keep() {
	if k.current != nil {
		k.adopt("")
	}
}

// adopt gives the board a record of its own, if it has none. It makes up a name if it is given none.
func (k *Keeper) adopt(name string) {
	board := k.current
	if board.own != nil {
		return
	}
	if name == "" {
		name = k.freshName(board)
	}
	board.own = store.New(store.Board, name)
	k.write(board)
	k.m.render()
	k.m.tab.Store.Release(store.Board, board.key)
}

func (k *Keeper) freshName(board *storedBoard) string {
	if name := givenName(board.about); name != "" {
		return name
	}
	things := k.m.tab.Store
	drawings.Set(things, drawings.Get(things)+1)
	return i18n.T("life.board.drawing", drawings.Get(things))
}

// write saves a board's record, which makes it the last board.
func (k *Keeper) write(board *storedBoard) {
	record := board.own
	if record == nil {
		record = k.m.tab.Store.Replaceable(store.Board, board.key)
		record.Name = cmp.Or(givenName(board.about), i18n.T("life.board.untitled"))
	}
	if board == k.current {
		if view, settled := k.m.View.portable(); settled {
			board.view = writeView(view)
		}
		k.written = record
	}
	board.fill(record)
	k.m.tab.Store.Save(record)
}

// touch makes the board the last one, as which it opens next time.
func (k *Keeper) touch() { k.write(k.current) }

// holds reports whether the board goes on in a record.
func (k *Keeper) holds(record *store.Record) bool {
	return k.current != nil && (k.current.own == record || k.written == record)
}

// recordChanged hears of My things, where a name makes a replaceable record the user's own.
func (k *Keeper) recordChanged(record *store.Record) {
	if record == k.written && record.Key() == "" {
		k.current.own = record
	}
}

// stored returns the board as a record from which it can be restored, or nil.
func (k *Keeper) stored() *store.Record {
	if k.current == nil {
		return nil
	}
	if k.current.own != nil {
		return k.current.own
	}
	record := *k.m.tab.Store.Replaceable(store.Board, k.current.key)
	k.current.fill(&record)
	return &record
}

// forget is for a worker that has died, since the next one counts its boards anew.
func (k *Keeper) forget() {
	k.boards, k.current, k.written, k.newest, k.stale = nil, nil, nil, 0, false
}

// travelled says that the board is at another generation.
func (k *Keeper) travelled() {
	k.moved = true
	k.outdate()
}

// outdate has the pattern file and the picture written soon.
func (k *Keeper) outdate() {
	if k.stale = true; k.stopTimer == nil {
		k.stopTimer = k.m.tab.Clock.After(restDelay, k.saveIfDue)
	}
}

func (k *Keeper) saveIfDue() {
	m := k.m
	if k.stopTimer = nil; !m.Board.Ready() || !k.stale {
		return
	}
	large, gap := k.isLarge(), time.Duration(0)
	switch running := m.Player.running(); {
	case large && (running || !k.moved):
		gap = largeGap
	case running:
		gap = runGap
	}
	// In mid-jump the worker reads the board without a pause, and Cancel would have to wait.
	if len(k.saving) > 0 || large && m.Tasks.busy(jumpTask) || m.tab.Clock.Now().Sub(k.saved) < gap {
		k.outdate()
		return
	}
	k.save(func() {})
}

// giveWay puts off a save that would only take time from a jump.
func (k *Keeper) giveWay() {
	for _, request := range k.saving {
		request.Cancel()
	}
}

// saveWork saves a board that is about to be replaced, unless it was only looked at.
func (k *Keeper) saveWork() {
	if k.m.Board.Ready() && k.stale && (k.current.own != nil || k.current.key != lookedAt) {
		k.save(func() {})
	}
}

// saveNow brings the pattern file and the picture up to date.
func (k *Keeper) saveNow(done func()) {
	if k.m.Board.Ready() && (k.stale || len(k.saving) > 0) {
		k.save(done)
	} else {
		done()
	}
}

func (k *Keeper) save(done func()) {
	m := k.m
	k.stale, k.moved = false, false
	order := protocol.LifeSaving{Stem: k.stemOf(k.current.about), Colours: m.View.Colours()}
	var request *worker.Request
	request = worker.Do(m.engine, protocol.LifeSave, order, func(saved protocol.LifeSaved, err error) {
		defer done()
		k.saving = slices.DeleteFunc(k.saving, func(other *worker.Request) bool { return other == request })
		k.saved = m.tab.Clock.Now()
		if worker.IsCancelled(err) {
			k.travelled()
		}
		// No edit depends on this request, so if it fails the board is merely slower to restore.
		if board := k.boards[saved.Serial]; err == nil && board != nil {
			k.takeSaved(board, saved)
		}
	})
	k.saving = append(k.saving, request)
}

func (k *Keeper) takeSaved(board *storedBoard, saved protocol.LifeSaved) {
	if board.files = saved.Apply(board.files); saved.Picture != nil {
		board.picture = saved.Picture
	}
	if board != k.current && (board.own != nil || board.key != lookedAt) {
		k.write(board)
	}
	k.touch()
}
