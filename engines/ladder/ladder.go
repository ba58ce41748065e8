// Package ladder draws Jacob's ladder: the spark that climbs between two
// diverging wires, in ASCII.
//
// An arc lives for Height+1 frames: first the ladder is bare, then the arc shows
// in row 1, row 2 and so on to the top. In each row it has a new shape. A shape
// is a line that is low where it meets the two wires and, between any two of its
// characters, high or low at the toss of a coin, so each of the 2^(2R−1) shapes
// of row R is equally likely.
//
// The coins come from the seed, the arc's number and the row alone. Any frame
// can therefore be drawn without those before it, in constant memory.
package ladder

import (
	"strings"

	"tickwerk/engines/internal/random"
	"tickwerk/engines/problem"
)

// The limits of a ladder.
const (
	MaxHeight = 200
	MaxArcs   = 10_000
)

// Ladder is one animation.
type Ladder struct {
	height, arcs int
	seed         uint64
}

// New returns the animation with a height from 1 to MaxHeight that repeats
// after arcs arcs, or never if that is 0.
func New(height, arcs int, seed uint64) (Ladder, error) {
	if height < 1 || height > MaxHeight {
		return Ladder{}, problem.New("ladder.bad-height", height, MaxHeight)
	}
	if arcs < 0 || arcs > MaxArcs {
		return Ladder{}, problem.New("ladder.bad-arcs", arcs, MaxArcs)
	}
	return Ladder{height, arcs, seed}, nil
}

// Len returns the number of frames after which the animation repeats, or 0 if it is endless.
func (l Ladder) Len() int { return l.arcs * (l.height + 1) }

// Frame returns the frame with an index from 0 on.
func (l Ladder) Frame(index int) Frame {
	arc, row := index/(l.height+1), index%(l.height+1)
	if l.arcs > 0 {
		arc %= l.arcs
	}
	return Frame{Height: l.height, Row: row, Arc: shape(row, random.New(l.seed, uint64(arc), uint64(row)))}
}

func shape(row int, coins *random.Source) string {
	strokes := [2][2]rune{{'_', '/'}, {'\\', '¯'}} // by the level before and after
	var b strings.Builder
	level := 0
	for left := 2 * row; left > 0; left-- {
		next := 0
		if left > 1 {
			next = coins.IntN(2)
		}
		b.WriteRune(strokes[level][next])
		level = next
	}
	return b.String()
}

// Frame is one picture of the animation.
type Frame struct {
	Height int
	Row    int    // of the arc, from 1 at the bottom; 0 if the ladder is bare
	Arc    string // its 2×Row characters
}

// String returns the picture's Height+1 lines, without a final line break.
func (f Frame) String() string {
	before, after := f.Around()
	return before + f.Arc + after
}

// Around returns the picture's text before and after the arc, for giving the arc its own look.
func (f Frame) Around() (before, after string) {
	var b strings.Builder
	cut := 0
	for row := f.Height; row >= 1; row-- {
		b.WriteString(strings.Repeat(" ", f.Height-row) + `\`)
		if row == f.Row {
			cut = b.Len()
		} else {
			b.WriteString(strings.Repeat(" ", 2*row))
		}
		b.WriteString("/\n")
	}
	b.WriteString(strings.Repeat(" ", f.Height) + "¯¯")
	return b.String()[:cut], b.String()[cut:]
}
