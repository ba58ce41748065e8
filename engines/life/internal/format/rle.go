package format

import (
	"cmp"
	"math"
	"strings"

	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/problem"
)

const (
	// maxGap is the largest count of dead cells or rows, as in Golly.
	maxGap = math.MaxInt32
	// maxRun is the largest count of live cells, and maxCells their total. Unlike gaps, they take time.
	maxRun   = 1 << 24
	maxCells = 1 << 31
	// statesPerPrefix is how many states the letters A to X spell.
	statesPerPrefix = 24
)

// readRLE reads a file whose header is on a line, or which has none if that is 0.
func (r *reader) readRLE(headerLine int) error {
	var h header
	first, err := r.readRLEHead(&h, headerLine)
	if err != nil {
		return err
	}
	r.inBody, r.inScript = true, false
	b := body{reader: r, admit: r.admit, forgivesCapitals: r.Rule.States == 2}
	for line, more := first, true; more; line = r.line {
		if strings.HasPrefix(line, "#") {
			r.hashComment()
		} else if err := b.read(uncapitalised(line)); err != nil {
			return err
		}
		more = !b.ended && r.next()
	}
	// A missing "!" is fine, unless more hints that the text was cut.
	if !b.ended && (b.counted || b.inScript || b.y+1 < h.height) {
		r.warn(problem.New("life.rle.unfinished").At(r.number, 0))
	}
	if err := b.finish(); err != nil {
		return err
	}
	for r.next() {
		if strings.HasPrefix(r.line, "#") {
			r.hashComment()
		} else {
			r.comment(r.line)
		}
	}
	if r.x == nil {
		r.x, r.y = h.corner(r.Rule.Grid)
	}
	return r.finishCells(r.x, r.y)
}

// readRLEHead reads comments and header, and returns the start of the body.
func (r *reader) readRLEHead(h *header, headerLine int) (first string, err error) {
	var oldRule lines // at a "#r" line, which a rule in the header overrides
	for first == "" && r.next() {
		line := r.line
		tag, content := cutWord(line)
		switch {
		case strings.EqualFold(tag, "#CXRLE"):
			err = r.settings(content)
		case tag == "#r", tag == "#R" && strings.Contains(content, "/"):
			oldRule = r.lines
		case tag == "#P", tag == "#R": // an old position, which Golly ignores
		case strings.HasPrefix(line, "#"):
			r.hashComment()
		case r.number < headerLine:
			if _, script := r.cutScript(line); script != "" { // the rest of a remark is dropped
				r.keepComment(script)
			}
		default:
			if r.number == headerLine {
				line = line[findHeader(line):]
			}
			first, err = r.readHeader(h, line)
		}
		if err != nil {
			return "", err
		}
	}
	if oldRule.number > 0 && (r.ruleFixed || !r.ruleNamed) {
		here := r.lines
		r.rewind(oldRule)
		_, name := cutWord(r.line)
		err = r.setRule(name)
		r.rewind(here)
	}
	return first, err
}

// body reads the items of an RLE body. A count or a prefix carries over white
// space and line breaks, which mail and forums put anywhere.
type body struct {
	*reader
	admit func(state int) (uint8, error)

	forgivesCapitals, anyCells bool
	capitals                   capitals

	x, y, count, cells int64
	counted            bool
	prefix             byte
	ended              bool
	// word collects the cells in state 1 of one row of one tile, which saves
	// most calls to the builder.
	word       uint64
	tileColumn int64
}

func (b *body) read(line string) error {
	if before, _, script := strings.Cut(line, "[["); b.inScript || script && !strings.Contains(before, "!") {
		var script string
		line, script = b.cutScript(strings.ReplaceAll(strings.ReplaceAll(line, "[[", " [[ "), "]]", " ]] "))
		b.keepComment(script)
	}
	for line != "" && !b.ended {
		size := min(len(line), bytesPerYield)
		if err := b.items(line, size); err != nil {
			return err
		}
		if line = line[size:]; line != "" && !b.work(size) {
			return nil
		}
	}
	return nil
}

