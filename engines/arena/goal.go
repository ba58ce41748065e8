package arena

import (
	"slices"
	"strings"

	"tickwerk/engines/arena/internal/referee"
	"tickwerk/engines/problem"
)

// GoalKind says what a goal asks.
type GoalKind string

// The kinds of goals, each with the fields that it uses.
const (
	EndOn          GoalKind = "cell"     // end on the one of Cells
	RemoveRocks    GoalKind = "rocks"    // leave no rock
	LeaveMarks     GoalKind = "marks"    // leave marks on Cells, and on no others
	MakeMinerals   GoalKind = "minerals" // at least Amount
	WithinRounds   GoalKind = "rounds"   // at most Amount
	WithinCommands GoalKind = "commands" // at most Amount, failed ones included
	Print          GoalKind = "print"    // print Text, give or take blank lines and spaces at the ends of lines
	CallReturns    GoalKind = "call"     // Call, as if written in the rover's class, gives Text
	BeatOpponents  GoalKind = "beat"     // end with more minerals than each opponent
)

// GoalKinds lists all kinds.
func GoalKinds() []GoalKind {
	return []GoalKind{EndOn, RemoveRocks, LeaveMarks, MakeMinerals, WithinRounds, WithinCommands, Print, CallReturns, BeatOpponents}
}

// Goal is one thing that the rover in the first seat must achieve.
type Goal struct {
	Kind   GoalKind `json:"kind"`
	Cells  []Point  `json:"cells,omitempty"`
	Amount int      `json:"amount,omitempty"`
	Text   string   `json:"text,omitempty"`
	Call   string   `json:"call,omitempty"`
}

func (g Goal) wellFormed() bool {
	return slices.Contains(GoalKinds(), g.Kind) && g.Amount >= 0 && (g.Kind != EndOn || len(g.Cells) == 1)
}

// IsReachedIn reports whether a match need not go on, because the trial's goals
// are met and are all of the kinds that nothing can undo. A run under the
// practice rules ends when act() returns, so that a later error still counts.
func (t Trial) IsReachedIn(m *Match) bool {
	reached := false
	for _, g := range t.Goals {
		switch g.Kind {
		case RemoveRocks, MakeMinerals:
			if reached = m.Round() > 0 && m.game.Rules.Name != referee.Practice && g.missingIn(m) == nil; !reached {
				return false
			}
		case WithinRounds, WithinCommands, CallReturns:
		default:
			return false
		}
	}
	return reached
}

// missingIn returns what a match lacks of a goal other than a call, or nil.
func (g Goal) missingIn(m *Match) *problem.Problem {
	got := g.achievedIn(m)
	switch pupil := m.game.Rovers[0]; {
	case g.Kind == EndOn && got.Cells[0] != g.Cells[0]:
		return problem.New("course.missing.cell", pupil.At.X, pupil.At.Y, g.Cells[0].X, g.Cells[0].Y)
	case g.Kind == RemoveRocks && m.rocks() > 0:
		return problem.New("arena.mission.rocks-left", m.rocks())
	case g.Kind == LeaveMarks:
		return compareMarks(got.Cells, g.Cells)
	case g.Kind == MakeMinerals && got.Amount < g.Amount:
		return problem.New("arena.mission.minerals", got.Amount, g.Amount)
	case g.Kind == WithinRounds && got.Amount > g.Amount:
		return problem.New("course.missing.rounds", got.Amount, g.Amount)
	case g.Kind == WithinCommands && got.Amount > g.Amount:
		return problem.New("course.missing.commands", got.Amount, g.Amount)
	case g.Kind == Print:
		return compareLines(linesOf(got.Text), linesOf(g.Text))
	case g.Kind == BeatOpponents:
		for _, rival := range m.game.Rovers[1:] {
			if rival.Minerals >= pupil.Minerals {
				return problem.New("arena.mission.beaten", pupil.Minerals, rival.Minerals, rival.Class)
			}
		}
	}
	return nil
}

// achievedIn returns the goal of g's kind that a match has just met.
func (g Goal) achievedIn(m *Match) Goal {
	got, pupil := Goal{Kind: g.Kind}, m.game.Rovers[0]
	switch g.Kind {
	case EndOn:
		got.Cells = []Point{pupil.At}
	case LeaveMarks:
		for i, cell := range m.game.Board.Cells {
			if cell.Mark {
				got.Cells = append(got.Cells, Point{X: i % m.game.Board.Width, Y: i / m.game.Board.Width})
			}
		}
	case MakeMinerals:
		got.Amount = pupil.Minerals
	case WithinRounds:
		got.Amount = m.Round()
	case WithinCommands:
		got.Amount = m.commands()
	case Print:
		got.Text = strings.Join(linesOf(m.Console(0, m.Round())), "\n")
	default:
	}
	return got
}

func (m *Match) rocks() (rocks int) {
	for _, cell := range m.game.Board.Cells {
		if cell.Rock {
			rocks++
		}
	}
	return rocks
}

func (m *Match) commands() (commands int) {
	for round := 1; round <= m.Round(); round++ {
		for _, entry := range m.Log(round) {
			if entry.Seat == 0 && (entry.Kind == Done || entry.Kind == Failed) {
				commands += entry.Count
			}
		}
	}
	return commands
}

func compareMarks(got, want []Point) *problem.Problem {
	extra := map[Point]bool{}
	for _, p := range got {
		extra[p] = true
	}
	for _, p := range want {
		if _, marked := extra[p]; !marked {
			return problem.New("course.missing.mark", p.X, p.Y)
		}
		extra[p] = false
	}
	if i := slices.IndexFunc(got, func(p Point) bool { return extra[p] }); i >= 0 {
		return problem.New("course.missing.extra-mark", got[i].X, got[i].Y)
	}
	return nil
}

func linesOf(text string) (lines []string) {
	for line := range strings.Lines(text) {
		if line = strings.TrimRight(line, " \t\r\n"); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// quote shortens a rover's text for a message.
func quote(text string) string { return referee.Shorten(text, 80) }

func compareLines(got, want []string) *problem.Problem {
	for i := range max(len(got), len(want)) {
		switch {
		case i == len(got):
			return problem.New("course.missing.line", quote(want[i]))
		case i == len(want):
			return problem.New("course.missing.extra-line", quote(got[i]))
		case got[i] != want[i]:
			return problem.New("course.missing.other-line", quote(got[i]), quote(want[i]))
		}
	}
	return nil
}
