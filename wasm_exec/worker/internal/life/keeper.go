package life

import (
	"bytes"
	"cmp"
	"math/big"
	"strings"

	"tickwerk/engines/life"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/life/internal/picture"
	"tickwerk/wasm_exec/worker/internal/life/internal/space"
	"tickwerk/wasm_exec/worker/internal/life/internal/timeline"
	"tickwerk/wasm_exec/worker/internal/life/internal/wire"
)

// A stored board has the two files of its time line, a pattern file, and these.
const (
	// placeFile holds a place.
	placeFile = ".place"
	// shortcutFile says where on the time line the pattern file lies, which spares a reload the way
	// there. It holds a timeline.Mark, and then the packed cells if they are too many for a pattern file.
	shortcutFile = ".shortcut"

	defaultStem = "life"
	// quickText is the number of cells that are written as a pattern file in no time.
	quickText = 20_000
	// largestText is the size of a crowded grid whose pattern file would be beyond the limit for one.
	largestText = 12 << 20
)

// place is where the user is on a board, and what they have in hand.
type place struct {
	generation, last *big.Int
	pen              uint8
	frame            *space.Area // of the selection
	floating         bool
}

func (b *board) place() []byte {
	var w wire.Writer
	w.Number(b.player.Generation(), later(b.player.Line.Last(), b.player.Generation()))
	w.Int(int(b.pen.state))
	if w.Bool(b.selection.frame != nil); b.selection.frame != nil {
		w.Area(*b.selection.frame)
		w.Bool(b.selection.floating != nil)
	}
	return w
}

func readPlace(data []byte) (p place, ok bool) {
	r := wire.Reader{Rest: data}
	p.generation, p.last, p.pen = r.Number(), r.Number(), uint8(r.Int(255))
	if r.Bool() {
		p.frame, p.floating = new(r.Area()), r.Bool()
	}
	return p, !r.Damaged
}

// keeper tells the page how to store the board, and opens what it has stored.
type keeper struct {
	board *board

	// What the page has been told so far.
	serial int
	line   timeline.Stored
	place  []byte

	restored []protocol.LifeWrite // the pattern file and the shortcut of a board that has just been restored
	noText   int                  // the serial of a board that has proved too large for a pattern file
}

// writes returns what has changed in the board's files since the last call.
func (k *keeper) writes() (w protocol.LifeWrites) {
	b := k.board
	if b.opened == 0 {
		return w
	}
	if k.serial != b.about.Serial {
		k.serial, k.line, k.place = b.about.Serial, timeline.Stored{}, nil
		if w.Writes, k.restored = k.restored, nil; w.Writes == nil {
			w.Writes = k.quickCopy()
		}
	}
	w.Writes = append(w.Writes, k.line.Update(b.player.Line)...)
	if place := b.place(); !bytes.Equal(place, k.place) {
		k.place, w.Writes = place, append(w.Writes, protocol.LifeWrite{Name: placeFile, Data: place})
	}
	return w
}

// quickCopy returns the pattern file of a small board. Of any other it removes the one that may be there.
func (k *keeper) quickCopy() []protocol.LifeWrite {
	if player := k.board.player; player.Universe.Population().Cmp(big.NewInt(quickText)) <= 0 {
		if format, text, err := writeText(*player.Snapshot(), protocol.LifeText, nil); err == nil {
			return copyWrites(defaultStem, format, text, player.Mark(), nil)
		}
	}
	return []protocol.LifeWrite{{Name: defaultStem}, {Name: shortcutFile}}
}

func copyWrites(stem string, format protocol.LifeFormat, text []byte, mark timeline.Mark, packed []byte) []protocol.LifeWrite {
	var shortcut wire.Writer
	mark.Write(&shortcut)
	name := cmp.Or(strings.TrimLeft(stem, "."), defaultStem) + "." + string(format)
	// The packed cells are appended by the page, since a copy of them here would be large.
	return []protocol.LifeWrite{{Name: name, Data: text}, {Name: shortcutFile, Data: shortcut}, {Name: shortcutFile, Keep: len(shortcut), Data: packed}}
}

func (k *keeper) save(job *host.Job, saving protocol.LifeSaving) (saved protocol.LifeSaved, err error) {
	b := k.board
	cells, err := b.snapshot(job)
	// The page hears of a board from the request that opens it, and that may still be under way.
	if saved.Serial = k.serial; err != nil || k.serial != b.about.Serial || b.opened == 0 {
		return saved, err
	}
	mark := b.player.Mark()
	hasRun := cells.Generation().Cmp(b.player.Line.First()) > 0
	format, text, err := k.text(cells, job)
	var packed []byte
	// Packing takes several times the cells' size in one piece, and only shortens a reload.
	if err == nil && text == nil && hasRun && b.memory.hasRoom(5*cells.Size()) {
		packed, err = space.Bare(cells).Pack(b.memory.watched(job.Yield))
	}
	if err == nil {
		saved.Picture, err = picture.SmallPNG(cells, saving.Colours, job.Yield)
	}
	if err != nil {
		return saved, err
	}
	saved.Writes = copyWrites(saving.Stem, format, text, mark, packed)
	if k.serial == saved.Serial && k.serial == b.about.Serial {
		saved.Writes = append(saved.Writes, k.writes().Writes...)
	}
	return saved, nil
}

