//go:build oracle

package java_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tickwerk/engines/internal/random"
)

var expressionSeed = flag.Uint64("seed", 1, "seed of the random expressions")

// expressions writes random Java that is valid whatever numeric types its parts turn out to have.
type expressions struct{ *random.Source }

func (e expressions) pick(words string) string {
	choices := strings.Fields(words)
	return choices[e.IntN(len(choices))]
}

// expressionVariables are declared afresh for each expression, which may change them.
const expressionVariables = `byte b = -128; short s = 12345; char c = 'ä'; int i = 2147483647, j = -7; long l = 0x123456789abcdefL;
	float f = 0.1f; double d = -1e10; boolean t = true; Integer n = 1000; Character k = 'k'; Long m = -5L; Double e = 2.5;
	int[] a = {1, -2, 3}; byte[] y = {100}; final int ten = 10;`

func (e expressions) integer(depth int) string {
	if depth == 0 {
		return e.pick("0 1 2 -1 7 31 33 64 255 -2147483648 0x7fffffff 1L -9223372036854775808L 4294967297L 'a' (byte)-3 ten b s c i j l n k m a[1] y[0]")
	}
	variable := e.pick("b s c i j l a[j&1] y[0]")
	switch e.IntN(10) {
	case 0:
		return fmt.Sprintf("(%s %s)", e.pick("- + ~"), e.integer(depth-1))
	case 1:
		return fmt.Sprintf("((%s) +%s)", e.pick("byte short char int long"), e.number(depth-1))
	case 2:
		return fmt.Sprintf("(%s ? %s : %s)", e.condition(depth-1), e.integer(depth-1), e.integer(e.IntN(depth)))
	case 3:
		return fmt.Sprintf("(%s %s %s)", variable, e.pick("+= -= *= /= %="), e.number(depth-1))
	case 4:
		return fmt.Sprintf("(%s %s %s)", variable, e.pick("&= |= ^= <<= >>= >>>="), e.integer(depth-1))
	case 5:
		return fmt.Sprintf(e.pick("(%s++) (%s--) (++%s) (--%s)"), e.pick("n k m "+variable+" "+variable))
	}
	// Without brackets of its own, the middle operand tests precedence.
	const operators = "+ - * / % & | ^ << >> >>>"
	return fmt.Sprintf("(%s %s %s %s %s)", e.integer(depth-1), e.pick(operators), e.integer(0), e.pick(operators), e.integer(e.IntN(depth)))
}

func (e expressions) number(depth int) string {
	switch choice := e.IntN(8); {
	case choice < 2:
		return e.integer(depth)
	case depth == 0:
		return e.pick("0.0 -0.0 0.5 1e300 4.9e-324 3.9f 16777217f 1e10f Double.NaN f d e")
	case choice == 2:
		return fmt.Sprintf("((%s) - %s)", e.pick("float double"), e.number(depth-1))
	case choice == 3:
		return fmt.Sprintf("(%s ? %s : %s)", e.condition(depth-1), e.number(depth-1), e.number(0))
	case choice == 4:
		return fmt.Sprintf("(%s %s %s)", e.pick("f d e"), e.pick("+= -= *= /= %="), e.number(depth-1))
	case choice == 5:
		return fmt.Sprintf("Math.%s(%s, %s)", e.pick("min max"), e.number(depth-1), e.number(0))
	}
	return fmt.Sprintf("(%s %s %s)", e.number(depth-1), e.pick("+ - * / %"), e.number(depth-1))
}

func (e expressions) condition(depth int) string {
	switch choice := e.IntN(5); {
	case depth == 0:
		return e.pick("true false t !t")
	case choice == 0:
		return fmt.Sprintf("!(%s %s %s)", e.condition(depth-1), e.pick("&& || & | ^ == !="), e.condition(depth-1))
	case choice == 1:
		return fmt.Sprintf("(t %s %s)", e.pick("= &= |= ^="), e.condition(depth-1))
	}
	return fmt.Sprintf("(%s %s + %s)", e.number(depth-1), e.pick("< <= > >= == !="), e.number(depth-1))
}

// expressionFrame shows each value with its type, and fractions by their bits.
const expressionFrame = `public class Expressions {
	static String shown(Object x) {
		Object exact = x instanceof Float || x instanceof Double ? (Object) Double.doubleToLongBits(((Number) x).doubleValue())
			: x instanceof Character ? (Object) (int) (Character) x : x;
		return x.getClass().getSimpleName() + " " + exact;
	}
	%s
	public static void main(String[] args) { %s }
}`

const expressionMethod = `static void run%d() {
	%s
	try { System.out.print(shown(%s)); } catch (ArithmeticException x) { System.out.print(x); }
	System.out.println(" " + (b + s + c + i + j + l + n + k + m + a[0] + a[1] + y[0]) + t + Double.hashCode(f + d + e));
}
`

func TestOracleRandomExpressions(t *testing.T) {
	for part := range uint64(8) {
		compareExpressions(t, expressions{random.New(*expressionSeed, part)})
	}
}

// compareExpressions tries as many as fit into one file.
func compareExpressions(t *testing.T, e expressions) {
	var texts []string
	var methods, calls strings.Builder
	for i := range 350 {
		kinds := []func(int) string{e.integer, e.number, e.condition}
		texts = append(texts, kinds[i%3](1+e.IntN(4)))
		fmt.Fprintf(&methods, expressionMethod, i, expressionVariables, texts[i])
		fmt.Fprintf(&calls, "run%d(); ", i)
	}
	path := filepath.Join(t.TempDir(), "Expressions.java")
	if err := os.WriteFile(path, fmt.Appendf(nil, expressionFrame, &methods, &calls), 0o644); err != nil {
		t.Fatal(err)
	}
	ours, theirs := onBoth(t, path)
	for i, text := range texts {
		if ours[i] != theirs[i] {
			t.Errorf("%s\n got %s\nwant %s", text, ours[i], theirs[i])
		}
	}
}
