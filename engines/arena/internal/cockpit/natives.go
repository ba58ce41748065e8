package cockpit

import (
	"strings"
	"unicode/utf16"

	"tickwerk/engines/arena/internal/referee"
	"tickwerk/engines/arena/internal/terrain"
	"tickwerk/engines/arena/java/vm"
)

const (
	// callSteps is what a call of the referee is charged, beyond its instruction.
	callSteps = 8
	// maxText is more characters than the referee keeps of any string.
	maxText = 256
)

// native returns the Go side of a native method in java/, given a key such as "Rover.drehe(String)".
func native(key string) vm.Native {
	signature, _, _ := strings.Cut(key, "(")
	dot := strings.LastIndexByte(signature, '.')
	class, method := signature[:dot], signature[dot+1:]
	switch class {
	case "Rover":
		return roverNative(method)
	case "greenfoot.Actor":
		return actorNative(method)
	case "greenfoot.World", "Planet":
		return worldNative(method)
	case "greenfoot.Greenfoot":
		return randomNumber
	}
	return nil
}

// request is one call of a native.
type request struct {
	*Driver
	args []vm.Value
}

func serve(answer func(request) vm.Value) vm.Native {
	return func(m *vm.Machine, args []vm.Value) vm.Value {
		m.Charge(callSteps)
		return answer(request{m.Host().(*Driver), args})
	}
}

// seated serves a method of Rover, and fouls its use on any other object than the one in the seat.
func seated(method string, answer func(request) vm.Value) vm.Native {
	return serve(func(r request) vm.Value {
		if r.args[0].Ref() != r.self {
			r.rover.Foul(method, "arena.why.stranger")
			return 0
		}
		ignored := r.rover.Ignored
		result := answer(r)
		if r.rover.Waits() {
			r.machine.Suspend()
		} else if r.rover.Ignored > ignored {
			r.lastIgnored = r.machine.Steps()
		}
		return result
	})
}

func (r request) int(i int) int { return int(r.args[i].Int()) }

// word reads an argument. Copying a long one is work that the rover pays for.
func (r request) word(i int) referee.Word {
	word := r.text(r.args[i].Ref())
	r.machine.Charge(len(word.Text) / 2)
	return word
}

// text reads the start of a Java string. The usual words cost no allocation.
func (d *Driver) text(s vm.Ref) referee.Word {
	if s == vm.Null {
		return referee.Word{Null: true}
	}
	for _, usual := range [...]string{"vorne", "links", "rechts", "front", "left", "right"} {
		if d.machine.IsText(s, usual) {
			return referee.Word{Text: usual}
		}
	}
	units := d.machine.Chars(s)
	return referee.Word{Text: string(utf16.Decode(units[:min(len(units), maxText)]))}
}

func number(n int) vm.Value { return vm.Int(int32(n)) }

