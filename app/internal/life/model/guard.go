package model

// crashGuard finds out whether a stored board crashes the tab. It notes the
// board's ID from when restoring begins until the board is shown or the visitor
// leaves in good order, so a note that is found later was left by a crash.
type crashGuard struct {
	device Device
	raised bool // the note is this tab's
}

func (g *crashGuard) crashedOn(id string) bool { return g.device.Restoring() == id }

func (g *crashGuard) raise(id string) {
	g.raised = true
	g.device.SetRestoring(id)
}

// lower takes back this tab's note.
func (g *crashGuard) lower() {
	if g.raised {
		g.clear()
	}
}

// clear takes back any tab's note.
func (g *crashGuard) clear() {
	g.raised = false
	g.device.SetRestoring("")
}

// abandon leaves the note standing, as a crash would.
func (g *crashGuard) abandon() { g.raised = false }
