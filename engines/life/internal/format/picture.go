package format

import (
	"math/big"
	"strconv"
	"strings"

	"tickwerk/engines/problem"
)

// pictureSymbols holds the dead cell, then the live ones.
const pictureSymbols = ".Oo*Xx"

func isPictureRow(line string) bool { return strings.Trim(line, pictureSymbols) == "" }

func (r *reader) strayInPicture(tail string) error {
	return problem.New("life.file.picture", firstCharacter(tail)).At(r.number, r.column(tail))
}

// readRow takes the current line as a row of a picture that begins at (x, y).
func (r *reader) readRow(x, y int64) error {
	for i := 0; i < len(r.line); i++ {
		start := i
		for ; i < len(r.line) && r.line[i] != '.'; i++ {
			if c := r.line[i]; c|0x20 != 'o' && c|0x20 != 'x' && c != '*' {
				return r.strayInPicture(r.line[i:])
			}
		}
		if i > start {
			r.builder.Run(x+int64(start), y, int64(i-start), 1)
		}
	}
	return r.checkBuilder()
}

func (r *reader) readPlaintext() error {
	var h header
	var indent string
	for r.next() {
		var err error
		switch line := r.line; {
		case strings.HasPrefix(line, "!"):
			err = r.labelledComment(strings.TrimPrefix(line[1:], " "))
		case strings.HasPrefix(line, "#"):
			err = r.readLifeComment()
		case line != "" || r.inBody:
			// Spaces that stand for dead cells would be dropped as indentation, and move the row.
			if margin := r.indentation(); !r.inBody {
				indent = margin
			} else if line != "" && margin != indent {
				r.warn(problem.New("life.file.indentation").At(r.number, 0))
			}
			r.inBody = true
			err = r.readRow(0, h.height)
			h.width, h.height = max(h.width, int64(len(line))), h.height+1
		}
		if err != nil {
			return err
		}
	}
	if r.x == nil {
		r.x, r.y = h.corner(r.Rule.Grid)
	}
	return r.finishCells(r.x, r.y)
}

// indentation returns what stands before the current line, without a fence.
func (r *reader) indentation() string {
	return strings.TrimRight(r.raw[:max(0, strings.Index(r.raw, r.line))], "`")
}

// maxCoordinate bounds the coordinates of Life 1.05 and 1.06, so that their differences fit 64 bits.
const maxCoordinate = 1 << 61

func isCoordinates(line string) bool {
	_, _, ok := parseCoordinates(line)
	return ok
}

func parseCoordinates(line string) (x, y int64, ok bool) {
	end := strings.IndexAny(line, separators)
	if end < 0 {
		return 0, 0, false
	}
	x, errX := strconv.ParseInt(line[:end], 10, 64)
	y, errY := strconv.ParseInt(strings.TrimLeft(line[end:], separators), 10, 64)
	return x, y, errX == nil && errY == nil && min(x, y) > -maxCoordinate && max(x, y) < maxCoordinate
}

// readLife reads Life 1.05 and 1.06. As in Golly, a file may mix blocks and coordinates.
func (r *reader) readLife() error {
	var left, row int64
	for r.next() {
		var err error
		switch line := r.line; {
		case line == "":
		case strings.HasPrefix(line, "#P") && !strings.ContainsAny(line, "aeiou"):
			left, row, err = r.readBlockStart(strings.TrimSpace(line[2:]))
		case line[0] == '#':
			err = r.readLifeComment()
		case strings.Contains(pictureSymbols, line[:1]):
			r.inBody = true
			err = r.readRow(left, row)
			row++
		default:
			x, y, ok := parseCoordinates(line)
			if !ok {
				return r.refuse(problem.New("life.file.coordinates", excerpt(line)))
			}
			r.inBody = true
			r.builder.Set(x, y, 1)
			err = r.checkBuilder()
		}
		if err != nil {
			return err
		}
	}
	return r.finishCells(new(big.Int), new(big.Int))
}

func (r *reader) readBlockStart(place string) (x, y int64, err error) {
	x, y, ok := parseCoordinates(place)
	if !ok && place != "" {
		return 0, 0, r.refuse(problem.New("life.file.coordinates", excerpt(place)))
	}
	return x, y, nil
}

func (r *reader) readLifeComment() error {
	switch tag, content := cutWord(r.line); {
	case r.line == "#N":
		return r.setRule("B3/S23")
	case tag == "#R" || tag == "#r":
		return r.setRule(content)
	case tag == "#D" || tag == "#C":
		return r.labelledComment(strings.TrimPrefix(r.line[2:], " "))
	case !hasPrefixFold(tag, "#Life"):
		r.hashComment()
	}
	return nil
}

// centre moves cells that have no place of their own to the middle of a bounded grid.
func (r *reader) centre() {
	if bounds, ok := r.Cells.Bounds(); ok && r.Rule.Grid.Bounded() {
		x, y := header{bounds.Width.Int64(), bounds.Height.Int64()}.corner(r.Rule.Grid)
		r.Cells = r.Cells.Moved(new(big.Int).Sub(x, bounds.X), new(big.Int).Sub(y, bounds.Y))
	}
}
