//go:build !js

package linker

import "tickwerk/engines/emitted"

// New returns nil, since only a browser runs the modules.
func New() emitted.Linker { return nil }
