package model

import (
	"cmp"
	"math/big"
	"strconv"
	"strings"

	"tickwerk/app/internal/life/internal/notation"
	"tickwerk/app/internal/link"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

const (
	path = "/life"
	// sharedParam holds all that Share puts into a link, in the format sharedVersion.
	sharedParam   = "s"
	sharedVersion = 1
	embedParam    = "embed"
)

// LongestSide is the limit for the width and the height of a bounded grid.
const LongestSide = 16384

// linkRequest is what a link asks for.
type linkRequest struct {
	source  *protocol.LifeSource // nil for the last board
	thing   string               // or the ID of a stored board, pattern or table
	advance *big.Int             // may be nil
	run     bool
}

// readLink reads the parameters of a link. A soup without a seed gets freshSeed.
func readLink(l link.Link, freshSeed uint64) (asked linkRequest, err error) {
	if asked.run, err = l.Bool("run", false); err != nil {
		return linkRequest{}, err
	}
	if _, err = l.Bool(embedParam, false); err != nil {
		return linkRequest{}, err
	}
	if text, given := l.Lookup("gen"); given {
		n, _, ok := notation.Generation(text)
		if !ok || n.Sign() < 0 {
			return linkRequest{}, problem.New("life.link.generation", link.Quote(text))
		}
		asked.advance = n
	}
	asked.thing = l.Get("thing")
	if packed, given := l.Lookup(sharedParam); given {
		asked.source = new(protocol.LifeSource)
		_, asked.source.Shared, err = link.Unpack(packed, sharedVersion)
	} else {
		asked.source, err = readSource(l, freshSeed)
	}
	if err != nil {
		return linkRequest{}, err
	}
	return asked, nil
}

func readSource(l link.Link, freshSeed uint64) (*protocol.LifeSource, error) {
	var named []string
	for _, name := range []string{"rle", "apg", "pattern", "soup", "hashsoup"} {
		if l.Has(name) {
			named = append(named, name)
		}
	}
	if len(named) > 1 {
		return nil, problem.New("life.link.two-sources", named[0], named[1])
	}
	width, widthErr := l.Int("w", 1, LongestSide, 0)
	height, heightErr := l.Int("h", 1, LongestSide, width)
	percent, soupErr := l.Int("soup", 0, 100, 0)
	if err := cmp.Or(widthErr, heightErr, soupErr); err != nil {
		return nil, err
	}
	source := &protocol.LifeSource{Rule: strings.TrimSpace(l.Get("rule")), Width: cmp.Or(width, height), Height: height}
	switch {
	case named == nil && source.Rule == "" && height == 0:
		return nil, nil
	case named == nil:
		return source, nil
	case strings.TrimSpace(l.Get(named[0])) == "":
		return nil, problem.New("life.link.empty", named[0])
	case l.Has("pattern"):
		source.Pattern = strings.TrimSpace(l.Get("pattern"))
	case l.Has("hashsoup"): // Opener.withHashSoup fills in the cells
	case l.Has("soup"):
		seed, err := l.Seed(freshSeed)
		source.Soup, source.Seed = &percent, seed
		return source, err
	default:
		source.Files = []protocol.LifeNamedFile{{Data: []byte(l.Get(named[0]))}}
	}
	return source, nil
}

// blame says which parameters of a link the engine's refusal is about.
func blame(err error, l link.Link) error {
	refusal := problem.From(err)
	var suspects []string
	for _, name := range []string{"rle", "apg", "pattern", "hashsoup", "symmetry", "rule"} {
		if value, given := l.Lookup(name); given {
			suspects = append(suspects, name+"="+link.Quote(value))
		}
	}
	if l.Has("rule") && (strings.HasPrefix(string(refusal.Code), "life.rule.") || refusal.Code == protocol.LifeMissingTable) {
		suspects = suspects[len(suspects)-1:]
	}
	return refusal.In(strings.Join(suspects, " & "))
}

// seeded returns a link to a soup with its seed filled in, so that it shows the same soup again.
func seeded(l link.Link, source *protocol.LifeSource) link.Link {
	if source.Soup == nil || l.Has("seed") {
		return l
	}
	return l.With("seed", strconv.FormatUint(source.Seed, 10))
}
