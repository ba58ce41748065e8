package referee

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"tickwerk/engines/arena/internal/scene"
	"tickwerk/engines/arena/internal/terrain"
	"tickwerk/engines/problem"
)

// Sample is a rover's place and stores at the end of a round.
type Sample struct {
	Energy, Water, Minerals int32
	X, Y, Marks             uint8
	Facing                  terrain.Facing
	Out, Off                bool
}

// State is everything that can be seen of a match at one moment.
type State struct {
	Round  int           `json:"round"`
	Board  terrain.Board `json:"board"`
	Rovers []RoverState  `json:"rovers"` // by seat

	Scene *scene.Scene `json:"scene,omitempty"` // nil unless a Greenfoot project is running
}

// RoverState is everything that can be seen of a rover at one moment.
type RoverState struct {
	Class    string           `json:"class"`
	Name     string           `json:"name"`
	X        int              `json:"x"`
	Y        int              `json:"y"`
	Facing   terrain.Facing   `json:"facing"`
	Energy   int              `json:"energy"`
	Water    int              `json:"water"`
	Minerals int              `json:"minerals"`
	Marks    int              `json:"marks"`
	Out      *problem.Problem `json:"out,omitempty"`  // why; nil while it is in
	Says     string           `json:"says,omitempty"` // its speech bubble in this round
	Off      bool             `json:"off,omitempty"`  // the user has taken it off the board
}

// Record is the history of a match. It keeps a sample of each rover in each
// round, but of the board, the names and the rest only what changed. The
// methods that write it accept a nil Record, and do nothing.
type Record struct {
	logbook
	game    *Game
	board   terrain.Board // at the start
	changes []cellChange
	seats   []seatRecord
	console []byte
	prints  []printRun
}

type cellChange struct {
	round, index int32
	cell         terrain.Cell
}

type seatRecord struct {
	course []Sample // by round
	trail  []footprint
	names  []naming
}

type footprint struct {
	round uint16
	x, y  uint8
}

type naming struct {
	round int
	name  string
}

// printRun is what one rover printed in one turn: the console up to end.
type printRun struct{ round, seat, end int32 }

// Keep makes a game that has not begun keep a record.
func Keep(g *Game) {
	rec := &Record{game: g, board: g.Board, seats: make([]seatRecord, len(g.Rovers))}
	rec.board.Cells = slices.Clone(g.Board.Cells)
	rec.formIndex, rec.seen = map[form]int32{}, map[trouble]bool{}
	g.Record = rec
	for _, r := range g.Rovers {
		rec.enter(r)
		rec.seats[r.Seat].course = []Sample{r.sample()}
		rec.seats[r.Seat].names = []naming{{0, r.Name}}
	}
}

func (r *Rover) sample() Sample {
	return Sample{
		Energy: int32(r.Energy), Water: int32(r.Water), Minerals: int32(r.Minerals),
		X: uint8(r.At.X), Y: uint8(r.At.Y), Marks: uint8(r.Marks), Facing: r.Facing, Out: r.Out != nil, Off: r.IsOff(),
	}
}

func (rec *Record) changeCell(round, index int, cell terrain.Cell) {
	if rec != nil {
		rec.changes = append(rec.changes, cellChange{int32(round), int32(index), cell})
	}
}

func (rec *Record) enter(r *Rover) {
	if rec != nil {
		seat := &rec.seats[r.Seat]
		seat.trail = append(seat.trail, footprint{uint16(r.game.round), uint8(r.At.X), uint8(r.At.Y)})
	}
}

func (rec *Record) print(r *Rover, text string) {
	if rec == nil {
		return
	}
	rec.console = append(rec.console, text...)
	run := printRun{int32(r.game.round), int32(r.Seat), int32(len(rec.console))}
	if n := len(rec.prints); n > 0 && rec.prints[n-1].round == run.round && rec.prints[n-1].seat == run.seat {
		rec.prints = rec.prints[:n-1]
	}
	rec.prints = append(rec.prints, run)
}

func (rec *Record) closeRound(g *Game) {
	if rec == nil {
		return
	}
	rec.endTurn()
	rec.roundEnds = append(rec.roundEnds, len(rec.lines))
	for _, r := range g.Rovers {
		seat := &rec.seats[r.Seat]
		seat.course = append(seat.course[:g.round], r.sample())
		if seat.names[len(seat.names)-1].name != r.Name {
			seat.names = append(seat.names, naming{g.round, r.Name})
		}
	}
}

