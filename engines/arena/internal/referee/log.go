package referee

import (
	"slices"
	"strings"

	"tickwerk/engines/problem"
)

// Lines that use no action can come in any number, so the log takes only so
// many of them from a rover and counts the rest.
const (
	maxFreeLinesATurn  = 20
	maxFreeLinesAMatch = 20_000
	maxTroubles        = 50
)

// EntryKind says what became of a command, or what else happened.
type EntryKind string

// The kinds of log entries.
const (
	Done    EntryKind = "done"
	Failed  EntryKind = "failed"
	Ignored EntryKind = "ignored"
	Foul    EntryKind = "foul"
	Warning EntryKind = "warning"
	Error   EntryKind = "error"
	Out     EntryKind = "out"
	Said    EntryKind = "said"
)

// Entry is one line of the log.
type Entry struct {
	Round    int              `json:"round"`
	Seat     int              `json:"seat"`
	Kind     EntryKind        `json:"kind"`
	Command  string           `json:"command,omitempty"` // its German name
	Args     string           `json:"args,omitempty"`    // as Java source, or what was said
	Cost     int              `json:"cost,omitempty"`    // energy, of all repeats together; a gain is negative
	Count    int              `json:"count"`             // how often it happened
	Why      *problem.Problem `json:"why,omitempty"`
	Position problem.Position `json:"position"`
	Stack    []string         `json:"stack,omitempty"` // of an error, innermost call first
}

// form is what stays the same when an entry recurs. A match has few forms and
// many lines, so the log stores each form once.
type form struct {
	kind          EntryKind
	command, args string
	why           problem.Code
	whyArgs       string // joined with separator
	stack         string // likewise
	position      problem.Position
}

const separator = "\x00"

type line struct {
	form, cost, count int32
	seat              uint8
}

// trouble identifies a warning, foul or error regardless of the values in it.
type trouble struct {
	seat     int
	code     problem.Code
	position problem.Position
}

type logbook struct {
	forms     []form
	formIndex map[form]int32
	lines     []line
	roundEnds []int // for each closed round, the length of lines

	turnStart     int // index of the running turn's first line
	freeLinesTurn int
	freeLines     [MaxSeats]int

	seen         map[trouble]bool
	troubles     []Entry
	troubleCount [MaxSeats]int
}

// note logs a line at the place where the rover's program stands.
func (r *Rover) note(f form, cost int, action bool) {
	record := r.game.Record
	if record == nil {
		return
	}
	f.position = r.Driver.Position()
	if f.kind == Foul && record.isNew(r.Seat, f.why, f.position) {
		record.remember(record.entry(r.game.round, line{seat: uint8(r.Seat), count: 1}, f))
	}
	if record.repeat(f, cost) {
		return
	}
	if !action {
		if record.freeLinesTurn == maxFreeLinesATurn || record.freeLines[r.Seat] == maxFreeLinesAMatch {
			if f = (form{kind: Ignored, why: "arena.why.more"}); !record.repeat(f, cost) {
				record.add(r.Seat, f, cost)
			}
			return
		}
		record.freeLinesTurn++
		record.freeLines[r.Seat]++
	}
	record.add(r.Seat, f, cost)
}

// repeat counts f with an equal line of this turn, provided that nothing has taken effect since.
func (b *logbook) repeat(f form, cost int) bool {
	for i := len(b.lines) - 1; i >= b.turnStart; i-- {
		l := &b.lines[i]
		earlier := &b.forms[l.form]
		if *earlier == f {
			l.count++
			l.cost += int32(cost)
			return true
		}
		if earlier.kind == Done || f.kind == Done || f.kind == Said {
			break
		}
	}
	return false
}

func (b *logbook) add(seat int, f form, cost int) {
	index, known := b.formIndex[f]
	if !known {
		index = int32(len(b.forms))
		b.forms, b.formIndex[f] = append(b.forms, f), index
	}
	b.lines = append(b.lines, line{form: index, cost: int32(cost), count: 1, seat: uint8(seat)})
}

// report logs a warning, an error or a rover's end.
func (rec *Record) report(r *Rover, e Entry) {
	if rec == nil {
		return
	}
	rec.add(r.Seat, form{
		kind: e.Kind, why: e.Why.Code, position: e.Position,
		whyArgs: join(e.Why.Args), stack: join(e.Stack),
	}, 0)
	if e.Kind != Out && rec.isNew(r.Seat, e.Why.Code, e.Position) {
		e.Round, e.Seat, e.Count = r.game.round, r.Seat, 1
		rec.remember(e)
	}
}

func join(parts []string) string {
	var b strings.Builder
	for _, part := range parts {
		b.WriteString(separator + strings.ReplaceAll(part, separator, "\ufffd"))
	}
	return b.String()
}

func split(joined string) []string {
	if joined == "" {
		return nil
	}
	return strings.Split(joined, separator)[1:]
}

func (b *logbook) isNew(seat int, code problem.Code, position problem.Position) bool {
	return b.troubleCount[seat] < maxTroubles && !b.seen[trouble{seat, code, position}]
}

func (b *logbook) remember(e Entry) {
	b.seen[trouble{e.Seat, e.Why.Code, e.Position}] = true
	b.troubles = append(b.troubles, e)
	b.troubleCount[e.Seat]++
}

// noteIgnored lists a rover's first turn with more commands than actions among the troubles.
func (r *Rover) noteIgnored() {
	if r.Ignored > 0 && !r.toldOfIgnored && r.game.Record != nil {
		r.toldOfIgnored = true
		why := problem.New("arena.why.too-many", r.Ignored, r.game.Rules.Actions)
		why.Position = r.firstIgnored
		r.game.Record.remember(Entry{Round: r.game.round, Seat: r.Seat, Kind: Ignored, Count: 1, Why: why, Position: why.Position})
	}
}

func (rec *Record) endTurn() {
	if rec != nil {
		rec.turnStart, rec.freeLinesTurn = len(rec.lines), 0
	}
}

func (b *logbook) entry(round int, l line, f form) Entry {
	e := Entry{
		Round: round, Seat: int(l.seat), Kind: f.kind, Command: f.command, Args: f.args,
		Cost: int(l.cost), Count: int(l.count), Position: f.position, Stack: split(f.stack),
	}
	if f.why != "" {
		e.Why = &problem.Problem{Code: f.why, Args: split(f.whyArgs), Position: f.position}
	}
	return e
}

// Log returns what happened in a round, in order. Of an open round it returns what has happened so far.
func (b *logbook) Log(round int) []Entry {
	if round < 0 || round > len(b.roundEnds) {
		return nil
	}
	start, end := 0, len(b.lines)
	if round > 0 {
		start = b.roundEnds[round-1]
	}
	if round < len(b.roundEnds) {
		end = b.roundEnds[round]
	}
	var entries []Entry
	for _, l := range b.lines[start:end] {
		entries = append(entries, b.entry(round, l, b.forms[l.form]))
	}
	return entries
}

// Troubles returns the first occurrence of each warning, foul and error, and each rover's first turn with ignored commands.
func (b *logbook) Troubles() []Entry { return slices.Clone(b.troubles) }
