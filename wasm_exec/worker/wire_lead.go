package main

import "tickwerk/wasm_exec/worker/internal/ladder"

func init() { services = append(services, ladder.Register) }