// items reads the first size characters of what remains of a line.
func (b *body) items(line string, size int) error {
	for i := 0; i < size; i++ {
		if !b.counted && b.prefix == 0 {
			if i += b.plainItems(line[i:size]); i == size {
				break
			}
		}
		c := line[i]
		if b.prefix != 0 && c > ' ' && (c < 'A' || c > 'X') {
			b.prefix = 0
			if err := b.run(1); err != nil {
				return err
			}
		}
		var err error
		switch {
		case c == 'b' || c == '.':
			b.x += b.take()
			b.capitals.manyStates = b.capitals.manyStates || c == '.'
		case c == 'o':
			err = b.run(1)
		case c >= '0' && c <= '9':
			if b.count, b.counted = 10*b.count+int64(c-'0'), true; b.count > maxGap {
				return problem.New("life.rle.count", maxGap).At(b.number, b.column(line[i:]))
			}
		case c == '$':
			err = b.flush()
			b.x, b.y = 0, b.y+b.take()
		case c >= 'A' && c <= 'X':
			err = b.letter(c)
		case c >= 'p' && c <= 'y':
			b.prefix = c
		case c == ' ' || c == '\t':
		case c == '!':
			b.end(line[i+1:])
			return nil
		default:
			return b.strayInBody(line[i:])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// plainItems reads the items of which large files are mostly made, "b" and "o"
// with one digit at most, as far as the end of the current tile. It returns
// the length of what it read.
func (b *body) plainItems(text string) int {
	x, word, i := uint64(b.x-b.tileColumn*pattern.TileSize), b.word, 0
	for i+1 < len(text) {
		// Without branches, since neither counts nor cells can be predicted.
		digit := (uint64(text[i]-'1') - 9) >> 63
		symbol, length := uint64(text[i+int(digit)]), 1+uint64(text[i]-'1')&-digit
		alive := symbol & 1
		if symbol != 'b'+('o'-'b')*alive || x >= pattern.TileSize || x+length > pattern.TileSize {
			break
		}
		word |= (alive<<(length&63) - alive) << (x & 63)
		x, i = x+length, i+1+int(digit)
	}
	b.x, b.word = b.tileColumn*pattern.TileSize+int64(x), word
	return i
}

func (r *reader) strayInBody(tail string) error {
	return problem.New("life.rle.symbol", firstCharacter(tail)).At(r.number, r.column(tail))
}

// take returns the count before a symbol.
func (b *body) take() int64 {
	if !b.counted {
		return 1
	}
	count := b.count
	b.count, b.counted = 0, false
	return max(count, 1)
}

func (b *body) letter(c byte) error {
	number := int(c-'A') + 1
	if b.prefix != 0 {
		number += statesPerPrefix * int(b.prefix-'p'+1)
		b.prefix = 0
	}
	state, err := b.admit(number)
	if err == nil {
		b.capitals.manyStates = true
		return b.run(state)
	}
	if !b.forgivesCapitals || number != 'B'-'A'+1 && number != 'O'-'A'+1 {
		return cmp.Or(b.capitals.refusal, err)
	}
	if b.capitals.refusal = cmp.Or(b.capitals.refusal, err); c == 'O' {
		return b.run(1)
	}
	b.x += b.take()
	return nil
}

func (b *body) run(state uint8) error {
	x, length := b.x, b.take()
	b.x, b.anyCells = b.x+length, true
	b.cells += length
	if offset := x % pattern.TileSize; state == 1 && offset+length <= pattern.TileSize {
		var err error
		if column := x / pattern.TileSize; column != b.tileColumn {
			err, b.tileColumn = b.flush(), column
		}
		b.word |= (1<<uint(length) - 1) << uint(offset)
		return err
	}
	switch {
	case length > maxRun:
		return b.refuse(problem.New("life.rle.count", maxRun))
	case b.cells > maxCells:
		return b.refuse(problem.New("life.rle.cells", maxCells))
	}
	b.builder.Run(x, b.y, length, state)
	if !b.work(int(length / 16)) {
		return b.cancelled
	}
	return b.checkBuilder()
}

func (b *body) flush() error {
	if b.word == 0 {
		return nil
	}
	b.builder.Word(b.tileColumn, b.y, b.word, 1)
	b.word, b.anyCells = 0, true
	return b.checkBuilder()
}

func (b *body) end(remark string) {
	b.ended = true
	if remark = strings.Trim(remark, " \t\"`|"); remark != "" {
		b.comment(remark)
	}
}

// finish completes the last item.
func (b *body) finish() error {
	if b.prefix != 0 {
		if err := b.run(1); err != nil {
			return err
		}
	}
	if err := b.capitals.check(b.anyCells || b.word != 0); err != nil {
		return err
	}
	return b.flush()
}
