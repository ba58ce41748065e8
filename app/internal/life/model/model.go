// Package model is the state of the Life screen, without any DOM.
//
// The worker owns the board: its cells, time line, selection and undo history.
// The model mirrors what the worker says of it, stores it, and owns what belongs
// to this visitor: the camera, the tool, the speed. It lives as long as the tab,
// while a Screen comes and goes with navigation.
//
// The model is made of parts. Components call their exported methods, which are
// either commands or questions, and a part changes only its own fields.
//
// Pictures, and the read-outs that change with every generation, go straight to
// the Screen once per animation frame, so playing renders no component. When no
// picture is due and nothing plays, no frame is asked for.
package model

import (
	"errors"
	"time"

	"tickwerk/app/internal/link"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/tab"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// Screen shows the model.
type Screen interface {
	// Render asks for the components to be rendered again.
	Render()
	// Reveal brings a part of the screen into sight, after the next render.
	Reveal(Spot)
	// NextFrame calls draw once, before the next paint.
	NextFrame(draw func(now time.Duration)) (stop func())
	// Measure returns the size that a picture needs.
	Measure() protocol.LifeCanvas
	ShowFrame(Frame)
	// ShowMoment updates the read-outs, the time line, Undo and Redo from Board.Moment.
	ShowMoment()

	// ChooseFiles opens the file picker, whose files go to Opener.OpenFiles.
	ChooseFiles()
	// Share shows a link. saveFile downloads the same as a file.
	Share(l link.Link, saveFile func())
	// ClaimClipboard is browser.CopyLater.
	ClaimClipboard(done func(error)) (supply func(text string, err error))
}

// Spot is a part of the screen that Reveal can show.
type Spot int

// The spots. The canvas also gets the focus.
const (
	CanvasSpot Spot = iota
	IdentitySpot
	CensusSpot
)

// Device is what the model knows of the browser beyond its tab.
type Device interface {
	Touch() bool
	ReducedMotion() bool
	Hidden() bool
	// Restoring returns what any tab last gave to SetRestoring, which has stored it by the time it returns.
	Restoring() string
	SetRestoring(id string)
}

// Model is the whole state.
type Model struct {
	Board    Board    // what the worker last said
	Tasks    Tasks    // requests that may take long
	Opener   Opener   // links, files and stored boards
	Keeper   Keeper   // the board's record in the store
	Tables   Tables   // the user's rule tables
	Player   Player   // time
	View     View     // the camera and the pictures
	Tools    Tools    // what a pointer does
	Cursor   Cursor   // the keyboard's cell
	Editor   Editor   // the selection, the clipboard and Undo
	Stamp    Stamp    // a pattern that hovers over the board
	Rules    Rules    // the rule and the grid
	Insight  Insight  // Identify and the census
	Library  Library  // patterns to choose from
	Exporter Exporter // downloads and links
	Settings Settings
	Layout   Layout // the sheet and the dialogs

	tab    *tab.Tab
	device Device
	engine *worker.Client
	screen Screen // nil while another screen is shown
}

// New returns a model that has no board until Attach.
func New(t *tab.Tab, device Device) *Model {
	m := &Model{tab: t, device: device, engine: t.Workers.Named("life")}
	m.Board = Board{m: m}
	m.Tasks = Tasks{m: m}
	m.Opener = Opener{m: m, guard: crashGuard{device: device}}
	m.Keeper = Keeper{m: m}
	m.Tables = Tables{m: m}
	m.Player = newPlayer(m)
	m.View = newView(m)
	m.Tools = newTools(m)
	m.Cursor = Cursor{m: m}
	m.Editor = Editor{m: m}
	m.Stamp = Stamp{m: m}
	m.Rules = Rules{m: m}
	m.Insight = Insight{m: m}
	m.Library = Library{m: m, shelf: AllShelf}
	m.Exporter = newExporter(m)
	m.Settings = Settings{m: m}
	m.Layout = Layout{m: m}
	m.engine.OnDeath = m.workerDied
	t.Store.OnLeave(m.Keeper.saveNow)
	t.Store.Watch(m.Keeper.recordChanged)
	return m
}

// Attach gives the model a screen, and shows what a link asks for.
func (m *Model) Attach(screen Screen, address link.Link) {
	m.screen = screen
	m.View.measure()
	m.Layout.showPanelSoon()
	m.StartWorker()
	m.Tables.load()
	m.Opener.follow(address)
}

// Detach stops all that only a screen needs, and saves the board.
func (m *Model) Detach() {
	if m.screen == nil {
		return
	}
	m.Player.suspend()
	m.Tasks.cancel(openTask, exportTask, identifyTask, censusTask)
	m.Opener.stop()
	m.Tables.stopWaiting()
	m.Keeper.saveNow(func() {})
	m.View.stop()
	m.Layout.CloseDialog()
	m.screen = nil
}

// Escape ends one thing: a task, the stamp, the run, or the selection.
func (m *Model) Escape() {
	switch {
	case m.Tasks.Shown() != nil:
		m.Tasks.CancelAll()
	case m.Stamp.Held():
		m.Stamp.LetGo()
	case m.Player.Playing():
		m.Player.Toggle()
	default:
		m.Editor.Select(nil)
	}
}

// Refuse shows why an input was refused. It says nothing of a request that was
// cancelled, nor of one whose worker died, which is reported once for all.
func (m *Model) Refuse(err error, actions ...notice.Action) {
	m.View.repaint()
	m.render()
	if m.screen != nil && !interrupted(err) {
		m.tab.Notices.Refuse(err, actions...)
	}
}

// accepted takes back a refusal, since a later input has worked.
func (m *Model) accepted() {
	m.tab.Notices.Clear()
	m.Tables.stopWaiting()
}

func (m *Model) render() {
	if m.screen != nil {
		m.screen.Render()
	}
}

func (m *Model) reveal(spot Spot) {
	if m.screen != nil {
		m.screen.Reveal(spot)
	}
}

// StartWorker starts the worker, unless it runs. The model does so by itself when it needs one.
func (m *Model) StartWorker() {
	if !m.engine.Running() {
		worker.Do(m.engine, protocol.LifeSetMemory, m.Settings.Memory().Get(m.tab.Store), nil)
		m.Tables.send()
	}
}

// boardReplaced tidies up when the worker speaks of another board than before.
func (m *Model) boardReplaced() {
	m.Stamp.LetGo()
	m.Cursor.Hide()
	m.View.Fit(protocol.LifeFitBoard)
	m.Player.startOver()
}

// workerDied goes on from the stored form of the board, which has every edit that was answered.
func (m *Model) workerDied(cause error) {
	record := m.Keeper.stored()
	m.Board.forget()
	m.Player.Pause()
	m.Keeper.forget()
	m.Stamp.LetGo()
	m.Insight = Insight{m: m}
	m.Opener.recover(record, cause)
}

func interrupted(err error) bool { return worker.IsCancelled(err) || worker.IsDeath(err) }

func hasCode(err error, code problem.Code) bool { return errors.Is(err, problem.New(code)) }
