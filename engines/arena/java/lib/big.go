package lib

import (
	"math/big"
	"math/bits"

	"tickwerk/engines/arena/java/vm"
)

// A BigInteger is a long[] of its sign and then its words, the lowest first. The prices follow
// the school methods, in steps for each word or pair of words, so they hold whatever math/big does.

// bigSteps is what every operation costs for getting its numbers out of the heap and back.
const bigSteps = 24

// size returns how many words a number has, and at least one.
func size(m *machine, x value) int { return max(m.Len(x.Ref())-1, 1) }

func readBig(m *machine, x value) *big.Int {
	stored := m.Longs(x.Ref())
	m.Charge(len(stored))
	words := make([]big.Word, len(stored)-1)
	for i := range words {
		words[i] = big.Word(stored[i+1])
	}
	n := new(big.Int).SetBits(words)
	if stored[0] < 0 {
		n.Neg(n)
	}
	return n
}

// newBig stores a number. It gives null for nil.
func newBig(m *machine, n *big.Int) value {
	if n == nil {
		return 0
	}
	array := m.NewArray("long", 1+len(n.Bits()))
	stored := m.Longs(array)
	stored[0] = int64(n.Sign())
	for i, word := range n.Bits() {
		stored[i+1] = int64(word)
	}
	return array.Value()
}

// The work of an operation on numbers of a and b words.
func linear(a, b int) int   { return max(a, b) }
func product(a, b int) int  { return a * b }
func quotient(a, b int) int { return 4*b + max(a-b+1, 0)*(2*b+8) }
func euclid(a, b int) int   { return quotient(max(a, b), min(a, b)) + min(a, b)*(16*min(a, b)+200) }

func bigOperation(work func(a, b int) int, f func(result, a, b *big.Int) *big.Int) vm.Native {
	return func(m *machine, args []value) value {
		m.Charge(work(size(m, args[0]), size(m, args[1])))
		return newBig(m, f(new(big.Int), readBig(m, args[0]), readBig(m, args[1])))
	}
}

func bigGCD(result, a, b *big.Int) *big.Int { return result.GCD(nil, nil, a, b) }

func bigCompare(m *machine, args []value) value {
	a, b := m.Longs(args[0].Ref()), m.Longs(args[1].Ref())
	if a[0] != b[0] {
		return vm.Bool(a[0] > b[0]) - vm.Bool(a[0] < b[0])
	}
	m.Charge(min(len(a), len(b)) / 2)
	i := len(a) - 1
	for len(a) == len(b) && i > 0 && a[i] == b[i] {
		i--
	}
	switch {
	case len(a) == len(b) && i == 0:
		return 0
	case len(a) > len(b) || len(a) == len(b) && uint64(a[i]) > uint64(b[i]):
		return value(a[0])
	}
	return value(-a[0])
}

func bigShift(m *machine, args []value) value {
	x, left := readBig(m, args[0]), int(args[1])
	if left < 0 || x.Sign() == 0 {
		return newBig(m, x.Rsh(x, uint(max(-left, 0))))
	}
	m.Reserve((x.BitLen() + left) / 8)
	m.Charge(left / 64)
	return newBig(m, x.Lsh(x, uint(left)))
}

func bigPow(m *machine, args []value) value {
	x, exponent := readBig(m, args[0]), int(args[1])
	words := 1
	if x.BitLen() > 1 {
		words += x.BitLen() * exponent / 64
	}
	m.Reserve(8 * words)
	m.Charge(8*bits.Len(uint(exponent)) + words*words/4)
	return newBig(m, x.Exp(x, big.NewInt(int64(exponent)), nil))
}

func bigSqrt(m *machine, args []value) value {
	n := size(m, args[0])
	m.Charge((6 + bits.Len(uint(n))) * (20 + quotient(n, (n+1)/2)))
	x := readBig(m, args[0])
	return newBig(m, x.Sqrt(x))
}

// chargePower pays for a squaring and a reduction for each bit of an exponent.
func chargePower(m *machine, exponentBits, words int) {
	m.Charge(words * words) // This refuses a modulus so large that the product below would overflow.
	m.Charge(exponentBits * (2*words*words + 4*words + 8))
}

func bigModPow(m *machine, args []value) value {
	x, exponent := readBig(m, args[0]), readBig(m, args[1])
	chargePower(m, exponent.BitLen(), size(m, args[2]))
	return newBig(m, x.Exp(x, exponent, readBig(m, args[2])))
}

// bigIsPrime is the test of Baillie and PSW, which needs no chance and has no known exception.
// Trial division spares most numbers the price of it.
func bigIsPrime(m *machine, args []value) value {
	x, words := readBig(m, args[0]), size(m, args[0])
	const oddPrimes = 3 * 5 * 7 * 11 * 13 * 17 * 19 * 23 * 29 * 31 * 37 * 41 * 43 * 47
	m.Charge(euclid(words, 1))
	if x.BitLen() > 6 && (x.Bit(0) == 0 || bigGCD(new(big.Int), x, big.NewInt(oddPrimes)).BitLen() > 1) {
		return vm.Bool(false)
	}
	chargePower(m, x.BitLen(), words)
	two := big.NewInt(2)
	if x.BitLen() > 6 && new(big.Int).Exp(two, x, x).Cmp(two) != 0 {
		return vm.Bool(false)
	}
	m.Charge(2000)
	chargePower(m, 4*x.BitLen(), words)
	return vm.Bool(x.ProbablyPrime(0))
}

func bigParse(m *machine, args []value) value {
	digits := m.Len(args[0].Ref())
	words := digits*bits.Len(uint(args[1]))/64 + 1
	m.Charge(4*digits + words*words/2)
	n, _ := new(big.Int).SetString(m.Text(args[0].Ref()), int(args[1]))
	return newBig(m, n)
}

func bigText(m *machine, args []value) value {
	words, radix := size(m, args[0]), radixOrTen(args[1])
	m.Charge(words * (words + 128/bits.Len(uint(radix))))
	return m.NewText(readBig(m, args[0]).Text(radix)).Value()
}
