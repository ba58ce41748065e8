package jit

import "tickwerk/engines/internal/wasm"

// registers reads and writes the registers of a method. Every write goes to the frame, so that the
// code can stop anywhere. Within a block, the registers that were used last are also kept in variables.
type registers struct {
	out    wasm.Code
	copies [6]registerCopy // the latest first
}

type registerCopy struct {
	register int // or none
	local    wasm.Local
	value    value
	isObject bool // it has been found to lie in the heap
}

const none = -1

func newRegisters(c wasm.Code) registers {
	r := registers{out: c}
	for i := range r.copies {
		local := c.Local(wasm.I64)
		r.copies[i] = registerCopy{register: none, local: local, value: c.Var(local)}
	}
	return r
}

// forget is for a place that can be reached in more than one way.
func (r *registers) forget() {
	for i := range r.copies {
		r.copies[i].register = none
	}
}

// latest moves the copy of a register to the front, or else the oldest, and reports which it was.
func (r *registers) latest(register uint16) (c *registerCopy, found bool) {
	i := 0
	for i < len(r.copies)-1 && r.copies[i].register != int(register) {
		i++
	}
	taken := r.copies[i]
	copy(r.copies[1:], r.copies[:i])
	if found = taken.register == int(register); !found {
		taken.register, taken.isObject = int(register), false
	}
	r.copies[0] = taken
	return &r.copies[0], found
}

// read returns a register as an I64, which is good until the instruction ends. It may load it, so it must not be called under a condition.
func (r *registers) read(register uint16) value {
	c, found := r.latest(register)
	if !found {
		r.out.Get(frameArg)
		r.out.Memory(wasm.I64Load, registerSize*int(register))
		r.out.Set(c.local)
	}
	return c.value
}

// write gives a register an I64. It must not be called under a condition either.
func (r *registers) write(register uint16, v value) {
	c, _ := r.latest(register)
	c.isObject = false
	r.out.Get(frameArg)
	v()
	r.out.Tee(c.local)
	r.out.Memory(wasm.I64Store, registerSize*int(register))
}
