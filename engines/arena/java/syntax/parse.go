// Package syntax reads Java 21 source text into a tree.
//
// The scanner resolves Unicode escapes and cuts the whole file into tokens,
// whose brackets are then paired. The parser descends recursively and never
// backtracks: where Java is ambiguous (declaration or expression, cast or
// parenthesis, lambda or not) it looks ahead over the tokens.
//
// Messages are for beginners, and one mistake gives one message. Something
// that is plainly missing, such as a semicolon at the end of a line, is
// reported and imagined. Anything else abandons the smallest enclosing part
// (a condition, a statement, a member), and parsing goes on after it. A wrong
// brace shows far from its cause, so after a failed parse the indentation
// proposes repairs, and the one that leaves the fewest mistakes is reported.
//
// No tree is higher than [MaxDepth], so later stages may recurse freely.
package syntax

import (
	"sort"

	"tickwerk/engines/arena/java/internal/nesting"
	"tickwerk/engines/problem"
)

// The limits of a source file.
const (
	// MaxFileSize is the most characters that a file may have.
	MaxFileSize = 256 << 10
	// MaxNesting is how deep brackets, statements and prefix operators may nest.
	MaxNesting = 200
	// MaxDepth is the greatest height of a tree. It also counts the links of
	// chains such as a+b+c, a.b().c() and else if, which do not look nested.
	MaxDepth = 1000

	maxMistakes = 50
	maxNodes    = 4 * MaxFileSize
)

// mistake is a problem whose line and column are not yet worked out.
type mistake struct {
	pos     Pos
	problem *problem.Problem
}

// Parse reads the file called name. The result is never nil. If there are
// problems, which come in the order of the text, it lacks the faulty parts.
func Parse(name, text string) (*File, []*problem.Problem) {
	if tooLarge(text) {
		refusal := []*problem.Problem{problem.New("java.syntax.too-large", MaxFileSize>>10).In(name)}
		return &File{Source: NewSource(name, ""), Problems: refusal, Broken: true}, refusal
	}
	source := NewSource(name, text)
	scanned := scan(source)
	result := parseTokens(source, scanned, scanned.tokens)
	if len(result.mistakes) > 0 && !result.halted && !scanned.cutShort {
		result = repairBraces(source, scanned, result)
	}
	mistakes := append(scanned.mistakes, result.mistakes...)
	if culprit := oversized(result.file); culprit != nil {
		mistakes = append(mistakes, mistake{culprit.Range().Start, problem.New("java.syntax.too-long", MaxDepth)})
		result.file = &File{Source: source, Broken: true}
	}
	for _, m := range scanned.mistakes {
		result.gaps = append(result.gaps, m.pos)
	}
	if len(mistakes) > 0 && !result.file.Broken {
		result.file.Broken = result.halted || scanned.cutShort || result.unclosed != 0 || !confine(result.file, result.gaps)
	}
	sort.SliceStable(mistakes, func(i, j int) bool { return mistakes[i].pos < mistakes[j].pos })
	var problems []*problem.Problem
	for _, m := range mistakes[:min(len(mistakes), maxMistakes)] {
		problems = append(problems, source.Place(m.problem, m.pos))
	}
	result.file.Problems = problems
	return result.file, problems
}

// tooLarge counts characters, not bytes, since decoding makes the umlauts of a file longer.
func tooLarge(text string) bool {
	count := 0
	for range text {
		if count++; count > MaxFileSize {
			return true
		}
	}
	return false
}

// oversized returns a node that lies too deep, or nil. It also bounds the
// number of visits, which declarators that share a huge type could multiply.
func oversized(file *File) (culprit Node) {
	depth, visits := nesting.Depth(0), 0
	var visit func(Node)
	visit = func(n Node) {
		if culprit != nil {
			return
		}
		if visits++; depth == MaxDepth || visits > maxNodes {
			culprit = n
			return
		}
		depth.Enter()
		children(n, visit)
		depth.Leave()
	}
	for _, class := range file.Classes {
		visit(class)
	}
	return culprit
}
