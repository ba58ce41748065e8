// Package life is the screen of the Game of Life.
//
// The worker owns the board. The page owns what belongs to this visitor's eyes
// and hands: the camera, the tool, the speed. All of that is one session, which
// lives as long as the tab and its worker do, and a Screen is a window onto it
// that comes and goes with navigation.
//
// Data runs one way. A gesture, key or control sends a command; the answer is a
// status, which go-app renders, and makes a new picture due. Pictures, and the
// read-outs that change with every generation, are written straight into the
// page once per animation frame, so playing renders no component. When no
// picture is due and nothing plays, no frame is asked for.
package life

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/widget"
)

// Screen shows the board that Link asks for.
type Screen struct {
	app.Compo
	Link link.Link
}

// OnMount connects the session to this screen's elements.
func (s *Screen) OnMount(ctx app.Context) { current().attach(ctx.Update, s.JSValue(), s.Link) }

// OnDismount saves the board and frees all listeners.
func (s *Screen) OnDismount() { current().detach() }

// Render shows the stage, the transport bar and the panel.
func (s *Screen) Render() app.UI {
	t := current()
	return widget.Exhibit{
		Class: "life", Title: i18n.T("life.title"), SheetOpen: &t.sheetOpen,
		Stage:     []app.UI{t.toolbar(), t.board(), t.dialogs()},
		Transport: t.transport(),
		Panel: []app.UI{
			t.aboutSection(),
			t.lessonSection(),
			t.insightSection(),
			t.newBoardSection(),
			t.ruleSection(),
			t.gridSection(),
			t.saveSection(),
			t.optionsSection(),
		},
	}.UI()
}
