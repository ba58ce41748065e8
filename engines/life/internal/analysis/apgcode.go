package analysis

import (
	"math/bits"
	"slices"
	"strconv"

	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
)

const (
	base36      = "0123456789abcdefghijklmnopqrstuvwxyz"
	stripHeight = 5
	// maxCodeSide keeps the empty stretches of a code from making it endless.
	maxCodeSide = 4096
)

// code returns an object's canonical apgcode, or "" if it has none. On triangles
// none has one, since a code does not say which way they point.
func (s *search) code(object *species) string {
	if object.bound || len(object.phases) < object.Period || len(object.phases[0]) == 0 || s.Rule.Lattice == rule.Triangular {
		return ""
	}
	best := ""
	for time, cells := range object.phases {
		// Under a flashing rule, a file without a generation holds an even one.
		if s.Rule.Flashes && s.generation(object.born+time).Bit(0) == 1 {
			continue
		}
		if !s.spend(1 + len(cells)/4) {
			return ""
		}
		best = better(best, canonical(cells, s.Rule))
	}
	switch {
	case best == "":
		return ""
	case object.DX != 0 || object.DY != 0:
		return "xq" + strconv.Itoa(object.Period) + best
	case object.Period > 1:
		return "xp" + strconv.Itoa(object.Period) + best
	}
	return "xs" + strconv.Itoa(len(object.phases[0])) + best
}

// Shape returns a text that is the same for the same cells, wherever they lie
// and however they are turned, or "" if there are none or very many.
func Shape(p pattern.Pattern, r rule.Rule) string {
	bounds, ok := p.Bounds()
	if !ok {
		return ""
	}
	cells, ok := listed(p.Moved(bounds.X.Neg(bounds.X), bounds.Y.Neg(bounds.Y)), maxClump)
	if !ok {
		return ""
	}
	return canonical(cells, r)
}

// better returns the shorter code, or the first in ASCII order, but never an empty one.
func better(a, b string) string {
	if a == "" || b != "" && (len(b) < len(a) || len(b) == len(a) && b < a) {
		return b
	}
	return a
}

// canonical returns the best code over the orientations in which the rule is the same.
func canonical(cells []cell, r rule.Rule) (best string) {
	if low, high := corners(cells); max(high.x-low.x, high.y-low.y) >= maxCodeSide {
		return ""
	}
	layers := r.Layers()
	var used uint16
	for _, c := range cells {
		used |= layers[c.state]
	}
	for _, m := range r.Motions() {
		turned := slices.Clone(cells)
		for i := range turned {
			turned[i].x, turned[i].y = m.Apply(turned[i].x, turned[i].y)
		}
		low, _ := corners(turned)
		turned = shifted(turned, point{-low.x, -low.y})
		sortInStrips(turned, stripHeight)
		var text []byte
		for layer := range bits.Len16(used) {
			text = appendStrips(append(text, '_'), turned, func(state uint8) bool { return layers[state]>>layer&1 != 0 })
			if used>>layer&1 == 0 {
				text = append(text, '0')
			}
		}
		best = better(best, string(text))
	}
	return best
}

// appendStrips writes the cells of one layer. They are in order of strip and column.
func appendStrips(text []byte, cells []cell, shows func(state uint8) bool) []byte {
	strip, next, column := 0, 0, 0
	for _, c := range cells {
		if !shows(c.state) {
			continue
		}
		for ; strip < c.y/stripHeight; strip++ {
			text, next = append(text, 'z'), 0
		}
		if c.x >= next {
			text, next, column = append(appendGap(text, c.x-next), 0), c.x+1, 0
		}
		column |= 1 << (c.y % stripHeight)
		text[len(text)-1] = base36[column]
	}
	return text
}

func appendGap(text []byte, columns int) []byte {
	for columns >= 4 {
		run := min(columns, 3+len(base36))
		text, columns = append(text, 'y', base36[run-4]), columns-run
	}
	return append(text, [...]string{"", "0", "w", "x"}[columns]...)
}
