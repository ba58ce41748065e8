package main

import "tickwerk/wasm_exec/worker/internal/arena"

func init() { services = append(services, arena.Register) }
