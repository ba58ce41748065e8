// Package bytecode is the instruction set of the Java machine: what the compiler writes, and what the interpreter and the
// translator read. Its table says of each operation which operands it has and what it costs.
package bytecode

// Instr is one instruction, and one step.
//
// It has two operands: x is register B, and y is register C, masked with Mask,
// plus K. So y is a register, a constant or their sum, and no operation needs a
// second form for constants. The result goes to register A. What J means
// depends on the operation, and stands in its [Info].
type Instr struct {
	Op        Op
	Mask      int8 // -1 if y includes register C, otherwise 0
	Statement bool // a statement begins here, so the debugger may stop
	A, B, C   uint16
	W         uint16 // the first register of a callee's frame, or of a list of operands
	K, J      int32

	// Site says how to go on in translated code; see package jit. It is 0 in code that is not translated.
	Site int32
}

// Op is the operation of an instruction.
type Op uint8

// The operations. Integer arithmetic is done in 64 bits and then cut by J bits:
// 0 for long, 32 for int, 48 for short and 56 for byte. Floats are widened for
// arithmetic, which rounds the same. Jumps skip J instructions.
const (
	Add       Op = iota // A = x + y; also moves and narrows
	Get                 // A = the four bytes at offset y of object x
	Load                // A = x[y], of four bytes
	Const               // A = y + J<<32
	IfLess              // jump if x < y
	IfNotLess           // jump if x >= y
	IfEqual             // jump if x == y
	IfUnequal           // jump if x != y
	Jump                // jump
	Store               // x[y] = A, of four bytes
	Put                 // the four bytes at offset y of object x = A
	Call                // A = the code at J, its frame at W, with x and y as its first two registers
	Virtual             // the same for the method that the class of x has for selector J
	Return              // return y

	Sub
	Mul
	Div
	Rem
	And
	Or
	Xor
	Shl
	Shr
	Ushr

	Length     // A = the length of array or string x
	LoadByte   // as Load, also for booleans
	LoadChar   // as Load, also for the characters of a string
	LoadWide   // as Load, of eight bytes
	StoreByte  // as Store
	StoreChar  // as Store, also for shorts
	StoreWide  // as Store
	GetWide    // as Get
	PutWide    // as Put
	GetGlobal  // A = global J
	PutGlobal  // global J = A
	Literal    // A = the string or class object in global J, made on first use
	Init       // unless global J is set, set it and call its class's initialiser at W
	New        // A = a new object of class J and y bytes
	Box        // A = x in an object of class J; the 256 small ones are kept from global y on
	Cast       // throw unless x is null or passes the test of selector J
	InstanceOf // A = whether x passes the test of selector J
	CheckStore // throw if x[y] exists but cannot hold A
	Switch     // of the J+1 instructions that follow, go to number x-y, or else to the last

	AddDouble
	SubDouble
	MulDouble
	DivDouble
	CompareDouble // A = -1, 0 or 1, and J if x or y is not a number
	LongToDouble
	FloatToDouble
	DoubleToFloat
	DoubleToInteger // saturates at the range of long (J = 0) or int (J = 32)
	Link            // as Call of method J; compiles that and becomes an Call

	RemDouble
	LongToFloat
	Native   // A = native J of the registers from W on, the first two being x and y
	NewArray // A = a new array of class J, with y lengths from register W on
	Concat   // A = the registers from W on as one string; J numbers the list of their kinds
	SameText // A = whether the strings x and y are equal
	Throw    // throw x

	opCount
)
