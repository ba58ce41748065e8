package regex

import "unicode"

// set holds characters as the ascending boundaries of their ranges: the first
// that is in it, the first after that which is not, and so on.
type set []int32

const beyondUnicode = unicode.MaxRune + 1

// ranges makes a set of ascending pairs of first and last characters.
func ranges(pairs string) (s set) {
	for _, r := range pairs {
		s = append(s, r+rune(len(s)%2))
	}
	return s
}

func (s set) has(r rune) bool {
	low, high := 0, len(s)
	for low < high {
		if middle := (low + high) / 2; s[middle] <= r {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low%2 == 1
}

// combine returns the characters for which keep holds, given whether they are in a and in b.
func (p *parser) combine(a, b set, keep func(inA, inB bool) bool) (result set) {
	p.meter.Charge(4 + len(a) + len(b))
	for i, j := 0, 0; i < len(a) || j < len(b); {
		var at int32
		if j == len(b) || i < len(a) && a[i] <= b[j] {
			at = a[i]
		} else {
			at = b[j]
		}
		for i < len(a) && a[i] == at {
			i++
		}
		for j < len(b) && b[j] == at {
			j++
		}
		if keep(i%2 == 1, j%2 == 1) != (len(result)%2 == 1) {
			result = append(result, at)
		}
	}
	return result
}

func (p *parser) union(a, b set) set { return p.combine(a, b, func(x, y bool) bool { return x || y }) }

func (p *parser) intersection(a, b set) set {
	return p.combine(a, b, func(x, y bool) bool { return x && y })
}

func (p *parser) complement(s set) set {
	return p.combine(set{0, beyondUnicode}, s, func(x, y bool) bool { return x && !y })
}

// span returns the characters from first to last, in both cases if the flags say so.
func (p *parser) span(first, last rune) set {
	s := set{first, last + 1}
	if p.flags&CaseInsensitive == 0 {
		return s
	}
	const lastCased = 0x1e943
	for r := first; r <= min(last, lastCased) && (r < 0x80 || p.flags&UnicodeCase != 0); r++ {
		p.meter.Charge(4)
		for _, other := range [...]rune{unicode.ToLower(r), unicode.ToUpper(r)} {
			if !s.has(other) {
				s = p.union(s, set{other, other + 1})
			}
		}
	}
	return s
}

func (p *parser) table(tables ...*unicode.RangeTable) (all set) {
	for _, table := range tables {
		var s set
		add := func(first, last, stride rune) {
			if stride == 1 {
				s = append(s, first, last+1)
				return
			}
			for r := first; r <= last; r += stride {
				s = append(s, r, r+1)
			}
		}
		for _, r := range table.R16 {
			add(rune(r.Lo), rune(r.Hi), rune(r.Stride))
		}
		for _, r := range table.R32 {
			add(rune(r.Lo), rune(r.Hi), rune(r.Stride))
		}
		all = p.union(all, s)
	}
	return all
}

// shorthand returns the set of an escape such as \d, by its small letter, or nil.
func shorthand(letter rune) set {
	switch letter {
	case 'd':
		return ranges("09")
	case 'w':
		return ranges("09AZ__az")
	case 's':
		return ranges("\t\r  ")
	case 'h':
		return ranges("\t\t  \u00a0\u00a0\u1680\u1680\u180e\u180e\u2000\u200a\u202f\u202f\u205f\u205f\u3000\u3000")
	case 'v':
		return ranges("\n\r\u0085\u0085\u2028\u2029")
	}
	return nil
}

// property returns the set of \p{name}, or nil.
func (p *parser) property(name string) set {
	ignoresCase := p.flags&CaseInsensitive != 0
	switch {
	case ignoresCase && (name == "Lower" || name == "Upper"):
		name = "Alpha"
	case ignoresCase && (name == "Ll" || name == "Lu"):
		return p.table(unicode.Lu, unicode.Ll, unicode.Lt)
	}
	switch name {
	case "Lower":
		return ranges("az")
	case "Upper":
		return ranges("AZ")
	case "Alpha":
		return ranges("AZaz")
	case "Digit":
		return ranges("09")
	case "Alnum":
		return ranges("09AZaz")
	case "XDigit":
		return ranges("09AFaf")
	case "Punct":
		return ranges("!/:@[`{~")
	case "Graph":
		return ranges("!~")
	case "Print":
		return ranges(" ~")
	case "Blank":
		return ranges("\t\t  ")
	case "Space":
		return shorthand('s')
	case "Cntrl":
		return ranges("\x00\x1f\x7f\x7f")
	case "ASCII":
		return ranges("\x00\x7f")
	case "IsAlphabetic":
		return p.table(unicode.L, unicode.Nl, unicode.Other_Alphabetic)
	case "IsLowercase", "javaLowerCase":
		return p.table(unicode.Ll, unicode.Other_Lowercase)
	case "IsUppercase", "javaUpperCase":
		return p.table(unicode.Lu, unicode.Other_Uppercase)
	case "IsLetter", "javaLetter":
		name = "L"
	case "IsDigit", "javaDigit":
		name = "Nd"
	case "IsPunctuation":
		name = "P"
	case "IsLatin":
		return p.table(unicode.Latin)
	case "IsWhite_Space", "IsWhiteSpace":
		return p.table(unicode.White_Space)
	}
	if table := category(name); table != nil {
		return p.table(table)
	}
	return nil
}

// category names the tables one by one, as the map of all of them would enlarge the program.
func category(name string) *unicode.RangeTable {
	switch name {
	case "L", "IsL":
		return unicode.L
	case "Lu", "IsLu":
		return unicode.Lu
	case "Ll", "IsLl":
		return unicode.Ll
	case "M":
		return unicode.M
	case "N":
		return unicode.N
	case "Nd":
		return unicode.Nd
	case "P":
		return unicode.P
	case "S":
		return unicode.S
	case "Sc":
		return unicode.Sc
	case "Z":
		return unicode.Z
	case "Zs":
		return unicode.Zs
	}
	return nil
}
