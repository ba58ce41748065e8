//go:build oracle

package check_test

import (
	"flag"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tickwerk/engines/arena/java/check"
	"tickwerk/engines/arena/java/lib"
	"tickwerk/engines/arena/java/types"
	"tickwerk/engines/problem"
)

var (
	update      = flag.Bool("update", false, "rewrite jdk.txt from the JDK")
	mutantSeed  = flag.Uint64("mutant-seed", 1, "which mutants to compare with javac")
	mutantCount = flag.Int("mutants", 500, "how many mutants to compare with javac")
)

// runJava runs a program from its source and returns the lines that it prints.
func runJava(t *testing.T, input []string, args ...string) []string {
	t.Helper()
	java := exec.Command("java", append([]string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"}, args...)...)
	java.Stdin, java.Stderr = strings.NewReader(strings.Join(input, "\n")+"\n"), os.Stderr
	out, err := java.Output()
	if err != nil {
		t.Fatal("a JDK 21 is needed:", err)
	}
	return strings.Split(strings.TrimSuffix(string(out), "\n"), "\n")
}

// errorLines returns, for each file, the lines on which javac finds an error.
func errorLines(t *testing.T, paths []string) [][]string {
	t.Helper()
	var all [][]string
	for _, line := range runJava(t, paths, "testdata/Verdicts.java", t.TempDir()) {
		all = append(all, strings.Fields(line))
	}
	if len(all) != len(paths) {
		t.Fatalf("%d verdicts for %d files", len(all), len(paths))
	}
	return all
}

func TestOracleJavacAgreesWithTheAnnotations(t *testing.T) {
	paths := programs(t, "testdata/*/*.java")
	for i, lines := range errorLines(t, paths) {
		if strings.Contains(paths[i], "valid") {
			if len(lines) > 0 {
				t.Errorf("%s: javac finds errors in lines %v", paths[i], lines)
			}
			continue
		}
		if len(lines) == 0 {
			t.Errorf("%s: javac accepts it", paths[i])
		}
		for line := range notes(read(t, paths[i])) {
			if !slices.Contains(lines, strconv.Itoa(line)) {
				t.Errorf("%s:%d: javac finds errors only in lines %v", paths[i], line, lines)
			}
		}
	}
}

// mutants returns changed conformance programs that still parse.
func mutants(t *testing.T, seed uint64, count int) []string {
	var originals, list []string
	for _, path := range programs(t, "../testdata/conformance/*/*.java") {
		// Without "public" a class need not be named like its file.
		if text := read(t, path); len(text) < 4000 {
			originals = append(originals, strings.Replace(text, "public class", "class", 1))
		}
	}
	r := rand.New(rand.NewPCG(seed, 0))
	for len(list) < count {
		original := originals[r.IntN(len(originals))]
		if text := mutate(r, original); text != original && !strings.Contains(text, "\npublic") && parse("Test.java", text).Problems == nil {
			list = append(list, text)
		}
	}
	return list
}

func TestOracleJavacAgreesOnMutants(t *testing.T) {
	texts, dir := mutants(t, *mutantSeed, *mutantCount), t.TempDir()
	var paths []string
	for i, text := range texts {
		paths = append(paths, filepath.Join(dir, strconv.Itoa(i)+".java"))
		if err := os.WriteFile(paths[i], []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for i, lines := range errorLines(t, paths) {
		source := strings.Split(texts[i], "\n")
		switch err := checkText(texts[i]).Err(); {
		case err == nil && len(lines) > 0 && !usesUnavailable(texts[i]):
			line, _ := strconv.Atoi(lines[0])
			t.Errorf("mutant %d: only javac finds an error in line %d: %s", i, line, source[line-1])
		case err != nil && len(lines) == 0:
			t.Errorf("mutant %d: only we find %v: %s", i, err, source[problem.From(err).Line-1])
		}
	}
}

// usesUnavailable reports whether a program has parts that cannot be checked here.
func usesUnavailable(text string) bool {
	return slices.ContainsFunc(checkText(text).Diagnostics, func(d check.Diagnostic) bool { return d.Code == "java.check.unavailable" })
}

// listedPackages are those that school code imports with a star, so that their classes must be known by name.
var listedPackages = strings.Fields(`java.lang java.lang.reflect java.io java.math java.net java.text java.time
	java.nio.file java.util java.util.concurrent java.util.concurrent.atomic java.util.function java.util.regex
	java.util.stream java.awt java.awt.event javax.swing`)

// With -update it rewrites jdk.txt, which is due whenever the library gains a class or loses a member.
func TestOracleJDKNames(t *testing.T) {
	list := "The names in the JDK that the library lacks; see jdk.go.\n"
	for _, line := range runJava(t, publicClasses(t), append([]string{"testdata/Names.java"}, listedPackages...)...) {
		name, members, isClass := strings.Cut(line, "=")
		if !isClass {
			list += line + "\n"
			continue
		}
		class := library().Class(name)
		if lacking := slices.DeleteFunc(strings.Fields(members), func(m string) bool { return isSettled(class, m, list) }); len(lacking) > 0 {
			list += name + "= " + strings.Join(lacking, " ") + " \n"
		}
	}
	if *update {
		if err := os.WriteFile("jdk.txt", []byte(list), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	// A name that the library has gained since does no harm.
	committed := read(t, "jdk.txt")
	for line := range strings.Lines(list) {
		names := strings.Fields(line)
		_, known, _ := strings.Cut("\n"+committed, "\n"+names[0])
		known, _, _ = strings.Cut(known, "\n")
		for _, name := range names[1:] {
			if !slices.Contains(strings.Fields(known), name) {
				t.Errorf("jdk.txt lacks %s %s; run this test with -update", names[0], name)
			}
		}
	}
}

// publicClasses returns the library's classes that users see, each after its supertypes.
func publicClasses(t *testing.T) []string {
	var names []string
	var add func(*types.Class)
	add = func(class *types.Class) {
		if !class.Has(types.Public) || slices.Contains(names, class.BinaryName) {
			return
		}
		for _, ancestor := range class.Ancestors()[1:] {
			add(ancestor)
		}
		if !slices.Contains(names, class.BinaryName) {
			names = append(names, class.BinaryName)
		}
		for _, nested := range class.Nested {
			add(nested)
		}
	}
	err := fs.WalkDir(lib.Sources(), ".", func(path string, _ fs.DirEntry, err error) error {
		if name, isClass := strings.CutSuffix(path, ".java"); isClass {
			add(library().Class(strings.ReplaceAll(name, "/", ".")))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return names
}

// isSettled reports whether the class has a member, or the list already says that one of its supertypes lacks it.
func isSettled(class *types.Class, member, list string) bool {
	if strings.HasPrefix(member, "new(") {
		return slices.ContainsFunc(class.Constructors(), func(m *types.Method) bool { return spell("new", m, class) == member })
	}
	return slices.ContainsFunc(class.Ancestors(), func(c *types.Class) bool {
		_, lacking, _ := strings.Cut(list, "\n"+c.BinaryName+"=")
		lacking, _, _ = strings.Cut(lacking, "\n")
		return strings.Contains(lacking, " "+member+" ") ||
			c.Field(member) != nil && c.Field(member).Has(types.Public|types.Protected) ||
			slices.ContainsFunc(c.Nested, func(nested *types.Class) bool { return nested.Name == member }) ||
			slices.ContainsFunc(c.Methods(), func(m *types.Method) bool {
				return spell(m.Name, m, class) == member || spell(m.Name, m, c) == member
			})
	})
}

// spell returns m, as a member of class, in the form of jdk.txt, or "" if users do not see it.
func spell(name string, m *types.Method, class *types.Class) string {
	if !m.Has(types.Public | types.Protected) {
		return ""
	}
	var params []types.Type
	for _, p := range m.SignatureIn(class.This()).Params {
		params = append(params, types.Erase(p))
	}
	list := types.Join(params, ",")
	if m.Has(types.Varargs) {
		list = strings.TrimSuffix(list, "[]") + "..."
	}
	return name + "(" + list + ")"
}