// text returns the board's pattern file, or nil if it is too large for one.
func (k *keeper) text(cells life.Pattern, job *host.Job) (protocol.LifeFormat, []byte, error) {
	serial := k.serial
	if _, closed := space.Edges(cells.Rule().Grid()); k.noText == serial || closed && cells.Size() > largestText {
		return protocol.LifeRLE, nil, nil
	}
	format, text, err := writeText(cells, protocol.LifeText, k.board.memory.watched(job.Yield))
	if err != nil && job.Err() == nil {
		if !isMemoryFull(err) {
			k.noText = serial
		}
		return format, nil, nil
	}
	return format, text, err
}

func (k *keeper) restore(job *host.Job, stored protocol.LifeStored) error {
	b, files := k.board, map[string][]byte{}
	var pattern protocol.LifeNamedFile
	for _, file := range stored.Files {
		if strings.HasPrefix(file.Name, ".") {
			files[file.Name] = file.Data
		} else if pattern.Name == "" {
			pattern = file
		}
	}
	_ = (&reading{memory: &b.memory, pause: job.Yield}).admit(sizeOf(stored.Files)) // what was stored is worth a try
	yield := b.memory.watched(job.Yield)
	line, at, err := readStored(files, pattern.Data, yield)
	// Without a time line, as in the first version of the stored form, the pattern file is the start.
	alone := err != nil && job.Err() == nil && pattern.Name != "" && isDamage(err)
	if alone {
		if len(files) > 0 {
			b.warn("life.stored.line-lost")
		}
		line, at, err = readAlone(pattern.Data, yield)
	}
	keep := b.record
	if stored.AsUndo {
		keep = b.recordForRedo
	}
	if err == nil {
		err = b.replace(line, at.generation, protocol.LifeAbout{Source: stored.Source, Pattern: stored.Pattern}, keep, job.Yield)
	}
	if err != nil {
		return err
	}
	if alone {
		var shortcut wire.Writer
		b.player.Mark().Write(&shortcut)
		files[shortcutFile] = shortcut
	}
	k.restored = []protocol.LifeWrite{{Name: cmp.Or(pattern.Name, defaultStem), Data: pattern.Data}, {Name: shortcutFile, Data: files[shortcutFile]}}
	arrived := traveller{b}.arrive(job, at.generation)
	b.pen.state, b.selection = at.pen, selection{frame: at.frame}
	if at.floating && arrived {
		b.floatAgain(job.Yield)
	}
	return nil
}

// isDamage tells a time line that can never be read from one that a later release or more memory could read.
func isDamage(err error) bool {
	switch problem.From(err).Code {
	case timeline.Newer, "life.packed.version", memoryFull:
		return false
	}
	return true
}

// floatAgain takes the last move of the time line as a floating selection. If that fails, it has been put down.
func (b *board) floatAgain(yield func() error) {
	if move, before, err := b.player.LastMove(b.memory.scratchOptions(), yield); err == nil && before != nil {
		b.selection.floating, _ = lift(move, before)
	}
}

// readStored reads the time line, and takes the pattern file as a checkpoint on it.
func readStored(files map[string][]byte, pattern []byte, yield func() error) (*timeline.Line, place, error) {
	at, ok := readPlace(files[placeFile])
	line, err := timeline.Read(files[timeline.StartFile], files[timeline.EditsFile], at.last, yield)
	if err != nil {
		return nil, at, err
	}
	if !ok || at.generation.Cmp(line.First()) < 0 {
		at = place{generation: line.Last()}
	}
	shortcut := wire.Reader{Rest: files[shortcutFile]}
	mark := timeline.ReadMark(&shortcut)
	if shortcut.Damaged || !line.Passes(mark) || line.Known(at.generation) != nil {
		return line, at, nil
	}
	var cells life.Pattern
	if len(shortcut.Rest) > 0 {
		cells, err = life.Unpack(shortcut.Rest, yield)
	} else {
		cells, _, err = life.Read(pattern, yield)
	}
	if err == nil && len(shortcut.Rest)+len(pattern) > 0 { // without it the way is only longer
		line.Adopt(cells, mark)
	}
	return line, at, nil
}

func readAlone(pattern []byte, yield func() error) (*timeline.Line, place, error) {
	cells, _, err := life.Read(pattern, yield)
	if err != nil {
		return nil, place{}, err
	}
	start, err := timeline.NewStart(cells, nil, yield)
	return timeline.New(start), place{generation: cells.Generation()}, err
}
