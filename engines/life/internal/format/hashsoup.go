package format

import (
	"math/big"
	"strings"

	"tickwerk/engines/life/internal/hashsoup"
	"tickwerk/engines/problem"
)

// cutSoupAddress returns "C1/k_abc17/b3s23" from the address of a soup in Catagolue, or from its end "hashsoup/C1/k_abc17/b3s23".
func cutSoupAddress(line string) (string, bool) {
	site, rest, ok := strings.Cut(line, "hashsoup/")
	return rest, ok && (site == "" || strings.Contains(site, "catagolue") && !strings.Contains(site, " "))
}

func (r *reader) readSoupAddress() error {
	for r.next() && isComment(r.line) {
		continue
	}
	address, _ := cutSoupAddress(r.line)
	symmetryName, rest, _ := strings.Cut(address, "/")
	name, ruleName, _ := strings.Cut(rest, "/")
	if name == "" {
		return r.refuse(problem.New("life.search.name"))
	}
	if ruleName != "" {
		if err := r.setRule(ruleName); err != nil {
			return err
		}
	}
	symmetry, err := hashsoup.Find(symmetryName, r.Rule.Lattice)
	if err != nil {
		return atLine(err, r.number)
	}
	symmetry.Each(name, func(x, y int) { r.builder.Set(int64(x), int64(y), 1) })
	r.Name, r.inBody = shorten(name), true
	if err := r.finishCells(new(big.Int), new(big.Int)); err != nil {
		return err
	}
	for r.next() {
		if !isComment(r.line) {
			return r.refuse(problem.New("life.apgcode.more", excerpt(r.line)))
		}
	}
	r.centre()
	return nil
}

func isSoupAddress(line string) bool {
	_, ok := cutSoupAddress(line)
	return ok
}
