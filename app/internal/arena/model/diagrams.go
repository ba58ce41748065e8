package model

import (
	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/arena/diagram"
	"tickwerk/wasm_exec/protocol"
)

// DiagramKind names one of the diagrams, or is empty for none.
type DiagramKind string

// The diagrams.
const (
	ClassDiagram  DiagramKind = "classes"
	ObjectDiagram DiagramKind = "objects"
)

// Diagrams holds the diagram that is on show beside the code, and has the worker draw it again whenever its subject changes.
type Diagrams struct {
	Drawing  *diagram.Diagram // nil until the first of its kind has come
	IsFitted bool             // it is shrunk until all of it is in sight

	doc     *document
	editor  *Editor
	wanted  DiagramKind
	width   int
	asked   subject
	request *worker.Request
}

// subject is all that a drawing depends on.
type subject struct {
	kind    DiagramKind
	rover   *lineup.Rover
	checked *protocol.ArenaChecked // is replaced once the keys rest
	stop    *protocol.ArenaStop
	call    int
	width   int
}

// Shown returns the diagram that has the stage. That of the objects waits for the debugger to stop.
func (g *Diagrams) Shown() DiagramKind {
	if g.doc.Tab() != CodeTab || g.wanted == ObjectDiagram && g.editor.Inspector().Stop == nil {
		return ""
	}
	return g.wanted
}

// Toggle shows a diagram in place of the other, or puts it away.
func (g *Diagrams) Toggle(kind DiagramKind) {
	if g.wanted == kind {
		kind = ""
	}
	g.wanted = kind
	g.doc.revise()
}

// ToggleFit shrinks the diagram to fit, or gives it its full size again.
func (g *Diagrams) ToggleFit() { g.IsFitted = !g.IsFitted }

// SetWidth says how many pixels there are for a diagram.
func (g *Diagrams) SetWidth(width int) {
	if width > 0 {
		g.width = width
		g.follow()
	}
}

func (g *Diagrams) follow() {
	now, call := subject{kind: g.Shown(), rover: g.editor.Rover(), width: g.width}, protocol.ArenaClasses
	in := protocol.ArenaDrawing{Width: g.width}
	switch inspector := g.editor.Inspector(); now.kind {
	case ClassDiagram:
		now.checked, in.Files = g.editor.Checked, now.rover.Files
	case ObjectDiagram:
		now.stop, now.call = inspector.Stop, inspector.Call
		call, in.Main, in.Call = protocol.ArenaObjects, inspector == &g.editor.console.Inspector, inspector.Call
	}
	if now == g.asked {
		return
	}
	if now.kind != g.asked.kind || now.rover != g.asked.rover {
		g.Drawing = nil
	}
	g.request.Cancel()
	if g.asked = now; now.kind == "" || g.width == 0 {
		return
	}
	g.request = worker.Do(g.doc.tab.Workers.Named(WorkerName), call, in, func(drawn diagram.Diagram, err error) {
		if now == g.asked && !worker.IsCancelled(err) && !g.doc.failed(err) {
			g.Drawing = &drawn
			g.doc.screen.Redraw()
		}
	})
}
