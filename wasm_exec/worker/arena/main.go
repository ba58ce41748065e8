// Command arena is the worker program that holds the Java compiler. It plays matches and tournaments.
package main

import (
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

func main() { mailbox.Serve(arena.Register, tournament.Register, course.Register, warmUp) }
