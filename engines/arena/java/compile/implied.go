package compile

import (
	"strings"
	"unicode/utf16"

	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// impliedBody writes the methods that enums and records have without declaring them.
func (l *Linker) impliedBody(m *types.Method) *tree.Body {
	c := m.Owner
	switch m.Implied {
	case types.EnumValues:
		all := &tree.ArrayLiteral{Typed: typed(m.Signature().Result)}
		for _, constant := range c.Constants() {
			all.Elems = append(all.Elems, fieldOf(nil, constant))
		}
		return returning(all)
	case types.EnumValueOf:
		return l.enumValueOf(m)
	case types.RecordAccessor:
		return returning(fieldOf(thisOf(c), c.Field(m.Name)))
	case types.RecordToString:
		return returning(l.recordText(c))
	case types.RecordHashCode:
		return l.recordHash(c)
	}
	return l.recordEquals(m)
}

// forwarding returns a body for a native method, for the calls that reach it by dispatch.
func forwarding(m *types.Method) *tree.Body {
	if !m.Has(types.Native) {
		panic("abstract method " + nativeKey(m) + " was called")
	}
	params := parameters(m)
	forward := call(thisOf(m.Owner), m)
	forward.Direct = true
	for _, param := range params {
		forward.Args = append(forward.Args, read(param))
	}
	return returning(forward, params...)
}

func (l *Linker) enumValueOf(m *types.Method) *tree.Body {
	params := parameters(m)
	name := read(params[0])
	throw := func(class string, message tree.Expr) tree.Stmt {
		constructor := l.libraryMethod(class, types.ConstructorName, "String")
		return &tree.Throw{X: &tree.New{Typed: typed(constructor.Owner), Constructor: constructor, Args: []tree.Expr{message}}}
	}
	choose := &tree.Switch{Tag: name}
	for _, constant := range m.Owner.Constants() {
		choose.Cases = append(choose.Cases, &tree.Case{
			Values: []types.Constant{l.text(constant.Name).Value},
			Body:   []tree.Stmt{&tree.Return{Value: fieldOf(nil, constant)}},
		})
	}
	unknown := l.text("No enum constant " + strings.ReplaceAll(m.Owner.BinaryName, "$", ".") + ".")
	return bodyOf(params,
		&tree.If{Cond: operation(tree.Eq, types.Boolean, name, &tree.Null{Typed: typed(types.Null)}),
			Then: throw("java.lang.NullPointerException", l.text("Name is null"))},
		choose,
		throw("java.lang.IllegalArgumentException", &tree.Concat{Typed: unknown.Typed, Parts: []tree.Expr{unknown, name}}))
}

func (l *Linker) recordText(c *types.Class) tree.Expr {
	text := &tree.Concat{Typed: l.text("").Typed}
	before := c.Name + "["
	for i, component := range c.Components() {
		if i > 0 {
			before = ", "
		}
		var value tree.Expr = fieldOf(thisOf(c), component)
		if !types.IsPrimitive(value.Type()) {
			value = call(nil, l.libraryMethod("java.lang.String", "valueOf", "Object"), value)
		}
		text.Parts = append(text.Parts, l.text(before+component.Name+"="), value)
		before = ""
	}
	text.Parts = append(text.Parts, l.text(before+"]"))
	return text
}

func (l *Linker) recordHash(c *types.Class) *tree.Body {
	hash := &types.Local{Type: types.Int}
	stmts := []tree.Stmt{&tree.Declare{Var: hash, Init: number(0)}}
	for _, component := range c.Components() {
		var part tree.Expr = fieldOf(thisOf(c), component)
		switch t := part.Type(); t {
		case types.Byte, types.Short, types.Char, types.Int:
		case types.Boolean, types.Long, types.Float, types.Double:
			part = call(nil, l.libraryMethod(wrapperOf(t), "hashCode", t.String()), part)
		default:
			part = call(nil, l.libraryMethod("java.util.Objects", "hashCode", "Object"), part)
		}
		sum := operation(tree.Add, types.Int, operation(tree.Mul, types.Int, read(hash), number(31)), part)
		stmts = append(stmts, &tree.Evaluate{X: &tree.Assign{Typed: typed(types.Int), Target: read(hash), Value: sum}})
	}
	return bodyOf(nil, append(stmts, &tree.Return{Value: read(hash)})...)
}

func (l *Linker) recordEquals(m *types.Method) *tree.Body {
	c, params := m.Owner, parameters(m)
	other := read(params[0])
	var stmts []tree.Stmt
	require := func(cond tree.Expr) {
		not := &tree.Unary{Typed: typed(types.Boolean), Op: tree.Not, X: cond}
		stmts = append(stmts, &tree.If{Cond: not, Then: &tree.Return{Value: number(0)}})
	}
	require(&tree.InstanceOf{Typed: typed(types.Boolean), X: other, Of: c})
	for _, component := range c.Components() {
		mine, theirs := fieldOf(thisOf(c), component), fieldOf(other, component)
		switch t := mine.T; {
		case isFloating(t):
			compare := l.libraryMethod(wrapperOf(t), "compare", t.String()+","+t.String())
			require(operation(tree.Eq, types.Boolean, call(nil, compare, mine, theirs), number(0)))
		case types.IsPrimitive(t):
			require(operation(tree.Eq, types.Boolean, mine, theirs))
		default:
			require(call(nil, l.libraryMethod("java.util.Objects", "equals", "Object,Object"), mine, theirs))
		}
	}
	return bodyOf(params, append(stmts, &tree.Return{Value: number(1)})...)
}

// wrapperOf names the class of a boolean, long, float or double.
func wrapperOf(t types.Type) string {
	name := t.String()
	return "java.lang." + strings.ToUpper(name[:1]) + name[1:]
}

func parameters(m *types.Method) (params []*types.Local) {
	for _, t := range m.Signature().Params {
		params = append(params, &types.Local{Type: t})
	}
	return params
}

func bodyOf(params []*types.Local, stmts ...tree.Stmt) *tree.Body {
	return &tree.Body{Params: params, Block: &tree.Block{Stmts: stmts}}
}

func returning(value tree.Expr, params ...*types.Local) *tree.Body {
	return bodyOf(params, &tree.Return{Value: value})
}

func typed(t types.Type) tree.Typed { return tree.Typed{T: types.Erase(t)} }

func read(v *types.Local) tree.Expr { return &tree.Local{Typed: typed(v.Type), Var: v} }

func thisOf(c *types.Class) tree.Expr { return &tree.This{Typed: typed(c), Class: c} }

func fieldOf(object tree.Expr, f *types.Field) *tree.Field {
	return &tree.Field{Typed: typed(f.Type), X: object, Field: f}
}

func call(object tree.Expr, m *types.Method, args ...tree.Expr) *tree.Call {
	return &tree.Call{Typed: typed(m.Signature().Result), X: object, Method: m, Args: args}
}

func operation(op tree.Op, result types.Type, x, y tree.Expr) tree.Expr {
	return &tree.Binary{Typed: typed(result), Op: op, X: x, Y: y}
}

func number(n int) tree.Expr {
	return &tree.Const{Typed: typed(types.Int), Value: types.Constant{Int: int64(n)}}
}

func (l *Linker) text(s string) *tree.Const {
	return &tree.Const{Typed: typed(l.library.Class("java.lang.String")), Value: types.Constant{Text: utf16.Encode([]rune(s))}}
}
