package i18n

import (
	"cmp"
	"go/scanner"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tickwerk/engines/problem"
)

func TestTextsTakeArguments(t *testing.T) {
	defer Use(English)
	for language, want := range map[Language]string{
		English: "a.rle, line 2, column 5: This export would have 12,345 frames, and the limit is 5,000. At this height, take at most 7 arcs.",
		German:  "a.rle, Zeile 2, Spalte 5: Dieser Export hätte 12.345 Bilder, erlaubt sind 5.000. Nimm bei dieser Höhe höchstens 7 Lichtbögen.",
	} {
		Use(language)
		if got := Problem(problem.New("ladder.too-many-frames", 12345, 5000, 7).At(2, 5).In("a.rle")); got != want {
			t.Errorf("got %q", got)
		}
	}
	Use(English)
	for got, want := range map[string]string{
		T("things.restored", 1):               "1 thing restored.",
		T("things.restored", 2):               "2 things restored.",
		T("things.deleted", `{0} \n {1:t}`):   `“{0} \n {1:t}” is in the waste basket.`,
		Number("-1234567890123456789012.5"):   "-1,234,567,890,123,456,789,012.5",
		Number("123") + " " + Number("1e999"): "123 1e999",
		Place(problem.Position{Line: 3}):      "Line 3",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// allTexts reads a language's catalogues line by line, and makes sure that the search finds each text.
func allTexts(t *testing.T, language Language) map[string]string {
	t.Helper()
	all := map[string]string{}
	for line := range strings.Lines(strings.Join(catalogues[language], "")) {
		if key, text, ok := strings.Cut(line, "="); ok && line[0] != '#' {
			key, text = strings.TrimSpace(key), strings.TrimSpace(text)
			if found := lookUp(language, key); found != text || all[key] != "" {
				t.Errorf("%s is there twice, or not as \"key = text\": got %q", key, found)
			}
			all[key] = text
		}
	}
	return all
}

func TestTheStartOrEndOfAKeyIsNoKey(t *testing.T) {
	for _, key := range []string{"", "things", "things.restore", "restored", "zzz"} {
		if Has(key) || T(key) != key {
			t.Errorf("%q has the text %q", key, T(key))
		}
	}
}

func TestBothLanguagesHaveEveryKeyWithTheSameArguments(t *testing.T) {
	english, german := allTexts(t, English), allTexts(t, German)
	placeholder := regexp.MustCompile(`\{\d(:[nt])?\}`)
	arguments := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
	}
	for key, text := range english {
		if text == "" || german[key] == "" {
			t.Errorf("%s lacks its English or German text", key)
		} else if !slices.Equal(arguments(text), arguments(german[key])) {
			t.Errorf("%s has the arguments %v in English and %v in German", key, arguments(text), arguments(german[key]))
		}
	}
	for key := range german {
		if _, ok := english[key]; !ok {
			t.Errorf("%s has no English text", key)
		}
	}
}

func TestEachLineDefinesANewKey(t *testing.T) {
	definition := regexp.MustCompile(`^([a-z0-9.-]+) = \S`)
	paths, _ := filepath.Glob("*/*.txt")
	ofArena, _ := filepath.Glob("*/arena/*.txt")
	seen := map[string]bool{}
	for _, path := range append(paths, ofArena...) {
		data, _ := os.ReadFile(path)
		for i, line := range strings.Split(string(data), "\n") {
			if line == "" || line[0] == '#' {
				continue
			}
			match := definition.FindStringSubmatch(line)
			if match == nil || seen[path[:2]+match[1]] {
				t.Errorf("%s:%d is malformed or repeats a key", path, i+1)
				continue
			}
			seen[path[:2]+match[1]] = true
		}
	}
}

// sourceLiterals returns the string literals of the product's Go code, each with
// its files, and the words of the page's template. The names of worker calls,
// which look like keys, are left out.
func sourceLiterals(t *testing.T) map[string][]string {
	t.Helper()
	literals := map[string][]string{}
	err := filepath.WalkDir("../../..", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() == "node_modules" || entry.IsDir() && strings.HasPrefix(entry.Name(), ".") && entry.Name() != ".." {
			return cmp.Or(err, fs.SkipDir)
		}
		if !strings.HasSuffix(path, ".go") && entry.Name() != "index.html" || strings.HasSuffix(path, "_test.go") {
			return nil
		}
		source, err := os.ReadFile(path)
		if entry.Name() == "index.html" {
			source = []byte(strings.Join(regexp.MustCompile(`"shell\.[^"]+"`).FindAllString(string(source), -1), " "))
		}
		source = regexp.MustCompile(`Call\[.*\] += "[^"]+"`).ReplaceAll(source, nil)
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile(path, -1, len(source)), source, nil, 0)
		for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
			if literal, err := strconv.Unquote(text); kind == token.STRING && err == nil {
				literals[literal] = append(literals[literal], filepath.ToSlash(path))
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return literals
}

// A literal that ends in a dot or a hyphen stands for the keys that are made from it.
func TestCodeAndCataloguesUseTheSameKeys(t *testing.T) {
	catalogue, literals := allTexts(t, English), sourceLiterals(t)
	keys := slices.Sorted(maps.Keys(catalogue))
	areas := map[string]bool{}
	for _, key := range keys {
		areas[key[:strings.Index(key, ".")]] = true
	}
	looksLikeKey := regexp.MustCompile(`^([a-z]+)\.[a-z0-9.-]*$`)
	notKeys := regexp.MustCompile(`^java\.(lang|util|io|awt|nio|net|time|text|math|sql|applet)\b|\.(js|css|txt|html|wasm|ttf|map|rle|java|csv|tsv|zip|png|svg|gif|json|go|md)$`)
	var prefixes []string
	for literal, paths := range literals {
		match := looksLikeKey.FindStringSubmatch(literal)
		if match == nil || !areas[match[1]] || catalogue[literal] != "" || notKeys.MatchString(literal) || literal == match[1]+"." {
			continue
		}
		if slices.ContainsFunc(keys, func(key string) bool { return strings.HasPrefix(key, literal) }) && strings.ContainsAny(literal[len(literal)-1:], ".-") {
			prefixes = append(prefixes, literal)
		} else {
			t.Errorf("%s uses %q, which no catalogue has", paths[0], literal)
		}
	}
	for _, key := range keys {
		base := strings.TrimSuffix(key, ".hint")
		made := slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
		if literals[key] == nil && literals[base] == nil && !made {
			t.Errorf("nothing uses %s", key)
		}
	}
}

func TestOtherScreensNeedNoTextsOfTheArena(t *testing.T) {
	catalogues, _ := filepath.Glob("en/arena/*.txt")
	if len(catalogues) == 0 {
		t.Fatal("the arena has no catalogues")
	}
	withoutArena := regexp.MustCompile(`/(life|lifesearch|ladder|shell|widget|share|store|page|link|notice|homescreen|things|help|archive|problem)/`)
	literals := sourceLiterals(t)
	for _, catalogue := range catalogues {
		data, _ := os.ReadFile(catalogue)
		for line := range strings.Lines(string(data)) {
			key, _, defines := strings.Cut(line, " = ")
			if at := slices.IndexFunc(literals[key], withoutArena.MatchString); defines && at >= 0 {
				t.Errorf("%s uses %q of %s", literals[key][at], key, catalogue)
			}
		}
	}
}

func TestAHintFollowsAWholeSentence(t *testing.T) {
	Use(English)
	for code, want := range map[problem.Code]string{"java.run.number": "number: X. ", "store.full": "saved. D"} {
		if got := Problem(problem.New(code, "X")); !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}
