package model

import (
	"slices"

	"pgregory.net/rapid"

	"tickwerk/wasm_exec/protocol"
)

// consoleCommands are those of programs with a main method, of the debugger and of the diagrams. Their controls are on the Code tab.
func (s *session) consoleCommands() map[string]func(*rapid.T) {
	onCodeTab := func(do func(*rapid.T)) func(*rapid.T) {
		return func(t *rapid.T) {
			s.u.ShowTab(CodeTab)
			do(t)
		}
	}
	return map[string]func(*rapid.T){
		"run a new program": func(t *rapid.T) {
			s.u.must(s.u.Rovers.NewProgram(s.fresh("Program"), ""))
			s.u.Console.Run(pick(t, []protocol.ArenaStride{protocol.ArenaContinue, protocol.ArenaInto}))
			s.u.page.Settle()
		},
		"console": onCodeTab(func(t *rapid.T) {
			c, e := s.u.Console, s.u.Editor
			pick(t, []func(){
				func() { c.Type("line") }, c.EndInput, c.Halt, c.Dismiss, e.StepThrough, e.LeaveDebugger, func() { e.Step(protocol.ArenaOver) },
			})()
		}),
		"diagram": onCodeTab(func(t *rapid.T) {
			s.u.Diagrams.SetWidth(pick(t, []int{300, 900}))
			s.u.Diagrams.Toggle(pick(t, []DiagramKind{ClassDiagram, ObjectDiagram}))
		}),
	}
}

// checkConsole asserts that a run, a stop and a diagram are all about the code in the editor, as it is.
func (u *user) checkConsole() {
	c, r := u.Console, u.Editor.Rover()
	u.expect("the run is of other code", c.State != "" && c.rover != r || c.IsAlive() && !slices.Equal(c.files, r.Files), false)
	u.expect("an ended run is in the debugger", c.Stop != nil && !c.IsAlive(), false)
	u.expect("two debuggers have stopped", c.Stop != nil && u.Player.Debugger.Stop != nil, false)
	if g := u.Diagrams; g.Drawing != nil {
		u.expect("the diagram's subject", []any{g.asked.kind, g.asked.rover == r}, []any{g.Shown(), true})
	}
}
