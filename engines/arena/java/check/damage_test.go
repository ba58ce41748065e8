package check_test

import (
	"strings"
	"testing"

	"tickwerk/engines/internal/random"
)

// A slip of the finger in a valid program must not make the checker see further mistakes.
func TestASyntaxErrorBringsNoFalseFindings(t *testing.T) {
	const signs = `;{}()[]",.=<>`
	r := random.New(1)
	tried, checked := 0, 0
	for _, path := range programs(t, "../testdata/conformance/*/*.java") {
		text := read(t, path)
		for range 6 {
			i := r.IntN(len(text))
			i += max(0, strings.IndexAny(text[i:], signs))
			slipped := []string{text[:i] + text[i+1:], text[:i+1] + text[i:]}[r.IntN(2)]
			file := parse("Test.java", slipped)
			if file.Problems == nil {
				continue
			}
			if tried++; !file.Broken {
				checked++
			}
			for _, d := range library().Check(nil, file).Diagnostics {
				if !d.Warning && !strings.HasPrefix(string(d.Code), "java.syntax") {
					t.Errorf("%s, slip at %q: %v follows %v", path, text[max(0, i-25):i+1], d.Problem, file.Problems[0])
				}
			}
		}
	}
	if checked < tried/2 {
		t.Errorf("only %d of %d faulty programs were checked further", checked, tried)
	}
}
