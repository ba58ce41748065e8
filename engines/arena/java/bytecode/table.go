package bytecode

// Info describes an operation.
type Info struct {
	Name     string
	Steps    int // what it costs at least; all step counts are pinned, since links replay by them
	Operands Operands
	J        Role
	Traits   Traits
}

// Operands is the set of the operands, other than J, that an operation has.
type Operands uint8

// The operands.
const (
	UsesA      Operands = 1 << iota // register A, which is written, or read by a store
	UsesX                           // register B
	UsesY                           // register C if Mask is set, plus K
	UsesWindow                      // the registers from W on
)

// Role is what the operand J of an operation means. The disassembler prints it before the value.
type Role string

// The roles.
const (
	Unused      Role = ""
	IsCut       Role = "cut"       // how many of the result's 64 bits are dropped
	IsHigh      Role = "high"      // the upper half of a constant
	IsDistance  Role = "to"        // how many instructions a jump skips
	IsCases     Role = "cases"     // how many jumps follow, beside that for all other values
	IsUnordered Role = "unordered" // the result of comparing with what is not a number
	IsEntry     Role = "entry"     // the first instruction of a method

	// These are numbers that the program hands out.
	IsMethod   Role = "method"
	IsFunction Role = "native"
	IsSelector Role = "selector"
	IsGlobal   Role = "global"
	IsClass    Role = "class"
	IsRecipe   Role = "recipe"
)

// Traits is what the interpreter and the translator must know of an operation.
type Traits uint8

// The traits.
const (
	NullCheck Traits = 1 << iota // it throws if x is null
	EndsBlock                    // control never simply goes on to the next instruction
	Slow                         // the inner loop never tries it, and translated code only if it has an intrinsic
)

// An array or a string costs ArraySteps, and a step for every BytesPerStep that are zeroed or copied.
const (
	ArraySteps   = 2
	BytesPerStep = 32
)

// QuotientBitSteps is what RemDouble costs for each bit of the quotient.
const QuotientBitSteps = 2

// The prices of work on text, which the machine, the library's natives and translated code must agree on.
const (
	PartSteps       = 2  // for each part of a concatenation
	ComparedPerStep = 8  // characters that SameText compares, or that are interned
	ScannedPerStep  = 4  // characters that a native scans
	ScanInstalment  = 32 // characters that a scan which may end early pays for at a time
	CandidateSteps  = 2  // for each place at which a search finds its first character
)

