package format

import (
	"bytes"
	"iter"
	"math/big"
	"strconv"
	"strings"

	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule/families"
	"tickwerk/engines/problem"
)

// writer collects a file, and stops once it is cancelled or too large to be read again.
type writer struct {
	Document
	// out is the end of the file. What came before lies in pieces, since one
	// growing slice would leave gaps in the heap that nothing else fills.
	out    []byte
	pieces [][]byte
	before int // the bytes in pieces
	yield  func() error
	// calls counts those of more, and yielded is size plus calls at the last yield.
	calls, yielded int
	err            error
}

const pieceSize = 128 << 10

func (w *writer) size() int { return w.before + len(w.out) }

// more reports whether to go on. It may empty out.
func (w *writer) more() bool {
	if len(w.out) >= pieceSize {
		w.pieces, w.before, w.out = append(w.pieces, bytes.Clone(w.out)), w.size(), w.out[:0]
	}
	if w.calls++; w.size()+w.calls-w.yielded >= bytesPerYield && w.err == nil {
		w.yielded, w.err = w.size()+w.calls, w.yield()
	}
	return w.room(0)
}

// room reports whether that many more bytes fit.
func (w *writer) room(size int64) bool {
	if int64(w.size())+size > maxFile && w.err == nil {
		w.err = tooLarge()
	}
	return w.err == nil
}

func tooLarge() error { return problem.New("life.file.write-size", maxFile/megabyte) }

func (w *writer) result() ([]byte, error) {
	if !w.room(0) {
		return nil, w.err
	}
	return bytes.Join(append(w.pieces, w.out), nil), nil
}

func (w *writer) line(parts ...string) {
	w.out = append(append(w.out, strings.TrimRight(strings.Join(parts, ""), " ")...), '\n')
}

// notes writes name, author and comments, each line after its prefix.
func (w *writer) notes(name, author, comment string) {
	if text := strings.Join(strings.Fields(w.Name), " "); text != "" {
		w.line(name, text)
	}
	if text := strings.Join(strings.Fields(w.Author), " "); text != "" {
		w.line(author, text)
	}
	for _, text := range w.Comments {
		for part := range strings.SplitSeq(strings.ReplaceAll(text, "\r", "\n"), "\n") {
			w.line(comment, part)
		}
	}
}

func position(bounds pattern.Rect) string {
	return "Pos=" + bounds.X.String() + "," + bounds.Y.String() + " "
}

func (w *writer) generation() string {
	if w.Generation.Sign() == 0 {
		return ""
	}
	return "Gen=" + w.Generation.String() + " "
}

// maxStrip bounds the tiles side by side that writing a row must keep track of.
const maxStrip = 1 << 22

// runs returns the bounds, and the runs within them in reading order.
func (w *writer) runs() (pattern.Rect, iter.Seq[pattern.Run]) {
	bounds, ok := w.Cells.Bounds()
	population := pattern.Clamp(w.Cells.Population(), 0, maxCells)
	var root *pattern.Node
	switch {
	case !ok:
		bounds = pattern.NewRect(0, 0, 0, 0)
	case population == maxCells:
		w.err = tooLarge()
	case bounds.Width.Cmp(big.NewInt(maxGap)) > 0 || bounds.Height.Cmp(big.NewInt(maxGap)) > 0:
		w.err = problem.New("life.file.write-span", maxGap)
	case min(population, int(bounds.Width.Int64())/pattern.TileSize) > maxStrip:
		w.err = tooLarge()
	default:
		root = w.Cells.Square(bounds.X, bounds.Y, pattern.LevelFor(bounds))
	}
	return bounds, root.Runs()
}

func (w *writer) needTwoStates() {
	if w.Rule.States > 2 {
		w.err = problem.New("life.file.write-states", w.Rule)
	}
}

