package hashlife

import "tickwerk/engines/internal/random"

const (
	// The soup of a warm-up is 2^warmUpLevels leaves wide, and gets the work of one slice.
	warmUpLevels = 5
	// warmUpRoom is the free memory below which the squares that it leaves behind would matter.
	warmUpRoom = 8 << 20
)

// Prepare does now what the first steps would do on their way: it sets up the leaves, links the module and warms it up.
func (p *Plane) Prepare() {
	if p.prepareLeaves(); p.linker != nil {
		p.link()
		p.warmUp()
	}
}

func (p *Plane) prepareLeaves() {
	if !p.prepared {
		if p.prepared = true; !p.leaves.prepare() {
			p.linker = nil
		}
	}
}

// link writes the module. Where the browser refuses it, Go does the work.
func (p *Plane) link() {
	p.leaves.equip(p.store)
	var workspaceAt uint32
	p.workspace, workspaceAt = p.allocate(workspaceBytes / 8)
	if module, err := p.linker.Link(emitModule(p.leaves, p.registersAt, workspaceAt)); err == nil {
		p.module = module
	}
	p.linker = nil
}

// warmUp runs the module on a soup, which is garbage afterwards. A browser optimises a
// function only some hundredths of a second after it has run, and that time then passes before the first jump.
func (p *Plane) warmUp() {
	if p.module == nil || p.rule.Flashes || p.limit-p.used < warmUpRoom { // for a flashing rule see nextExponent
		return
	}
	carryOn := func() error { return nil }
	b := &builder{store: p.store, yield: carryOn, err: p.settle(carryOn)}
	level := p.leafLevel + warmUpLevels
	square := b.soup(random.New(1), level)
	p.beginStep(level - 3)
	for end := p.work + emittedFuel/p.leafSlots; b.err == nil && p.work < end && p.slice(square, level, false) == none; {
		if k, starving := p.starving(); starving {
			b.extend(k)
		}
	}
}

// soup returns a square of random cells in the states 0 and 1.
func (b *builder) soup(source *random.Source, level int) ref {
	if level > b.leafLevel {
		var quads [4]ref
		for i := range quads {
			quads[i] = b.soup(source, level-1)
		}
		return b.join(quads)
	}
	var cells leafCells
	for y := range b.leafSide() {
		cells[0][y/4] |= source.Uint64() >> (64 - b.leafSide()) << (y % 4 * bitLeafSide)
	}
	b.leaves.pack(&cells)
	return b.intern(&cells)
}
