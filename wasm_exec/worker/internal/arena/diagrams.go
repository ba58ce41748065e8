package arena

import (
	"tickwerk/engines/arena"
	"tickwerk/engines/arena/diagram"
	"tickwerk/engines/arena/java/vm/debug"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
)

func drawClasses(job *host.Job, in protocol.ArenaDrawing) (diagram.Diagram, error) {
	return arena.ClassDiagram(in.Files, diagram.Options{Width: in.Width, Yield: job.Yield})
}

// drawObjects answers with an empty diagram if the program has gone on meanwhile.
func (s *service) drawObjects(job *host.Job, in protocol.ArenaDrawing) (diagram.Diagram, error) {
	var debugger *debug.Debugger
	if in.Main {
		debugger = s.console.stopped()
	} else if s.table != nil && s.table.replay != nil {
		debugger = s.table.replay.stopped
	}
	if debugger == nil {
		return diagram.Diagram{}, nil
	}
	return diagram.Objects(debugger.Objects(in.Call), diagram.Options{Width: in.Width, Yield: job.Yield})
}
