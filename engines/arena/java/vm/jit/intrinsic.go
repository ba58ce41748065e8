package jit

import (
	"math"
	"math/bits"
	"strings"
	"unsafe"

	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/vm/heap"
	"tickwerk/engines/internal/wasm"
)

// intrinsic writes the twin of a native or a slow instruction, and returns its result as an I64.
//
// It must charge exactly what the original does. It declines whatever throws, and whatever the fuel or the
// heap's current run does not reach for. So all checks and charges come before the first effect.
type intrinsic func(n native) value

// intrinsics lists them by the key of their native, with the parameters only where overloads differ.
func intrinsics() map[string]intrinsic {
	isLetter, isDigit := ofASCII("AZaz"), ofASCII("09")
	return map[string]intrinsic{
		"new-array":  newArray,
		"same-text":  sameText,
		"rem-double": remainder,
		"concat":     concat,

		"java.lang.Object.getClass":     getClass,
		"java.lang.Object.hashCode":     identityHash,
		"java.lang.Object.clone":        cloneArray,
		"java.lang.System.arraycopy":    arraycopy,
		"java.util.Arrays.newArrayLike": newArrayLike,
		"java.util.Arrays.fill":         fillArray,

		"java.lang.String.equals":              stringEquals,
		"java.lang.String.hashCode":            stringHash,
		"java.lang.String.order":               stringOrder,
		"java.lang.String.startsWith":          startsWith,
		"java.lang.String.indexOf(int,int)":    indexOfCharacter,
		"java.lang.String.indexOf(String,int)": indexOfText,
		"java.lang.String.substring":           substring,
		"java.lang.String.toCharArray":         toCharArray,
		"java.lang.Chars.string":               cutString,
		"java.lang.Chars.copy":                 copyChars,

		"java.lang.Character.isDigit":         isDigit,
		"java.lang.Character.isLetter":        isLetter,
		"java.lang.Character.isAlphabetic":    isLetter,
		"java.lang.Character.isLetterOrDigit": ofASCII("09AZaz"),
		"java.lang.Character.isUpperCase":     ofASCII("AZ"),
		"java.lang.Character.isLowerCase":     ofASCII("az"),
		"java.lang.Character.isWhitespace":    ofASCII("\t\r\x1c "),
		"java.lang.Character.toUpperCase":     changeCase("az"),
		"java.lang.Character.toLowerCase":     changeCase("AZ"),

		"java.lang.Long.bitCount":              ofBits(wasm.I64OnesCount),
		"java.lang.Long.numberOfLeadingZeros":  ofBits(wasm.I64LeadingZeros),
		"java.lang.Long.numberOfTrailingZeros": ofBits(wasm.I64TrailingZeros),
		"java.lang.Double.doubleToLongBits":    doubleToLongBits,
		"java.lang.Math.sqrt":                  ofDouble(wasm.F64Sqrt),
		"java.lang.Math.floor":                 ofDouble(wasm.F64Floor),
		"java.lang.Math.ceil":                  ofDouble(wasm.F64Ceil),
		"java.lang.Math.rint":                  ofDouble(wasm.F64Nearest),
		"java.lang.Math.pow":                   square,
	}
}

// intrinsicFor returns the function that stands in for a slow instruction, or 0, and the detailArg for it.
func (m *module) intrinsicFor(in *bytecode.Instr) (function, detail int) {
	key := in.Op.Info().Name
	switch in.Op {
	case bytecode.Native:
		if key = m.Native(in.J); m.intrinsics[key] == nil {
			key, _, _ = strings.Cut(key, "(")
		}
	case bytecode.NewArray:
		if detail = int(in.J); in.K != 1 {
			return 0, 0
		}
	case bytecode.Concat:
		if detail = packRecipe(m.Recipes[in.J]); detail == 0 {
			return 0, 0
		}
	}
	if write := m.intrinsics[key]; write != nil && m.written[key] == 0 {
		n := native{newWriter(m)}
		n.finish(write(n))
		m.written[key], m.functions = len(m.functions), append(m.functions, n.Function)
	}
	return m.written[key], detail
}

// native writes the function of an intrinsic.
type native struct{ *writer }

// arg is an argument that is an int or a reference.
func (n native) arg(i int) value { return n.Load(wasm.I32Load, n.frame, registerSize*i) }

func (n native) wideArg(i int) value { return n.Load(wasm.I64Load, n.frame, registerSize*i) }

func (n native) let(v value) value { return n.Let(wasm.I32, v) }

func (n native) exceeds(a, b value) value { return n.Apply(wasm.I32GreaterUnsigned, a, b) }

func (n native) differs(a, b value) value { return n.Apply(wasm.I32Ne, a, b) }

// per divides by a power of two.
func (n native) per(v value, divisor uint) value {
	return n.By(wasm.I32ShiftRight, v, bits.TrailingZeros(divisor))
}

func (n native) declineIf(condition value) { n.Seldom(condition, func() { n.Leave(n.Number(-1)) }) }

func (n native) charge(steps value) {
	n.Assign(fuelArg, n.difference(n.fuel, steps))
	n.declineIf(n.isNegative(n.fuel))
}

