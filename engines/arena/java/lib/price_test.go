package lib_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"tickwerk/engines/arena/java"
	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/internal/random"
)

const turnSteps = 1_000_000

var library = sync.OnceValue(func() *java.Library { return java.NewLibrary(nil, nil) })

// inputs are of size n.
const inputs = `String text = "a".repeat(n), twin = "a".repeat(n), spaces = " ".repeat(n), zeros = "0".repeat(n), greek = "Σ".repeat(n);
	StringBuilder builder = new StringBuilder(text); byte[] bytes = new byte[n]; int[] ints = new int[n]; double[] doubles = new double[n];
	BigInteger big = BigInteger.ONE.shiftLeft(8 * n).subtract(BigInteger.ONE); BitSet set = new BitSet(64 * n);`

// prepare returns a machine with an object whose method act runs code.
func prepare(t testing.TB, n int, code string) (*vm.Machine, vm.Ref) {
	t.Helper()
	text := fmt.Sprintf("import java.math.*; import java.util.*; import java.util.stream.*; class Main { int n = %d; %s void act() { %s; } }", n, inputs, code)
	program, diagnostics := library().Compile([]*java.File{java.Parse(java.Source{Name: "Main.java", Text: text})}, nil)
	if program == nil {
		t.Fatal(code, diagnostics)
	}
	m := program.NewMachine(vm.Options{Limits: vm.Limits{Depth: 2000, Memory: 16 << 20, Output: 1 << 20}, Random: random.New(1)})
	object, err := m.Construct(program.Class("Main"), turnSteps)
	if failure := finish(m); err != nil || failure != nil {
		t.Fatal(err, failure)
	}
	return m, object
}

func finish(m *vm.Machine) *vm.Failure {
	for m.Run(turnSteps) == vm.Paused {
	}
	return m.Failure()
}

func act(t testing.TB, m *vm.Machine, object vm.Ref) (steps int64, failure *vm.Failure) {
	t.Helper()
	before := m.Steps()
	if err := m.Call(object, "act", turnSteps); err != nil {
		t.Fatal(err)
	}
	failure = finish(m)
	return m.Steps() - before, failure
}

// linearCalls each work through the whole of an input.
var linearCalls = strings.Split(`text.equals(twin); text.hashCode(); text.compareTo(twin); text.equalsIgnoreCase(twin); text.startsWith(twin); `+
	`text.indexOf('b'); text.indexOf("ab"); text.lastIndexOf('b'); text.substring(1); text.replace('a', 'b'); text.replace("a", ""); `+
	`text.toUpperCase(); greek.toLowerCase(); greek.equalsIgnoreCase(greek); spaces.trim(); spaces.isBlank(); text.toCharArray(); text.getBytes(); `+
	`new String(bytes); "a".repeat(n); text.split("a"); text.matches("\\w*"); text.replaceAll("b|c", ""); "".matches(text); builder.reverse(); `+
	`builder.indexOf("b"); builder.insert(0, 'a').deleteCharAt(0); Integer.parseInt(zeros); Double.parseDouble(zeros); `+
	`String.format("%." + n + "f", 1.0); Arrays.fill(ints, 1); Arrays.sort(doubles); Arrays.equals(ints, ints); Arrays.hashCode(doubles); `+
	`Arrays.toString(ints); Arrays.toString(doubles); System.out.print(text); `+
	`big.add(big); big.shiftRight(1); big.hashCode(); big.compareTo(big); big.mod(BigInteger.TEN); set.cardinality(); `+
	`Arrays.stream(ints).sum(); text.chars().max(); new Scanner(text).next(); new StringTokenizer(text).countTokens()`, "; ")

func TestCallsPayForTheirWork(t *testing.T) {
	const n = 8000
	for _, call := range linearCalls {
		m, object := prepare(t, n, call)
		if steps, failure := act(t, m, object); failure != nil || steps < n/20 {
			t.Errorf("%s: %d steps, %v", call, steps, failure)
		}
	}
}

