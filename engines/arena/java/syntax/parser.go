package syntax

// The grammar has four layers. Each uses those that it embeds, and reaches the others only through [outerGrammar].
type (
	// typeParser reads types and type parameters.
	typeParser struct {
		reader
		outer outerGrammar
	}
	// exprParser reads expressions, patterns, modifiers and annotations.
	exprParser struct{ typeParser }
	// stmtParser reads statements.
	stmtParser struct{ exprParser }
	// parser reads a file, its classes and their members.
	parser struct{ stmtParser }
)

// outerGrammar is where Java nests the other way round: an annotation in a type,
// statements or a class in an expression, and a class among statements.
type outerGrammar interface {
	annotations() (list []*Annotation)
	block() *Block
	cases(yields bool) (cases []*Case)
	anonymousClass() *ClassDecl
	class(doc Span, start Pos, modifiers Modifiers) *ClassDecl
}

func parseTokens(source *Source, s *scanned, tokens []token) *parser {
	pairBrackets(tokens)
	p := &parser{}
	p.outer, p.cursor = p, cursor{tokens: tokens, tok: &tokens[0]}
	p.scanned, p.file, p.lastFail, p.unclosed = s, &File{Source: source}, -1, surplus(tokens)
	p.compilationUnit()
	return p
}
