package player

import (
	"slices"

	"tickwerk/wasm_exec/protocol"
)

// Inspector shows the calls and variables of a stopped program, be it a rover in a match or a main method.
type Inspector struct {
	Stop     *protocol.ArenaStop // on show; nil outside the debugger
	Call     int                 // which call of its stack is on show
	Unfolded []string            // the paths of the variables whose parts are shown

	Ask     func(protocol.ArenaQuery, func(protocol.ArenaScope))
	Moved   func() // another call is on show
	Changed func()
}

// Current returns the call that is on show.
func (in *Inspector) Current() (call protocol.ArenaCall, ok bool) {
	if in.Stop == nil || in.Call >= len(in.Stop.Stack) {
		return call, false
	}
	return in.Stop.Stack[in.Call], true
}

// ShowCall shows the place and the variables of one call of the stack.
func (in *Inspector) ShowCall(index int) {
	if in.Stop != nil {
		in.Call = index
		in.Moved()
		in.inspect()
	}
}

func (in *Inspector) inspect() {
	stop := in.Stop
	in.Ask(protocol.ArenaQuery{Call: in.Call, Open: in.Unfolded}, func(scope protocol.ArenaScope) {
		stop.Scope = scope
		in.Changed()
	})
}

// IsUnfolded reports whether the parts of a variable are shown.
func (in *Inspector) IsUnfolded(path string) bool { return slices.Contains(in.Unfolded, path) }

// Unfold shows or hides the parts of a variable.
func (in *Inspector) Unfold(path string) {
	if i := slices.Index(in.Unfolded, path); i >= 0 {
		in.Unfolded = slices.Delete(in.Unfolded, i, i+1)
	} else {
		in.Unfolded = append(in.Unfolded, path)
	}
	if in.Stop != nil {
		in.inspect()
	}
}
