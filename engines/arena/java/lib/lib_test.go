package lib_test

import (
	"testing"

	"tickwerk/engines/arena/java/check"
	"tickwerk/engines/arena/java/lib"
)

// What the library does is tested by the programs in ../testdata/conformance/library.

func TestSourcesAreValidJava(t *testing.T) {
	for _, mistake := range check.NewLibrary(lib.Sources()).Verify() {
		t.Error(mistake.Problem)
	}
}
