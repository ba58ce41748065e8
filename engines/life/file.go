package life

import (
	"tickwerk/engines/life/internal/format"
	"tickwerk/engines/problem"
)

// Format is a kind of pattern file that can be written.
type Format uint8

// The formats. Plaintext and Life106 hold two states only, and no table.
const (
	RLE Format = iota
	Plaintext
	Life106
	Macrocell
)

// Read is Open for one file that holds one pattern.
func Read(data []byte, yield func() error) (Pattern, []*problem.Problem, error) {
	return ReadAs(data, "", yield)
}

// ReadAs is like Read, but a rule, unless it is empty, takes the place of any that the data names.
func ReadAs(data []byte, rule string, yield func() error) (Pattern, []*problem.Problem, error) {
	opened, err := Open([]File{{Data: data}}, OpenOptions{Rule: rule}, yield)
	switch {
	case err != nil:
		return Pattern{}, nil, err
	case len(opened.Choices) > 0:
		return Pattern{}, nil, problem.New("life.zip.several", len(opened.Choices))
	case !opened.HasPattern:
		return Pattern{}, nil, problem.New("life.table.no-pattern", opened.Tables[0].Name())
	}
	return opened.Pattern, opened.Warnings, nil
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
