package greenfoot

import "tickwerk/engines/arena/java/vm"

// maxPictureSide bounds what a project says of its pictures, which may come from a link.
const maxPictureSide = 1 << 14

// native returns the Go side of a native method in java/.
func native(key string) vm.Native {
	switch key {
	case "greenfoot.Greenfoot.getRandomNumber(int)":
		return randomNumber
	case "greenfoot.Director.endRound()":
		return serve((*Driver).endRound)
	case "greenfoot.Director.readLine()", "java.lang.ConsoleInput.askHost()":
		return serve((*Driver).readLine)
	case "greenfoot.Director.isIdle(Class)":
		return serve(func(d *Driver, args []vm.Value) vm.Value {
			return vm.Bool(d.program.isIdle(d.machine.Described(args[0].Ref())))
		})
	case "greenfoot.Director.pictureOf(Class)":
		return serve(func(d *Driver, args []vm.Value) vm.Value {
			d.machine.Charge(len(d.program.project.Pictures))
			return number(d.program.pictureOf(d.machine.Described(args[0].Ref())))
		})
	case "greenfoot.Director.pictureNamed(String)":
		return serve(func(d *Driver, args []vm.Value) vm.Value {
			d.machine.Charge(len(d.program.project.Pictures) + d.machine.Len(args[0].Ref()))
			return number(d.program.project.PictureNamed(d.machine.Text(args[0].Ref())) + 1)
		})
	case "greenfoot.Director.widthOf(int)":
		return serve(func(d *Driver, args []vm.Value) vm.Value {
			return side(d.program.project.Pictures[args[0].Int()-1].Width)
		})
	case "greenfoot.Director.heightOf(int)":
		return serve(func(d *Driver, args []vm.Value) vm.Value {
			return side(d.program.project.Pictures[args[0].Int()-1].Height)
		})
	}
	return nil
}

// serve makes a native of what needs the driver. The copy of a machine on which the debugger calls toString() has none.
func serve(answer func(*Driver, []vm.Value) vm.Value) vm.Native {
	return func(m *vm.Machine, args []vm.Value) vm.Value {
		if d, ok := m.Host().(*Driver); ok {
			return answer(d, args)
		}
		return 0
	}
}

func number(n int) vm.Value { return vm.Int(int32(n)) }

func side(pixels int) vm.Value { return number(max(1, min(pixels, maxPictureSide))) }

func randomNumber(m *vm.Machine, args []vm.Value) vm.Value {
	limit := int(args[0].Int())
	if limit <= 0 {
		m.Throw("java.lang.IllegalArgumentException", "bound must be positive")
	}
	return number(m.Random().IntN(limit))
}

// endRound suspends the machine, which calls it once more when it goes on. While the world is built there are no rounds.
func (d *Driver) endRound([]vm.Value) vm.Value {
	if d.delayed = !d.delayed && d.rover.Game().Round() > 0; d.delayed {
		d.machine.Suspend()
	}
	return 0
}

func (d *Driver) readLine([]vm.Value) vm.Value {
	d.publish()
	line, ok := d.rover.ReadLine()
	if !ok {
		d.machine.Suspend()
		return 0
	}
	return d.machine.NewText(line).Value()
}
