package syntax

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"tickwerk/engines/problem"
)

// number reads all that looks like one number, and only then asks whether it is one.
func (s *scanner) number() token {
	start := s.at
	exponent := byte('e')
	if s.peek(0) == '0' && s.peek(1)|0x20 == 'x' {
		exponent = 'p'
	}
	for s.at < len(s.text) {
		r, size := utf8.DecodeRuneInString(s.text[s.at:])
		signed := (r == '+' || r == '-') && s.text[s.at-1]|0x20 == exponent
		if !continuesName(r) && r != '.' && !signed {
			break
		}
		s.at += size
	}
	written := s.text[start:s.at]
	t, fault := decodeNumber(written)
	if fault != "" {
		s.report(start, problem.New(fault, abridged(written)))
		return literalToken(Literal{Kind: IntLit})
	}
	return t
}

const malformedNumber problem.Code = "java.syntax.number"

func decodeNumber(written string) (token, problem.Code) {
	text := strings.ToLower(written)
	hex := strings.HasPrefix(text, "0x")
	if !underscoresBetweenDigits(text, hex) {
		return token{}, malformedNumber
	}
	text = strings.ReplaceAll(text, "_", "")
	if hex && strings.ContainsAny(text, ".p") || !hex && strings.ContainsAny(text, ".efd") {
		return decodeFloat(text, hex)
	}
	return decodeInteger(text)
}

func underscoresBetweenDigits(text string, hex bool) bool {
	fits := func(i int) bool {
		return i < len(text) && (isDigit(text[i]) || text[i] == '_' || hex && 'a' <= text[i] && text[i] <= 'f')
	}
	for i := 1; i < len(text); i++ {
		if text[i] == '_' && (!fits(i-1) || !fits(i+1)) {
			return false
		}
	}
	return true
}

func decodeInteger(text string) (token, problem.Code) {
	value, bits, tooLarge := Literal{Kind: IntLit}, 32, problem.Code("java.syntax.int-range")
	if digits, long := strings.CutSuffix(text, "l"); long {
		text, value.Kind, bits, tooLarge = digits, LongLit, 64, "java.syntax.long-range"
	}
	base := 10
	switch {
	case strings.HasPrefix(text, "0x"):
		base, text = 16, text[2:]
	case strings.HasPrefix(text, "0b"):
		base, text = 2, text[2:]
	case len(text) > 1 && text[0] == '0':
		base = 8
	}
	n, err := strconv.ParseUint(text, base, bits)
	signBit := uint64(1) << (bits - 1)
	switch {
	case errors.Is(err, strconv.ErrRange), base == 10 && n > signBit:
		return token{}, tooLarge
	case err != nil && base == 8 && strings.Trim(text, "0123456789") == "":
		return token{}, "java.syntax.octal"
	case err != nil:
		return token{}, malformedNumber
	}
	value.Int = int64(n) << (64 - bits) >> (64 - bits)
	t := literalToken(value)
	t.needsMinus = base == 10 && n == signBit
	return t, ""
}

func decodeFloat(text string, hex bool) (token, problem.Code) {
	value, bits := Literal{Kind: DoubleLit}, 64
	if digits, single := strings.CutSuffix(text, "f"); single {
		text, value.Kind, bits = digits, FloatLit, 32
	} else {
		text = strings.TrimSuffix(text, "d")
	}
	var err error
	if value.Float, err = strconv.ParseFloat(text, bits); errors.Is(err, strconv.ErrSyntax) {
		return token{}, malformedNumber
	}
	exponent := "e"
	if hex {
		exponent = "p"
	}
	mantissa, _, _ := strings.Cut(text, exponent)
	if math.IsInf(value.Float, 0) || value.Float == 0 && strings.Trim(mantissa, "0.x") != "" {
		return token{}, "java.syntax.float-range"
	}
	return literalToken(value), ""
}

// abridged keeps a quotation from the source short enough for a message.
func abridged(text string) string {
	count := 0
	for i := range text {
		if count++; count > 40 {
			return text[:i] + "…"
		}
	}
	return text
}