// WriteRLE returns the document as RLE.
func WriteRLE(d Document, yield func() error) ([]byte, error) {
	w := rleWriter{writer: writer{Document: d, yield: yield}}
	bounds, runs := w.runs()
	w.line("#CXRLE ", position(bounds), w.generation())
	w.notes("#N ", "#O ", "#C ")
	w.line("x = ", bounds.Width.String(), ", y = ", bounds.Height.String(), ", rule = ", d.Rule.String())
	w.lineStart = w.size()
	var pending pattern.Run
	for run := range runs {
		if !w.more() {
			break
		}
		if run.Y == pending.Y && run.X == pending.X+pending.Length && run.State == pending.State && pending.Length+run.Length <= maxRun {
			pending.Length += run.Length
			continue
		}
		w.cells(pending.Length, pending.State)
		if run.Y > pending.Y {
			w.item(run.Y-pending.Y, "$")
			pending = pattern.Run{}
		}
		w.cells(run.X-pending.X-pending.Length, 0)
		pending = run
	}
	w.cells(pending.Length, pending.State)
	w.item(1, "!")
	w.line()
	w.table("")
	return w.result()
}

type rleWriter struct {
	writer
	lineStart int
}

func (w *rleWriter) cells(count int64, state uint8) {
	const letters, prefixes = "ABCDEFGHIJKLMNOPQRSTUVWX", "pqrstuvwxy"
	prefix, letter := (state-1)/statesPerPrefix, (state-1)%statesPerPrefix
	switch {
	case count == 0:
	case w.Rule.States == 2:
		w.item(count, "bo"[state:state+1])
	case state == 0:
		w.item(count, ".")
	case prefix == 0:
		w.item(count, letters[letter:letter+1])
	default:
		w.item(count, prefixes[prefix-1:prefix]+letters[letter:letter+1])
	}
}

func (w *rleWriter) item(count int64, symbol string) {
	const lineLength = 70
	start := len(w.out)
	if count > 1 {
		w.out = strconv.AppendInt(w.out, count, 10)
	}
	if w.out = append(w.out, symbol...); w.size()-w.lineStart > lineLength {
		w.out = append(w.out, 0)
		copy(w.out[start+1:], w.out[start:])
		w.out[start], w.lineStart = '\n', w.before+start+1
	}
}

// WritePlaintext returns the document as a picture of "." and "O".
func WritePlaintext(d Document, yield func() error) ([]byte, error) {
	w := writer{Document: d, yield: yield}
	bounds, runs := w.runs()
	w.needTwoStates()
	w.needNoTable()
	w.notes("!Name: ", "!Author: ", "! ")
	w.line("!", ownMark, position(bounds), w.generation(), "Rule=", d.Rule.String())
	repeat := func(text string, count int64) {
		if w.room(int64(len(text)) * count) {
			w.out = append(w.out, bytes.Repeat([]byte(text), int(count))...)
		}
	}
	var x, y int64
	for run := range runs {
		if run.Y > y {
			w.line()
			repeat(".\n", run.Y-y-1)
			x, y = 0, run.Y
		}
		repeat(".", run.X-x)
		repeat("O", run.Length)
		if x = run.X + run.Length; !w.more() {
			break
		}
	}
	if bounds.Empty() {
		repeat(".", 1)
	}
	w.line()
	return w.result()
}

// WriteLife106 returns the document as a list of coordinates.
func WriteLife106(d Document, yield func() error) ([]byte, error) {
	w := writer{Document: d, yield: yield}
	bounds, runs := w.runs()
	w.needTwoStates()
	w.needNoTable()
	if limit := big.NewInt(maxCoordinate / 2); bounds.X.CmpAbs(limit) > 0 || bounds.Y.CmpAbs(limit) > 0 {
		w.err = problem.New("life.file.write-span", limit)
	}
	w.line("#Life 1.06")
	w.notes("#D Name: ", "#D Author: ", "#D ")
	if w.generation() != "" {
		w.line("#D ", ownMark, w.generation())
	}
	if d.Rule != families.Life() {
		w.line("#R ", d.Rule.String())
	}
	left, top := bounds.X.Int64(), bounds.Y.Int64()
	for run := range runs {
		for x := range run.Length {
			w.out = append(strconv.AppendInt(w.out, left+run.X+x, 10), ' ')
			w.out = append(strconv.AppendInt(w.out, top+run.Y, 10), '\n')
		}
		if !w.more() {
			break
		}
	}
	return w.result()
}
