//go:build oracle

package syntax_test

import (
	"os/exec"
	"strings"
	"testing"
)

func javac(t *testing.T, paths ...string) (output string, err error) {
	t.Helper()
	options := []string{"-J-XX:TieredStopAtLevel=1", "-XDrawDiagnostics", "-Xmaxerrs", "9999", "-encoding", "UTF-8", "-d", t.TempDir()}
	out, err := exec.Command("javac", append(options, paths...)...).CombinedOutput()
	return string(out), err
}

func TestOracleJavacAcceptsTheValidPrograms(t *testing.T) {
	if output, err := javac(t, "testdata/Grammar.java", "testdata/Tidy.java"); err != nil {
		t.Fatal(err, output)
	}
}

func TestOracleJavacRejectsTheFaultyPrograms(t *testing.T) {
	paths := faultyPrograms(t)
	output, err := javac(t, paths...)
	rejected := map[string]bool{}
	for line := range strings.Lines(output) {
		if file, rest, _ := strings.Cut(line, ":"); strings.Contains(rest, "compiler.err.") {
			rejected["testdata/faulty/"+file] = true
		}
	}
	for _, path := range paths {
		if !rejected[path] {
			t.Errorf("javac finds no error in %s: %v", path, err)
		}
	}
}
