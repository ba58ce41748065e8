package format

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"io"
	"math/big"
	"slices"
	"strings"

	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/families"
	"tickwerk/engines/life/internal/rule/table"
	"tickwerk/engines/problem"
)

// The packed form is for links and storage, and never changes within a version:
//
//	version, flags
//	the rule file, deflated, in version 2 only
//	rule, generation and notes, if flagged
//	x, y, width and height of the tree's frame, unless there are no cells
//	the rows of the leaves, if flagged as verbatim
//	the tree, arithmetically coded
//
// Texts follow their length. Numbers have seven bits a byte, lowest first.
const (
	plainVersion     = 1
	versionWithTable = 2
)

const (
	hasRule = 1 << iota
	hasGeneration
	hasNotes
	hasCells
	verbatim
	knownFlags = 1<<iota - 1
)

// verbatimFrom is the size in memory from which cells are stored as they are.
// No link holds so many, and modelling them would take seconds.
const verbatimFrom = megabyte

// Pack returns the document in the packed form.
func Pack(d Document, yield func() error) ([]byte, error) {
	out := []byte{plainVersion, 0}
	if source := d.Rule.Source(); source != "" {
		out[0] = versionWithTable
		out = appendText(out, deflate(source))
	}
	if d.Rule != families.Life() {
		out[1] |= hasRule
		out = appendText(out, strings.TrimPrefix(d.Rule.String(), impliedRule(d.Rule)))
	}
	if d.Generation.Sign() > 0 {
		out[1] |= hasGeneration
		out = appendNumber(out, d.Generation)
	}
	if d.Name != "" || d.Author != "" || len(d.Comments) > 0 {
		out[1] |= hasNotes
		out = appendText(appendText(appendText(out, d.Name), d.Author), strings.Join(d.Comments, "\n"))
	}
	frame, ok := d.Cells.Bounds()
	if !ok {
		return out, nil
	}
	out[1] |= hasCells
	root := d.Cells.Root
	// A large pattern keeps its tree, whose alignment is what makes its nodes repeat.
	if level := pattern.LevelFor(frame); level <= 12 {
		root = d.Cells.Square(frame.X, frame.Y, level)
	} else {
		side := new(big.Int).Lsh(big.NewInt(1), uint(root.Level()))
		frame = pattern.Rect{X: d.Cells.X, Y: d.Cells.Y, Width: side, Height: side}
	}
	for _, n := range [...]*big.Int{frame.X, frame.Y, frame.Width, frame.Height} {
		out = appendNumber(out, n)
	}
	t := newTreeCoder(newEncoder(), frame, d.Rule, yield)
	// Growing the rows step by step would leave many large gaps in a heap that never shrinks.
	if size := d.Cells.Size(); size >= verbatimFrom {
		t.verbatim, t.rows = true, make([]byte, 0, size)
	}
	if t.code(root); t.err != nil {
		return nil, t.err
	}
	if t.verbatim {
		out[1] |= verbatim
		out = appendNumber(out, big.NewInt(int64(len(t.rows))))
	}
	return slices.Concat(out, t.rows, t.finish()), nil
}

// impliedRule returns what a rule string may leave out: a grid alone means Life.
func impliedRule(r rule.Rule) string {
	if r.Grid = (rule.Grid{}); r == families.Life() {
		return r.String()
	}
	return ""
}

func appendText(out []byte, text string) []byte {
	return append(appendNumber(out, big.NewInt(int64(len(text)))), text...)
}

// appendNumber writes twice the magnitude, plus one if n is negative.
func appendNumber(out []byte, n *big.Int) []byte {
	folded := new(big.Int).Lsh(new(big.Int).Abs(n), 1)
	if n.Sign() < 0 {
		folded.SetBit(folded, 0, 1)
	}
	for first := 0; ; first += 7 {
		var group byte
		for i := range 7 {
			group |= byte(folded.Bit(first+i)) << i
		}
		if first+7 >= folded.BitLen() {
			return append(out, group)
		}
		out = append(out, group|0x80)
	}
}

// unpacker reads the head of the packed form. After a fault it returns zeros.
type unpacker struct {
	rest    []byte
	damaged bool
}

