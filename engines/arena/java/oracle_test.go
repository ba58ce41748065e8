//go:build oracle

package java_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

var rewrite = flag.Bool("rewrite", false, "write the .out files of the conformance programs from the JVM")

func className(path string) string { return strings.TrimSuffix(filepath.Base(path), ".java") }

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// onJVM returns what each program prints on a real JVM. One javac and one java serve them all.
func onJVM(t *testing.T, paths ...string) (outputs []string) {
	t.Helper()
	folder := t.TempDir()
	run := func(tool string, args ...string) {
		if out, err := exec.Command(tool, args...).CombinedOutput(); err != nil {
			t.Fatalf("%s of a JDK 21: %v\n%s", tool, err, out)
		}
	}
	// With -g, as in Greenfoot, a NullPointerException names variables.
	run("javac", append([]string{"-J-XX:TieredStopAtLevel=1", "-g", "-encoding", "UTF-8", "-d", folder, "testdata/Oracle.java"}, paths...)...)
	args := []string{"-Xint", "-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US", "-Dline.separator=\n", "-cp", folder, "Oracle", folder}
	for _, path := range paths {
		args = append(args, className(path))
	}
	run("java", args...)
	for _, path := range paths {
		outputs = append(outputs, readSource(t, filepath.Join(folder, className(path)+".out")).Text)
	}
	return outputs
}

// Where JDK 21 differs from JDK 17 in a way that Java leaves open, such as the order of a copied HashMap or the words of
// a message, we keep to 17, since links must replay the same. Such a program has 21's answer in Name.jdk21.
func TestOracleConformance(t *testing.T) {
	paths := conformancePrograms(t)
	for i, output := range onJVM(t, paths...) {
		golden := strings.TrimSuffix(paths[i], ".java") + ".out"
		if newer := strings.TrimSuffix(golden, ".out") + ".jdk21"; exists(newer) {
			golden = newer
		}
		t.Run(className(paths[i]), func(t *testing.T) {
			if *rewrite {
				if err := os.WriteFile(golden, []byte(output), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			sameLines(t, readSource(t, golden).Text, output)
		})
	}
}

// onBoth returns the lines that a program prints here and on the JVM, which must be equally many.
func onBoth(t *testing.T, path string) (ours, theirs []string) {
	t.Helper()
	program := compileWith(t, library(), readSource(t, path))
	ours = strings.Split(string(runMain(t, program, className(path), turnSteps).Output()), "\n")
	theirs = strings.Split(onJVM(t, path)[0], "\n")
	if len(ours) != len(theirs) || len(ours) < 2 {
		t.Fatalf("%d lines here, %d on the JVM", len(ours), len(theirs))
	}
	return ours, theirs
}

// The programs draw their own input from a seed, and print it beside each result.
func TestOracleRandomLibraryCalls(t *testing.T) {
	for _, class := range []string{"Formats", "Patterns", "Functions"} {
		t.Run(class, func(t *testing.T) {
			ours, theirs := onBoth(t, "testdata/random/"+class+".java")
			differences := 0
			for i := 0; i < len(ours) && differences < 20; i++ {
				if ours[i] != theirs[i] && !withinRounding(ours[i], theirs[i]) {
					t.Errorf("\n got %s\nwant %s", ours[i], theirs[i])
					differences++
				}
			}
		})
	}
}

// withinRounding compares two lines that end in "~" and the bits of a double. Java lets
// such functions be off in the last place, and JVMs themselves differ there.
func withinRounding(ours, theirs string) bool {
	ourCall, ourBits, _ := strings.Cut(ours, "~")
	theirCall, theirBits, _ := strings.Cut(theirs, "~")
	a, errA := strconv.ParseInt(ourBits, 10, 64)
	b, errB := strconv.ParseInt(theirBits, 10, 64)
	return ourCall == theirCall && errA == nil && errB == nil && max(a-b, b-a) <= 2
}
