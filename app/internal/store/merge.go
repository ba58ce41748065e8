package store

import "slices"

// merge returns the records of a backup that are new beside mine. One that is
// already here is left out, one that differs comes as a second record, and a
// setting comes only if it has not been made here.
func merge(mine, theirs []*Record, secondName func(string) string) (added []*Record) {
	moved := map[string]string{} // the IDs under which their records are here
	for _, r := range theirs {
		twin := first(mine, func(m *Record) bool {
			return m.sameContent(r) && m.Of == r.Of && (inBasket(r) || !inBasket(m)) &&
				(m.ID == r.ID || m.Name == r.Name || m.Name == secondName(r.Name))
		})
		taken := slices.ContainsFunc(mine, func(m *Record) bool { return m.ID == r.ID })
		switch {
		case twin != nil:
			moved[r.ID] = twin.ID
			continue
		case taken && r.Kind == setting:
			continue
		case taken:
			id := newID()
			moved[r.ID] = id
			if !slices.ContainsFunc(mine, func(m *Record) bool { return m.ID == r.ID && inBasket(m) }) {
				r.Name = secondName(r.Name)
			}
			r.ID = id
		}
		added = append(added, r)
	}
	return slices.DeleteFunc(added, func(r *Record) bool {
		if id, ok := moved[r.Of]; ok {
			r.Of = id
		}
		return r.Kind == Version && slices.ContainsFunc(mine, func(m *Record) bool { return m.Of == r.Of && m.sameContent(r) })
	})
}
