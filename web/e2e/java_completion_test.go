package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func TestTheEditorCompletesMembersFromTheCompiler(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.arenaSeat(arenaField, arenaRover("Plain", "public void act() { }"))
	v.untilArenaSeats("Plain")
	v.click("arena-edit")
	v.inEditor(".cm-content", "class Plain")
	v.replaceCode("public class Plain extends Rover { java.util.List<String> wörter; public void act() { wörter\n} }")
	v.page.Keyboard.MustType(input.ArrowUp, input.End, input.Period)
	v.inEditor(".cm-tooltip-autocomplete li", "addFirst")
	v.screenshot("java-completion")
	v.page.Keyboard.MustType(input.KeyG, input.KeyE, input.KeyT, input.KeyL)
	v.inEditor(".cm-tooltip-autocomplete [aria-selected]", "getLast() : String").MustClick()
	v.page.Keyboard.MustType(input.Period, input.KeyT, input.KeyR, input.KeyI)
	v.inEditor(".cm-tooltip-autocomplete [aria-selected]", "trim() : String").MustClick()
	v.untilStored("wörter.getLast().trim()")
}
