package model_test

import (
	"strings"
	"testing"

	"tickwerk/app/internal/life/model"
	"tickwerk/app/internal/store"
)

// In ripen a cell of state 1 goes to state 2, and in wither it dies. Both are called Fruit.
const (
	fruitTable = "@RULE Fruit\n@NAMES\n1 green\n2 ripe\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:permute\n"
	ripen      = fruitTable + "1,0,0,0,0,2\n"
	wither     = fruitTable + "1,0,0,0,0,0\n"
	fruit      = "x = 1, y = 1, rule = Fruit\nA!"
)

func TestAMissingTableIsAskedForByNameAndThenKept(t *testing.T) {
	v := newSite(t).visit(glider)
	v.open("fruit.rle", fruit)
	v.expect(0, 5)
	refusal := v.page.Tab.Notices.Refusal()
	same(t, "the button", refusal.Actions[0].Label, "Choose Fruit.rule")

	v.open("Fruit.rule", ripen)
	same(t, "the refusal", v.page.Tab.Notices.Refusal(), nil)
	same(t, "the source", v.Board.Status().About.Source, "fruit.rle")
	same(t, "a state's name", v.Board.Status().Rule.Palette[2].Name, "ripe")

	v.open("Fruit.rule", ripen, "fruit.rle", fruit)
	same(t, "the tables", v.names(store.Rule), "Fruit")
	v = v.reload()
	v.follow("#/life?rle=A2.A!&rule=Fruit&gen=1")
	v.expect(1, 2)
}

func TestTwoTablesOfOneNameNeverMix(t *testing.T) {
	v := newSite(t).visit(glider)
	v.open("ripe.rle", fruit, "Fruit.rule", ripen)
	first, table := v.things(store.Board)[0].ID, v.things(store.Rule)[0].ID
	v.open("withered.rle", fruit, "Fruit.rule", wither)
	v.goTo("1")
	v.expect(1, 0)
	same(t, "the tables", v.names(store.Rule), "Fruit, Fruit")

	v = v.reload()
	v.follow("#/life?thing=" + first)
	v.goTo("1")
	v.expect(1, 1)

	v.follow("#/life?thing=" + table)
	v.draw(0, 0)
	v.goTo("1")
	v.expect(1, 1)
}

func TestATableAloneOffersABoardAndDrawsInItsStates(t *testing.T) {
	v := newSite(t).visit(glider)
	v.Opener.HoldText(ripen)
	v.rest()
	v.expect(0, 5)
	v.press("life-use-table")
	v.Tools.ChoosePen(7)
	v.draw(0, 0)
	same(t, "a ripe cell", strings.Contains(v.rle(), "\nB!"), true)
	presets := v.Rules.Presets()
	same(t, "the last preset", presets[len(presets)-1].Rule, "Fruit")
}

func TestSeveralPatternsAreAChoice(t *testing.T) {
	v := newSite(t).visit(glider)
	v.open("three.rle", "3o!", "four.rle", "2o$2o!")
	same(t, "the dialog", v.Layout.Dialog(), model.ChoiceDialog)
	same(t, "choices", len(v.Opener.Choices()), 2)
	v.expect(0, 5)
	v.Opener.Choose("four.rle")
	v.expect(0, 4)
	same(t, "the dialog", v.Layout.Dialog(), model.NoDialog)
}
