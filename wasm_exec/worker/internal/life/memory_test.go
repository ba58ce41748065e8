package life

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host/hosttest"
)

// limit gives the time line and Undo the budgets of a setting that leaves so much room.
func (v *visitor) limit(room int) {
	v.board.memory.setting, v.board.memory.inUse = programSize+room, func() int { return 0 }
}

func TestEditsBeyondTheirMemoryBecomeOneAndTheStartStays(t *testing.T) {
	v := visitWith(t, glider, "")
	v.limit(256 << 10)
	joined := 0
	for i := range int64(60) {
		v.goTo(i + 1)
		joined += len(v.draw(100, 4*i, 101, 4*i, 101, 4*i+1, 100, 4*i+1).Warnings)
	}
	if size := v.board.player.Line.EditsSize(); joined == 0 || size > v.board.memory.budget() {
		t.Errorf("joined %d times, and the edits take %d bytes", joined, size)
	}
	v = v.reload()
	expect(t, []any{v.status().Population, v.goTo(0).Population}, "[245 5]")
}

func TestUndoGoesFurtherBackThanItsSnapshots(t *testing.T) {
	v := visit(t)
	v.open(protocol.LifeSource{Soup: new(50), Rule: "B2/S:T128,128"})
	v.limit(50 * v.board.player.Snapshot().Size())
	var boards []string
	for i := range int64(30) {
		boards = append(boards, v.seen())
		if i%3 == 0 {
			v.draw(i, 0, 0, i)
		} else {
			v.goTo(i)
		}
	}
	past, _ := v.board.history.Steps()
	held, counted := 0, v.board.counted()
	for _, s := range past {
		held += s.SnapshotSize(counted)
	}
	if held == 0 || held > v.board.memory.budget() {
		t.Errorf("the snapshots take %d bytes of %d", held, v.board.memory.budget())
	}
	for i := range boards {
		v.do(protocol.LifeUndo)
		expect(t, v.seen(), boards[len(boards)-1-i])
	}
}

func TestAFileForWhichThereIsNoRoomIsRefusedAndTheBoardStays(t *testing.T) {
	v := visitWith(t, glider, "")
	v.board.memory.inUse = func() int { return defaultMemory }
	refusal := refused(v, protocol.LifeOpen, text(strings.Repeat("o99b", 200_000)+"!"), memoryFull)
	expect(t, []any{refusal.Args, v.status().Population}, "[[512] 5]")
}

func TestTheFirstEditOfAHugeBoardCanBeCancelled(t *testing.T) {
	v := visit(t)
	v.open(protocol.LifeSource{Soup: new(50), Width: 2048, Height: 2048})
	before := v.goTo(1).Population.String()
	v.tick = 20 * time.Millisecond
	stroke := hosttest.Start(v.page, protocol.LifeDraw, protocol.LifeStroke{State: 1, Path: path(0, 0, 50, 0)})
	v.page.Host.Work()
	stroke.Cancel()
	v.tick = time.Microsecond
	if _, err := stroke.Wait(); !errors.Is(err, problem.New(protocol.Cancelled)) {
		t.Errorf("the stroke ended with %v", err)
	}
	expect(t, v.status().Population, before)
}

func TestAPackedFileIsRefusedBeforeItIsUnpackedIfThereIsNoRoom(t *testing.T) {
	content := []byte("x = 3, y = 1\n3o!" + strings.Repeat("\n", 4<<20))
	var gzipped, zipped bytes.Buffer
	gz, archive := gzip.NewWriter(&gzipped), zip.NewWriter(&zipped)
	entry, _ := archive.Create("line.rle")
	_, _ = io.MultiWriter(gz, entry).Write(content)
	_, _ = gz.Close(), archive.Close()
	// The last of several members says nothing about the size of all.
	members := bytes.NewBuffer(bytes.Clone(gzipped.Bytes()))
	_ = gzip.NewWriter(members).Close()
	for _, packed := range []*bytes.Buffer{&gzipped, &zipped, members} {
		v, source := visitWith(t, glider, ""), protocol.LifeSource{Files: []protocol.LifeNamedFile{{Name: "packed", Data: packed.Bytes()}}}
		v.limit(8 << 20)
		refused(v, protocol.LifeOpen, source, memoryFull)
		expect(t, v.status().Population, "5")
		v.limit(64 << 20)
		v.open(source)
		expect(t, v.status().Population, "3")
	}
}
