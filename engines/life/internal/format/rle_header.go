package format

import (
	"math/big"
	"strconv"
	"strings"

	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/families"
	"tickwerk/engines/problem"
)

// header is the size that an RLE file claims. It only places the body.
type header struct{ width, height int64 }

// cutKey splits "key = rest", and returns the key in lower case.
func cutKey(s string) (key, rest string, ok bool) {
	const longest = 12
	end := 0
	for end < min(len(s), longest) && s[end]|0x20 >= 'a' && s[end]|0x20 <= 'z' {
		end++
	}
	rest, ok = strings.CutPrefix(strings.TrimLeft(s[end:], " \t"), "=")
	if !ok || end == 0 {
		return "", s, false
	}
	return strings.ToLower(s[:end]), strings.TrimLeft(rest, " \t"), true
}

// cutNumber splits off a number and the separators after it. Too large a number sticks at the limit.
func cutNumber(s string) (n int64, rest string, ok bool) {
	unsigned := strings.TrimPrefix(s, "-")
	rest = strings.TrimLeft(unsigned, "0123456789")
	n, _ = strconv.ParseInt(s[:len(s)-len(rest)], 10, 64)
	return n, strings.TrimLeft(rest, separators), len(rest) < len(unsigned)
}

const separators = " \t,;"

// findHeader returns where "x = 3, y = ..." begins in a line, or -1. A remark may stand before it.
func findHeader(line string) int {
	const furthest = 200
	if !strings.Contains(line[:min(len(line), 2*furthest)], "=") {
		return -1
	}
	for i := range min(len(line), furthest) {
		marked := i == 0 || strings.Contains("`]|", line[i-1:i]) // as code or as a spoiler
		if !marked && !strings.Contains(` :"(`, line[i-1:i]) {
			continue
		}
		key, rest, _ := cutKey(line[i:])
		if key == "rule" && i == 0 {
			return 0
		}
		if key != "x" && key != "y" {
			continue
		}
		_, rest, isNumber := cutNumber(rest)
		second, rest, _ := cutKey(rest)
		_, rest, isSize := cutNumber(rest)
		third, _, _ := cutKey(rest)
		// In the middle of a sentence, two coordinates alone are no header.
		if isNumber && isSize && (second == "x" || second == "y") && (marked || third == "rule") {
			return i
		}
	}
	return -1
}

// readHeader takes the settings that begin a text, and returns the rest, which is body.
func (r *reader) readHeader(h *header, s string) (body string, err error) {
	for {
		key, rest, ok := cutKey(s)
		if !ok {
			return s, nil
		}
		if key == "rule" {
			if rest == "" && r.next() { // the line was wrapped here
				rest = r.line
			}
			name, after := cutRule(rest)
			if err := r.setRule(name); err != nil {
				return "", err
			}
			s = strings.TrimLeft(after, separators)
			continue
		}
		n, after, ok := cutNumber(rest)
		switch {
		case !ok:
			return "", r.refuse(problem.New("life.rle.header", excerpt(r.line)))
		case key == "x":
			h.width = n
		case key == "y":
			h.height = n
		}
		s = after
	}
}

// cutRule splits off a rule. It ends at white space, unless more words make a
// rule too, as in "Day & Night" or "B3/S23:T30, 20".
func cutRule(s string) (name, rest string) {
	const mostWords = 6
	name, rest = cutWord(s)
	after := rest
	for range mostWords {
		var word string
		if word, after = cutWord(after); word == "" || strings.ContainsAny(word, "=$!") || strings.Trim(word, "0123456789bo") == "" && strings.ContainsAny(word, "bo") {
			break
		}
		longer := strings.TrimRight(s[:len(s)-len(after)], separators)
		// A grid must stay with its rule even if it is wrong, or it would pass for cells.
		if _, err := families.Parse(longer); err == nil || word[0] == ':' {
			name, rest = longer, after
		}
	}
	return strings.Trim(name, separators+`"`), rest
}

// corner returns where Golly puts the top-left cell of a body without a position.
func (h header) corner(g rule.Grid) (x, y *big.Int) {
	fits := func(size int64, side int) bool { return size > 0 && (side == 0 || size <= int64(side)) }
	if g.Bounded() && fits(h.width, g.Width) && fits(h.height, g.Height) {
		return big.NewInt(-(h.width / 2)), big.NewInt(-(h.height / 2))
	}
	left, top := g.Corner()
	return big.NewInt(int64(left)), big.NewInt(int64(top))
}
