package compile

import (
	"strconv"
	"strings"

	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
	"tickwerk/engines/arena/java/vm"
)

// emitOn emits an instruction that throws if the value of object is null. In
// the user's code the exception then says, in Java's words, what failed and what was null.
func (f *assembler) emitOn(object tree.Expr, in bytecode.Instr, action func() string) {
	if _, isThis := object.(*tree.This); f.isUsers() && !isThis {
		if f.code.Nulls == nil {
			f.code.Nulls = map[int32]func() string{}
		}
		f.code.Nulls[f.pc()] = func() string { return "Cannot " + action() + because(object) }
	}
	f.emit(in)
}

func invoking(e *tree.Call) func() string {
	return func() string { return `invoke "` + spellCall(e) + `"` }
}

func because(e tree.Expr) string {
	if call, ok := bare(e).(*tree.Call); ok {
		return ` because the return value of "` + spellCall(call) + `" is null`
	}
	if path := spell(e, 5); path != "" {
		return ` because "` + path + `" is null`
	}
	return ""
}

// bare strips the nodes that pass a value on unchanged.
func bare(e tree.Expr) tree.Expr {
	switch e := e.(type) {
	case *tree.Cast:
		return bare(e.X)
	case *tree.Let:
		return bare(e.X)
	}
	return e
}

// spell returns how Java names the source of a value, up to some depth, or "" if it does not.
func spell(e tree.Expr, depth int) string {
	if depth == 0 {
		return ""
	}
	switch e := bare(e).(type) {
	case *tree.Null:
		return "null"
	case *tree.Const:
		if k, ok := immediate(e); ok {
			return strconv.Itoa(int(k))
		}
	case *tree.This:
		return "this"
	case *tree.Local:
		return e.Var.Name
	case *tree.Call:
		return spellCall(e)
	case *tree.Field:
		if e.X == nil {
			return spellType(e.Field.Owner) + "." + e.Field.Name
		}
		return strings.TrimPrefix(spell(e.X, depth-1)+"."+e.Field.Name, ".")
	case *tree.Index:
		return orDots(spell(e.X, depth-1)) + "[" + orDots(spell(e.Index, depth-1)) + "]"
	}
	return ""
}

func orDots(text string) string {
	if text == "" {
		return "..."
	}
	return text
}

func spellCall(e *tree.Call) string {
	var owner types.Type = e.Method.Owner
	if e.X != nil && !types.IsObject(owner) {
		owner = e.X.Type()
	}
	var params []string
	for _, t := range e.Method.Signature().Params {
		params = append(params, spellType(types.Erase(t)))
	}
	return spellType(owner) + "." + e.Method.Name + "(" + strings.Join(params, ", ") + ")"
}

func spellType(t types.Type) string {
	switch t := t.(type) {
	case *types.Array:
		return spellType(t.Elem) + "[]"
	case *types.Class:
		if t.BinaryName != "java.lang.Object" && t.BinaryName != "java.lang.String" {
			return t.BinaryName
		}
	}
	return t.String()
}

func elementWord(t types.Type) string {
	switch kind := kindOf(t); kind {
	case vm.KindRef:
		return "object"
	case vm.KindBoolean, vm.KindByte:
		return "byte/boolean"
	default:
		return kind.String()
	}
}
