package lib

import (
	"math"
	"math/big"
	"math/bits"
	"strings"
	"unicode"

	"tickwerk/engines/arena/java/lib/exact"
	"tickwerk/engines/arena/java/vm"
)

// native is a method of the library that is written in Go.
//
// A call costs the steps of its instruction, then the price, then what run charges for its work, which the comments
// in the table sum up, and last the steps for the arrays and strings that it makes. All of these are pinned.
// Some natives have a twin in package jit, which must do and charge the same.
type native struct {
	name  string // its class and name, with the parameters only where overloads differ
	price int
	run   vm.Native
}

// natives is a function, because the initialiser of a variable would link all of this into the page too.
func natives() []native {
	return []native{
		// A step for every four characters that are scanned.
		{"String.equals", 0, stringEquals},
		{"String.hashCode", 0, stringHash},
		{"String.order", 0, stringOrder},
		{"String.startsWith", 0, startsWith},
		{"String.indexOf(int,int)", 0, indexOfCharacter},
		{"String.indexOf(String,int)", 0, indexOfText},
		{"String.replace", 0, replaceCharacter},
		{"String.replaceText", 0, replaceText},
		{"String.splitAtPlainText", 0, splitAtPlainText},
		{"String.repeat", 0, repeat},
		{"TextBuffer.find", 0, findInBuffer},

		// About a step for each character; ten for a change of case beyond ASCII.
		{"String.lastIndexOf", 0, lastIndexOf},
		{"String.compareToIgnoreCase", 0, compareIgnoringCase},
		{"String.toLowerCase", 0, changeCase(appendLower)},
		{"String.toUpperCase", 0, changeCase(appendUpper)},
		{"String.trim", 0, strip(true, true, func(r rune) bool { return r <= ' ' })},
		{"String.stripLeading", 0, strip(true, false, isWhitespace)},
		{"String.stripTrailing", 0, strip(false, true, isWhitespace)},
		{"String.getBytes", 0, encodeUTF8},
		{"String.create", 0, decodeUTF8},
		{"Integer.parseInt", 0, parseInt},
		{"Long.parseLong", 0, parseLong},
		{"Long.toString", 0, longText},
		{"Long.toUnsignedString", 0, unsignedText},

		// A step for every two characters.
		{"TextBuffer.reverse", 0, reverseChars},
		{"PrintStream.emit", 0, emit},
		{"PrintStream.emitLine", 0, emitLine},

		// A step for every 16 characters that are copied.
		{"String.substring", 0, substring},
		{"String.toCharArray", 0, toCharArray},
		{"Chars.string", 0, cutString},
		{"Chars.copy", 0, copyChars},
		{"Formatter.classNameOf", 2, classNameOf},

		// Reading a fraction costs floatSteps and four for each character; a format twice floatSteps and one for each place.
		{"String.valueOf(float)", floatSteps, floatText},
		{"String.valueOf(double)", floatSteps, doubleText},
		{"Float.parseFloat", 0, func(m *machine, args []value) value { return vm.Float(float32(parseFloat(m, args[0], 32))) }},
		{"Double.parseDouble", 0, func(m *machine, args []value) value { return vm.Double(parseFloat(m, args[0], 64)) }},
		{"Formatter.decimal", 0, decimalText},

		// No work to speak of.
		{"Character.isDigit", 0, characterTest(unicode.IsDigit)},
		{"Character.isLetter", 0, characterTest(unicode.IsLetter)},
		{"Character.isLetterOrDigit", 0, characterTest(isLetterOrDigit)},
		{"Character.isAlphabetic", 0, characterTest(isAlphabetic)},
		{"Character.isUpperCase", 0, characterTest(isUpperCase)},
		{"Character.isLowerCase", 0, characterTest(isLowerCase)},
		{"Character.isWhitespace", 0, characterTest(isWhitespace)},
		{"Character.isSpaceChar", 0, characterTest(func(r rune) bool { return unicode.Is(unicode.Z, r) })},
		{"Character.toUpperCase", 0, func(_ *machine, args []value) value { return vm.Int(unicode.ToUpper(args[0].Int())) }},
		{"Character.toLowerCase", 0, func(_ *machine, args []value) value { return vm.Int(unicode.ToLower(args[0].Int())) }},
		{"Character.digit", 0, func(_ *machine, args []value) value { return value(digit(args[0].Int(), int(args[1]))) }},
		{"Long.bitCount", 0, ofBits(bits.OnesCount64)},
		{"Long.numberOfLeadingZeros", 0, ofBits(bits.LeadingZeros64)},
		{"Long.numberOfTrailingZeros", 0, ofBits(bits.TrailingZeros64)},
		{"Long.reverse", 0, ofBits(bits.Reverse64)},
		{"Long.reverseBytes", 0, ofBits(bits.ReverseBytes64)},
		{"Double.doubleToLongBits", 0, func(_ *machine, args []value) value { return doubleBits(args[0]) }},
		{"Double.longBitsToDouble", 0, func(_ *machine, args []value) value { return args[0] }},
		{"Float.floatToIntBits", 0, func(_ *machine, args []value) value { return floatBits(args[0]) }},
		{"Float.intBitsToFloat", 0, func(_ *machine, args []value) value { return args[0] }},
		{"Math.random", 0, func(m *machine, _ []value) value { return vm.Double(m.Random().Float64()) }},
		{"Random.freshSeed", 0, func(m *machine, _ []value) value { return value(m.Random().Uint64()) }},
		{"System.nanoTime", 0, nanoTime},
		{"ConsoleInput.askHost", 0, refuse("System.in")},
		{"System.askHostToExit", 0, refuse("System.exit")},
		{"Math.sqrt", 0, unary(math.Sqrt)},
		{"Math.floor", 0, unary(math.Floor)},
		{"Math.ceil", 0, unary(math.Ceil)},
		{"Math.rint", 0, unary(math.RoundToEven)},
		{"Math.nextAfter", 0, binary(nextAfter)},

		// Series. A huge angle costs ten more, a power other than a square two, a remainder four steps for each bit of the quotient.
		{"Math.cbrt", 2 * seriesSteps, unary(exact.Cbrt)},
		{"Math.exp", seriesSteps, unary(exact.Exp)},
		{"Math.expm1", seriesSteps, unary(exact.Expm1)},
		{"Math.log", seriesSteps, unary(exact.Log)},
		{"Math.log10", seriesSteps, unary(exact.Log10)},
		{"Math.log1p", seriesSteps, unary(exact.Log1p)},
		{"Math.sinh", seriesSteps, unary(exact.Sinh)},
		{"Math.cosh", seriesSteps, unary(exact.Cosh)},
		{"Math.tanh", seriesSteps, unary(exact.Tanh)},
		{"Math.sin", seriesSteps, circular(exact.Sin)},
		{"Math.cos", seriesSteps, circular(exact.Cos)},
		{"Math.tan", seriesSteps, circular(exact.Tan)},
		{"Math.asin", seriesSteps / 4, unary(exact.Asin)},
		{"Math.acos", seriesSteps / 4, unary(exact.Acos)},
		{"Math.atan", seriesSteps / 4, unary(exact.Atan)},
		{"Math.atan2", seriesSteps / 4, binary(exact.Atan2)},
		{"Math.hypot", seriesSteps / 4, binary(exact.Hypot)},
		{"Random.strictLog", seriesSteps / 4, unary(exact.StrictLog)},
		{"Math.pow", 0, pow},
		{"Math.IEEEremainder", 0, remainder},

		// For each element: half a step to fill, one to compare or hash, eight to print, and its logarithm to sort.
		{"Arrays.checkRange", 0, func(m *machine, args []value) value { checkRange(m, args); return 0 }},
		{"Arrays.fill", 0, fillArray},
		{"Arrays.sort", 0, sortArray},
		{"Arrays.binarySearch", 0, searchArray},
		{"Arrays.equals", 0, arraysEqual},
		{"Arrays.mismatch", 0, func(m *machine, args []value) value { return value(mismatch(m, view(m, args[0]), view(m, args[1]))) }},
		{"Arrays.compare", 0, compareArrays},
		{"Arrays.hashCode", 0, hashArray},
		{"Arrays.toString", 0, arrayText},

		// Three steps for each instruction of a pattern that is run.
		{"Pattern.translate", 0, translatePattern},
		{"Matcher.run", 0, runPattern},

		// By the words of the numbers; see big.go.
		{"BigInteger.compare", 2, bigCompare},
		{"BigInteger.add", bigSteps, bigOperation(linear, (*big.Int).Add)},
		{"BigInteger.subtract", bigSteps, bigOperation(linear, (*big.Int).Sub)},
		{"BigInteger.and", bigSteps, bigOperation(linear, (*big.Int).And)},
		{"BigInteger.or", bigSteps, bigOperation(linear, (*big.Int).Or)},
		{"BigInteger.xor", bigSteps, bigOperation(linear, (*big.Int).Xor)},
		{"BigInteger.multiply", bigSteps, bigOperation(product, (*big.Int).Mul)},
		{"BigInteger.divide", bigSteps, bigOperation(quotient, (*big.Int).Quo)},
		{"BigInteger.remainder", bigSteps, bigOperation(quotient, (*big.Int).Rem)},
		{"BigInteger.gcd", bigSteps, bigOperation(euclid, bigGCD)},
		{"BigInteger.modInverse", bigSteps, bigOperation(euclid, (*big.Int).ModInverse)},
		{"BigInteger.shift", bigSteps, bigShift},
		{"BigInteger.pow", bigSteps, bigPow},
		{"BigInteger.sqrt", bigSteps, bigSqrt},
		{"BigInteger.modPow", bigSteps, bigModPow},
		{"BigInteger.isPrime", bigSteps, bigIsPrime},
		{"BigInteger.parse", bigSteps, bigParse},
		{"BigInteger.spell", bigSteps, bigText},
	}
}

// Native returns the implementation of a native method, or nil if it is none of
// the library's. A key is the binary name of the class, the method and its
// erased parameter types, as in "java.lang.String.indexOf(String,int)".
func Native(key string) vm.Native {
	method, _, _ := strings.Cut(key, "(")
	for _, n := range natives() {
		if !strings.HasPrefix(key, "java.") || !strings.HasSuffix(method, "."+n.name) && !strings.HasSuffix(key, "."+n.name) {
			continue
		}
		if n.price == 0 {
			return n.run
		}
		return func(m *machine, args []value) value {
			m.Charge(n.price)
			return n.run(m, args)
		}
	}
	return nil
}
