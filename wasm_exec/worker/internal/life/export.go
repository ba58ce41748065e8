package life

import (
	"math/big"
	"time"

	"tickwerk/engines/life"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/life/internal/link"
	"tickwerk/wasm_exec/worker/internal/life/internal/picture"
	"tickwerk/wasm_exec/worker/internal/life/internal/space"
)

// quickRun is the most work that a link leaves to its reader in order to be shorter.
const quickRun = 500 * time.Millisecond

// exporter answers the calls that write the board.
type exporter struct{ *board }

func (e exporter) file(format protocol.LifeFormat) protocol.LifeFile {
	file := protocol.LifeFile{Format: format, About: e.about}
	file.About.Comments = nil
	return file
}

func (e exporter) export(job *host.Job, order protocol.LifeOrder) (protocol.LifeFile, error) {
	cells, err := e.snapshot(job)
	file := e.file(order.Format)
	if err != nil {
		return file, err
	}
	var area *space.Area
	if order.Selection {
		area = e.selection.area(e.rule().Grid())
	}
	switch yield := e.memory.watched(job.Yield); {
	case order.Format == protocol.LifePNG:
		file.Data, err = picture.PNG(cells, picture.Scene(cells, area), order.Colours, yield)
	case order.Format == protocol.LifeSVG:
		file.Data, err = picture.SVG(cells, picture.Scene(cells, area), order.Colours, yield)
	case area != nil:
		file.Format, file.Data, err = writeText(unbound(e.selection.cells(cells)), order.Format, yield)
	default:
		file.Format, file.Data, err = writeText(cells, order.Format, yield)
	}
	return file, err
}

func (e exporter) keep(job *host.Job, keeping protocol.LifeKeeping) (kept protocol.LifeKept, err error) {
	cells, err := e.snapshot(job)
	if err != nil {
		return kept, err
	}
	if e.selection.area(e.rule().Grid()) != nil {
		cells = unbound(e.selection.cells(cells))
	}
	if _, some := cells.Bounds(); !some {
		return kept, problem.New(noCells)
	}
	kept.LifeFile, kept.Thumbnail, cells.Name = e.file(protocol.LifeText), picture.Thumbnail(cells), keeping.Name
	if kept.Format, kept.Data, err = writeText(cells, protocol.LifeText, e.memory.watched(job.Yield)); err == nil {
		kept.Picture, err = picture.SmallPNG(cells, keeping.Colours, e.memory.watched(job.Yield))
	}
	return kept, err
}

func (e exporter) film(job *host.Job, order protocol.LifeFilmOrder) (protocol.LifeFile, error) {
	cells, err := e.snapshot(job)
	file := e.file(protocol.LifeGIF)
	if err != nil {
		return file, err
	}
	studio := picture.Studio{
		Options: e.memory.scratchOptions(), Rate: order.Rate, Theme: order.Colours,
		Yield: e.memory.watched(job.Yield), Report: func(share float64) { job.Report(share) },
	}
	if area := e.selection.area(e.rule().Grid()); order.Range == nil {
		file.Data, err = studio.Loop(cells, area)
	} else {
		file.Data, err = studio.Range(e.player.Line.Clone(), *order.Range, area)
	}
	return file, err
}

// share returns the shorter of two payloads: the cells as they are, or the board
// as it was last edited with the generations since, which also lets the reader rewind.
func (e exporter) share(job *host.Job, view protocol.LifeView) (protocol.LifeFile, error) {
	now, err := e.snapshot(job)
	file := e.file(protocol.LifeLink)
	if err != nil {
		return file, err
	}
	line := e.player.Line
	choices := []link.Link{{Cells: now, Run: new(big.Int), View: view}}
	edited := line.LastEdit(now.Generation())
	if cells := line.Known(edited); cells != nil && line.Effort < quickRun && len(line.EditsAfter(edited)) == 0 {
		earlier := link.Link{Cells: *cells, Run: minus(now.Generation(), edited), View: view}
		if cells == line.Start().Cells {
			earlier.Soup = line.Start().Soup
		}
		if earlier.Soup != nil || earlier.Run.Sign() == 0 {
			choices = nil
		}
		choices = append([]link.Link{earlier}, choices...)
	}
	for _, choice := range choices {
		payload, err := choice.Write(e.memory.watched(job.Yield))
		if err != nil {
			return file, err
		}
		if file.Data == nil || len(payload) < len(file.Data) {
			file.Data = payload
		}
	}
	return file, nil
}

// unbound returns cells as a pattern in its own right: on the plane, at no particular time.
func unbound(cells life.Pattern) life.Pattern {
	// A flashing rule's cells mean something else in odd generations.
	if !cells.Rule().Flashes() {
		cells = cells.WithGeneration(nil)
	}
	return space.OnPlane(cells)
}

func writeText(cells life.Pattern, format protocol.LifeFormat, yield func() error) (protocol.LifeFormat, []byte, error) {
	if format == protocol.LifeText {
		// Cells that take far less room than their number repeat themselves, which only macrocell makes use of.
		if cells.Population().Cmp(big.NewInt(max(20_000, int64(cells.Size())*8))) < 0 {
			if data, err := cells.Write(life.RLE, yield); err == nil {
				return protocol.LifeRLE, data, nil
			}
		}
		format = protocol.LifeMacrocell
	}
	engineFormat := life.RLE
	switch format {
	case protocol.LifePlaintext:
		engineFormat = life.Plaintext
	case protocol.LifeLife106:
		engineFormat = life.Life106
	case protocol.LifeMacrocell:
		engineFormat = life.Macrocell
	}
	data, err := cells.Write(engineFormat, yield)
	return format, data, err
}
