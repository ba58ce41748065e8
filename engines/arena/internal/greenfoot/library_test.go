package greenfoot

import (
	"io/fs"
	"testing"

	"tickwerk/engines/arena/java/check"
	"tickwerk/engines/arena/java/lib"
)

func TestTheClassesHaveNoMistakes(t *testing.T) {
	host, _ := fs.Sub(api, "java")
	for _, mistake := range check.NewLibrary(lib.Sources(), host).Verify() {
		t.Error(mistake.Problem)
	}
}
