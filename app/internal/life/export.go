package life

import (
	"cmp"
	"math/big"
	"strings"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/notation"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/share"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// boardName returns what a board is called on the screen.
func boardName(about protocol.LifeAbout) string {
	if about.Pattern != "" {
		return classicName(about.Pattern)
	}
	return cmp.Or(about.Name, about.Source, i18n.T("life.board.untitled"))
}

// fileName returns a name for a board's file that any system accepts.
func fileName(about protocol.LifeAbout, format protocol.LifeFormat) string {
	stem := strings.TrimSuffix(cmp.Or(about.Source, about.Pattern, about.Name), ".gz")
	if dot := strings.LastIndexByte(stem, '.'); dot > 0 && len(stem)-dot <= len(".cells") {
		stem = stem[:dot]
	}
	return store.FileName(cmp.Or(stem, "life")) + "." + string(format)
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

// export fetches the board in some format.
func (t *session) export(order protocol.LifeOrder, then func(protocol.LifeFile)) {
	if !t.ready || !t.mounted() {
		return
	}
	order.View, order.Colours = t.camera.Portable(), t.canvas.Colours
	run(t, "life.task.export", protocol.LifeExport, order, func(file protocol.LifeFile, err error) {
		switch {
		case err == nil:
			then(file)
		case order.Format.Listed() && t.mounted() && !worker.IsCancelled(err) && !worker.IsDeath(err):
			page.Tab().Notices.Refuse(err, t.downloadInstead("life.save.as-macrocell", protocol.LifeMacrocell))
		default:
			t.refuse(err, nil)
		}
	})
}

func (t *session) downloadInstead(label string, format protocol.LifeFormat) notice.Action {
	return notice.Action{Label: i18n.T(label), Do: func() { t.download(protocol.LifeOrder{Format: format}) }}
}

func (t *session) download(order protocol.LifeOrder) {
	t.export(order, func(file protocol.LifeFile) {
		browser.Download(fileName(file.About, file.Format), mediaType(file.Format), file.Data)
	})
}

func (t *session) share() {
	t.export(protocol.LifeOrder{Format: protocol.LifeLink}, func(file protocol.LifeFile) {
		packed, err := link.Pack(sharedVersion, file.Data)
		if err != nil {
			page.Tab().Notices.Refuse(err, t.downloadInstead("share.file", protocol.LifeText))
			return
		}
		share.Show(share.Offer{
			Link: link.To(path).With(sharedParam, packed), Text: i18n.T("life.share.holds"),
			SaveFile: func() { t.download(protocol.LifeOrder{Format: protocol.LifeText}) },
		})
	})
}

// keepPattern saves the selection, or the board, among the visitor's own patterns.
func (t *session) keepPattern(name string) {
	name = cmp.Or(strings.TrimSpace(name), boardName(t.status.About))
	t.dialog = noDialog
	t.export(protocol.LifeOrder{Format: protocol.LifeText, Selection: true, Name: name}, func(file protocol.LifeFile) {
		record := store.New(store.Pattern, name)
		record.Files = []store.File{{Name: fileName(protocol.LifeAbout{Name: name}, file.Format), Data: file.Data}}
		record.Notes[thumbnailNote] = packThumbnail(file.Thumbnail)
		page.Tab().Store.Save(record)
		page.Tab().Notices.Tell(i18n.T("life.keep.kept", name))
	})
}

// film is the form for an animated GIF.
type film struct {
	period         bool
	from, to, step string
	rate           int // pictures a second
}

func (f film) order() (protocol.LifeOrder, error) {
	order := protocol.LifeOrder{Format: protocol.LifeGIF, Selection: true, Delay: 100 / f.rate}
	if f.period {
		return order, nil
	}
	var numbers [3]*big.Int
	for i, text := range []string{f.from, f.to, f.step} {
		n, relative, ok := notation.Generation(text)
		if !ok || relative {
			return order, problem.New("life.time.unreadable", link.Quote(text), notation.MostDigits)
		}
		numbers[i] = n
	}
	order.From, order.To, order.Step = numbers[0], numbers[1], numbers[2]
	return order, nil
}

func (t *session) showFilm() {
	f := &t.forms.film
	f.from, f.to, f.step = t.moment.Generation.String(), new(big.Int).Add(t.moment.Generation, big.NewInt(100)).String(), "1"
	t.dialog = filmDialog
}

func (t *session) saveFilm() {
	t.dialog = noDialog
	if order, err := t.forms.film.order(); err != nil {
		page.Tab().Notices.Refuse(err)
	} else {
		page.Tab().Notices.Clear()
		t.download(order)
	}
}
