package arena

import (
	"strings"

	"tickwerk/engines/arena/internal/referee"
)

// Call describes one method that a rover can call, for completion and help.
type Call struct {
	German, English       string // the same where there is only one name
	Result                string // a Java type
	Params, EnglishParams []string
	Command               bool   // it can change the world; otherwise it is a free query
	Action                bool   // it uses up an action, at least with some arguments
	Cost                  int    // energy; a gain is negative
	Doc                   string // the key of its description in the catalogues
}

// API lists what a rover can call, with the costs of a rule set.
func API(r RuleSet) []Call {
	if r.Name == referee.Practice {
		r = RuleSet{}
	}
	const direction, amount = "String richtung|String direction", "int menge, String produkt|int amount, String product"
	return []Call{
		command("void fahre drive", "", r.DriveCost, "arena.api.drive"),
		command("void drehe turn", direction, r.TurnCost, "arena.api.turn"),
		command("void analysiereGestein analyzeRock", "", r.AnalyseCost, "arena.api.analyse"),
		command("void setzeMarke placeMark", "", r.PlaceMarkCost, "arena.api.place-mark"),
		command("void entferneMarke removeMark", "", r.RemoveMarkCost, "arena.api.remove-mark"),
		command("void konvertiereWasser convertWater", amount, 0, "arena.api.convert"),
		command("boolean entzieheEnergie drainEnergy", "", -r.DrainMin, "arena.api.drain"),
		query("boolean huegelVorhanden hillAt", direction, "arena.api.hill-at"),
		query("boolean roverVorhanden roverAt", direction, "arena.api.rover-at"),
		query("boolean gesteinVorhanden onRock", "", "arena.api.on-rock"),
		query("boolean markeVorhanden onMark", "", "arena.api.on-mark"),
		query("boolean eigeneMarkeVorhanden onOwnMark", "", "arena.api.on-own-mark"),
		query("int getEnergie getEnergy", "", "arena.api.energy"),
		query("int getWasser getWater", "", "arena.api.water"),
		query("int getMineralien getMinerals", "", "arena.api.minerals"),
		query("String getName", "", "arena.api.name"),
		query("int getX", "", "arena.api.x"),
		query("int getY", "", "arena.api.y"),
		query("int getRotation", "", "arena.api.rotation"),
		query("int getWorld().getWidth", "", "arena.api.width"),
		query("int getWorld().getHeight", "", "arena.api.height"),
		query("void nachricht say", "String text", "arena.api.say"),
		query("int Utils.zufallsInt Utils.randomInt", "int max", "arena.api.random-below"),
		query("int Utils.zufallsInt Utils.randomInt", "int min, int max", "arena.api.random-between"),
		query("boolean Utils.zufallsBool Utils.randomBool", "", "arena.api.coin"),
		query("boolean Utils.zufallsBool Utils.randomBool", "int prozent|int percent", "arena.api.chance"),
		query("int Greenfoot.getRandomNumber", "int max", "arena.api.random-below"),
	}
}

// query takes "result german english" and "german parameters|english parameters"; the English may be left out.
func query(names, params, doc string) Call {
	words := strings.Fields(names)
	c := Call{Result: words[0], German: words[1], English: words[len(words)-1], Doc: doc}
	if params != "" {
		lists := strings.Split(params, "|")
		c.Params, c.EnglishParams = strings.Split(lists[0], ", "), strings.Split(lists[len(lists)-1], ", ")
	}
	return c
}

func command(names, params string, cost int, doc string) Call {
	c := query(names, params, doc)
	c.Command, c.Action, c.Cost = true, true, cost
	return c
}