func roverNative(method string) vm.Native {
	command := func(give func(request)) vm.Native {
		return seated(method, func(r request) vm.Value { give(r); return 0 })
	}
	switch method {
	case "fahre", "drive":
		return command(func(r request) { r.rover.Drive() })
	case "drehe", "turn":
		return command(func(r request) { r.rover.Turn(r.word(1)) })
	case "analysiereGestein", "analyzeRock":
		return command(func(r request) { r.rover.Analyse() })
	case "setzeMarke", "placeMark":
		return command(func(r request) { r.rover.PlaceMark() })
	case "entferneMarke", "removeMark":
		return command(func(r request) { r.rover.RemoveMark() })
	case "konvertiereWasser", "convertWater":
		return command(func(r request) { r.rover.Convert(r.int(1), r.word(2)) })
	case "nachricht", "say":
		return command(func(r request) { r.rover.Say(r.word(1).Text) })
	case "entzieheEnergie", "drainEnergy", "enzieheEnergie", "energieAbziehen":
		return seated(method, func(r request) vm.Value { return vm.Bool(r.rover.Drain()) })
	case "huegelVorhanden", "hillAt":
		return seated(method, func(r request) vm.Value { return vm.Bool(r.rover.HillAt(r.word(1))) })
	case "roverVorhanden", "roverAt":
		return seated(method, func(r request) vm.Value { return vm.Bool(r.rover.RoverAt(r.word(1))) })
	case "gesteinVorhanden", "onRock":
		return seated(method, func(r request) vm.Value { return vm.Bool(r.rover.Cell().Rock) })
	case "markeVorhanden", "onMark":
		return seated(method, func(r request) vm.Value { return vm.Bool(r.rover.Cell().Mark) })
	case "eigeneMarkeVorhanden", "onOwnMark", "meineMarkeVorhanden":
		return seated(method, func(r request) vm.Value { return vm.Bool(r.rover.OnOwnMark()) })
	case "getEnergie", "getEnergy":
		return seated(method, func(r request) vm.Value { return number(r.rover.Energy) })
	case "getWasser", "getWater":
		return seated(method, func(r request) vm.Value { return number(r.rover.Water) })
	case "getMineralien", "getMinerals":
		return seated(method, func(r request) vm.Value { return number(r.rover.Minerals) })
	}
	return foul(method)
}

// foul serves the natives that exist only so that cheats compile.
func foul(method string) vm.Native {
	return serve(func(r request) vm.Value {
		r.rover.Foul(method, "arena.why.cheat")
		return 0
	})
}

func actorNative(method string) vm.Native {
	coordinate := func(field string, own func(*referee.Rover) int) vm.Native {
		return func(m *vm.Machine, args []vm.Value) vm.Value {
			if d := m.Host().(*Driver); args[0].Ref() == d.self {
				return number(own(d.rover))
			}
			return m.Field(args[0].Ref(), field)
		}
	}
	switch method {
	case "getX":
		return coordinate("column", func(r *referee.Rover) int { return r.At.X })
	case "getY":
		return coordinate("row", func(r *referee.Rover) int { return r.At.Y })
	case "getRotation":
		return func(m *vm.Machine, args []vm.Value) vm.Value {
			if d := m.Host().(*Driver); args[0].Ref() == d.self {
				return number(d.rover.Facing.Degrees())
			}
			return 0
		}
	}
	return foul(method)
}

func worldNative(method string) vm.Native {
	switch method {
	case "getWidth":
		return serve(func(r request) vm.Value { return number(r.rover.Game().Board.Width) })
	case "getHeight":
		return serve(func(r request) vm.Value { return number(r.rover.Game().Board.Height) })
	case "showText":
		return serve(func(r request) vm.Value { r.rover.Say(r.word(1).Text); return 0 })
	case "maySurvey":
		return serve(func(r request) vm.Value { return vm.Bool(r.rover.Survey()) })
	case "seated":
		return serve(func(r request) vm.Value { return r.self.Value() })
	case "thingsOn":
		return serve(thingsOn)
	case "waterOn":
		return serve(func(r request) vm.Value { return vm.Int(r.rover.Look(r.point()).Water) })
	case "roversOn":
		return serve(func(r request) vm.Value { return number(r.rover.OthersOn(r.point())) })
	}
	return foul(method)
}

func (r request) point() terrain.Point { return terrain.Point{X: r.int(0), Y: r.int(1)} }

// thingsOn returns the bits that Planet.java names HILL, ROCK, MARK and OWN_MARK.
func thingsOn(r request) vm.Value {
	cell, bits := r.rover.Look(r.point()), 0
	for i, there := range [...]bool{cell.Hill, cell.Rock, cell.Mark, cell.Mark && int(cell.Owner) == r.rover.Seat} {
		if there {
			bits |= 1 << i
		}
	}
	return number(bits)
}

func randomNumber(m *vm.Machine, args []vm.Value) vm.Value {
	limit := int(args[0].Int())
	if limit <= 0 {
		m.Throw("java.lang.IllegalArgumentException", "bound must be positive")
	}
	return number(m.Random().IntN(limit))
}
