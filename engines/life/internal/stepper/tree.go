package stepper

import (
	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/treewalk"
)

// walker walks an automaton's tree for each cell, in a module if it can have one.
type walker struct {
	buffers
	tree *rule.Tree
	// memory is the input, the output and the module's copy of the walk.
	memory []byte
	module wasm.Instance
}

func newWalker(tree *rule.Tree, states, side int, linker wasm.Linker) *walker {
	stride := side + treewalk.Abreast
	size := stride * (side + 2)
	s := &walker{tree: tree, memory: make([]byte, 2*size)}
	var walk *treewalk.Walk
	if linker != nil {
		walk = treewalk.New(tree, states)
		s.memory = append(s.memory, walk.Memory...)
	}
	if s.buffers = (buffers{s.memory[:size], s.memory[size : 2*size], stride}); walk == nil {
		return s
	}
	// Where the browser refuses the module, Go does the work.
	if module, err := linker.Link(s.emit(walk, size)); err == nil {
		s.module = module
	}
	return s
}

func (s *walker) Close() {
	if s.module != nil {
		s.module.Close()
	}
}

// offset returns how far one of the nine cells is from the first of them.
func (s *walker) offset(cell int) int { return cell/3*s.stride + cell%3 }

func (s *walker) Step(width, height int, _ rule.Parity, _ func() error) ([]uint8, int, error) {
	if s.module != nil {
		s.module.Call(0, s.memory, uint32(width), uint32(height*s.stride), 0)
		return s.output, s.stride, nil
	}
	offsets := make([]int, 0, 9)
	for _, cell := range s.tree.Order {
		offsets = append(offsets, s.offset(cell))
	}
	for y := range height {
		for at := y * s.stride; at < y*s.stride+width; at++ {
			node := s.tree.Root
			for _, offset := range offsets {
				node = s.tree.Nodes[node+uint32(s.input[at+offset])]
			}
			s.output[at] = uint8(node)
		}
	}
	return s.output, s.stride, nil
}

// emit writes Step as a function of the width and of the height in bytes. It may
// go beyond the width, where the input holds states of earlier blocks.
func (s *walker) emit(walk *treewalk.Walk, size int) []byte {
	c := wasm.NewCode()
	base, width, height := c.Var(wasm.Base), c.Var(wasm.A), c.Var(wasm.B)
	code := treewalk.Code{Code: c, Walk: walk, Copy: treewalk.Place{Base: base, Offset: 2 * size}}
	c.For(base, c.Let(wasm.I32, c.Apply(wasm.I32Add, base, height)), s.stride, func(row wasm.Value) {
		along := func(body func(x, at wasm.Value)) {
			c.For(c.Number(0), width, treewalk.Abreast, func(x wasm.Value) { body(x, c.Let(wasm.I32, c.Apply(wasm.I32Add, row, x))) })
		}
		along(func(x, at wasm.Value) { code.Combine(treewalk.Place{Base: at}, s.stride, treewalk.Place{Base: x}) })
		along(func(x, at wasm.Value) { code.Follow(x, treewalk.Abreast, treewalk.Place{Base: at, Offset: size}) })
	})
	c.Const(0)
	return wasm.Module(c.Function)
}
