package jit

import (
	"slices"

	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/vm/heap"
	"tickwerk/engines/internal/wasm"
)

const charSize = 2

// chars returns the characters of an argument that is a string or a char[].
func (n native) chars(arg int) elements { return n.elementsOf(n.let(n.arg(arg)), n.Number(charSize)) }

func (n native) charAt(e elements, index value) value {
	return n.Load(wasm.I32Load16, n.sum(e.start, n.By(wasm.I32Mul, index, charSize)), 0)
}

// count runs what body writes for each index from first up to end, which may be less.
func (n native) count(first, end value, body func(i value)) {
	n.When(n.Apply(wasm.I32LessSigned, first, end), func() { n.For(first, end, 1, body) })
}

// mismatch returns in how many characters a and b begin alike.
func (n native) mismatch(a, b elements) value {
	end, i := n.let(n.least(a.length, b.length)), n.Declare(wasm.I32, n.Number(0))
	done := n.Block()
	n.While(n.exceeds(end, n.Var(i)), func() {
		n.differs(n.charAt(a, n.Var(i)), n.charAt(b, n.Var(i)))()
		n.BranchIf(done)
		n.increase(i, n.Number(1))
	})
	n.End()
	return n.Var(i)
}

// sharedPrefix is mismatch at the price of the library's natives.
func (n native) sharedPrefix(a, b elements) value {
	shared := n.mismatch(a, b)
	n.charge(n.By(wasm.I32Mul, n.per(shared, bytecode.ScanInstalment), bytecode.ScanInstalment/bytecode.ScannedPerStep))
	return shared
}

func sameText(n native) value {
	a, b := n.chars(0), n.chars(1)
	n.finishIf(n.differs(a.length, b.length), n.Number(0))
	n.charge(n.per(a.length, bytecode.ComparedPerStep))
	return n.wide(n.Apply(wasm.I32Eq, n.mismatch(a, b), a.length))
}

func stringEquals(n native) value {
	a := n.chars(0)
	n.finishIf(n.Apply(wasm.I32Eq, n.arg(0), n.arg(1)), n.Number(1))
	n.finishIf(n.isZero(n.arg(1)), n.Number(0))
	class, length := n.header(n.arg(1))
	n.finishIf(n.Apply(wasm.I32Or, n.differs(class, a.class), n.differs(length, a.length)), n.Number(0))
	return n.wide(n.Apply(wasm.I32Eq, n.sharedPrefix(a, n.chars(1)), a.length))
}

func stringHash(n native) value {
	text, hash := n.chars(0), n.Local(wasm.I32)
	n.charge(n.per(text.length, bytecode.ScannedPerStep))
	n.count(n.Number(0), text.length, func(i value) {
		n.Assign(hash, n.sum(n.By(wasm.I32Mul, n.Var(hash), 31), n.charAt(text, i)))
	})
	return n.wide(n.Var(hash))
}

func stringOrder(n native) value {
	a, b := n.chars(0), n.chars(1)
	i := n.sharedPrefix(a, b)
	n.finishIf(n.exceeds(n.least(a.length, b.length), i), n.difference(n.charAt(a, i), n.charAt(b, i)))
	return n.wide(n.difference(a.length, b.length))
}

// rest returns the characters from an index on.
func (n native) rest(text elements, from value) elements {
	return n.part(text, from, n.difference(text.length, from))
}

func startsWith(n native) value {
	text, prefix := n.rest(n.chars(0), n.arg(2)), n.chars(1)
	return n.wide(n.Apply(wasm.I32Eq, n.sharedPrefix(text, prefix), prefix.length))
}

// search returns the first index from the third argument on at which text contains part, or -1.
func (n native) search(text, part elements) value {
	const lastOfInstalment = bytecode.ScanInstalment - 1
	n.declineIf(n.Apply(wasm.I32Or, n.isZero(part.length), n.isNegative(n.arg(2))))
	first, end := n.let(n.charAt(part, n.Number(0))), n.let(n.By(wasm.I32Add, n.difference(text.length, part.length), 1))
	n.count(n.arg(2), end, func(i value) {
		n.When(n.Apply(wasm.I32Eq, n.charAt(text, i), first), func() {
			n.charge(n.Number(bytecode.CandidateSteps))
			n.finishIf(n.Apply(wasm.I32Eq, n.sharedPrefix(n.rest(text, i), part), part.length), i)
		})
		n.When(n.By(wasm.I32Eq, n.By(wasm.I32And, i, lastOfInstalment), lastOfInstalment), func() {
			n.charge(n.Number(bytecode.ScanInstalment / bytecode.ScannedPerStep))
		})
	})
	return n.wide(n.Number(-1))
}

func indexOfText(n native) value { return n.search(n.chars(0), n.chars(1)) }

// indexOfCharacter takes the argument's register for a text of one character.
func indexOfCharacter(n native) value {
	n.declineIf(n.exceeds(n.arg(1), n.Number(0xffff)))
	return n.search(n.chars(0), elements{start: n.By(wasm.I32Add, n.frame, registerSize), length: n.Number(1)})
}

