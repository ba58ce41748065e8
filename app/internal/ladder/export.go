package ladder

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/widget"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// format is one way to export.
type format struct {
	ending                 protocol.LadderFormat
	key, testID, mediaType string
}

var formats = []format{
	{protocol.LadderGIF, "ladder.save-gif", "ladder-save-gif", "image/gif"},
	{protocol.LadderText, "ladder.save-text", "ladder-save-text", "text/plain;charset=utf-8"},
	{protocol.LadderAsciicast, "ladder.save-cast", "ladder-save-cast", "application/x-asciicast"},
}

// exporter runs one export at a time, in a worker that lives only as long.
type exporter struct {
	redraw   func()
	client   *worker.Client
	progress float64
	asking   *format // the endless ladder waits for the number of arcs to take
}

func (e *exporter) cancel() { e.client.Close() }

func (e *exporter) start(s settings, f format) {
	page.Tab().Notices.Clear()
	e.progress = 0
	order := protocol.LadderFilm{Height: s.height, Arcs: s.arcs, Seed: s.seed, Millis: s.millis, Loop: s.loop, Format: f.ending}
	request := worker.Do(e.client, protocol.LadderExport, order, func(file protocol.LadderFile, err error) {
		e.client.Close()
		if err == nil {
			browser.Download(fmt.Sprintf("ladder-%d-%d-%d.%s", s.height, s.arcs, s.seed, f.ending), f.mediaType, file.Data)
		} else if !worker.IsCancelled(err) {
			page.Tab().Notices.Refuse(err)
		}
		e.redraw()
	})
	worker.OnProgress(request, func(done float64) {
		e.progress = done
		e.redraw()
	})
}

func (e *exporter) render(s settings) []app.UI {
	var buttons []app.UI
	for _, f := range formats {
		buttons = append(buttons, widget.Button{Label: i18n.T(f.key), Icon: "download", TestID: f.testID, Disabled: e.client.Running(), OnClick: func() {
			if s.arcs == 0 {
				e.asking = &f
			} else {
				e.start(s, f)
			}
		}}.UI())
	}
	return []app.UI{
		widget.Row(buttons...),
		widget.Slot(e.client.Running(), func() app.UI { return widget.Progress(i18n.T("ladder.exporting"), e.progress, e.cancel) }),
		widget.Slot(e.asking != nil, func() app.UI { return e.question(s) }),
	}
}

func mostArcs(s settings) int { return protocol.LadderMaxFrames / (s.height + 1) }

func (e *exporter) question(s settings) app.UI {
	f := *e.asking
	label := i18n.T("ladder.take", mostArcs(s))
	return widget.Prompt{
		Title: i18n.T("ladder.how-many"), Label: label, Value: strconv.Itoa(min(10, mostArcs(s))), Confirm: i18n.T(f.key),
		FieldTestID: "ladder-take", ConfirmTestID: "ladder-take-save", OnClose: func() { e.asking = nil },
		OnConfirm: func(text string) error {
			arcs, err := strconv.Atoi(text)
			if err != nil || arcs < 1 || arcs > mostArcs(s) {
				return problem.New("widget.number", label, 1, mostArcs(s))
			}
			s.arcs, s.loop = arcs, true
			e.start(s, f)
			return nil
		},
	}.UI()
}