// At returns the state at the end of a round. A round that has not been played counts as the nearest one that has.
func (rec *Record) At(round int) State {
	round = min(max(round, 0), rec.game.Completed())
	state := rec.state(round, rec.board, func(r *Rover) (Sample, string) {
		seat := &rec.seats[r.Seat]
		later, _ := slices.BinarySearchFunc(seat.names, round+1, func(n naming, round int) int { return n.round - round })
		return seat.course[round], seat.names[later-1].name
	})
	for _, change := range rec.changes {
		if int(change.round) > round {
			break
		}
		state.Board.Cells[change.index] = change.cell
	}
	return state
}

// Now returns the present state, even in the middle of a turn.
func (rec *Record) Now() State {
	return rec.state(rec.game.round, rec.game.Board, func(r *Rover) (Sample, string) { return r.sample(), r.Name })
}

func (rec *Record) state(round int, board terrain.Board, look func(*Rover) (Sample, string)) State {
	board.Cells = slices.Clone(board.Cells)
	state := State{Round: round, Board: board, Rovers: make([]RoverState, len(rec.seats))}
	for seat, r := range rec.game.Rovers {
		s, name := look(r)
		state.Rovers[seat] = RoverState{
			Class: r.Class, Name: name, X: int(s.X), Y: int(s.Y), Facing: s.Facing,
			Energy: int(s.Energy), Water: int(s.Water), Minerals: int(s.Minerals), Marks: int(s.Marks), Off: s.Off,
		}
		if s.Out {
			state.Rovers[seat].Out = r.Out
		}
	}
	for _, e := range rec.Log(round) {
		if e.Kind == Said {
			state.Rovers[e.Seat].Says = e.Args
		}
	}
	return state
}

// Course returns a seat's samples, indexed by round.
func (rec *Record) Course(seat int) []Sample {
	return slices.Clip(rec.seats[seat].course)
}

// Trail returns a seat's start and every cell that it entered up to a round.
func (rec *Record) Trail(seat, round int) []terrain.Point {
	var trail []terrain.Point
	for _, f := range rec.seats[seat].trail {
		if int(f.round) > round {
			break
		}
		trail = append(trail, terrain.Point{X: int(f.x), Y: int(f.y)})
	}
	return trail
}

// Console returns what a seat, or with a negative seat everybody, printed up to a round.
func (rec *Record) Console(seat, round int) string {
	var b strings.Builder
	var start int32
	for _, run := range rec.prints {
		if int(run.round) > round {
			break
		}
		if seat < 0 || int(run.seat) == seat {
			b.Write(rec.console[start:run.end])
		}
		start = run.end
	}
	return b.String()
}

// WriteTrace writes one tab-separated row for each rover and completed round.
func (rec *Record) WriteTrace(w io.Writer) error {
	rows := []byte("round\trover\tx\ty\tfacing\tenergy\twater\tminerals\tmarks\tout\n")
	number := func(n int32) { rows = append(strconv.AppendInt(rows, int64(n), 10), '\t') }
	word := func(s string) { rows = append(append(rows, s...), '\t') }
	labels := rec.game.labels()
	for round := 1; round <= rec.game.Completed(); round++ {
		for seat, label := range labels {
			s, out := rec.seats[seat].course[round], "0\n"
			if s.Out {
				out = "1\n"
			}
			number(int32(round))
			word(label)
			number(int32(s.X))
			number(int32(s.Y))
			word(s.Facing.String())
			number(s.Energy)
			number(s.Water)
			number(s.Minerals)
			number(int32(s.Marks))
			rows = append(rows, out...)
		}
	}
	_, err := w.Write(rows)
	return err
}

// labels returns the class names, with "#" and the seat (from 1) where several seats share one.
func (g *Game) labels() []string {
	labels := make([]string, len(g.Rovers))
	for seat, r := range g.Rovers {
		labels[seat] = r.Class
		if slices.ContainsFunc(g.Rovers, func(other *Rover) bool { return other != r && other.Class == r.Class }) {
			labels[seat] += "#" + strconv.Itoa(seat+1)
		}
	}
	return labels
}
