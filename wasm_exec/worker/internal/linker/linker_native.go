//go:build !js

package linker

import "tickwerk/engines/life"

// New returns nil, since only a browser runs the modules.
func New() life.Linker { return nil }

// NewHelpers returns nil, since helpers run nothing but those modules.
func NewHelpers(func(), func() int) life.Helpers { return nil }
