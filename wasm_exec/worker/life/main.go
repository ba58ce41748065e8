// Command life is the worker program of the Game of Life. It answers the calls whose names begin with "life.".
package main

import (
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/life"
	"tickwerk/wasm_exec/worker/internal/mailbox"
	"tickwerk/wasm_exec/worker/internal/warmup"
)

// warmUp opens a small torus and draws it.
var warmUp = warmup.Service(life.Register,
	warmup.Call(protocol.LifeOpen, func() protocol.LifeSource {
		return protocol.LifeSource{Pattern: "gosper-glider-gun", Width: 76, Height: 48}
	}),
	warmup.Call(protocol.LifeLook, func() protocol.LifeSight {
		return protocol.LifeSight{Canvas: protocol.LifeCanvas{Width: 400, Height: 300, Ratio: 1}, Framing: protocol.LifeFitBoard}
	}),
)

func main() { mailbox.Serve(life.Register, warmUp) }
