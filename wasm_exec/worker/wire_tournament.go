package main

import "tickwerk/wasm_exec/worker/internal/tournament"

func init() { services = append(services, tournament.Register) }
