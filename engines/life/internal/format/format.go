// Package format reads and writes pattern files.
//
// Open tells the formats apart by content. It unpacks and decodes the bytes, sets
// rule files aside, looks for a header, and hands the lines to the reader of that
// format. The lines come cleaned of what forums and mail add. A reader either
// understands every character that could be a cell or refuses with the line, so
// nothing is misread in silence. Time and memory follow the size of the file.
package format

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"
	"math/big"
	"strings"

	"tickwerk/engines/internal/text"
	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/families"
	"tickwerk/engines/problem"
)

const (
	megabyte = 1 << 20
	// maxFile is the largest file, also after unpacking.
	maxFile = 64 * megabyte
	// maxMemory is what the cells of a file may take.
	maxMemory = 512 * megabyte
	// maxDigits bounds numbers, since decimal conversion is not linear.
	maxDigits = 100_000
	// maxLevel bounds the depth of a quadtree and the bits of a coordinate, since
	// a browser's stack allows only some thousands of nested calls.
	maxLevel = 2100
	// bytesPerYield is about half a millisecond of reading or writing.
	bytesPerYield = 32 << 10
)

// Document is what a pattern file holds.
type Document struct {
	Cells        pattern.Pattern
	Rule         rule.Rule
	Generation   *big.Int
	Name, Author string
	Comments     []string
	Warnings     []*problem.Problem
}

// reader is the state that the readers of all formats share.
type reader struct {
	Document
	lines
	notes
	// ruleNamed tells that the rule is not just the default, and ruleFixed that the data cannot change it.
	ruleNamed, ruleFixed bool
	tables               tableFinder
	builder              pattern.Builder
}

// decode returns the text of a file. It asks room before it unpacks so many bytes.
func decode(data []byte, room func(size int) error, yield func() error) (string, error) {
	data, err := unwrap(data, room, yield)
	if err != nil {
		return "", err
	}
	source := text.Decode(data)
	if isBinary(source) {
		return "", problem.New("life.file.binary")
	}
	return source, nil
}

// read reads a pattern in any format. A fixed rule, unless it is empty, takes the place of any that it names.
func read(source, fixedRule string, tables tableFinder, yield func() error) (Document, error) {
	r := &reader{Document: Document{Rule: families.Life(), Generation: new(big.Int)}, tables: tables}
	r.lines = lines{rest: unflattened(source), yield: yield}
	if fixedRule != "" {
		var err error
		if r.Rule, err = tables.parseRule(fixedRule, yield); err != nil {
			return Document{}, err
		}
		r.ruleNamed, r.ruleFixed = true, true
	}
	parse, err := r.detect()
	if err == nil {
		err = parse()
	}
	if r.cancelled != nil {
		err = r.cancelled
	}
	if err != nil {
		return Document{}, err
	}
	if r.ruleRemark != nil && !r.ruleNamed {
		r.warn(r.ruleRemark)
	}
	r.finishComments()
	return r.Document, nil
}

// unwrap takes off gzip, which a download can have applied twice, and refuses
// the kinds of file that people mistake for patterns.
func unwrap(data []byte, room func(size int) error, yield func() error) ([]byte, error) {
	const mostLayers = 3
	if len(data) > maxFile {
		return nil, problem.New("life.file.too-large", maxFile/megabyte)
	}
	for layer := 0; layer < mostLayers && bytes.HasPrefix(data, []byte{0x1f, 0x8b}); layer++ {
		var err error
		if data, err = gunzip(data, room, yield); err != nil {
			return nil, err
		}
	}
	for _, known := range [...]struct{ magic, name string }{{"\x89PNG", "PNG"}, {"\xff\xd8\xff", "JPEG"}, {"GIF8", "GIF"}, {"RIFF", "WebP"}} {
		if bytes.HasPrefix(data, []byte(known.magic)) {
			return nil, problem.New("life.file.image", known.name)
		}
	}
	return data, nil
}

