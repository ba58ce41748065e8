package life

import (
	"tickwerk/app/internal/browser"
)

const guardKey = "tickwerk:life:restoring"

// guard finds out whether a stored board crashes the tab. It notes the board's
// ID from when restoring begins until the board is shown or the visitor leaves
// in good order, so a note that is found later was left by a crash. The note is
// in localStorage, which unlike the store can be written as the page closes.
type guard struct {
	raised bool
}

// storage calls a method of localStorage. Where that is forbidden, no board is stored either.
func storage(method string, args ...any) (result string) {
	_ = browser.Try(func() { result = browser.Loader().Call("localStorage").Call(method, args...).String() })
	return result
}

func (g *guard) accuses(id string) bool { return storage("getItem", guardKey) == id }

func (g *guard) raise(id string) {
	g.raised = true
	storage("setItem", guardKey, id)
}

// lower takes back this tab's note.
func (g *guard) lower() {
	if g.raised {
		g.pardon()
	}
}

// pardon takes back any note.
func (g *guard) pardon() {
	g.raised = false
	storage("removeItem", guardKey)
}
