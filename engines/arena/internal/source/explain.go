package source

import "tickwerk/engines/problem"

// ExplainBareWord rewords the message for a direction or product that lacks its quotes, as in drehe(rechts).
func ExplainBareWord(p *problem.Problem) {
	if p.Code != "java.check.unknown-variable" {
		return
	}
	switch p.Args[0] {
	case "vorne", "links", "rechts", "front", "left", "right", "mineralien", "minerals", "energie", "energy":
		p.Code = "arena.rover.bare-word"
	}
}
