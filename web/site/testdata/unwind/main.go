// Command unwind grows its stack, collects garbage, recovers and crashes.
package main

import "runtime"

func descend(depth *int) {
	if *depth++; *depth == 5000 {
		runtime.GC()
		panic("bottom")
	}
	descend(depth)
}

func main() {
	func() {
		depth := 0
		defer func() {
			if recover() != nil {
				println("recovered at depth", depth)
			}
		}()
		descend(&depth)
	}()
	_, _, line, _ := runtime.Caller(0)
	println("line", line)
	panic("on purpose")
}
