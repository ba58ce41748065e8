package wasm

// Lanes holds the instructions for vectors of whole numbers of one size.
type Lanes struct {
	// Size is the number of bytes in a lane.
	Size int
	// Bytes have no Mul.
	Splat, Add, Sub, Mul, Eq, GreaterSigned Op
	// WidenLow and WidenHigh make these lanes, without a sign, from one half of a
	// vector with lanes of half the size. Narrow joins two vectors into one such.
	WidenLow, WidenHigh, Narrow Op
}

// The sizes of lanes.
var (
	I8x16 = Lanes{Size: 1, Splat: vector + 0x0f, Add: vector + 0x6e, Sub: vector + 0x71, Eq: vector + 0x23, GreaterSigned: vector + 0x27}
	I16x8 = Lanes{
		Size: 2, Splat: vector + 0x10, Add: vector + 0x8e, Sub: vector + 0x91, Mul: vector + 0x95, Eq: vector + 0x2d,
		GreaterSigned: vector + 0x31, WidenLow: vector + 0x89, WidenHigh: vector + 0x8a, Narrow: vector + 0x65,
	}
	I32x4 = Lanes{
		Size: 4, Splat: vector + 0x11, Add: vector + 0xae, Sub: vector + 0xb1, Mul: vector + 0xb5, Eq: vector + 0x37,
		GreaterSigned: vector + 0x3b, WidenLow: vector + 0xa9, WidenHigh: vector + 0xaa, Narrow: vector + 0x85,
	}
)