// finish leaves the fuel as the function's value. If even the instruction's own steps were too many, that is negative.
func (n native) finish(result value) {
	n.Store(wasm.I64Store, n.shared, resultField, result)
	n.fuel()
}

// finishIf returns early with an I32 as the result.
func (n native) finishIf(condition, result value) {
	n.When(condition, func() {
		n.finish(n.wide(result))
		n.Op(wasm.Return)
	})
}

// header returns the two words with which an object starts.
func (n native) header(object value) (class, second value) {
	n.declineIf(n.isNoObject(object, n.field(sizeField)))
	address := n.let(n.sum(n.region(MemoryRegion), object))
	return n.let(n.Load(wasm.I32Load, address, 0)), n.let(n.Load(wasm.I32Load, address, heap.LengthOffset))
}

// ofClass reads a field of the Table of a class.
func (n native) ofClass(class value, field uintptr) value {
	return n.let(n.table(class, n.Number(-1))(field))
}

func getClass(n native) value {
	class, _ := n.header(n.arg(0))
	global := n.ofClass(class, unsafe.Offsetof(Table{}.Literal))
	object := n.let(n.Load(wasm.I32Load, n.element(GlobalsRegion, global, registerSize), 0))
	n.declineIf(n.isZero(object))
	return n.wide(object)
}

// identityHash serves an object that has one already, and keeps it where an array has its length.
func identityHash(n native) value {
	class, hash := n.header(n.arg(0))
	n.declineIf(n.Apply(wasm.I32Or, n.isZero(hash), n.unitOf(class), n.By(wasm.I32Eq, class, int(n.StringClass))))
	return n.wide(hash)
}

// isAmong declines a character beyond ASCII, and tells whether it is in one of the ranges, each given by its first and last.
func (n native) isAmong(ranges string) value {
	n.declineIf(n.exceeds(n.arg(0), n.Number(127)))
	found := n.Number(0)
	for ; ranges != ""; ranges = ranges[2:] {
		found = n.sum(found, n.By(wasm.I32AtMostUnsigned, n.By(wasm.I32Sub, n.arg(0), int(ranges[0])), int(ranges[1]-ranges[0])))
	}
	return found
}

func ofASCII(ranges string) intrinsic {
	return func(n native) value { return n.wide(n.isAmong(ranges)) }
}

func changeCase(from string) intrinsic {
	return func(n native) value {
		return n.wide(n.Apply(wasm.I32Xor, n.arg(0), n.By(wasm.I32Mul, n.isAmong(from), 'a'-'A')))
	}
}

func ofBits(op wasm.Op) intrinsic {
	return func(n native) value { return n.Apply(op, n.wideArg(0)) }
}

func ofDouble(op wasm.Op) intrinsic {
	return func(n native) value { return n.Apply(wasm.I64BitsOfF64, n.inDoubles(op, n.wideArg(0))) }
}

func doubleToLongBits(n native) value {
	n.declineIf(n.inDoubles(wasm.F64Ne, n.wideArg(0), n.wideArg(0)))
	return n.wideArg(0)
}

// remainder is long division. It subtracts the largest y·2ⁿ that fits, which is exact, and
// works on the bits, whose order is that of the numbers. It declines zero, tiny and infinite ones.
func remainder(n native) value {
	const fractionBits, lastExponent = 52, 0x7fe
	size := func(v value) value { return n.byWide(wasm.I64And, v, math.MaxInt64) }
	exponent := func(v value) value { return n.low(n.byWide(wasm.I64ShiftRight, v, fractionBits)) }
	rest, y := n.Declare(wasm.I64, size(n.wideArg(0))), n.Let(wasm.I64, size(n.wideArg(1)))
	for _, v := range []value{n.Var(rest), y} {
		n.declineIf(n.By(wasm.I32AtLeastUnsigned, n.By(wasm.I32Sub, exponent(v), 1), lastExponent))
	}
	distance := n.difference(exponent(n.Var(rest)), exponent(y))
	n.When(n.By(wasm.I32GreaterSigned, distance, 0), func() { n.charge(n.By(wasm.I32Mul, distance, bytecode.QuotientBitSteps)) })
	n.While(n.Apply(wasm.I64AtLeastSigned, n.Var(rest), y), func() {
		doublings := n.byWide(wasm.I64And, n.Apply(wasm.I64Sub, n.Var(rest), y), -1<<fractionBits)
		n.Assign(rest, n.Apply(wasm.I64BitsOfF64, n.inDoubles(wasm.F64Sub, n.Var(rest), n.Apply(wasm.I64Add, y, doublings))))
	})
	return n.Apply(wasm.I64Or, n.Var(rest), n.byWide(wasm.I64And, n.wideArg(0), math.MinInt64))
}

func square(n native) value {
	n.declineIf(n.Apply(wasm.I64Ne, n.wideArg(1), n.Number64(math.Float64bits(2))))
	return n.Apply(wasm.I64BitsOfF64, n.inDoubles(wasm.F64Mul, n.wideArg(0), n.wideArg(0)))
}
