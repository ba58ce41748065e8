package cockpit

import (
	"slices"
	"strings"

	"tickwerk/engines/arena/internal/referee"
	"tickwerk/engines/arena/internal/terrain"
	"tickwerk/engines/arena/java/vm"
)

// The natives of Rover.java. Each key lists all names of one method, the German one first.
// These tables are functions, because the initialiser of a variable would link the machine into the page too.

func commands() map[string]func(request) {
	return map[string]func(request){
		"fahre drive":                    func(r request) { r.rover.Drive() },
		"drehe turn":                     func(r request) { r.rover.Turn(r.word(1)) },
		"analysiereGestein analyzeRock":  func(r request) { r.rover.Analyse() },
		"setzeMarke placeMark":           func(r request) { r.rover.PlaceMark() },
		"entferneMarke removeMark":       func(r request) { r.rover.RemoveMark() },
		"konvertiereWasser convertWater": func(r request) { r.rover.Convert(r.int(1), r.word(2)) },
		"nachricht say":                  func(r request) { r.rover.Say(r.word(1).Text) },
	}
}

func conditions() map[string]func(request) bool {
	return map[string]func(request) bool{
		"entzieheEnergie drainEnergy enzieheEnergie energieAbziehen": func(r request) bool { return r.rover.Drain() },

		"huegelVorhanden hillAt":  func(r request) bool { return r.rover.HillAt(r.word(1)) },
		"roverVorhanden roverAt":  func(r request) bool { return r.rover.RoverAt(r.word(1)) },
		"gesteinVorhanden onRock": func(r request) bool { return r.rover.Cell().Rock },
		"markeVorhanden onMark":   func(r request) bool { return r.rover.Cell().Mark },

		"eigeneMarkeVorhanden onOwnMark meineMarkeVorhanden": func(r request) bool { return r.rover.OnOwnMark() },
	}
}

func stores() map[string]func(*referee.Rover) int {
	return map[string]func(*referee.Rover) int{
		"getEnergie getEnergy":      func(r *referee.Rover) int { return r.Energy },
		"getWasser getWater":        func(r *referee.Rover) int { return r.Water },
		"getMineralien getMinerals": func(r *referee.Rover) int { return r.Minerals },
	}
}

// cheats are the methods of Rover and Actor with which a rover tries to change its own place or stores.
func cheats() map[string]func(request, *referee.Claim) {
	return map[string]func(request, *referee.Claim){
		"setEnergie setEnergy":      func(r request, c *referee.Claim) { c.Energy = r.int(1) },
		"setWasser setWater":        func(r request, c *referee.Claim) { c.Water = r.int(1) },
		"setMineralien setMinerals": func(r request, c *referee.Claim) { c.Minerals = r.int(1) },
		"setLocation":               func(r request, c *referee.Claim) { c.MoveTo(r.int(1), r.int(2)) },
		"move":                      func(r request, c *referee.Claim) { c.Advance(r.int(1)) },
		"setRotation":               func(r request, c *referee.Claim) { c.TurnTo(r.int(1)) },
		"turn":                      func(r request, c *referee.Claim) { c.TurnTo(c.Rotation + r.int(1)) },
		"turnTowards":               func(r request, c *referee.Claim) { c.Face(r.int(1), r.int(2)) },
	}
}

// placeQueries are the natives of Actor.java that ask where something is.
func placeQueries() map[string]func(*referee.Rover) int {
	return map[string]func(*referee.Rover) int{
		"getX":        func(r *referee.Rover) int { return r.At.X },
		"getY":        func(r *referee.Rover) int { return r.At.Y },
		"getRotation": func(r *referee.Rover) int { return r.Facing.Degrees() },
	}
}

// worldQueries are the natives of World.java, Planet.java and Referee.java that are no fouls.
func worldQueries() map[string]func(request) vm.Value {
	return map[string]func(request) vm.Value{
		"getWidth":  func(r request) vm.Value { return number(r.rover.Game().Board.Width) },
		"getHeight": func(r request) vm.Value { return number(r.rover.Game().Board.Height) },
		"showText":  func(r request) vm.Value { r.rover.Say(r.word(1).Text); return 0 },
		"maySurvey": func(r request) vm.Value { return vm.Bool(r.rover.Survey()) },
		"seated":    func(r request) vm.Value { return r.self.Value() },
		"thingsOn":  thingsOn,
		"waterOn":   func(r request) vm.Value { return vm.Int(r.rover.Look(r.point()).Water) },
		"roversOn":  func(r request) vm.Value { return number(r.rover.OthersOn(r.point())) },
		"rule":      rule,
	}
}

// named returns the entry of a table that has the method among its names.
func named[T any](table map[string]T, method string) (entry T) {
	for names, candidate := range table {
		if slices.Contains(strings.Fields(names), method) {
			return candidate
		}
	}
	return entry
}

func roverNative(method string) vm.Native {
	if give := named(commands(), method); give != nil {
		return seated(method, func(r request) vm.Value { give(r); return 0 })
	}
	if holds := named(conditions(), method); holds != nil {
		return seated(method, func(r request) vm.Value { return vm.Bool(holds(r)) })
	}
	if store := named(stores(), method); store != nil {
		return serve(func(r request) vm.Value {
			if rover := r.roverBehind(r.args[0].Ref()); rover != nil {
				return number(store(rover))
			}
			r.rover.Foul(method, "arena.why.stranger")
			return 0
		})
	}
	return nil
}

// foul serves the natives that exist only so that cheats compile.
func foul(method string) vm.Native {
	cheat := named(cheats(), method)
	return serve(func(r request) vm.Value {
		if cheat != nil && r.args[0].Ref() == r.self {
			r.rover.Cheat(method, func(c *referee.Claim) { cheat(r, c) })
		} else {
			r.rover.Foul(method, "arena.why.cheat")
		}
		return 0
	})
}

// placeQuery asks the referee about a rover. Any other actor keeps the cell on which a query found it.
func placeQuery(answer func(*referee.Rover) int) vm.Native {
	return func(m *vm.Machine, args []vm.Value) vm.Value {
		d, actor := m.Host().(*Driver), args[0].Ref()
		rover := d.roverBehind(actor)
		if rover == nil {
			rover = &referee.Rover{At: d.foundAt(actor)}
		}
		return number(answer(rover))
	}
}

func (d *Driver) foundAt(actor vm.Ref) terrain.Point {
	return terrain.Point{X: int(d.machine.Field(actor, "column")), Y: int(d.machine.Field(actor, "row"))}
}

// roverBehind returns the rover that a Java object stands for: the seated one
// or, with far sight, the other one on the cell where a query found the object.
func (d *Driver) roverBehind(actor vm.Ref) *referee.Rover {
	switch {
	case actor == d.self:
		return d.rover
	case d.machine.ClassOf(actor).Name == "Rover":
		return d.rover.OtherOn(d.foundAt(actor))
	}
	return nil
}

// rule returns the number of the rule set that has a key.
func rule(r request) vm.Value {
	numbers, key := r.rover.Game().Rules.Numbers(), r.word(0).Text
	return number(*numbers[slices.IndexFunc(numbers, func(n referee.Number) bool { return n.Key == key })].Value)
}