var table = [opCount]Info{
	Add:             {"add", 1, UsesA | UsesX | UsesY, IsCut, 0},
	Get:             {"get", 1, UsesA | UsesX | UsesY, Unused, NullCheck},
	Load:            {"load", 1, UsesA | UsesX | UsesY, Unused, NullCheck},
	Const:           {"const", 1, UsesA | UsesY, IsHigh, 0},
	IfLess:          {"if-less", 1, UsesX | UsesY, IsDistance, 0},
	IfNotLess:       {"if-not-less", 1, UsesX | UsesY, IsDistance, 0},
	IfEqual:         {"if-equal", 1, UsesX | UsesY, IsDistance, 0},
	IfUnequal:       {"if-unequal", 1, UsesX | UsesY, IsDistance, 0},
	Jump:            {"jump", 1, 0, IsDistance, EndsBlock},
	Store:           {"store", 1, UsesA | UsesX | UsesY, Unused, NullCheck},
	Put:             {"put", 1, UsesA | UsesX | UsesY, Unused, NullCheck},
	Call:            {"call", 1, UsesA | UsesX | UsesY | UsesWindow, IsEntry, EndsBlock},
	Virtual:         {"virtual", 1, UsesA | UsesX | UsesY | UsesWindow, IsSelector, NullCheck | EndsBlock},
	Return:          {"return", 1, UsesY, Unused, EndsBlock},
	Sub:             {"sub", 1, UsesA | UsesX | UsesY, IsCut, 0},
	Mul:             {"mul", 1, UsesA | UsesX | UsesY, IsCut, 0},
	Div:             {"div", 1, UsesA | UsesX | UsesY, IsCut, 0},
	Rem:             {"rem", 1, UsesA | UsesX | UsesY, IsCut, 0},
	And:             {"and", 1, UsesA | UsesX | UsesY, IsCut, 0},
	Or:              {"or", 1, UsesA | UsesX | UsesY, IsCut, 0},
	Xor:             {"xor", 1, UsesA | UsesX | UsesY, IsCut, 0},
	Shl:             {"shl", 1, UsesA | UsesX | UsesY, IsCut, 0},
	Shr:             {"shr", 1, UsesA | UsesX | UsesY, IsCut, 0},
	Ushr:            {"ushr", 1, UsesA | UsesX | UsesY, IsCut, 0},
	Length:          {"length", 1, UsesA | UsesX, Unused, NullCheck},
	LoadByte:        {"load-byte", 1, UsesA | UsesX | UsesY, Unused, NullCheck},
	LoadChar:        {"load-char", 1, UsesA | UsesX | UsesY, Unused, NullCheck},
	LoadWide:        {"load-wide", 1, UsesA | UsesX | UsesY, Unused, NullCheck},
	StoreByte:       {"store-byte", 1, UsesA | UsesX | UsesY, Unused, NullCheck},
	StoreChar:       {"store-char", 1, UsesA | UsesX | UsesY, Unused, NullCheck},
	StoreWide:       {"store-wide", 1, UsesA | UsesX | UsesY, Unused, NullCheck},
	GetWide:         {"get-wide", 1, UsesA | UsesX | UsesY, Unused, NullCheck},
	PutWide:         {"put-wide", 1, UsesA | UsesX | UsesY, Unused, NullCheck},
	GetGlobal:       {"get-global", 1, UsesA, IsGlobal, 0},
	PutGlobal:       {"put-global", 1, UsesA, IsGlobal, 0},
	Literal:         {"literal", 1, UsesA, IsGlobal, 0}, // The first use pays for the string.
	Init:            {"init", 1, UsesA | UsesWindow, IsGlobal, 0},
	New:             {"new", 1, UsesA | UsesY, IsClass, 0},
	Box:             {"box", 1, UsesA | UsesX | UsesY, IsClass, 0},
	Cast:            {"cast", 1, UsesX, IsSelector, 0},
	InstanceOf:      {"instance-of", 1, UsesA | UsesX, IsSelector, 0},
	CheckStore:      {"check-store", 1, UsesA | UsesX | UsesY, Unused, 0},
	Switch:          {"switch", 1, UsesX | UsesY, IsCases, EndsBlock},
	AddDouble:       {"add-double", 1, UsesA | UsesX | UsesY, Unused, 0},
	SubDouble:       {"sub-double", 1, UsesA | UsesX | UsesY, Unused, 0},
	MulDouble:       {"mul-double", 1, UsesA | UsesX | UsesY, Unused, 0},
	DivDouble:       {"div-double", 1, UsesA | UsesX | UsesY, Unused, 0},
	CompareDouble:   {"compare-double", 1, UsesA | UsesX | UsesY, IsUnordered, 0},
	LongToDouble:    {"long-to-double", 1, UsesA | UsesX, Unused, 0},
	FloatToDouble:   {"float-to-double", 1, UsesA | UsesX, Unused, 0},
	DoubleToFloat:   {"double-to-float", 1, UsesA | UsesX, Unused, 0},
	DoubleToInteger: {"double-to-integer", 1, UsesA | UsesX, IsCut, 0},
	Link:            {"link", 1, UsesA | UsesX | UsesY | UsesWindow, IsMethod, EndsBlock},
	RemDouble:       {"rem-double", 1, UsesA | UsesX | UsesY, Unused, Slow | EndsBlock}, // See QuotientBitSteps.
	LongToFloat:     {"long-to-float", 1, UsesA | UsesX, Unused, 0},
	Native:          {"native", 4, UsesA | UsesX | UsesY | UsesWindow, IsFunction, Slow | EndsBlock}, // The native adds its price.
	NewArray:        {"new-array", 1, UsesA | UsesY | UsesWindow, IsClass, Slow | EndsBlock},         // Each array costs more; see ArraySteps.
	Concat:          {"concat", 1, UsesA | UsesWindow, IsRecipe, Slow | EndsBlock},                   // Two more for each part, and as for an array.
	SameText:        {"same-text", 1, UsesA | UsesX | UsesY, Unused, Slow | EndsBlock},               // One more for eight characters.
	Throw:           {"throw", 1, UsesX, Unused, NullCheck | Slow | EndsBlock},                       // Two more for each frame that it passes.
}

// Info returns the operation's entry in the table.
func (op Op) Info() *Info { return &table[op] }

// Has reports whether the operation has a trait.
func (op Op) Has(trait Traits) bool { return table[op].Traits&trait != 0 }

// IsJump reports whether the operation may skip J instructions.
func (op Op) IsJump() bool { return table[op].J == IsDistance }
