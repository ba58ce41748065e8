package syntax

// cursor is a place in a list of tokens. It moves and looks ahead, and never reports or fails.
type cursor struct {
	tokens []token // those of the scanner, perhaps with repaired braces
	i      int     // index of the token at hand
	tok    *token
}

func (p *cursor) seek(i int) {
	p.i = min(i, len(p.tokens)-1)
	p.tok = &p.tokens[p.i]
}

func (p *cursor) next() { p.seek(p.i + 1) }

func (p *cursor) at(k kind) bool { return p.tok.kind == k }

// token returns the token at index i, or the nearest that exists.
func (p *cursor) token(i int) *token { return &p.tokens[max(0, min(i, len(p.tokens)-1))] }

func (p *cursor) kindAt(i int) kind { return p.token(i).kind }

func (p *cursor) peek(n int) kind { return p.kindAt(p.i + n) }

// atWord reports whether the token at hand is a name such as "record", which is a keyword only in places.
func (p *cursor) atWord(word string) bool { return p.tok.text == word }

// touches reports whether token i has kind k and no space before it.
func (p *cursor) touches(i int, k kind) bool {
	return p.kindAt(i) == k && p.token(i).Start == p.token(i-1).End
}

func (p *cursor) startsLine(i int) bool { return i == 0 || p.token(i).line > p.token(i-1).line }

func (p *cursor) accept(k kind) bool {
	if !p.at(k) {
		return false
	}
	p.next()
	return true
}

// end returns where the last token that was read ends.
func (p *cursor) end() Pos { return p.token(p.i - 1).End }

func (p *cursor) spanFrom(start Pos) Span { return Span{start, max(start, p.end())} }

// separated reads one or more items with separator between them.
func (p *cursor) separated(separator kind, item func()) {
	for item(); p.accept(separator); {
		item()
	}
}
