package syntax

import "tickwerk/engines/problem"

const (
	// repairBudget is how many tokens all trials on one file may parse together.
	repairBudget = 200_000
	// unexplained is how many repairs weigh as much as one mistake that is left.
	unexplained = 3
)

// repairBraces looks for missing and extra braces that explain the mistakes
// of a failed parse, and returns the parse that explains most with least.
func repairBraces(source *Source, s *scanned, failed *parser) *parser {
	best, lowest, settled := failed, unexplained*len(failed.mistakes)+1, false
	open := surplus(s.tokens)
	try := func(r *reindenter) {
		if len(r.repairs) == 0 || surplus(r.out) != 0 {
			return
		}
		trial := parseTokens(source, s, r.out)
		cost := unexplained*len(trial.mistakes) + len(r.repairs)
		if trial.halted || cost >= lowest {
			return
		}
		// Braces that pair up are likely right, however they are indented.
		if open == 0 && !allAmong(trial.mistakes, failed.mistakes) {
			return
		}
		best, lowest, settled = trial, cost, len(trial.mistakes) == 0 && len(r.repairs) == 1
		for _, repair := range r.repairs {
			trial.gaps = append(trial.gaps, repair.pos)
			if !s.faultyLines[int32(source.Line(repair.pos))] {
				trial.mistakes = append(trial.mistakes, repair)
			}
		}
	}
	// In tidy code every hint of the indentation is right.
	try(reindent(source, s.tokens, 0, len(s.tokens), len(s.tokens)))
	tidy := best
	// In untidy code most are wrong, so take only as many as the count of braces calls for.
	for skip := 0; open != 0 && !settled && skip < min(100, repairBudget/len(s.tokens)); skip++ {
		r := reindent(source, s.tokens, skip, max(open, 0), max(-open, 0))
		if len(r.repairs) == 0 {
			break
		}
		try(r)
	}
	if best != tidy {
		best.file.Broken = true // The repair is a guess, and may have put members into a method.
	}
	return best
}

// allAmong reports whether every mistake of some is at the place of one of others.
func allAmong(some, others []mistake) bool {
	found := 0
	for _, other := range others {
		if found < len(some) && some[found].pos == other.pos {
			found++
		}
	}
	return found == len(some)
}

// surplus returns how many more braces open than close.
func surplus(tokens []token) (n int) {
	for i := range tokens {
		switch tokens[i].kind {
		case "{":
			n++
		case "}":
			n--
		}
	}
	return n
}

// reindenter copies tokens, and makes their braces agree with their indentation.
type reindenter struct {
	source         *Source
	in, out        []token
	indents        []int // of the line of each token in out
	blocks         []openBlock
	repairs        []mistake
	skip           int // hints still to pass over
	closes, reopen int // repairs still allowed that end a block, and that prolong one
}

type openBlock struct {
	brace  int // index into out
	indent int // of the line on which its statement or declaration begins
	round  int // brackets that are open inside it
}

func reindent(source *Source, tokens []token, skip, closes, reopen int) *reindenter {
	r := &reindenter{source: source, in: tokens, skip: skip, closes: closes, reopen: reopen}
	indent := 0
	for i, t := range tokens {
		first := i == 0 || t.line > tokens[i-1].line
		if first {
			indent = indentation(source, t)
		}
		for r.hasLeftBlock(i, first, indent) && r.takes(&r.closes) {
			open := r.pop()
			r.insert(len(r.out), "}", missingBrace(&r.out[open.brace]))
		}
		if t.kind == "{" && !first && tokens[i-1].kind == "{" && tokens[i+1].line > t.line && r.takes(&r.closes) {
			r.repairs = append(r.repairs, mistake{t.Start, problem.New("java.syntax.extra-open-brace")})
			continue
		}
		if t.kind == "}" && r.closesTooSoon(i, first, indent) && r.takes(&r.reopen) {
			r.prolong(t, first, indent)
			continue
		}
		r.copy(t, indent)
	}
	return r
}

func (r *reindenter) copy(t token, indent int) {
	r.out, r.indents = append(r.out, t), append(r.indents, indent)
	switch top := len(r.blocks) - 1; {
	case t.kind == "{":
		r.blocks = append(r.blocks, openBlock{brace: len(r.out) - 1, indent: r.ownerIndent()})
	case top < 0:
	case t.kind == "}":
		r.pop()
	case t.kind == "(":
		r.blocks[top].round++
	case t.kind == ")":
		r.blocks[top].round--
	}
}

func indentation(source *Source, t token) (width int) {
	for _, c := range source.Text[source.lines[t.line-1]:t.Start] {
		switch c {
		case ' ', '\u00a0':
			width++
		case '\t':
			width += 4 - width%4
		default:
			return width
		}
	}
	return width
}

