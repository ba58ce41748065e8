package e2e

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// In this table a green cell ripens. The name of its last state must stay text.
const lifeFruit = "@RULE Fruit\n@NAMES\n1 green\n2 <b>ripe</b>\n@COLORS\n0 0 0 0\n1 0 200 0\n2 200 0 0\n" +
	"@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:permute\n1,0,0,0,0,2\n"

func TestLifeRuleFamilies(t *testing.T) {
	lifeStories(t, desktop, lifeWire, lifeOwnTable, lifeHexagons, lifeHistory)
}

func lifeWire(v *visitor) {
	v.lifeNear(lifeEmpty, 0)
	if v.count("life-palette") > 0 {
		v.t.Error("Life itself has a palette")
	}
	v.lifeNear(lifeEmpty+"&rule=WireWorld", 0)
	v.untilText("life-lesson", "electron head")
	v.click("life-state-3")
	v.lifeDrag(-4, 0, 4, 0)
	v.click("life-state-2")
	v.lifeDrag(-4, 0)
	v.page.Keyboard.MustType(input.Comma)
	v.lifeDrag(-3, 0)
	v.lifeCells(9)
	v.lifeGoTo("3")
	at := v.lifeAt(1, 0)
	v.page.Mouse.MustMoveTo(at.X, at.Y)
	v.untilText("life-fate", "Next: ")
	v.checkAccess()
	if saved := v.download("life-save-rle").content; !strings.Contains(saved, "\n3CBA4C!") {
		v.t.Errorf("the wire is %q", saved)
	}
}

func lifeOwnTable(v *visitor) {
	v.upload("life-open", file{"fruit.rle", "x = 1, y = 1, rule = Fruit\nA!"})
	v.untilText("life-choose-table", "Fruit.rule")
	v.upload("life-open", file{"Fruit.rule", lifeFruit})
	v.until("life-source", "fruit.rle")
	v.untilGone("error")
	v.untilText("life-state-2", "<b>ripe</b>")
	v.find(selector("life-state-2") + ` [fill="#c80000"]`)

	v.upload("life-open", file{"one.rle", "o!"}, file{"two.rle", "2o!"})
	v.el("life-choice")
	v.checkAccess()
	v.clickOn(`[data-value="two.rle"]`)
	v.lifeCells(2)

	v.follow("#/things")
	v.until("thing", "Fruit")
	v.open("#/life?rle=A.B!&rule=Fruit", "life-canvas")
	v.lifeCells(2)
}

func lifeHexagons(v *visitor) {
	v.lifeNear(lifeEmpty+"&rule=B2/S34H", 0)
	// Four rows down, at 14 pixels each, a column has moved two cells to the left.
	middle := v.lifeAt(-0.5, -0.5)
	at := proto.Point{X: middle.X + 4 - 32, Y: middle.Y + 7 + 56}
	v.page.Mouse.MustMoveTo(at.X, at.Y).MustClick(proto.InputMouseButtonLeft)
	v.untilText("life-cell", "x = 0, y = 4: alive")
	v.lifeShows(at, "alive")
	v.screenshot("life-hexagons")
}

func lifeHistory(v *visitor) {
	v.lifeFollow(lifeGlider, 5)
	v.lifeUnfold()
	v.click("life-history")
	v.untilText("life-state-6", "wall")
	v.lifeGoTo("8")
	v.click("life-history")
	v.until("life-setup", "B3/S23:T20,16")
	v.untilGone("life-palette")
	v.lifeCells(5)
}
