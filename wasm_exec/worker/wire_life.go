package main

import "tickwerk/wasm_exec/worker/internal/life"

func init() { services = append(services, life.Register) }
