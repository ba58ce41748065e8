package check

import (
	"slices"
	"strings"

	"tickwerk/engines/arena/java/check/infer"
	"tickwerk/engines/arena/java/types"
)

// reportInapplicable explains why none of r's methods takes its arguments.
func (a advisor) reportInapplicable(r request) {
	if hidden, _ := a.checker.choose(r.candidates(a.resolver, false), r.args); hidden != nil {
		a.reportAccess(r.at, hidden[0].Flags, hidden[0], hidden[0].Owner)
		return
	}
	if lacking := a.lackingOverload(r); lacking != "" {
		a.unit.unavailable(r.at, lacking)
		return
	}
	if infer.IsOrphan(r.site) {
		a.checker.errors++
		return
	}
	if near := r.candidates(a.resolver, true); len(near) == 1 && a.reportMisfit(r, near[0]) {
		return
	}
	var offered []string
	for _, m := range r.methods {
		if !a.unit.isHidden(m.Flags, m.Owner) && len(offered) < 6 {
			offered = append(offered, m.String())
		}
	}
	switch {
	case len(r.typeArgs) > 0 && slices.ContainsFunc(r.methods, func(m *types.Method) bool { return takes(m, len(r.args)) }):
		a.unit.report(r.at, "java.check.bad-type-arguments", r.name, types.Join(r.typeArgs, ", "))
	case len(r.methods) == 1 && !takes(r.methods[0], len(r.args)):
		a.unit.report(r.at, "java.check.argument-count", r.methods[0], len(r.methods[0].ParamNames), len(r.args))
	default:
		a.unit.report(r.at, "java.check.no-overload", r.name+"("+a.describeArgs(r.args)+")", strings.Join(offered, ", "))
	}
}

// reportMisfit points to the argument that keeps the only likely method from being called.
func (a advisor) reportMisfit(r request, m candidate) bool {
	p := byBoxing
	if m.Has(types.Varargs) {
		p = bySpreading
	}
	sig := a.checker.infer.WithUnknowns(m.sig)
	for i, arg := range r.args {
		want := p.paramAt(sig, i)
		if a.checker.infer.Attempt(func() bool { return a.checker.fits(arg, want, loose) }) {
			continue
		}
		before := a.checker.errors
		if arg.pending == nil {
			a.reportArgument(arg, a.checker.guess(want), m)
		} else {
			s := &solver{builder: a.builder}
			s.bind(arg, want)
			s.run()
		}
		return a.checker.errors > before
	}
	return false
}

func (a advisor) reportArgument(arg *operand, want types.Type, m candidate) {
	if types.IsNumeric(arg.typ) && types.IsNumeric(want) || isString(arg.typ) && unbox(want) == types.Char || arg.typ.String() == want.String() {
		a.reportMismatch(arg.node, arg.typ, want)
	} else {
		a.unit.report(arg.node, "java.check.bad-argument", m, want, arg.typ)
	}
}

func (a advisor) describeArgs(args []*operand) string {
	names := make([]string, len(args))
	for i, arg := range args {
		switch p := arg.pending.(type) {
		case nil:
			names[i] = arg.typ.String()
		case *invocation:
			names[i] = a.checker.guess(p.sig.Result).String()
		default:
			names[i] = "…"
		}
	}
	return strings.Join(names, ", ")
}
