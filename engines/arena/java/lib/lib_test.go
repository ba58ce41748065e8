package lib_test

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"

	"tickwerk/engines/arena/java/check"
	"tickwerk/engines/arena/java/lib"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/vm"
)

// What the library answers is tested by the programs in ../testdata/conformance/library.

func TestSourcesAreValidJava(t *testing.T) {
	for _, mistake := range check.NewLibrary(lib.Sources()).Verify() {
		t.Error(mistake.Problem)
	}
}

func TestEveryNativeMethodExists(t *testing.T) {
	compiled := []string{"length", "charAt", "valueOf", "enumValues"} // the compiler makes instructions of these
	count := 0
	err := fs.WalkDir(lib.Sources(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(lib.Sources(), name)
		file, _ := syntax.Parse(name, string(text))
		for _, member := range file.Classes[0].Members {
			if method, ok := member.(*syntax.MethodDecl); ok && method.Flags&syntax.Native != 0 {
				count++
				if key := keyOf(file, method); lib.Native(key) == nil && vm.Builtin(key) == nil && !slices.Contains(compiled, method.Name.Name) {
					t.Errorf("nothing implements %s", key)
				}
			}
		}
		return err
	})
	if err != nil || count == 0 {
		t.Fatal(count, err)
	}
}

func keyOf(file *syntax.File, method *syntax.MethodDecl) string {
	var params []string
	for _, param := range method.Params {
		erased, _, _ := strings.Cut(file.Slice(param.Type), "<")
		params = append(params, erased)
	}
	class := strings.ReplaceAll(strings.TrimSuffix(file.Name, path.Ext(file.Name)), "/", ".")
	return class + "." + method.Name.Name + "(" + strings.Join(params, ",") + ")"
}
