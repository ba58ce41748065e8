package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/worker"
	"tickwerk/wasm_exec/protocol"
)

// webWorker is a worker that boot.js has started. A frame crosses as its kind,
// ID and name, and its parts: the JSON, then the blobs.
type webWorker struct {
	handle           app.Value
	onFrame, onDeath app.Func
}

func spawn(program string, receive func(protocol.Frame), died func(cause string)) worker.Connection {
	w := &webWorker{
		onFrame: app.FuncOf(func(_ app.Value, args []app.Value) any {
			parts := args[2]
			frame := protocol.Frame{Kind: protocol.Kind(args[0].Int()), ID: args[1].Int(), JSON: browser.Bytes(parts.Index(0))}
			for i := 1; i < parts.Length(); i++ {
				frame.Blobs = append(frame.Blobs, browser.Bytes(parts.Index(i)))
			}
			receive(frame)
			return nil
		}),
		onDeath: app.FuncOf(func(_ app.Value, args []app.Value) any {
			died(args[0].String())
			return nil
		}),
	}
	w.handle = browser.Loader().Call("spawn", w.onFrame, w.onDeath, program)
	return w
}

func (w *webWorker) Post(frame protocol.Frame) {
	parts := []any{browser.Array(frame.JSON)}
	for _, blob := range frame.Blobs {
		parts = append(parts, browser.Array(blob))
	}
	w.handle.Call("post", int(frame.Kind), frame.ID, frame.Name, parts)
}

func (w *webWorker) Close() {
	w.handle.Call("close")
	w.onFrame.Release()
	w.onDeath.Release()
}
