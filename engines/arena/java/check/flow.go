package check

import (
	"tickwerk/engines/arena/java/check/flow"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
	"tickwerk/engines/problem"
)

// flowSource tells package flow about the classes of a file.
type flowSource struct{ unit *unit }

func (s flowSource) Enter(c *types.Class) *tree.Initializers {
	s.unit.checker.current = place{s.unit, classOf(c).name.Range()}
	return classOf(c).init
}

func (s flowSource) Code(m *types.Method) flow.Code {
	checked := methodOf(m)
	return flow.Code{Body: checked.body, Delegates: checked.delegate != nil, IsUnsure: checked.isUnsure}
}

func (s flowSource) IsBlank(f *types.Field) bool { return fieldOf(f).isBlank() }

func (s flowSource) Assertion(b *tree.Block) *tree.If { return s.unit.assertions[b] }

func (s flowSource) Report(at types.Pos, name string, code problem.Code) {
	s.unit.reportName(at, name, code)
}

func (s flowSource) ReportUnassigned(f *types.Field, constructor *types.Method) {
	if constructor == nil || methodOf(constructor).decl == nil {
		s.unit.reportName(f.Pos, f.Name, "java.check.final-unassigned")
	} else {
		s.unit.report(methodOf(constructor).decl.Name, "java.check.final-unassigned", f.Name)
	}
}
