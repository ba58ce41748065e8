// Package collector keeps Go's garbage collector out of a program's start. A browser would
// have to compile it then, and to optimise it, while the visitor waits for the first screen.
package collector

import (
	"runtime"
	"runtime/debug"
)

// The first collection comes when the heap has 4 MB for each hundred of this.
const firstPercent = 400

// PutOff lets the heap grow to 16 MB before the first collection. After that, the collector keeps its usual pace.
func PutOff() {
	usual := debug.SetGCPercent(firstPercent)
	runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
