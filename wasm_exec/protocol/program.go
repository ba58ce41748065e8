package protocol

import "strings"

// ProgramOf returns the worker program that answers a call: "life", "search", "ladder" or "arena".
// Each exhibit has a program of its own, so that nobody waits for another exhibit's code.
// A worker runs one program, so all calls of a client must belong to the same one.
func ProgramOf(call string) string {
	if exhibit, _, _ := strings.Cut(call, "."); exhibit == "life" || exhibit == "search" || exhibit == "ladder" {
		return exhibit
	}
	return "arena"
}

// WarmUp is what worker.js asks for, under the ID 0, in a worker that is ready before the page.
const WarmUp Call[None, None] = "warm-up"
