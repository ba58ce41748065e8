package league

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"sort"
)

// Standing is one player's line in the standings.
type Standing struct {
	Entrant int // an index into the tournament's entrants
	Rank    int // from 1; shared by those equal in points and minerals
	Played  int
	Wins    int // matches won alone
	Draws   int // matches in which the first place was shared
	Points  int // 2 for each rival beaten, 1 for each rival equalled with some minerals
	Faults  int // matches in which a turn ended in an error
	// Mean is the minerals a match, and Margin half the width of its 95 % confidence interval.
	Mean, Margin float64
}

// Meetings counts how one player fared against another in the matches that they shared.
type Meetings struct{ Ahead, Level, Behind int }

// Table is the score of a tournament.
type Table struct {
	players  []int
	tallies  []tally    // by entrant
	meetings []Meetings // entrant by entrant
}

type tally struct {
	Standing
	sum                     uint64
	squaresHigh, squaresLow uint64
}

// NewTable returns the table before the first match.
func NewTable(t *Tournament) *Table {
	n := len(t.Entrants)
	return &Table{players: t.Players(), tallies: make([]tally, n), meetings: make([]Meetings, n*n)}
}

// Add counts a match.
func (t *Table) Add(f Fixture, o Outcome) {
	for seat, entrant := range f.Seats {
		own, minerals := &t.tallies[entrant], o.Minerals[seat]
		level, behind := 0, 0
		for rivalSeat, rival := range f.Seats {
			met := &t.meetings[entrant*len(t.tallies)+rival]
			switch theirs := o.Minerals[rivalSeat]; {
			case rivalSeat == seat:
			case minerals > theirs:
				met.Ahead++
				own.Points += 2
			case minerals == theirs:
				met.Level++
				level++
				own.Points += min(minerals, 1)
			default:
				met.Behind++
				behind++
			}
		}
		switch {
		case behind > 0 || minerals == 0:
		case level > 0:
			own.Draws++
		default:
			own.Wins++
		}
		if slices.Contains(o.Faulty, seat) {
			own.Faults++
		}
		own.add(uint64(minerals))
	}
}

func (t *tally) add(minerals uint64) {
	var carry uint64
	t.squaresLow, carry = bits.Add64(t.squaresLow, minerals*minerals, 0)
	t.squaresHigh += carry
	t.sum += minerals
	t.Played++
}

func (t *tally) standing(entrant int) Standing {
	s, n := t.Standing, float64(t.Played)
	s.Entrant = entrant
	if t.Played > 0 {
		s.Mean = float64(t.sum) / n
	}
	if t.Played > 1 {
		squares := math.Ldexp(float64(t.squaresHigh), 64) + float64(t.squaresLow)
		variance := max(squares-n*s.Mean*s.Mean, 0) / (n - 1)
		s.Margin = studentT(t.Played-1) * math.Sqrt(variance/n)
	}
	return s
}

// studentT returns the factor of a 95 % interval: from a table for few degrees
// of freedom, and to within one per cent beyond.
func studentT(freedom int) float64 {
	if few := [...]float64{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262}; freedom <= len(few) {
		return few[freedom-1]
	}
	return 1.96 + 2.6/float64(freedom)
}

// Standings returns the players, best first: by points a match, then by mean minerals.
func (t *Table) Standings() []Standing {
	standings := make([]Standing, len(t.players))
	for i, entrant := range t.players {
		standings[i] = t.tallies[entrant].standing(entrant)
	}
	order := func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Points*max(a.Played, 1), a.Points*max(b.Played, 1)), cmp.Compare(b.Mean, a.Mean))
	}
	sort.SliceStable(standings, func(a, b int) bool { return order(standings[a], standings[b]) < 0 })
	for i := range standings {
		if standings[i].Rank = i + 1; i > 0 && order(standings[i-1], standings[i]) == 0 {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings
}

// Between returns how one entrant fared against another.
func (t *Table) Between(entrant, rival int) Meetings {
	return t.meetings[entrant*len(t.tallies)+rival]
}
