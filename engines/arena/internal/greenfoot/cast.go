package greenfoot

import (
	"slices"
	"strconv"
	"strings"

	"tickwerk/engines/arena/internal/scene"
	"tickwerk/engines/arena/java/types"
	"tickwerk/engines/arena/java/vm"
)

const (
	actorClass = "greenfoot.Actor"
	worldClass = "greenfoot.World"
	plainWorld = "greenfoot.PlainWorld"
)

// cast picks the class of the world and that of the rover.
func (p *Program) cast() {
	worlds := p.choose(p.project.World, "Planet", func(c *vm.Class) bool {
		parameters, ok := simplestConstructor(c)
		return c.Extends(worldClass) && ok && len(parameters) == 0
	})
	rovers := p.choose(p.project.Rover, "Rover", func(c *vm.Class) bool { return c.Extends(actorClass) && lookOf(c) == scene.Rover })
	p.world, p.Worlds, p.Rovers = append(worlds, p.code.Class(plainWorld))[0], namesOf(worlds), namesOf(rovers)
	p.rover = append(rovers, nil)[0]
}

// choose returns the fit classes that can have objects, beginning with the wanted one or else the usual one.
func (p *Program) choose(wanted, usual string, fit func(*vm.Class) bool) (classes []*vm.Class) {
	classes = slices.DeleteFunc(slices.Clone(p.classes), func(c *vm.Class) bool { return c.Abstract || !fit(c) })
	for _, name := range []string{usual, wanted} {
		if i := slices.IndexFunc(classes, func(c *vm.Class) bool { return c.SimpleName == name }); i > 0 {
			classes = slices.Concat(classes[i:i+1], classes[:i], classes[i+1:])
		}
	}
	return classes
}

func namesOf(classes []*vm.Class) (names []string) {
	for _, c := range classes {
		names = append(names, c.SimpleName)
	}
	return names
}

// lookOf tells rovers, hills, rocks and marks by the name of their class or of a superclass. All others are tiles.
func lookOf(c *vm.Class) scene.Look {
	for ; c != nil && c.User; c = c.Super {
		switch c.SimpleName {
		case "Huegel", "Hügel", "Hill":
			return scene.Hill
		case "Gestein", "Rock":
			return scene.Rock
		case "Marke", "Marker", "Mark":
			return scene.Mark
		}
		if strings.HasSuffix(c.SimpleName, "Rover") {
			return scene.Rover
		}
	}
	return scene.Tile
}

// classFor returns the project's most general class with a look, or nil.
func (p *Program) classFor(look scene.Look) (found *vm.Class) {
	for _, c := range p.classes {
		if c.Extends(actorClass) && !c.Abstract && lookOf(c) == look && (found == nil || found.Is(c)) {
			found = c
		}
	}
	return found
}

// simplestConstructor returns the parameters of the constructor that has the fewest and is not private.
func simplestConstructor(c *vm.Class) (parameters []types.Type, found bool) {
	for _, m := range c.Origin.(*types.Class).Constructors() {
		if own := m.Signature().Params; !m.Has(types.Private) && (!found || len(own) < len(parameters)) {
			parameters, found = own, true
		}
	}
	return parameters, found
}

// creation returns the Java by which a world makes an object of a class. If every constructor
// has parameters, a number gets the given one, a string the class's name, and a world that world.
func creation(c, world *vm.Class, number int) string {
	parameters, _ := simplestConstructor(c)
	var arguments []string
	for _, t := range parameters {
		value := "null"
		switch class := types.ClassOf(t); {
		case t == types.Boolean:
			value = "false"
		case t == types.Char:
			value = "'a'"
		case types.IsPrimitive(t):
			value = "(" + t.String() + ") " + strconv.Itoa(number)
		case class != nil && class.BinaryName == "java.lang.String":
			value = `"` + c.SimpleName + `"`
		case class != nil && world.Extends(class.BinaryName):
			value = "this"
		}
		arguments = append(arguments, value)
	}
	return "new " + c.SimpleName + "(" + strings.Join(arguments, ", ") + ")"
}

// pictureOf returns the number of the picture with which objects of a class begin, or 0.
func (p *Program) pictureOf(c *vm.Class) int {
	for ; c != nil; c = c.Super {
		for i, picture := range p.project.Pictures {
			if slices.Contains(picture.Classes, c.Name) {
				return i + 1
			}
		}
	}
	return 0
}
