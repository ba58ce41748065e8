package rule

// An apgcode of a rule with more than two states has layers, each of which holds
// one bit for every cell. Where cells are dead, alive or dying they are those of
// Catagolue: whether a cell is alive, whether it is dying, and then the bits of
// how many generations it will go on dying. Otherwise they are the bits of the state.

// Layers returns, for each state, a bit for each layer of an apgcode in which it shows.
func (r Rule) Layers() []uint16 {
	layers, ages := make([]uint16, r.States), r.Automaton.Palette() == nil
	for state := range layers {
		if layers[state] = uint16(state); ages && state > 1 {
			layers[state] = 0b10 | uint16(r.States-1-state)<<2
		}
	}
	return layers
}
