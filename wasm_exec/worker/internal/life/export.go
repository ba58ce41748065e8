package life

import (
	"cmp"
	"math/big"

	"tickwerk/engines/life"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
)

func (s *service) export(job *host.Job, order protocol.LifeOrder) (file protocol.LifeFile, err error) {
	if err := s.prepare(job); err != nil {
		return file, err
	}
	file = protocol.LifeFile{Format: order.Format, About: s.about}
	file.About.Comments = nil
	cells, selection := *s.snapshot(), s.selection
	if !order.Selection {
		selection = nil
	}
	switch order.Format {
	case protocol.LifeLink:
		file.Data, err = s.link(order.View, job.Yield)
	case protocol.LifePNG:
		file.Data, err = writePNG(cells, scene(cells, selection), order.Colours, job.Yield)
	case protocol.LifeSVG:
		file.Data, err = writeSVG(cells, scene(cells, selection), order.Colours, job.Yield)
	case protocol.LifeGIF:
		file.Data, err = s.writeGIF(job, order, selection)
	default:
		if selection != nil {
			cells = unbound(s.selected())
		}
		if cells.Name = cmp.Or(order.Name, cells.Name); order.Name != "" {
			file.Thumbnail = thumbnail(cells)
		}
		file.Format, file.Data, err = writeText(cells, order.Format, job.Yield)
	}
	return file, err
}

// unbound returns cells as a pattern in its own right: on the plane, at no particular time.
func unbound(cells life.Pattern) life.Pattern {
	// A flashing rule's cells mean something else in odd generations.
	if !cells.Rule().Flashes() {
		cells = cells.WithGeneration(nil)
	}
	return onPlane(cells)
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
