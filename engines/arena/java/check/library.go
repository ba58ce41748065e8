package check

import (
	"io/fs"
	"strings"

	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/types"
)

// Library is the classes that every program can use. Neither it nor its
// symbols are safe for concurrent use.
//
// Its sources may use three annotations that need no declaration. A user's method
// hides a method marked @Yielding, without overriding it or conflicting with it.
// One marked @Recent yields only to a method that could not override it, so that code for Java 17 still compiles.
// Using a class or member marked @Unavailable earns the warning "not available here".
// Members without an access modifier are open to the whole library and hidden from users.
type Library struct {
	checker *checker
	sources []fs.FS
	classes map[string]*class // by qualified name
	listing map[string][]string
}

// NewLibrary returns the library of the given sources, which hold one top-level class
// a file, at paths such as java/util/List.java. Of two such files the earlier source's counts.
func NewLibrary(sources ...fs.FS) *Library {
	l := &Library{sources: sources, classes: map[string]*class{}, listing: map[string][]string{}}
	l.checker = newChecker(l)
	return l
}

// Class returns the class with a binary name such as "java.util.Map$Entry", or nil.
func (l *Library) Class(binaryName string) *types.Class {
	names := strings.Split(binaryName, "$")
	pkg, name := splitName(names[0])
	found := l.find(pkg, name)
	for _, name := range names[1:] {
		if found != nil {
			found = nestedClass(found, name)
		}
	}
	return found
}

// Verify checks every class of the library as thoroughly as a user's, and returns
// the mistakes. It is for the tests of those who write library sources.
func (l *Library) Verify() []Diagnostic {
	l.checker.isThorough = true
	l.loadPackage("")
	var mistakes []Diagnostic
	for _, u := range l.checker.units {
		u.check()
	}
	for _, u := range l.checker.units {
		mistakes = append(mistakes, u.sortedDiagnostics()...)
	}
	return mistakes
}

func (l *Library) loadPackage(pkg string) {
	for _, entry := range l.entries(pkg) {
		if name, isClass := strings.CutSuffix(entry, ".java"); isClass {
			l.find(pkg, name)
		} else {
			l.loadPackage(qualify(pkg, entry))
		}
	}
}

// entries lists the files and folders of a package. Only packages that exist are
// remembered, so that users' misspellings do not pile up in a long-lived library.
func (l *Library) entries(pkg string) []string {
	names, known := l.listing[pkg]
	if known {
		return names
	}
	for _, source := range l.sources {
		entries, _ := fs.ReadDir(source, folder(pkg)) // a source need not have every package
		for _, entry := range entries {
			if entry.IsDir() || strings.HasSuffix(entry.Name(), ".java") {
				names = append(names, entry.Name())
			}
		}
	}
	if names != nil || pkg == "" {
		l.listing[pkg] = names
	}
	return names
}

// classNames lists the top-level classes of a package without loading them.
func (l *Library) classNames(pkg string) []string {
	var names []string
	for _, entry := range l.entries(pkg) {
		if name, isClass := strings.CutSuffix(entry, ".java"); isClass {
			names = append(names, name)
		}
	}
	return names
}

func (l *Library) has(pkg, name string) bool {
	for _, entry := range l.entries(pkg) {
		if len(entry) == len(name)+len(".java") && strings.HasPrefix(entry, name) && strings.HasSuffix(entry, ".java") {
			return true
		}
	}
	return false
}

// find returns a top-level class, or nil.
func (l *Library) find(pkg, name string) *types.Class {
	qualified := qualify(pkg, name)
	if class := l.classes[qualified]; class != nil {
		return class.Class
	}
	if !l.has(pkg, name) {
		return nil
	}
	path := strings.ReplaceAll(qualified, ".", "/") + ".java"
	for _, source := range l.sources {
		text, err := fs.ReadFile(source, path)
		if err != nil {
			continue
		}
		file, _ := syntax.Parse(path, string(text))
		u := l.checker.newUnit(file, pkg)
		l.checker.units = append(l.checker.units, u)
		for _, decl := range file.Classes {
			if class := u.declareTopLevel(decl); class != nil && class.Name == name {
				l.classes[qualified] = class
			}
		}
		if class := l.classes[qualified]; class != nil {
			return class.Class
		}
	}
	return nil
}

// lang returns a class of java.lang that the language itself relies on.
func (c *checker) lang(name string) *types.Class {
	if class := c.lib.classes["java.lang."+name]; class != nil {
		return class.Class
	}
	class := c.lib.find("java.lang", name)
	if class == nil {
		panic("the Java library lacks java.lang." + name)
	}
	return class
}

func (c *checker) object() *types.Class { return c.lang("Object") }

// isLang reports whether t is the named class of java.lang, without loading that.
func isLang(t types.Type, name string) bool {
	class, ok := t.(*types.Class)
	return ok && class.Name == name && class.Package == "java.lang" && class.Outer == nil
}

func isString(t types.Type) bool { return isLang(t, "String") }

// libraryMethod returns the method that the language calls for one of its constructs.
func libraryMethod(class *types.Class, name string, params ...types.Type) *types.Method {
	for _, m := range class.MethodsNamed(name) {
		if len(m.ParamNames) == len(params) && types.SameAll(m.Signature().Params, params) {
			return m
		}
	}
	panic("the Java library lacks " + class.BinaryName + "." + name)
}

func folder(pkg string) string {
	if pkg == "" {
		return "."
	}
	return strings.ReplaceAll(pkg, ".", "/")
}

func qualify(pkg, name string) string {
	if pkg == "" {
		return name
	}
	return pkg + "." + name
}

func splitName(qualified string) (pkg, name string) {
	dot := strings.LastIndexByte(qualified, '.')
	return qualified[:max(dot, 0)], qualified[dot+1:]
}
