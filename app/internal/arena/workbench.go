package arena

import (
	"slices"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/lineup"
	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// typingPause is how long the keys must rest before the compiler speaks.
const typingPause = 400 * time.Millisecond

// workbench is the rover in the editor.
type workbench struct {
	used   bool      // the editor has been shown, and stays mounted
	editor app.Value // nil until it has loaded

	rover  *lineup.Rover
	file   int
	opened []*lineup.Rover // a rover's place here tells its files from others of the same name

	checked  *protocol.ArenaChecked // nil until the compiler has answered
	checks   int                    // counts the changes, so that a late answer is dropped
	stopWait browser.Stop

	reveal  problem.Position
	reveals int
	call    int // which call of the debugger's stack is on show

	api      string // for the editor, as JSON
	apiRules arena.RuleSet
}

// fileID names the open file for the editor. The first file's name follows its class, so it is left out.
func (w *workbench) fileID() string {
	if w.rover == nil {
		return ""
	}
	id := strconv.Itoa(slices.Index(w.opened, w.rover)) + "/"
	if w.file > 0 {
		id += w.rover.Files[w.file].Name
	}
	return id
}

func (w *workbench) rest() {
	w.checks++
	if w.stopWait != nil {
		w.stopWait()
	}
}

// command passes a key of the tool row on to the editor.
func (w *workbench) command(method, argument string) {
	if w.editor != nil {
		w.editor.Call(method, argument)
	}
}

// likeliestRover is the one that the user would want to see in the editor.
func (d *desk) likeliestRover() *lineup.Rover {
	candidates := slices.Concat(d.lineup.Seats, d.garage.Own, d.garage.Builtin)
	return candidates[max(0, slices.IndexFunc(candidates, func(r *lineup.Rover) bool { return !r.Builtin }))]
}

// edit shows a rover's code.
func (d *desk) edit(r *lineup.Rover) {
	w := &d.code
	if w.rover != r {
		w.rover, w.file, w.checked, w.used = r, 0, nil, true
		if !slices.Contains(w.opened, r) {
			w.opened = append(w.opened, r)
		}
		d.check(nil)
	}
	d.showTab(codeTab)
}

// reveal shows a place in a rover's code.
func (d *desk) reveal(r *lineup.Rover, at problem.Position) {
	d.edit(r)
	d.code.file = max(0, r.FileIndex(at.File))
	d.code.reveal = at
	d.code.reveals++
}

// visitLine is reveal for a click on a message: the cursor goes there too.
func (d *desk) visitLine(r *lineup.Rover, at problem.Position) {
	d.reveal(r, at)
	if !browser.Touch() { // the keyboard would cover what the user wants to see
		d.afterRender(func() { d.code.command("command", "focus") })
	}
}

func (d *desk) showError(seat int) {
	d.visitLine(d.lineup.Seats[seat], problem.From(d.player.errorAt(seat)).Position)
}

func (d *desk) typed(text string) {
	d.code.rover.SetText(d.code.file, text)
	d.edited(d.code.rover)
}

// edited stores a rover whose files have changed, and has it checked once the keys rest.
func (d *desk) edited(r *lineup.Rover) {
	d.keep(r)
	if slices.Contains(d.lineup.Seats, r) && !d.player.stale {
		d.player.spoil()
		d.claim()
	}
	w := &d.code
	w.rest()
	w.stopWait = browser.After(typingPause, func() { d.check(nil) })
	d.redraw()
}

// keep stores a rover. A guest becomes the user's own by it.
func (d *desk) keep(r *lineup.Rover) {
	guest := r.IsGuest()
	if starter := r.Mission != "" || d.lineup.IsTask(); guest && starter && r.Author == "" {
		r.Author = page.Tab().Store.Setting(authorSetting)
	}
	page.Tab().Store.Save(d.garage.Keep(r))
	if guest && slices.Contains(d.lineup.Seats, r) {
		d.claim()
	}
}

// check compiles the rover in the editor, and then calls done if it is still as it was.
func (d *desk) check(done func(protocol.ArenaChecked)) {
	w := &d.code
	w.rest()
	r, checks := w.rover, w.checks
	if r == nil {
		return
	}
	worker.Do(d.player.client, protocol.ArenaCheck, r.Rover, func(checked protocol.ArenaChecked, err error) {
		if checks != w.checks || d.refused(err) {
			return
		}
		w.checked = &checked
		if checked.Class != "" && checked.Class != r.Class && r.Record != nil {
			r.SetClass(checked.Class)
			d.keep(r)
		}
		d.remember() // the class, or after a clash with another tab the rover's ID, may have changed
		d.redraw()
		if done != nil {
			done(checked)
		}
	})
}

// run plays the rover in the editor against the others of the line-up, from the start.
func (d *desk) run() {
	if d.tab != codeTab {
		d.restart()
		d.watching(d.player.play)()
		return
	}
	d.whenRunnable(func(int) {
		d.restart()
		d.player.play()
		if onPhone() && len(d.breakpoints()) == 0 {
			d.sheetOpen = false
		}
	})
}

// whenRunnable seats the rover in the editor and gives its seat to do, unless it has an error to show.
func (d *desk) whenRunnable(do func(seat int)) {
	r := d.code.rover
	d.check(func(checked protocol.ArenaChecked) {
		if fault := checked.FirstError(); fault != nil {
			d.visitLine(r, fault.Position)
			page.Tab().Notices.Tell(i18n.T("arena.code.fix-first"))
		} else if slices.Contains(d.lineup.Seats, r) || d.change(func(l *lineup.Lineup) error { return l.Lead(r) }) {
			page.Tab().Notices.Hush()
			do(slices.Index(d.lineup.Seats, r))
		}
	})
}

func (d *desk) setBreakpoints(lines []int) {
	r := d.code.rover
	if r.Breakpoints == nil {
		r.Breakpoints = map[int][]int{}
	}
	r.Breakpoints[d.code.file] = lines
	if d.player.playing() {
		d.player.scout()
	}
	d.redraw()
}

func (d *desk) breakpoints() []protocol.ArenaBreakpoint {
	var all []protocol.ArenaBreakpoint
	for seat, r := range d.lineup.Seats {
		for index, f := range r.Files {
			for _, line := range r.Breakpoints[index] {
				all = append(all, protocol.ArenaBreakpoint{Seat: seat, File: f.Name, Line: line})
			}
		}
	}
	return all
}

// stepThrough starts the debugger at a seat's turn in a round.
func (d *desk) stepThrough(round, seat int) {
	d.player.freshen()
	d.player.enter(round, seat)
}

// stepThroughEdited starts the debugger at the next turn of the rover in the editor.
func (d *desk) stepThroughEdited() {
	d.whenRunnable(func(seat int) {
		round := d.player.round() + 1
		if d.player.atEnd() || d.player.stale {
			round = 1
		}
		d.stepThrough(round, seat)
	})
}

func (d *desk) showStop() { d.showCall(0) }

// showCall opens the code of one call of the stack.
func (d *desk) showCall(index int) {
	stop := d.player.stop
	d.code.call = index
	if index < len(stop.Stack) {
		call := stop.Stack[index]
		d.reveal(d.lineup.Seats[stop.Seat], problem.Position{File: call.File, Line: call.Line})
	}
}

// currentLine is the line of the open file at which the debugger stands, or 0.
func (d *desk) currentLine() int {
	stop, w := d.player.stop, &d.code
	if stop == nil || w.call >= len(stop.Stack) || d.lineup.Seats[stop.Seat] != w.rover || stop.Stack[w.call].File != w.rover.Files[w.file].Name {
		return 0
	}
	return stop.Stack[w.call].Line
}
