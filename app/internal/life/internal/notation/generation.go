// Package notation reads and writes the numbers of the Life screen: generations
// as people type them, figures too long to be read, and the speeds of spaceships.
package notation

import (
	"math/big"
	"strconv"
	"strings"
)

// MostDigits is the length of the largest generation that can be asked for.
const MostDigits = 10_000

// Generation reads a whole number such as "1500", "1,500", "1.500", "2.5e6",
// "2^100" or "3*10^9". With a sign in front it is relative.
func Generation(text string) (n *big.Int, relative, ok bool) {
	text = strings.Join(strings.Fields(text), "")
	text, forwards := strings.CutPrefix(text, "+")
	text, backwards := strings.CutPrefix(text, "-")
	factors := strings.Split(plainProduct.Replace(text), "*")
	n, divisor := big.NewInt(1), big.NewInt(1)
	for i, factor := range factors {
		if i+1 < len(factors) && strings.HasPrefix(factors[i+1], "10^") {
			digits, places, ok := mantissa(factor)
			if !ok {
				return nil, false, false
			}
			factor = digits
			divisor.Mul(divisor, new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(places)), nil))
		}
		value, ok := power(factor)
		if !ok || n.Mul(n, value).BitLen() > mostBits {
			return nil, false, false
		}
	}
	if _, rest := n.QuoRem(n, divisor, new(big.Int)); rest.Sign() != 0 {
		return nil, false, false
	}
	if backwards {
		n.Neg(n)
	}
	return n, forwards || backwards, !forwards || !backwards
}

var plainProduct = strings.NewReplacer("e+", "*10^", "E+", "*10^", "e", "*10^", "E", "*10^", "×", "*", "·", "*")

// mantissa takes the decimal mark out of the number before a power of ten, and
// counts the places behind it. It refuses "1,500", which is 1.5 in German and 1500 in English.
func mantissa(text string) (digits string, places int, ok bool) {
	if strings.Count(text, ".")+strings.Count(text, ",") != 1 {
		return text, 0, true
	}
	mark := strings.IndexAny(text, ".,")
	digits, places = text[:mark]+text[mark+1:], len(text)-mark-1
	ambiguous := text[mark] == ',' && places == 3
	return digits, places, !ambiguous && places <= MostDigits && strings.Trim(digits, "0123456789") == ""
}

const mostBits = MostDigits*3322/1000 + 1

func power(text string) (*big.Int, bool) {
	baseText, exponentText, raised := strings.Cut(text, "^")
	base, ok := grouped(baseText)
	if !ok || !raised {
		return base, ok
	}
	exponent, err := strconv.ParseUint(exponentText, 10, 16)
	if err != nil || (base.BitLen()-1)*int(exponent) > mostBits {
		return nil, false
	}
	return base.Exp(base, new(big.Int).SetUint64(exponent), nil), true
}

// grouped reads digits. Separators count only between groups of three, so "1.5" is never 15.
func grouped(text string) (*big.Int, bool) {
	groups := strings.Split(strings.NewReplacer(".", ",", "_", ",", "'", ",").Replace(text), ",")
	for i, group := range groups {
		if group == "" || strings.Trim(group, "0123456789") != "" || i > 0 && len(group) != 3 || len(text) > 2*MostDigits {
			return nil, false
		}
	}
	return new(big.Int).SetString(strings.Join(groups, ""), 10)
}

// Rounded splits a number of more than so many digits into a decimal with four
// of them and a power of ten. A shorter one comes back whole, with no power.
func Rounded(n *big.Int, digits int) (decimal, power string) {
	all, sign := new(big.Int).Abs(n).String(), ""
	if n.Sign() < 0 {
		sign = "-"
	}
	if len(all) <= digits {
		return sign + all, ""
	}
	raised := strings.Map(func(digit rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'] }, strconv.Itoa(len(all)-1))
	return sign + all[:1] + "." + all[1:4], " × 10" + raised
}
