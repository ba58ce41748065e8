//go:build !js

package linker

import "tickwerk/engines/life"

// New returns nil, since only a browser runs the modules.
func New() life.Linker { return nil }
