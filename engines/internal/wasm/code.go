package wasm

// Code writes a function as statements and expressions, so that an emitter
// reads like the program that it writes.
type Code struct{ *Function }

// NewCode starts a function.
func NewCode() Code { return Code{new(Function)} }

// Value is an expression: it writes the instructions that push one value, each time it is called.
type Value func()

// Number is a constant I32. It may be given with or without a sign.
func (c Code) Number(n int) Value { return func() { c.Const(int32(n)) } }

// Number64 is a constant I64.
func (c Code) Number64(n uint64) Value { return func() { c.Const64(n) } }

// Var is the value that a variable has when the expression is used.
func (c Code) Var(l Local) Value { return func() { c.Get(l) } }

// Arguments returns the function's four parameters.
func (c Code) Arguments() [parameters]Value {
	return [...]Value{c.Var(Base), c.Var(A), c.Var(B), c.Var(C)}
}

// Apply applies an instruction to one operand, or from the left to several.
func (c Code) Apply(op Op, first Value, others ...Value) Value {
	return func() {
		if first(); len(others) == 0 {
			c.Op(op)
		}
		for _, other := range others {
			other()
			c.Op(op)
		}
	}
}

// By applies an instruction to a value and a constant I32.
func (c Code) By(op Op, v Value, n int) Value { return c.Apply(op, v, c.Number(n)) }

// Choose is one of two values, by whether a condition is not zero. It computes both, and needs no branch.
func (c Code) Choose(condition, ifSo, otherwise Value) Value {
	const choose Op = 0x1b
	return func() {
		ifSo()
		otherwise()
		condition()
		c.Op(choose)
	}
}

// Assign sets a variable.
func (c Code) Assign(l Local, v Value) {
	v()
	c.Set(l)
}

// Declare returns a new variable with a first value.
func (c Code) Declare(t Type, v Value) Local {
	l := c.Local(t)
	c.Assign(l, v)
	return l
}

// Let computes a value here and now, and keeps it.
func (c Code) Let(t Type, v Value) Value { return c.Var(c.Declare(t, v)) }

// Load reads memory at an address plus an offset, which cannot be negative.
func (c Code) Load(op Op, address Value, offset int) Value {
	return func() {
		address()
		c.Memory(op, offset)
	}
}

// Store writes memory at an address plus an offset, which cannot be negative.
func (c Code) Store(op Op, address Value, offset int, v Value) {
	address()
	v()
	c.Memory(op, offset)
}

// Copy moves a number of bytes between two addresses. The stretches may overlap.
func (c Code) Copy(to, from, bytes Value) {
	const memoryCopy = "\xfc\x0a\x00\x00"
	to()
	from()
	bytes()
	c.code = append(c.code, memoryCopy...)
}

// Invoke calls a function of the module. Missing arguments are zero.
func (c Code) Invoke(function int, arguments ...Value) Value {
	return func() {
		for _, argument := range arguments {
			argument()
		}
		for range parameters - len(arguments) {
			c.Const(0)
		}
		c.Call(function)
	}
}

// When runs what body writes unless the condition is zero.
func (c Code) When(condition Value, body func()) {
	condition()
	c.If(body)
}

// Seldom is When for a condition that hardly ever holds. Browsers keep such code out of the way.
func (c Code) Seldom(condition Value, body func()) {
	condition()
	c.rare = append(c.rare, len(c.code))
	c.If(body)
}

// While runs what body writes for as long as the condition is not zero.
func (c Code) While(condition Value, body func()) {
	again := c.Repeat()
	c.When(condition, func() {
		body()
		c.Branch(again)
	})
	c.End()
}

// For runs what body writes for an I32 that goes from first in steps, at least
// once and then for as long as it is below end.
func (c Code) For(first, end Value, step int, body func(i Value)) {
	i := c.Declare(I32, first)
	c.Loop(func() {
		body(c.Var(i))
		c.Assign(i, c.By(I32Add, c.Var(i), step))
		c.Apply(I32LessUnsigned, c.Var(i), end)()
	})
}

// ForBits runs what body writes for the place of each bit that is set in an I32, from the lowest.
func (c Code) ForBits(word Value, body func(bit Value)) {
	rest := c.Declare(I32, word)
	c.When(c.Var(rest), func() {
		c.Loop(func() {
			body(c.Let(I32, c.Apply(I32TrailingZeros, c.Var(rest))))
			c.Assign(rest, c.Apply(I32And, c.Var(rest), c.By(I32Sub, c.Var(rest), 1)))
			c.Get(rest)
		})
	})
}

// Leave returns from the function.
func (c Code) Leave(result Value) {
	result()
	c.Op(Return)
}

// LeaveIf returns from the function unless the condition is zero.
func (c Code) LeaveIf(condition, result Value) {
	c.When(condition, func() { c.Leave(result) })
}

// Lanes picks lanes of a width in bytes from two vectors, those of b numbered after those of a.
func (c Code) Lanes(a, b Value, width int, lanes ...int) Value {
	var bytes [16]byte
	for i := range bytes {
		bytes[i] = byte(lanes[i/width]*width + i%width)
	}
	return func() {
		a()
		b()
		c.Shuffle(bytes)
	}
}

// Half is the low or the high half of a vector, as an I64.
func (c Code) Half(v Value, half byte) Value {
	return func() {
		v()
		c.Op(vector + 0x1d)
		c.code = append(c.code, half)
	}
}

// ForBits64 runs what body writes for each bit that is set in an I64, which must
// not be zero. It gives the bit's place as an I32, and the bit alone as an I64.
func (c Code) ForBits64(word Value, body func(place, bit Value)) {
	rest := c.Declare(I64, word)
	c.Loop(func() {
		place := c.Let(I32, c.Apply(I32FromI64, c.Apply(I64TrailingZeros, c.Var(rest))))
		bit := c.Let(I64, c.Apply(I64And, c.Var(rest), c.Apply(I64Sub, c.Number64(0), c.Var(rest))))
		c.Assign(rest, c.Apply(I64And, c.Var(rest), c.Apply(I64Sub, c.Var(rest), c.Number64(1))))
		body(place, bit)
		c.Apply(I64Ne, c.Var(rest), c.Number64(0))()
	})
}
