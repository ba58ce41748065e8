// Command arena is the worker program that holds the Java compiler. It plays matches and tournaments.
package main

import (
	"runtime"

	engine "tickwerk/engines/arena"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/arena"
	"tickwerk/wasm_exec/worker/internal/course"
	"tickwerk/wasm_exec/worker/internal/mailbox"
	"tickwerk/wasm_exec/worker/internal/tournament"
	"tickwerk/wasm_exec/worker/internal/warmup"
)

// warmUp compiles a built-in rover and shows it on a map.
var warmUp = warmup.Service(arena.Register,
	warmup.Call(protocol.ArenaLoad, func() protocol.ArenaSetup {
		rules, _ := engine.Rules("standard") // a name that is promised
		rovers := engine.BuiltinRovers()
		return protocol.ArenaSetup{Map: engine.BuiltinMaps()[0].Text, Rules: rules, Rovers: rovers[len(rovers)-1:]}
	}),
	warmup.Call(protocol.ArenaShow, func() protocol.ArenaView { return protocol.ArenaView{} }),
)

// ballast counts as live memory, so that Go lets this much more garbage gather before it collects. It is itself never touched.
// Without it the collector runs every 2 MB in a fresh worker, and takes a quarter of the time to compile and start a rover.
const ballast = 8 << 20

func main() {
	defer runtime.KeepAlive(make([]byte, ballast))
	mailbox.Serve(arena.Register, tournament.Register, course.Register, warmUp)
}
