package stepper

import (
	"encoding/binary"

	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/rule"
)

// abreast is how many cells go through a tree side by side, so that the processor overlaps their loads.
const abreast = 4

// walker walks an automaton's tree for each cell, in a module if it can have one.
type walker struct {
	buffers
	tree *rule.Tree
	// memory is the input, the output and the module's copy of the tree.
	memory []byte
	module wasm.Instance
}

func newWalker(tree *rule.Tree, side int, linker wasm.Linker) *walker {
	stride := side + 2*abreast
	size := stride * (side + 2)
	s := &walker{tree: tree, memory: make([]byte, 2*size, 2*size+4*len(tree.Nodes))}
	s.buffers = buffers{s.memory[:size], s.memory[size:], stride}
	if linker == nil {
		return s
	}
	for _, node := range tree.Nodes {
		s.memory = binary.LittleEndian.AppendUint32(s.memory, node)
	}
	// Where the browser refuses the module, Go does the work.
	if module, err := linker.Link(s.emit(size, 2*size)); err == nil {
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
func (s *walker) emit(output, tree int) []byte {
	c := wasm.NewCode()
	base, width, height := c.Var(wasm.Base), c.Var(wasm.A), c.Var(wasm.B)
	c.For(base, c.Let(wasm.I32, c.Apply(wasm.I32Add, base, height)), s.stride, func(row wasm.Value) {
		c.For(row, c.Let(wasm.I32, c.Apply(wasm.I32Add, row, width)), abreast, func(at wasm.Value) {
			var nodes [abreast]wasm.Value
			for i := range nodes {
				nodes[i] = c.Number(int(s.tree.Root))
			}
			for _, cell := range s.tree.Order {
				for i, node := range nodes {
					entry := c.Apply(wasm.I32Add, node, c.Load(wasm.I32Load8, at, s.offset(cell)+i))
					nodes[i] = c.Let(wasm.I32, c.Load(wasm.I32Load, c.Apply(wasm.I32Add, base, c.By(wasm.I32Shl, entry, 2)), tree))
				}
			}
			for i, state := range nodes {
				c.Store(wasm.I32Store8, at, output+i, state)
			}
		})
	})
	c.Const(0)
	return wasm.Module(c.Function)
}
