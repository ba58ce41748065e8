package life

import (
	"tickwerk/engines/life/internal/format"
	"tickwerk/engines/problem"
)

// Format is a kind of pattern file that can be written.
type Format uint8

// The formats. Plaintext and Life106 hold two states only.
const (
	RLE Format = iota
	Plaintext
	Life106
	Macrocell
)

// Read reads RLE, plaintext, Life 1.05 and 1.06, macrocell or an apgcode,
// gzipped or not, and places the cells as Golly does. The warnings name what
// was skipped or changed. A pattern that is too large for its grid is returned
// whole: Universe.Load refuses it, and Fitted offers a grid.
func Read(data []byte, yield func() error) (Pattern, []*problem.Problem, error) {
	return opened(format.Read(data, orIdle(yield)))
}

// ReadAs is like Read, but a rule takes the place of any that the data names.
// It is text as for ParseRule, since "LifeHistory" also says how to read the states.
func ReadAs(data []byte, rule string, yield func() error) (Pattern, []*problem.Problem, error) {
	return opened(format.ReadAs(data, rule, orIdle(yield)))
}

func opened(d format.Document, err error) (Pattern, []*problem.Problem, error) {
	if err != nil {
		return Pattern{}, nil, err
	}
	if cells, moved, _ := inside(d.Cells, d.Rule.Grid); moved {
		d.Cells, d.Warnings = cells, append(d.Warnings, problem.New("life.grid.moved"))
	}
	return patternOf(d), d.Warnings, nil
}

func patternOf(d format.Document) Pattern {
	return Pattern{Name: d.Name, Author: d.Author, Comments: d.Comments, cells: d.Cells, rule: ruleOf(d.Rule), generation: d.Generation}
}

func (p Pattern) document() format.Document {
	return format.Document{Name: p.Name, Author: p.Author, Comments: p.Comments, Cells: p.cells, Rule: p.rule.inner(), Generation: p.Generation()}
}

// Write returns the pattern as a file that Read turns into the same pattern. It
// refuses what the format cannot hold, and a file too large to be read again.
func (p Pattern) Write(f Format, yield func() error) ([]byte, error) {
	write := [...]func(format.Document, func() error) ([]byte, error){
		RLE: format.WriteRLE, Plaintext: format.WritePlaintext, Life106: format.WriteLife106, Macrocell: format.WriteMacrocell,
	}[f]
	return write(p.document(), orIdle(yield))
}

// Pack returns all of the pattern in few bytes, for links and storage. Every
// later version unpacks them. They carry no checksum.
func (p Pattern) Pack(yield func() error) ([]byte, error) {
	return format.Pack(p.document(), orIdle(yield))
}

// Unpack is the reverse of Pack.
func Unpack(data []byte, yield func() error) (Pattern, error) {
	d, err := format.Unpack(data, orIdle(yield))
	if err != nil {
		return Pattern{}, err
	}
	return patternOf(d), nil
}
