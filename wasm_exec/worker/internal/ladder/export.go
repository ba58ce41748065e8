// Package ladder exports Jacob's ladder as a GIF, as text or as an asciicast.
// The page plays the ladder itself; only this long work needs the worker.
package ladder

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"tickwerk/engines/ladder"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
)

// Register adds the ladder's call to a host.
func Register(h *host.Host) { host.Handle(h, protocol.LadderExport, export) }

// film is an export in progress. As a writer it enforces the size limit and lets the job pause.
type film struct {
	protocol.LadderFilm
	ladder ladder.Ladder
	frames int
	job    *host.Job
	file   bytes.Buffer
}

func export(job *host.Job, order protocol.LadderFilm) (protocol.LadderFile, error) {
	l, err := ladder.New(order.Height, order.Arcs, order.Seed)
	if err != nil {
		return protocol.LadderFile{}, err
	}
	f := &film{LadderFilm: order, ladder: l, frames: l.Len(), job: job}
	if !f.Loop {
		f.frames++ // it ends on the bare ladder
	}
	switch {
	case f.frames > protocol.LadderMaxFrames:
		err = problem.New("ladder.too-many-frames", f.frames, protocol.LadderMaxFrames, (protocol.LadderMaxFrames-f.frames+l.Len())/(f.Height+1))
	case f.Format == protocol.LadderGIF:
		err = f.writeGIF()
	case f.frames*len(l.Frame(0).String()) > protocol.LadderMaxBytes:
		err = tooLarge()
	case f.Format == protocol.LadderAsciicast:
		err = f.writeAsciicast()
	default:
		err = f.writeText()
	}
	return protocol.LadderFile{Data: f.file.Bytes()}, err
}

func tooLarge() error { return problem.New("ladder.too-large", protocol.LadderMaxBytes>>20) }

func (f *film) Write(data []byte) (int, error) {
	if f.file.Len()+len(data) > protocol.LadderMaxBytes {
		return 0, tooLarge()
	}
	f.file.Write(data)
	return len(data), f.job.Yield()
}

// each calls draw for all frames in turn.
func (f *film) each(draw func(index int, frame ladder.Frame) error) error {
	for i := range f.frames {
		f.job.Report(float64(i) / float64(f.frames))
		if err := draw(i, f.ladder.Frame(i)); err != nil {
			return err
		}
	}
	return nil
}

// writeText puts an empty line between frames.
func (f *film) writeText() error {
	return f.each(func(i int, frame ladder.Frame) error {
		_, err := fmt.Fprint(f, strings.Repeat("\n", min(i, 1)), frame, "\n")
		return err
	})
}

// writeAsciicast writes version 2 of asciinema's format: a header, then one event a line.
func (f *film) writeAsciicast() error {
	const (
		home, glow, plain      = "\x1b[H", "\x1b[1;95m", "\x1b[0m"
		hideCursor, showCursor = "\x1b[?25l", "\x1b[?25h"
	)
	lines := json.NewEncoder(f)
	event := func(index int, output string) error {
		return lines.Encode([]any{float64(index*f.Millis) / 1000, "o", output})
	}
	// One spare column keeps terminals from wrapping the top row.
	err := lines.Encode(map[string]int{"version": 2, "width": 2*f.Height + 3, "height": f.Height + 1})
	if err == nil {
		err = f.each(func(i int, frame ladder.Frame) error {
			before, after := frame.Around()
			return event(i, hideCursor+home+strings.ReplaceAll(before+glow+frame.Arc+plain+after, "\n", "\r\n"))
		})
	}
	if err == nil {
		err = event(f.frames, showCursor) // gives the last frame its time
	}
	return err
}