func (u *unpacker) number() *big.Int {
	n := new(big.Int)
	for length, b := range u.rest[:min(len(u.rest), maxDigits)] {
		if b < 0x80 {
			for i := 7*length + 6; i > 0; i-- {
				n.SetBit(n, i-1, uint(u.rest[i/7]>>(i%7)&1))
			}
			if u.rest[0]&1 != 0 {
				n.Neg(n)
			}
			u.rest = u.rest[length+1:]
			return n
		}
	}
	u.damaged = true
	return n
}

func (u *unpacker) bytes() []byte {
	length := pattern.Clamp(u.number(), -1, len(u.rest)+1)
	if length < 0 || length > len(u.rest) {
		u.damaged = true
		return nil
	}
	content := u.rest[:length]
	u.rest = u.rest[length:]
	return content
}

func (u *unpacker) text() string { return strings.ToValidUTF8(string(u.bytes()), "") }

func deflate(text string) string {
	var packed strings.Builder
	// Neither the level nor a strings.Builder can cause an error.
	w, _ := flate.NewWriter(&packed, flate.DefaultCompression)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return packed.String()
}

func (u *unpacker) table(yield func() error) (*table.Table, error) {
	source, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(u.bytes())), table.MaxFile+1))
	if err != nil {
		return nil, damaged()
	}
	// The text must be one that a saved file can carry.
	return ReadTable(source, yield)
}

func damaged() error { return problem.New("life.packed.damaged") }

// Unpack reads the packed form.
func Unpack(data []byte, yield func() error) (Document, error) {
	if len(data) > 0 && data[0] > versionWithTable {
		return Document{}, problem.New("life.packed.version", data[0])
	}
	if len(data) < 2 || data[0] == 0 || data[1]&^knownFlags != 0 {
		return Document{}, damaged()
	}
	d, flags, u := Document{Rule: families.Life(), Generation: new(big.Int)}, data[1], unpacker{rest: data[2:]}
	var err error
	var tables []rule.Automaton
	if data[0] == versionWithTable {
		t, err := u.table(yield)
		if err != nil {
			return Document{}, err
		}
		tables = append(tables, t)
	}
	if flags&hasRule != 0 {
		if d.Rule, err = families.Parse(u.text(), tables...); err != nil {
			return Document{}, damaged()
		}
	}
	if flags&hasGeneration != 0 {
		d.Generation = u.number()
	}
	if flags&hasNotes != 0 {
		d.Name, d.Author = u.text(), u.text()
		if comments := u.text(); comments != "" {
			d.Comments = strings.Split(comments, "\n")
		}
	}
	if flags&hasCells != 0 {
		d.Cells, err = u.cells(d.Rule, flags&verbatim != 0, yield)
	}
	if err == nil && (u.damaged || len(u.rest) > 0 || d.Generation.Sign() < 0) {
		err = damaged()
	}
	if err != nil {
		return Document{}, err
	}
	return d, nil
}

func (u *unpacker) cells(r rule.Rule, verbatim bool, yield func() error) (pattern.Pattern, error) {
	frame := pattern.Rect{X: u.number(), Y: u.number(), Width: u.number(), Height: u.number()}
	var rows []byte
	if verbatim {
		rows = u.bytes()
	}
	if u.damaged || frame.Empty() || max(frame.X.BitLen(), frame.Y.BitLen(), pattern.LevelFor(frame)) > maxLevel {
		return pattern.Pattern{}, damaged()
	}
	t := newTreeCoder(newDecoder(u.rest), frame, r, yield)
	t.verbatim, t.rows, u.rest = verbatim, rows, nil
	cells := pattern.Pattern{Root: t.code(nil), X: frame.X, Y: frame.Y}
	u.damaged = !t.exhausted() || len(t.rows) > 0 || int(cells.TopState()) >= r.States
	return cells, t.err
}

// row stores or fetches one verbatim row of a leaf.
func (t *treeCoder) row(cells uint64) uint64 {
	switch {
	case !t.decoding:
		t.rows = binary.LittleEndian.AppendUint64(t.rows, cells)
	case len(t.rows) < 8:
		t.err = damaged()
	default:
		cells, t.rows = binary.LittleEndian.Uint64(t.rows), t.rows[8:]
	}
	return cells
}
