//go:build !js

package helpers

import "tickwerk/engines/life"

// New returns nil, since only a browser runs the modules.
func New(func(), func() int) life.Helpers { return nil }
