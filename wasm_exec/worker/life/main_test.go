package main

import (
	"testing"

	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host/hosttest"
)

// Nobody reads the answer in a browser, so a warm-up that fails would only make the start slower.
func TestTheWarmUpSucceeds(t *testing.T) {
	page := hosttest.New()
	warmUp(page.Host)
	if _, err := hosttest.Do(page, protocol.WarmUp, protocol.None{}); err != nil {
		t.Error(err)
	}
}
