package model

import (
	"tickwerk/app/internal/store"
	"tickwerk/wasm_exec/protocol"
)

// The settings that outlast the tab.
var (
	GridLines = store.Flag{Name: "life:grid-lines", Default: true}
	Copies    = store.Flag{Name: "life:copies", Default: true} // faded ones round a torus
	// BuildersTools unfolds the second row of the bars for a selection and a stamp.
	BuildersTools = store.Flag{Name: "life:builders-tools"}

	Speed   = store.Number{Name: "life:speed", Default: 4, Max: len(speeds) - 1}
	Density = store.Number{Name: "life:density", Default: 35, Min: 1, Max: 100} // of a random fill, in percent
)

// Settings reads and changes the visitor's choices.
type Settings struct {
	m       *Model
	overlay protocol.LifeOverlay
}

// On returns the state of a flag.
func (s *Settings) On(flag store.Flag) bool { return flag.Get(s.m.tab.Store) }

// Switch sets a flag.
func (s *Settings) Switch(flag store.Flag, on bool) {
	flag.Set(s.m.tab.Store, on)
	s.m.View.repaint()
}

// Value returns a number.
func (s *Settings) Value(number store.Number) int { return number.Get(s.m.tab.Store) }

// Set sets a number to the nearest value in its range.
func (s *Settings) Set(number store.Number, value int) { number.Set(s.m.tab.Store, value) }

// Memory returns the setting for the engine's memory, in megabytes. Its default depends on the device.
func (s *Settings) Memory() store.Number {
	memory := store.Number{Name: "life:memory", Default: 512, Min: 64, Max: 2048}
	if s.m.device.Touch() {
		memory.Default = 192
	}
	return memory
}

// SetMemory changes the memory setting, if the board fits into it.
func (s *Settings) SetMemory(megabytes int) {
	s.m.command(ask(protocol.LifeSetMemory, megabytes), func() {
		s.Set(s.Memory(), megabytes)
		s.m.render()
	})
}

// Overlay returns how the cells are coloured.
func (s *Settings) Overlay() protocol.LifeOverlay { return s.overlay }

// SetOverlay colours the cells in another way, for as long as the tab lives.
func (s *Settings) SetOverlay(overlay protocol.LifeOverlay) {
	s.overlay = overlay
	s.m.View.repaint()
	s.m.Player.surveySoon()
}
