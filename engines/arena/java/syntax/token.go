package syntax

// kind is the spelling of a keyword or a sign, or one of the three constants below.
// A ">" always stands alone, as it may close type arguments; the parser joins shifts.
type kind string

const (
	name      kind = "<name>"
	literal   kind = "<literal>"
	endOfFile kind = "<end>"
)

type token struct {
	Span
	kind       kind
	text       string   // of a name
	value      *Literal // of a literal
	line       int32
	partner    int32 // index of the bracket that closes this one, or 0
	comments   Pos   // start of the comments on the lines above, else Start
	needsMinus bool  // the literal is in range only as a negative number
	isLess     bool  // this "<" is known to begin no type arguments, which saves looking again
}

func isKeyword(word string) bool {
	switch word {
	case "abstract", "assert", "boolean", "break", "byte", "case", "catch", "char", "class", "const",
		"continue", "default", "do", "double", "else", "enum", "extends", "final", "finally", "float",
		"for", "goto", "if", "implements", "import", "instanceof", "int", "interface", "long", "native",
		"new", "package", "private", "protected", "public", "return", "short", "static", "strictfp",
		"super", "switch", "synchronized", "this", "throw", "throws", "transient", "try", "void",
		"volatile", "while", "_":
		return true
	}
	return false
}

// signAt returns the longest operator or separator that text begins with, or "".
func signAt(text string) kind {
	if len(text) >= 3 && (text[:3] == "..." || text[:3] == "<<=") {
		return kind(text[:3])
	}
	if len(text) >= 2 {
		switch text[:2] {
		case "::", "->", "==", "!=", "<=", "&&", "||", "++", "--", "<<",
			"+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=":
			return kind(text[:2])
		}
	}
	switch text[0] {
	case '(', ')', '{', '}', '[', ']', ';', ',', '.', '@', '=', '>', '<', '!', '~', '?', ':',
		'+', '-', '*', '/', '%', '&', '|', '^':
		return kind(text[:1])
	}
	return ""
}

func (k kind) primitive() (Primitive, bool) {
	switch k {
	case "void":
		return Void, true
	case "boolean":
		return Boolean, true
	case "byte":
		return Byte, true
	case "short":
		return Short, true
	case "char":
		return Char, true
	case "int":
		return Int, true
	case "long":
		return Long, true
	case "float":
		return Float, true
	case "double":
		return Double, true
	}
	return 0, false
}

func (k kind) isPrimitive() bool {
	_, ok := k.primitive()
	return ok
}

func (k kind) isPartOfType() bool {
	switch k {
	case name, ".", ",", "?", "extends", "super", "[", "]":
		return true
	}
	return k.isPrimitive()
}

// flag returns the modifier that k spells, or 0.
func (k kind) flag() Flags {
	for i, word := range flagNames {
		if string(k) == word {
			return 1 << i
		}
	}
	return 0
}

// startsOperand reports whether an expression without a leading + or - can begin with k.
func (k kind) startsOperand() bool {
	switch k {
	case name, literal, "(", "!", "~", "this", "super", "new", "switch":
		return true
	}
	return k.isPrimitive()
}

func (k kind) startsExpression() bool {
	return k.startsOperand() || k == "+" || k == "-" || k == "++" || k == "--"
}

// isStatementKeyword reports whether k begins a statement, and nothing else.
func (k kind) isStatementKeyword() bool {
	switch k {
	case "if", "while", "do", "for", "try", "return", "break", "continue", "throw", "assert":
		return true
	}
	return false
}

// pairBrackets sets the partner of every opening bracket. Braces are stronger
// than the others: a round or square bracket never pairs across one, nor
// across a semicolon unless it follows for or try.
func pairBrackets(tokens []token) {
	var open []int
	top := func() kind {
		if len(open) == 0 {
			return "{"
		}
		return tokens[open[len(open)-1]].kind
	}
	closeTop := func(i int) {
		if len(open) > 0 {
			tokens[open[len(open)-1]].partner = int32(i)
			open = open[:len(open)-1]
		}
	}
	takesSemicolons := func(i int) bool { return i > 0 && (tokens[i-1].kind == "for" || tokens[i-1].kind == "try") }
	for i := range tokens {
		tokens[i].partner = 0
		switch k := tokens[i].kind; k {
		case "(", "[", "{":
			open = append(open, i)
		case ")", "]":
			if top() == "(" && k == ")" || top() == "[" && k == "]" {
				closeTop(i)
			}
		case ";":
			for top() != "{" && !takesSemicolons(open[len(open)-1]) {
				closeTop(0)
			}
		case "}":
			for top() != "{" {
				closeTop(0)
			}
			closeTop(i)
		}
	}
}