// section returns the range of a text that the second and third argument name.
func (n native) section(text elements) elements {
	return n.part(text, n.arg(1), n.difference(n.arg(2), n.arg(1)))
}

// substring declines an empty one, which is interned.
func substring(n native) value {
	text := n.chars(0)
	part := n.section(text)
	n.finishIf(n.Apply(wasm.I32Eq, part.length, text.length), n.arg(0))
	n.declineIf(n.isZero(part.length))
	return n.copyAs(text.class, part)
}

func cutString(n native) value { return n.copyAs(n.Number(int(n.StringClass)), n.section(n.chars(0))) }

func toCharArray(n native) value { return n.copyAs(n.Number(int(n.CharsClass)), n.chars(0)) }

func copyChars(n native) value {
	source := n.chars(0)
	target := n.part(n.chars(1), n.arg(2), source.length)
	n.charge(n.per(n.bytes(source), bytecode.BytesPerStep))
	n.Copy(target.start, source.start, n.bytes(source))
	return n.Number64(0)
}

// The kinds of the parts of a concatenation. A recipe is packed into a number with partBits for each, the last part lowest.
const (
	textPart = 1 + iota
	charPart
	integerPart

	partBits = 2
	maxParts = 15
)

// packRecipe returns 0 for a recipe that the intrinsic does not serve.
func packRecipe(kinds []heap.Kind) (packed int) {
	if len(kinds) > maxParts || slices.Contains(kinds, heap.KindBoolean) {
		return 0
	}
	for _, kind := range kinds {
		switch packed <<= partBits; kind {
		case heap.KindRef:
			packed |= textPart
		case heap.KindChar:
			packed |= charPart
		default:
			packed |= integerPart
		}
	}
	return packed
}

// eachPart runs what one of three functions writes for each part of a concatenation, from the last.
func (n native) eachPart(parts value, text func(elements), char, integer func(value)) {
	kinds, register := n.Declare(wasm.I32, n.Var(detailArg)), n.Declare(wasm.I32, n.sum(n.frame, n.By(wasm.I32Mul, parts, registerSize)))
	is := func(kind int) value { return n.By(wasm.I32Eq, n.By(wasm.I32And, n.Var(kinds), 1<<partBits-1), kind) }
	n.While(n.Var(kinds), func() {
		n.increase(register, n.Number(-registerSize))
		part := n.Let(wasm.I64, n.Load(wasm.I64Load, n.Var(register), 0))
		n.When(is(textPart), func() { text(n.elementsOf(n.low(part), n.Number(charSize))) })
		n.When(is(charPart), func() { char(n.low(part)) })
		n.When(is(integerPart), func() { integer(part) })
		n.Assign(kinds, n.By(wasm.I32ShiftRight, n.Var(kinds), partBits))
	})
}

// spell runs what char writes for each character of an integer, from the last.
func (n native) spell(integer value, char func(value)) {
	isNegative := n.byWide(wasm.I64LessSigned, integer, 0)
	rest := n.Declare(wasm.I64, n.Choose(isNegative, n.byWide(wasm.I64Mul, integer, -1), integer))
	n.Loop(func() {
		char(n.By(wasm.I32Add, n.low(n.byWide(wasm.I64RemUnsigned, n.Var(rest), 10)), '0'))
		n.Assign(rest, n.byWide(wasm.I64DivUnsigned, n.Var(rest), 10))
		n.byWide(wasm.I64Ne, n.Var(rest), 0)()
	})
	n.When(isNegative, func() { char(n.Number('-')) })
}

// concat goes over the parts twice: for the length, and to fill the string from its end.
func concat(n native) value {
	parts := n.let(n.per(n.difference(n.Number(32+partBits-1), n.Apply(wasm.I32LeadingZeros, n.Var(detailArg))), partBits))
	length := n.Local(wasm.I32)
	countOne := func(value) { n.increase(length, n.Number(1)) }
	n.eachPart(parts, func(e elements) { n.increase(length, e.length) }, countOne, func(v value) { n.spell(v, countOne) })

	n.charge(n.By(wasm.I32Mul, parts, bytecode.PartSteps))
	joined := elements{class: n.Number(int(n.StringClass)), length: n.Var(length), unit: n.Number(charSize)}
	object := n.newSequence(joined)
	end := n.Declare(wasm.I32, n.sum(n.firstOf(object), n.bytes(joined)))
	putOne := func(char value) {
		n.increase(end, n.Number(-charSize))
		n.Store(wasm.I32Store16, n.Var(end), 0, char)
	}
	n.eachPart(parts, func(e elements) {
		n.Assign(end, n.difference(n.Var(end), n.bytes(e)))
		n.Copy(n.Var(end), e.start, n.bytes(e))
	}, putOne, func(v value) { n.spell(v, putOne) })
	return n.wide(object)
}
