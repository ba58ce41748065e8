package vm

// Instr is one instruction, and one step.
//
// It has two operands: x is register B, and y is register C, masked with Mask,
// plus K. So y is a register, a constant or their sum, and no operation needs a
// second form for constants. The result goes to register A.
type Instr struct {
	Op        Op
	Mask      int8 // -1 if y includes register C, otherwise 0
	Statement bool // a statement begins here, so the debugger may stop
	A, B, C   uint16
	W         uint16 // the first register of a callee's frame, or of a list of operands
	K, J      int32

	site int32 // see translator.markSites; 0 in code that is not translated
}

// Op is the operation of an instruction.
type Op uint8

// The operations. Integer arithmetic is done in 64 bits and then cut by J bits:
// 0 for long, 32 for int, 48 for short and 56 for byte. Floats are widened for
// arithmetic, which rounds the same. Jumps skip J instructions.
const (
	OpAdd       Op = iota // A = x + y; also moves and narrows
	OpGet                 // A = the four bytes at offset y of object x
	OpLoad                // A = x[y], of four bytes
	OpConst               // A = y + J<<32
	OpIfLess              // jump if x < y
	OpIfNotLess           // jump if x >= y
	OpIfEqual             // jump if x == y
	OpIfUnequal           // jump if x != y
	OpJump                // jump
	OpStore               // x[y] = A, of four bytes
	OpPut                 // the four bytes at offset y of object x = A
	OpCall                // A = the code at J, its frame at W, with x and y as its first two registers
	OpVirtual             // the same for the method that the class of x has for selector J
	OpReturn              // return y

	OpSub
	OpMul
	OpDiv
	OpRem
	OpAnd
	OpOr
	OpXor
	OpShl
	OpShr
	OpUshr

	OpLength     // A = the length of array or string x
	OpLoadByte   // as OpLoad, also for booleans
	OpLoadChar   // as OpLoad, also for the characters of a string
	OpLoadWide   // as OpLoad, of eight bytes
	OpStoreByte  // as OpStore
	OpStoreChar  // as OpStore, also for shorts
	OpStoreWide  // as OpStore
	OpGetWide    // as OpGet
	OpPutWide    // as OpPut
	OpGetGlobal  // A = global J
	OpPutGlobal  // global J = A
	OpLiteral    // A = the string or class object in global J, made on first use
	OpInit       // unless global J is set, set it and call its class's initialiser at W
	OpNew        // A = a new object of class J and y bytes
	OpBox        // A = x in an object of class J; the 256 small ones are kept from global y on
	OpCast       // throw unless x is null or passes the test of selector J
	OpInstanceOf // A = whether x passes the test of selector J
	OpCheckStore // throw if x[y] exists but cannot hold A
	OpSwitch     // of the J+1 instructions that follow, go to number x-y, or else to the last

	OpAddDouble
	OpSubDouble
	OpMulDouble
	OpDivDouble
	OpCompareDouble // A = -1, 0 or 1, and J if x or y is not a number
	OpLongToDouble
	OpFloatToDouble
	OpDoubleToFloat
	OpDoubleToInteger // saturates at the range of long (J = 0) or int (J = 32)
	OpLink            // as OpCall of method J; compiles that and becomes an OpCall

	// From here on, the inner loop never tries.
	OpRemDouble
	OpLongToFloat
	OpNative   // A = native J of the registers from W on, the first two being x and y
	OpNewArray // A = a new array of class J, with y lengths from register W on
	OpConcat   // A = the registers from W on as one string; J numbers the list of their kinds
	OpSameText // A = whether the strings x and y are equal
	OpThrow    // throw x
)

// Method is a method, a constructor, a lambda's body or a class's initialiser.
type Method struct {
	Class *Class
	Name  string
	File  string
	User  bool // it is the user's code, in which the debugger stops
	// Hidden keeps a method that the compiler made up out of stack traces.
	Hidden bool
	// Origin is the linker's note of what it makes the body from.
	Origin any

	body     *Body
	entry    int32 // where the body stands in the program's code; 0 until it is compiled
	selector int32
	prepares int32 // for a class's initialiser the global that OpInit tests, else 0
}

// Body is the compiled code of a method. Its arguments arrive in the first registers.
type Body struct {
	Code      []Instr
	Lines     []int32 // for each instruction
	Registers int
	Handlers  []Handler // inner ones first
	Locals    []Local
	// Nulls words the message of a NullPointerException for the instructions that may throw one.
	Nulls map[int32]func() string
}

// Handler catches what the instructions from Start up to End throw.
type Handler struct {
	Start, End, Target int32
	Class              *Class // nil for any
	Register           uint16 // receives the exception
}

// Local tells the debugger where a variable lives from instruction Start up to End.
type Local struct {
	Name, Type string
	Kind       Kind
	Register   uint16
	Start, End int32
}
