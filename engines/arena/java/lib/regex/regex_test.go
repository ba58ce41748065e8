package regex_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"tickwerk/engines/arena/java/lib/regex"
	"tickwerk/engines/internal/random"
)

// budget is a meter that panics with itself once it is spent.
type budget struct{ steps int }

func (b *budget) Charge(steps int) {
	if b.steps -= steps; b.steps < 0 {
		panic(b)
	}
}

func (b *budget) Reserve(int) {}

// find returns the bounds of the groups of the first match, or nil.
func find(pattern, text string) (groups []int32, fault *regex.SyntaxError, spent bool) {
	meter := &budget{100_000}
	defer func() {
		if cause := recover(); cause != nil && cause != meter {
			panic(cause)
		}
		spent = meter.steps < 0
	}()
	program, names, fault := regex.Compile(utf16.Encode([]rune(pattern)), 0, meter)
	groups = make([]int32, 2*len(names))
	if fault != nil || !regex.Run(program, utf16.Encode([]rune(text)), 0, regex.Anywhere, groups, meter) {
		return nil, fault, false
	}
	return groups, nil, false
}

var examples = []struct {
	pattern, text string
	groups        []int32
}{
	{`(a+)(b)?`, "xaac", []int32{1, 3, 1, 3, -1, -1}},
	{`(?:(a)x|ab)`, "ab", []int32{0, 2, -1, -1}},
	{`(?=(a))b|a`, "a", []int32{0, 1, -1, -1}},
	{`(?<n>[^\Q]\E&&\p{L}]){2,}?\k<n>`, "]abb", []int32{0, 4, 2, 3}},
	{`(?i)(?<!b).\x{1F600}$`, "a😀\n", []int32{0, 3}},
	{`a++a`, "aaa", nil},
}

func TestGroups(t *testing.T) {
	for _, e := range examples {
		if groups, fault, _ := find(e.pattern, e.text); fault != nil || !slices.Equal(groups, e.groups) {
			t.Errorf("%s in %q: %v, %v", e.pattern, e.text, groups, fault)
		}
	}
}

func TestDeepNestingIsRefused(t *testing.T) {
	for _, opener := range []string{"(", "[", "(?="} {
		if _, fault, _ := find(strings.Repeat(opener, 1000), ""); fault == nil || !strings.HasPrefix(fault.Description, "Stack overflow") {
			t.Errorf("%s: %v", opener, fault)
		}
	}
}

func TestTheMeterEndsEndlessBacktracking(t *testing.T) {
	if _, _, spent := find("(a|aa)+b", strings.Repeat("a", 80)); !spent {
		t.Error("it ended by itself")
	}
}

func FuzzFind(f *testing.F) {
	for _, e := range examples {
		f.Add(e.pattern, e.text)
	}
	f.Fuzz(checkAnyPattern)
}

func TestRandomPatterns(t *testing.T) {
	parts := strings.Fields(`a b . ( ( ) ) [ ] { } 1 , - ^ $ * + ? | && \ \1 \Q \E \p \k< > \x \u \c \b (?<= (?! (?< (?x) (?i) # 😀`)
	source := random.New(1)
	for range 30_000 {
		pattern := ""
		for range source.IntN(9) {
			pattern += parts[source.IntN(len(parts))]
		}
		checkAnyPattern(t, pattern, "ab😀1 a")
	}
}

func checkAnyPattern(t *testing.T, pattern, text string) {
	groups, _, spent := find(pattern, text)
	for i := 0; i < len(groups) && !spent; i += 2 {
		if groups[i] > groups[i+1] || int(groups[i+1]) > len(utf16.Encode([]rune(text))) {
			t.Errorf("%s in %q: groups %v", pattern, text, groups)
		}
	}
}