// gunzip unpacks into one piece of memory. The last four bytes of a sound file give its size,
// unless it has several members. So it begins with that, and doubles it if need be.
func gunzip(data []byte, room func(size int) error, yield func() error) ([]byte, error) {
	const bestRatio = 1032 // of Deflate
	unpacker, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, problem.New("life.file.gzip")
	}
	size := int(binary.LittleEndian.Uint32(data[len(data)-4:]))
	if size > min(maxFile, bestRatio*len(data)) {
		size = 0
	}
	var unpacked []byte
	for err == nil {
		if len(unpacked) == cap(unpacked) {
			size = min(max(size, 2*len(unpacked), bytesPerYield), maxFile)
			if err := room(size); err != nil {
				return nil, err
			}
			unpacked = append(make([]byte, 0, size+1), unpacked...)
		}
		var n int
		n, err = unpacker.Read(unpacked[len(unpacked):min(cap(unpacked), len(unpacked)+bytesPerYield)])
		if unpacked = unpacked[:len(unpacked)+n]; len(unpacked) > maxFile {
			return nil, problem.New("life.file.unpacks-too-large", maxFile/megabyte)
		}
		if err := yield(); err != nil {
			return nil, err
		}
	}
	if !errors.Is(err, io.EOF) {
		return nil, problem.New("life.file.gzip")
	}
	return unpacked, nil
}

// isBinary looks for control characters that no text file begins with. Old
// files end in a stray one or are padded with zeros, which is harmless.
func isBinary(source string) bool {
	return strings.ContainsFunc(strings.TrimRight(source[:min(len(source), 1024)], "\x00"), func(r rune) bool { return r < '\t' })
}

// refuse places a problem on the current line.
func (r *reader) refuse(p *problem.Problem) error { return p.At(r.number, 0) }

// atLine places a refusal on a line, unless it lies in another file.
func atLine(err error, line int) error {
	if p, ok := errors.AsType[*problem.Problem](err); ok && p.File == "" {
		return p.At(line, 0)
	}
	return err
}

// setRule takes the rule that the current line names.
func (r *reader) setRule(name string) error {
	if r.ruleFixed {
		return nil
	}
	parsed, err := r.tables.parseRule(name, r.yield)
	if err != nil {
		return atLine(err, r.number)
	}
	r.Rule, r.ruleNamed = parsed, true
	return nil
}

// admit checks a state on the current line.
func (r *reader) admit(state int) (uint8, error) {
	if state >= r.Rule.States {
		return 0, r.refuse(problem.New("life.cells.state", state, r.Rule, r.Rule.States-1))
	}
	return uint8(state), nil
}

// warn adds a warning, unless there is one of its kind.
func (r *reader) warn(p *problem.Problem) {
	for _, earlier := range r.Warnings {
		if earlier.Code == p.Code {
			return
		}
	}
	r.Warnings = append(r.Warnings, p)
}

func checkMemory(size int) *problem.Problem {
	if size > maxMemory {
		return problem.New("life.file.memory", maxMemory/megabyte)
	}
	return nil
}

// checkBuilder refuses cells that take too much memory.
func (r *reader) checkBuilder() error {
	if p := checkMemory(r.builder.Size()); p != nil {
		return r.refuse(p)
	}
	return nil
}

// finishCells takes the builder's cells, moved by (x, y).
func (r *reader) finishCells(x, y *big.Int) error {
	cells, err := r.builder.Finish(func() error {
		if !r.work(bytesPerYield) {
			return r.cancelled
		}
		return r.checkBuilder()
	})
	r.Cells = cells.Moved(x, y)
	return err
}

// parseBig reads a signed decimal number.
func parseBig(digits string) (*big.Int, bool) {
	if len(digits) > maxDigits {
		return nil, false
	}
	return new(big.Int).SetString(digits, 10)
}

// excerpt shortens the user's text for a message.
func excerpt(s string) string {
	const most = 40
	if len(s) > most {
		s = s[:most] + "…"
	}
	return strings.ToValidUTF8(s, "")
}
