package model

import (
	"math/big"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/notation"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/notice"
	"tickwerk/wasm_exec/protocol"
)

// Film is the form for an animated GIF.
type Film struct {
	OnePeriod bool // or else Range
	Range     protocol.LifeRange
	Rate      int // pictures a second
}

// Exporter makes downloads and links.
type Exporter struct {
	m    *Model
	film Film
}

func newExporter(m *Model) Exporter { return Exporter{m: m, film: Film{OnePeriod: true, Rate: 10}} }

// Download saves the board as a pattern file.
func (e *Exporter) Download(format protocol.LifeFormat) {
	e.export(protocol.LifeOrder{Format: format}, e.deliver)
}

// DownloadPicture saves a picture of the selection, or else of the board.
func (e *Exporter) DownloadPicture(format protocol.LifeFormat) {
	e.export(protocol.LifeOrder{Format: format, Selection: true, Colours: e.m.View.Colours()}, e.deliver)
}

// Share shows a link to the board.
func (e *Exporter) Share() {
	m := e.m
	if !m.Board.Ready() {
		return
	}
	view, _ := m.View.portable()
	run(m, exportTask, protocol.LifeShare, view, func(file protocol.LifeFile, err error) {
		packed := ""
		if err == nil {
			packed, err = link.Pack(sharedVersion, file.Data)
		}
		asFile := e.downloadInstead("share.file", protocol.LifeText)
		if err != nil {
			m.Refuse(err, asFile)
		} else if m.screen != nil {
			m.screen.Share(link.To(path).With(sharedParam, packed), asFile.Do)
		}
	})
}

// Film returns the form for an animated GIF.
func (e *Exporter) Film() Film { return e.film }

// ShowFilm opens that form, with a range that begins at the present generation.
func (e *Exporter) ShowFilm() {
	if e.m.Board.Ready() {
		now := e.m.Board.Moment().Generation
		e.film.Range = protocol.LifeRange{From: now, To: new(big.Int).Add(now, big.NewInt(100)), Step: big.NewInt(1)}
		e.m.Layout.OpenDialog(FilmDialog)
	}
}

// ChangeFilm changes the form.
func (e *Exporter) ChangeFilm(modify func(*Film)) { modify(&e.film) }

// SetFilmGeneration reads a typed number, and gives it to set if it is one.
func (e *Exporter) SetFilmGeneration(text string, set func(*protocol.LifeRange, *big.Int)) {
	n, relative, ok := notation.Generation(text)
	if !ok || relative {
		e.m.Refuse(unreadableGeneration(text))
		return
	}
	e.m.accepted()
	set(&e.film.Range, n)
}

// DownloadFilm saves the GIF that the form describes.
func (e *Exporter) DownloadFilm() {
	m := e.m
	if m.Layout.CloseDialog(); !m.Board.Ready() {
		return
	}
	order := protocol.LifeFilmOrder{Rate: e.film.Rate, Colours: m.View.Colours()}
	if !e.film.OnePeriod {
		order.Range = &e.film.Range
	}
	m.accepted()
	run(m, exportTask, protocol.LifeFilm, order, func(file protocol.LifeFile, err error) {
		if e.deliver(file, err); err != nil {
			m.Refuse(err)
		}
	})
}

// export fetches the board in some format. It shows any refusal before it calls done.
func (e *Exporter) export(order protocol.LifeOrder, done func(protocol.LifeFile, error)) {
	m := e.m
	if !m.Board.Ready() {
		return
	}
	run(m, exportTask, protocol.LifeExport, order, func(file protocol.LifeFile, err error) {
		if err != nil && order.Format.Listed() {
			m.Refuse(err, e.downloadInstead("life.save.as-macrocell", protocol.LifeMacrocell))
		} else if err != nil {
			m.Refuse(err)
		}
		done(file, err)
	})
}

func (e *Exporter) deliver(file protocol.LifeFile, err error) {
	if err == nil {
		e.m.tab.Download(e.m.Keeper.stemOf(file.About)+"."+string(file.Format), mediaType(file.Format), file.Data)
	}
}

func (e *Exporter) downloadInstead(label string, format protocol.LifeFormat) notice.Action {
	return notice.Action{Label: i18n.T(label), Do: func() { e.Download(format) }}
}

func mediaType(format protocol.LifeFormat) string {
	switch format {
	case protocol.LifePNG, protocol.LifeGIF:
		return "image/" + string(format)
	case protocol.LifeSVG:
		return "image/svg+xml"
	}
	return "application/octet-stream" // for text, Safari would add ".txt" to the name
}
