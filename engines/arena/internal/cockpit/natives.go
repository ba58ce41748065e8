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
		if run := roverNative(method); run != nil {
			return run
		}
	case "greenfoot.Actor":
		if own := placeQueries()[method]; own != nil {
			return placeQuery(own)
		}
	case "greenfoot.World", "Planet", "Referee":
		if answer := worldQueries()[method]; answer != nil {
			return serve(answer)
		}
	case "greenfoot.Greenfoot":
		return randomNumber
	case "java.lang.ConsoleInput":
		return readLine
	default:
		return nil
	}
	return foul(method)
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