func TestAnEarlyAnswerIsCheap(t *testing.T) {
	for _, call := range []string{`text.indexOf('a', 50)`, `text.compareTo(zeros)`, `text.equals(zeros)`, `text.trim()`, `text.endsWith("a")`} {
		m, object := prepare(t, 100_000, call)
		if steps, failure := act(t, m, object); failure != nil || steps > 100 {
			t.Errorf("%s: %d steps, %v", call, steps, failure)
		}
	}
}

func TestOneCallCannotOutrunTheLimits(t *testing.T) {
	for _, call := range []string{
		`text.repeat(Integer.MAX_VALUE)`,
		`text.replace("a", text)`,
		`text.replace("", text)`,
		`text.replaceAll(".", text)`,
		`text.indexOf(text.substring(n / 2) + "b")`,
		`text.lastIndexOf(text.substring(n / 2) + "b")`,
		`"a".repeat(40).matches("(a|aa)+b")`,
		`text.matches("(a*)\\1*b")`,
		`"".matches("(?:a?|b){2000000000}c|" + "\\p{L}".repeat(n / 5))`,
		`"".matches("(?iu)" + "[\\x00-\\x{10ffff}]".repeat(99))`,
		`String.format("%2000000000d", 1)`,
		`String.format("%.2000000000f", 1.0)`,
		`Arrays.sort(new long[1_000_000])`,
		`Arrays.toString(new boolean[5_000_000])`,
		`Arrays.copyOf(ints, Integer.MAX_VALUE)`,
		`builder.setLength(Integer.MAX_VALUE)`,
		`new ArrayList<>(Collections.nCopies(Integer.MAX_VALUE, 1))`,
		`new HashMap<>(Integer.MAX_VALUE).put(1, 1)`,
		`big.multiply(big)`,
		`big.pow(Integer.MAX_VALUE)`,
		`big.shiftLeft(Integer.MAX_VALUE)`,
		`big.modPow(big, big.add(BigInteger.TWO))`,
		`big.gcd(big.shiftRight(7))`,
		`big.sqrt()`,
		`big.toString()`,
		`big.nextProbablePrime()`,
		`new BigInteger("7".repeat(1_000_000))`,
		`new BigDecimal("1e2000000000").toBigInteger()`,
		`BigDecimal.ONE.divide(BigDecimal.valueOf(7), 100_000_000, RoundingMode.UP)`,
		`Stream.iterate(1, i -> i + 1).toList()`,
		`new BitSet().set(Integer.MAX_VALUE)`,
	} {
		m, object := prepare(t, 100_000, call)
		if _, failure := act(t, m, object); failure == nil || !failure.Kind.IsLimit() {
			t.Errorf("%s: %+v", call, failure)
		}
	}
}

// BenchmarkPrices shows how long a step of each call takes. None should be far from that of plain code, the first.
func BenchmarkPrices(b *testing.B) {
	calls := append([]string{"ints[n & 7] += n * 3", "Math.sin(n)", "Math.sin(1e300)", "Math.pow(n, 0.3)", "Math.cbrt(n)", "Math.log(n)",
		"Math.atan2(n, 3)", "Math.hypot(n, 3)", "String.valueOf(1.0 / n)", `String.format("%5d %.2f", n, 0.1)`, `"1 b".split("\\s+")`,
		`Double.parseDouble("2.2250738585072011e-308")`, `Integer.toString(n, 2)`, `"".trim()`, `"ab".substring(2)`, "BigInteger.TEN.add(BigInteger.TEN)",
		"big.shiftRight(60000).pow(9)", "big.shiftRight(60000).toString()", "big.shiftRight(60000).sqrt()", "big.gcd(BigInteger.TEN.pow(999))",
		"BigInteger.TWO.modPow(big.shiftRight(63500), big.shiftRight(63501))", "BigInteger.ONE.shiftLeft(100).nextProbablePrime()",
		"big.shiftRight(30000).divide(big.shiftRight(50000))"}, linearCalls...)
	for _, call := range calls {
		b.Run(call, func(b *testing.B) {
			m, object := prepare(b, 8000, "while (true) "+call)
			var steps int64
			for b.Loop() {
				used, _ := act(b, m, object)
				steps += used
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(steps), "ns/step")
		})
	}
}
