package debug

import "tickwerk/engines/arena/java/vm"

// Fields returns the fields of an object with their values, and then the static ones of its class.
func (d *Debugger) Fields(object vm.Ref) []Variable {
	in := d.inspector()
	return append(in.fields(object), in.statics(in.machine.ClassOf(object))...)
}
