package life

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/page"
	"tickwerk/wasm_exec/protocol"
)

// listenToClipboard takes pastes as events, for which no browser asks permission.
func (t *session) listenToClipboard() {
	t.stops.Add(browser.Listen(browser.Document(), "paste", func(e app.Event) {
		if browser.Busy(e) || !t.ready {
			return
		}
		e.PreventDefault()
		clipboard := e.Get("clipboardData")
		if text := clipboard.Call("getData", "text/plain").String(); text != "" {
			t.takeText(text, true)
		} else if files := browser.Files(clipboard.Get("files")); len(files) > 0 {
			t.openFiles(files)
		} else {
			t.pickUp()
		}
	}))
}

// paste reads the clipboard for a button. Where the browser does not allow that, a text box takes the paste.
func (t *session) paste() {
	browser.Paste(func(text string, err error) {
		if err == nil && text != "" {
			t.takeText(text, true)
			return
		}
		t.dialog = pasteDialog
		t.render()
	})
}

// copyCells puts the selection, or the whole board, on the clipboard as RLE and
// keeps it as the stamp. then, which may be nil, runs once both are safe.
func (t *session) copyCells(then func()) {
	t.command(protocol.LifeChange{Op: protocol.LifeLift}, func() {
		order := protocol.LifeOrder{Format: protocol.LifeRLE, Selection: true}
		t.export(order, func(file protocol.LifeFile) {
			browser.Copy(string(file.Data), func(err error) {
				if err != nil {
					page.Tab().Notices.Tell(i18n.T("life.copy.refused"), notice.Action{Label: i18n.T("life.copy.stamp"), Do: t.pickUp})
				} else if then == nil {
					page.Tab().Notices.Tell(i18n.T("life.copy.done"))
				}
			})
			if then != nil {
				then()
			}
		})
	})
}

func (t *session) cut() {
	if t.status.Selection != nil {
		t.copyCells(t.erase)
	}
}

// duplicate takes a copy of the selection as the stamp, and leaves the clipboard alone.
func (t *session) duplicate() { t.command(protocol.LifeChange{Op: protocol.LifeLift}, t.pickUp) }
