package format

import (
	"math/big"
	"math/bits"
	"slices"
	"strings"

	"tickwerk/engines/problem"
)

const (
	base36 = "0123456789abcdefghijklmnopqrstuvwxyz"
	// stripHeight is the number of cells that one character of an apgcode holds.
	stripHeight = 5
	// maxLayeredLength bounds the memory for a code whose layers are put together cell by cell.
	maxLayeredLength = 100_000
)

// isApgcode recognises all of Catagolue's prefixes, also those whose codes hold no cells.
func isApgcode(line string) bool {
	line = withoutAddress(line)
	prefix, _, ok := strings.Cut(strings.ToLower(line[:min(len(line), 40)]), "_")
	switch kind := strings.TrimRight(prefix, base36[:10]); kind {
	case "xs", "xp", "xq", "yl":
		return ok && kind != prefix
	}
	return ok && (prefix == "ov" || prefix == "zz")
}

// withoutAddress returns what follows "/object/" in the address of a page of Catagolue.
func withoutAddress(line string) string {
	if site, object, ok := strings.Cut(line, "/object/"); ok && strings.Contains(site, "catagolue") {
		return object
	}
	return line
}

func (r *reader) readApgcode() error {
	for r.next() && isComment(r.line) {
		if strings.HasPrefix(r.line, "#") {
			r.hashComment()
		}
	}
	r.inBody = true
	// Catagolue's addresses put the rule after a slash.
	code, ruleName, named := strings.Cut(withoutAddress(r.line), "/")
	if code[0]|0x20 != 'x' {
		return r.refuse(problem.New("life.apgcode.no-cells", excerpt(code)))
	}
	if named {
		if err := r.setRule(ruleName); err != nil {
			return err
		}
	}
	prefix, cells, _ := strings.Cut(strings.ToLower(code), "_")
	if err := r.readLayers(cells); err != nil {
		return err
	}
	if err := r.finishCells(new(big.Int), new(big.Int)); err != nil {
		return err
	}
	// Only a still life says how many cells it has.
	if population, ok := parseBig(strings.TrimPrefix(prefix, "xs")); ok && population.Cmp(r.Cells.Population()) > 0 {
		r.warn(problem.New("life.apgcode.cut").At(r.number, 0))
	}
	for r.next() {
		if !isComment(r.line) {
			return r.refuse(problem.New("life.apgcode.more", excerpt(r.line)))
		}
	}
	r.centre()
	return nil
}

// readLayers reads the cells of a code, whose layers are as rule.Rule.Layers has them.
func (r *reader) readLayers(cells string) error {
	layers, count := r.Rule.Layers(), strings.Count(cells, "_")+1
	switch most := bits.Len16(slices.Max(layers)); {
	case count == 1:
		return r.readStrips(cells, func(x, y int64) { r.builder.Set(x, y, 1) })
	case count > most:
		return r.refuse(problem.New("life.apgcode.layers", r.Rule))
	case len(cells) > maxLayeredLength:
		return r.refuse(problem.New("life.apgcode.long", maxLayeredLength))
	}
	shown := map[[2]int64]uint16{}
	for layer, strips := range strings.Split(cells, "_") {
		if err := r.readStrips(strips, func(x, y int64) { shown[[2]int64{x, y}] |= 1 << layer }); err != nil {
			return err
		}
	}
	for at, in := range shown {
		state := slices.Index(layers, in)
		if state < 0 {
			return r.refuse(problem.New("life.apgcode.layers", r.Rule))
		}
		r.builder.Set(at[0], at[1], uint8(state))
	}
	return nil
}

func (r *reader) readStrips(cells string, set func(x, y int64)) error {
	var x, y int64
	if cells == "" {
		return r.refuse(problem.New("life.apgcode.cut"))
	}
	for i := 0; i < len(cells) && r.work(4); i++ {
		long := cells[i] == 'y'
		if long {
			if i++; i == len(cells) {
				return r.refuse(problem.New("life.apgcode.cut"))
			}
		}
		switch value := int64(strings.IndexByte(base36, cells[i])); {
		case value < 0:
			return r.refuse(problem.New("life.apgcode.symbol", firstCharacter(cells[i:])))
		case long:
			x += 4 + value
		case cells[i] == 'z':
			x, y = 0, y+stripHeight
		case cells[i] == 'w' || cells[i] == 'x':
			x += 2 + int64(cells[i]-'w')
		default:
			for row := range int64(stripHeight) {
				if value>>row&1 != 0 {
					set(x, y+row)
				}
			}
			x++
			if err := r.checkBuilder(); err != nil {
				return err
			}
		}
	}
	return nil
}
