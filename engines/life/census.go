package life

import "tickwerk/engines/life/internal/analysis"

// Census says what a pattern leaves behind.
type Census struct {
	Identity
	// Objects lists what there is at the Identity's Generation, the commonest
	// first. An Unsettled pattern has none.
	Objects []Object
}

// Object is one kind of thing in a census. Its Identity has the Population of Cells and no Generation.
type Object struct {
	Identity
	// Cells shows one of them.
	Cells Pattern
	Count int
	// Places holds the bounds of the first thousand. Those of an object on a seam stick out of the grid.
	Places []Rect
}

// TakeCensus is like Identify, and also counts the objects that the pattern settles into.
func TakeCensus(p Pattern, options Options, yield func() error) (Census, error) {
	return examine(p, options, yield, analysis.Census)
}

func objectsOf(result analysis.Result, r Rule) []Object {
	var objects []Object
	for _, found := range result.Objects {
		object := Object{periodic(found.Cycle, found.Code, r), Pattern{cells: found.Cells, rule: r.onPlane()}, found.Count, found.Places}
		object.Population = object.Cells.Population()
		objects = append(objects, object)
	}
	return objects
}
