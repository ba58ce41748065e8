package mailbox

import (
	"syscall/js"

	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
)

// Serve connects a host to worker.js and never returns. A frame crosses as its
// kind, ID and name, and its parts: the JSON, then the blobs.
func Serve(services ...func(*host.Host)) {
	mailbox := js.Global().Get("mailbox")
	h := host.New(func(frame protocol.Frame) {
		parts := []any{toJS(frame.JSON)}
		for _, blob := range frame.Blobs {
			parts = append(parts, toJS(blob))
		}
		mailbox.Call("send", int(frame.Kind), frame.ID, parts)
	})
	for _, register := range services {
		register(h)
	}
	post := js.FuncOf(func(_ js.Value, args []js.Value) any {
		parts := args[3]
		frame := protocol.Frame{Kind: protocol.Kind(args[0].Int()), ID: args[1].Int(), Name: args[2].String(), JSON: toGo(parts.Index(0))}
		for i := 1; i < parts.Length(); i++ {
			frame.Blobs = append(frame.Blobs, toGo(parts.Index(i)))
		}
		h.Post(frame)
		return nil
	})
	mailbox.Call("open", post, js.FuncOf(func(js.Value, []js.Value) any { return h.Work() }))
	select {}
}

func toJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func toGo(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
