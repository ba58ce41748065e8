package diagram

import (
	"strconv"
	"unicode"
)

// All edges of boxes, and the middles of their rows, lie on a grid on which arrows run.
const (
	grid      = 10
	rowHeight = 2 * grid
	charWidth = 8
	padding   = 8
)

type point struct{ x, y int }

func (p point) plus(q point, times int) point { return point{p.x + q.x*times, p.y + q.y*times} }

func (p point) String() string { return strconv.Itoa(p.x) + " " + strconv.Itoa(p.y) }

// box is a Box while it is being made. Until it is finished, its texts and rules count from its own corner.
type box struct {
	Box
	rules    [][2]point
	tagWidth int // of the variables' names, which stand above it

	parent *box
	next   *box   // continues a list to the right
	beside []*box // stacked on its right
	below  []*box // in a row
	// keepsRow is set if the row below is never broken, as the children in a tree must not be.
	keepsRow bool
}

func roundUp(length, unit int) int { return (length + unit - 1) / unit * unit }

// columns returns how many characters wide a text is. East Asian letters and emoji count twice.
func columns(text string) (n int) {
	for _, r := range text {
		switch {
		case r >= 0x2e80:
			n += 2
		case !unicode.IsMark(r):
			n++
		}
	}
	return n
}

// shorten cuts a text to a number of characters.
func shorten(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return text
}

// widthFor returns the width of a box or a cell that holds so many characters. Its middle lies on the grid.
func widthFor(columns int) int { return roundUp(columns*charWidth+2*padding, 2*grid) }

// addRow adds a line of text at the bottom, and returns the height of its middle.
func (b *box) addRow(text, style string, line int) int {
	b.Texts = append(b.Texts, Text{X: padding, Y: b.Height + grid, Text: text, Style: style, Line: line})
	b.Width, b.Height = max(b.Width, widthFor(columns(text))), b.Height+rowHeight
	return b.Height - grid
}

// addCentred writes a text around a point.
func (b *box) addCentred(text, style string, at point) {
	b.Texts = append(b.Texts, Text{X: at.x - columns(text)*charWidth/2, Y: at.y, Text: text, Style: style})
}

// fullWidth stands for the right edge of a box, which is not known before its last row.
const fullWidth = -1

// addRule draws a line below the rows so far.
func (b *box) addRule() {
	b.rules = append(b.rules, [2]point{{0, b.Height}, {fullWidth, b.Height}})
}

func (b *box) corner() point { return point{b.X, b.Y} }

func (b *box) finished() Box {
	done := b.Box
	for i := range done.Texts {
		done.Texts[i].X += b.X
		done.Texts[i].Y += b.Y
	}
	for _, rule := range b.rules {
		if rule[1].x == fullWidth {
			rule[1].x = b.Width
		}
		done.Rules += "M" + b.corner().plus(rule[0], 1).String() + "L" + b.corner().plus(rule[1], 1).String()
	}
	return done
}

// canAdopt reports whether the boxes stay a forest if child is put under b.
func (b *box) canAdopt(child *box) bool { return child.parent == nil && b.root() != child }

func (b *box) root() *box {
	for b.parent != nil {
		b = b.parent
	}
	return b
}
