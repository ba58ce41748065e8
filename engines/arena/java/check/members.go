package check

import (
	"slices"
	"strings"

	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/types"
)

// Member is something that can follow a dot.
type Member struct {
	Name     string   `json:"name"`
	Type     string   `json:"type,omitempty"`   // of a field, or a method's result; empty for a class
	Params   []string `json:"params,omitempty"` // such as "int index"
	IsMethod bool     `json:"isMethod,omitempty"`
	OfObject bool     `json:"ofObject,omitempty"` // every object has it, so it is rarely what is sought
}

// Probe is the name of a method that stands for "whatever can be written here".
const Probe = "$probe$"

// probed is what the checker panics with when it has come to the probe.
type probed []Member

// Members checks root as far as a call of [Probe], and returns what could stand in its place, sorted by name.
// It reports whether it came that far, and to a value or class whose type is known.
func (l *Library) Members(files []*syntax.File, root *syntax.File) (members []Member, found bool) {
	// Any other panic comes from a tree that is too damaged to be checked, and means that there is nothing to offer.
	defer func() {
		members, _ = recover().(probed)
		found = members != nil
	}()
	c := newChecker(l)
	c.isProbing = true
	c.program(files, root)
	return nil, false
}

// membersOf lists what code here may use: the static members of a class, or the instance members of a value.
func (r *resolver) membersOf(x term) []Member {
	site := r.checker.infer.UpperBound(x.site())
	if site == types.Invalid {
		return nil
	}
	members := []Member{}
	isOffered := func(flags types.Flags, owner *types.Class) bool {
		return flags.Has(types.Static) == (x.op == nil) && !flags.Has(types.Unavailable) && !r.unit.isHidden(flags, owner) &&
			r.canAccess(flags, owner, x.accessSite()) && !isWithheld(flags, owner, site)
	}
	for _, name := range distinct(r.unit.memberNames(site, false)) {
		if f, _ := r.unit.findField(site, name); f != nil && isOffered(f.Flags, f.Owner) {
			t := f.Type
			if x.op != nil {
				t = types.MemberType(site, f.Owner, t)
			}
			members = append(members, Member{Name: name, Type: t.String()})
		}
	}
	for _, name := range distinct(r.unit.memberNames(site, true)) {
		for _, m := range r.unit.visibleMethods(site, name) {
			if isOffered(m.Flags, m.Owner) && name != "finalize" {
				members = append(members, describeMethod(m, m.SignatureIn(site)))
			}
		}
	}
	if _, isArray := site.(*types.Array); isArray && x.op != nil {
		members = append(members, Member{Name: "length", Type: "int"}, Member{Name: "clone", Type: site.String(), IsMethod: true})
	}
	if class := types.ClassOf(site); class != nil && x.op == nil {
		members = append(members, Member{Name: "class", Type: "Class<" + class.String() + ">", OfObject: true})
		for _, nested := range class.Nested {
			if isOffered(nested.Flags|types.Static, class) {
				members = append(members, Member{Name: nested.Name})
			}
		}
	}
	slices.SortStableFunc(members, func(a, b Member) int {
		if a.Name == b.Name {
			return len(a.Params) - len(b.Params)
		}
		return strings.Compare(a.Name, b.Name)
	})
	return members
}

func distinct(names []string) []string {
	slices.Sort(names)
	return slices.Compact(names)
}

func describeMethod(m *types.Method, sig *types.Signature) Member {
	member := Member{Name: m.Name, Type: sig.Result.String(), IsMethod: true, OfObject: types.IsObject(m.Owner)}
	for i, t := range sig.Params {
		written := t.String()
		if m.Has(types.Varargs) && i == len(sig.Params)-1 {
			written = strings.TrimSuffix(written, "[]") + "..."
		}
		member.Params = append(member.Params, strings.TrimSpace(written+" "+m.ParamNames[i]))
	}
	return member
}
