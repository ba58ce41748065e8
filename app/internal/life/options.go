package life

import (
	"strconv"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/page"
	"tickwerk/wasm_exec/protocol"
)

// The names of the settings in the store.
const (
	speedSetting     = "life:speed"
	gridLinesSetting = "life:grid-lines"
	copiesSetting    = "life:copies"
	memorySetting    = "life:memory"
)

// The range of the memory setting, in megabytes.
const (
	leastMemory = 64
	mostMemory  = 2048
)

// options are the visitor's choices. All but the overlay outlast the tab.
type options struct {
	speed     int // an index of speeds
	gridLines bool
	copies    bool
	memory    int // megabytes
	overlay   protocol.LifeOverlay
}

func loadOptions() options {
	number := func(name string, least, most, fallback int) int {
		if n, err := strconv.Atoi(page.Tab().Store.Setting(name)); err == nil && least <= n && n <= most {
			return n
		}
		return fallback
	}
	memory := 512
	if browser.Touch() {
		memory = 192
	}
	return options{
		speed:     number(speedSetting, 0, len(speeds)-1, usualSpeed),
		gridLines: page.Tab().Store.Setting(gridLinesSetting) != "false",
		copies:    page.Tab().Store.Setting(copiesSetting) != "false",
		memory:    number(memorySetting, leastMemory, mostMemory, memory),
	}
}

func (t *session) setSpeed(speed int) {
	t.options.speed = max(0, min(len(speeds)-1, speed))
	page.Tab().Store.SetSetting(speedSetting, strconv.Itoa(t.options.speed))
}

func (t *session) setGridLines(on bool) {
	t.options.gridLines = on
	page.Tab().Store.SetSetting(gridLinesSetting, strconv.FormatBool(on))
	t.repaint()
}

func (t *session) setCopies(on bool) {
	t.options.copies = on
	page.Tab().Store.SetSetting(copiesSetting, strconv.FormatBool(on))
	t.repaint()
}

func (t *session) setOverlay(overlay protocol.LifeOverlay) {
	t.options.overlay = overlay
	t.repaint()
	t.surveySoon()
}

func (t *session) setMemory(megabytes int) {
	t.command(protocol.LifeChange{Op: protocol.LifeSetMemory, Number: megabytes}, func() {
		t.options.memory = megabytes
		page.Tab().Store.SetSetting(memorySetting, strconv.Itoa(megabytes))
		t.render()
	})
}
