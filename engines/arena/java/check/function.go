package check

import (
	"slices"

	"tickwerk/engines/arena/java/check/infer"
	"tickwerk/engines/arena/java/types"
)

// function is the one abstract method of a functional interface; method is nil for any other class.
type function struct{ method *types.Method }

// functionOf returns the method that a lambda of the class implements, or nil (JLS 9.8).
func (c *checker) functionOf(of *types.Class) *types.Method {
	if of == nil || !of.Has(types.Interface) || of.Has(types.Sealed) {
		return nil
	}
	class := classOf(of)
	if class.function == nil {
		class.function = &function{class.unit.checker.onlyAbstractMethod(of)}
	}
	return class.function.method
}

func (c *checker) onlyAbstractMethod(of *types.Class) *types.Method {
	var only *types.Method
	for _, ancestor := range of.Ancestors() {
		for _, m := range ancestor.Methods() {
			if !m.Has(types.Abstract) || !slices.Contains(c.methodsOf(of, m.Name), m) || c.isInObject(m) {
				continue
			}
			if only != nil {
				return nil
			}
			only = m
		}
	}
	return only
}

// isInObject reports whether m repeats a public method of Object, as Comparator.equals does.
func (c *checker) isInObject(m *types.Method) bool {
	same := withParams(c.object().MethodsNamed(m.Name), m.Signature().Params)
	return same != nil && same.Has(types.Public)
}

// functional returns the part of a target type that is a functional interface, or nil.
func (c *checker) functional(target types.Type) types.Type {
	target = infer.Known(target)
	if both, ok := target.(*types.Intersection); ok {
		for _, part := range both.Parts {
			if c.functionOf(types.ClassOf(part)) != nil {
				return part
			}
		}
	}
	if v, ok := target.(*types.Variable); ok && v.Lower != nil {
		return c.functional(v.Lower)
	}
	if c.functionOf(types.ClassOf(target)) == nil {
		return nil
	}
	return target
}

// ground returns a functional interface without wildcards (JLS 9.9). Where the types of a
// lambda's parameters are declared, they take the place of the wildcards that they stand for.
func (c *checker) ground(t types.Type, declared []types.Type) types.Type {
	if !infer.HasWildcards(t) {
		return t
	}
	p := t.(*types.Parameterized)
	params := c.functionOf(p.Class).SignatureIn(p.Class.This()).Params
	grounded := &types.Parameterized{Class: p.Class, Args: slices.Clone(p.Args), Outer: p.Outer}
	for i, arg := range p.Args {
		w, ok := arg.(*types.Wildcard)
		if !ok {
			continue
		}
		variable := p.Class.TypeParams[i]
		switch at := slices.Index(params, types.Type(variable)); {
		case at >= 0 && at < len(declared) && types.IsReference(declared[at]):
			grounded.Args[i] = declared[at]
		case w.Bound != nil:
			grounded.Args[i] = w.Bound
		default:
			grounded.Args[i] = types.Erase(variable)
		}
	}
	return grounded
}

// functionType returns what a lambda of a functional interface without wildcards takes and returns.
func (c *checker) functionType(ground types.Type) *types.Signature {
	return c.functionOf(types.ClassOf(ground)).SignatureIn(ground)
}

// widestParams returns what a lambda's method can be given, be it through a generic superinterface.
func (c *checker) widestParams(of *types.Class, m *types.Method) []types.Type {
	params := slices.Clone(m.Signature().Params)
	for i, p := range params {
		if types.IsReference(p) && len(of.Interfaces()) > 0 {
			params[i] = c.object()
		}
	}
	return params
}