func (r *reindenter) pop() openBlock {
	top := r.blocks[len(r.blocks)-1]
	r.blocks = r.blocks[:len(r.blocks)-1]
	return top
}

// takes decides whether to follow a hint, and counts it against allowance.
func (r *reindenter) takes(allowance *int) bool {
	if *allowance == 0 || len(r.repairs) == maxMistakes {
		return false
	}
	if r.skip > 0 {
		r.skip--
		return false
	}
	*allowance--
	return true
}

// ownerIndent returns the indentation of what the brace that was just copied belongs to.
func (r *reindenter) ownerIndent() int {
	i := len(r.out) - 1
	indent := r.indents[i]
	for depth, stop := 0, max(0, i-200); i > stop; {
		i--
		switch k := r.out[i].kind; {
		case k == ")":
			depth++
		case k == "(" && depth > 0:
			depth--
		case depth == 0 && (k == ";" || k == "{" || k == "}" || k == ":" || k == "("):
			return indent
		}
		indent = r.indents[i]
		if k := r.out[i].kind; depth == 0 && (k.isStatementKeyword() || k == "else") {
			break
		}
	}
	return indent
}

// hasLeftBlock reports whether token i seems to stand outside the open block.
func (r *reindenter) hasLeftBlock(i int, first bool, indent int) bool {
	if len(r.blocks) == 0 {
		return false
	}
	top := r.blocks[len(r.blocks)-1]
	k := r.in[i].kind
	if k == endOfFile || k == ")" && top.round == 0 && len(r.blocks) > 1 && r.blocks[len(r.blocks)-2].round > 0 {
		return true
	}
	if !first {
		return false
	}
	switch k {
	case "}", "case", "default":
		return indent < top.indent
	case "else", "catch", "finally":
		indent-- // the space that followed the lost brace
	}
	previous := r.out[len(r.out)-1].kind
	return indent <= top.indent && (previous == ";" || previous == "}" || previous == "{")
}

// closesTooSoon reports whether the "}" at index i does not seem to belong to the open block.
func (r *reindenter) closesTooSoon(i int, first bool, indent int) bool {
	if len(r.blocks) == 0 {
		return true
	}
	top, next := r.blocks[len(r.blocks)-1], r.in[i+1]
	if r.out[top.brace].line == r.in[i].line {
		return false
	}
	if indent > top.indent {
		return true
	}
	// What follows is still indented like the inside of the block.
	return next.kind != endOfFile && next.line > r.in[i].line && indentation(r.source, next) > top.indent
}

// prolong keeps the open block open: it gives brace a partner, or else drops it.
func (r *reindenter) prolong(brace token, first bool, indent int) {
	at := r.placeInLine()
	if first {
		at = r.placeForOpening(indent)
	}
	if at < 0 {
		r.repairs = append(r.repairs, mistake{brace.Start, problem.New("java.syntax.extra-brace")})
		return
	}
	r.insert(at, "{", problem.New("java.syntax.missing-open-brace"))
	r.out, r.indents = append(r.out, brace), append(r.indents, indent)
}

// placeForOpening returns the index after the latest line with this
// indentation if that line is a head such as "if (…)", or else -1.
func (r *reindenter) placeForOpening(indent int) int {
	floor := 0
	if len(r.blocks) > 0 {
		floor = r.blocks[len(r.blocks)-1].brace + 1
	}
	for i := len(r.out) - 1; i >= floor; i-- {
		if r.indents[i] > indent {
			continue
		}
		if k := r.out[i].kind; k == ")" || k == name || k == ">" || k == "else" || k == "do" || k == "try" || k == "finally" {
			return i + 1
		}
		break
	}
	return -1
}

// placeInLine returns the index in the last line at which the values of an
// array or the statements of a short block seem to begin, or else -1.
func (r *reindenter) placeInLine() int {
	last := len(r.out) - 1
	for i := last; i > 1 && r.out[i-1].line == r.out[last].line; i-- {
		k, next, isBlock := r.out[i-1].kind, r.out[i].kind, r.out[last].kind == ";"
		if isBlock && (k == ")" || k == "else" || k == "->") && (next == name || isKeyword(string(next))) ||
			!isBlock && (k == "=" || k == "]" && r.out[i-2].kind == "[") {
			return i
		}
	}
	return -1
}

// insert puts a brace without width before index at.
func (r *reindenter) insert(at int, brace kind, fault *problem.Problem) {
	previous := r.out[at-1]
	t := token{Span: Span{previous.End, previous.End}, kind: brace, line: previous.line, comments: previous.End}
	r.out, r.indents = append(r.out, t), append(r.indents, 0)
	copy(r.out[at+1:], r.out[at:])
	copy(r.indents[at:], r.indents[at-1:])
	r.out[at] = t
	r.repairs = append(r.repairs, mistake{previous.End, fault})
}
