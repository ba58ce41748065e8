package life

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"

	"tickwerk/wasm_exec/protocol"
)

// Under these two tables of one name, a cell in state 1 goes to state 2, or dies.
const (
	ripening = "@RULE Fruit\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n" +
		"@NAMES\n2 <b>ripe</b>\n@COLORS\n0 10 20 30\n2 255 0 0\n"
	rotting = "@RULE Fruit\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,0\n"
	fruit   = "x = 1, y = 1, rule = Fruit\nA!"
)

func (v *visitor) keepTables(sources ...string) {
	var tables protocol.LifeTables
	for _, source := range sources {
		tables.Tables = append(tables.Tables, protocol.LifeNamedFile{Name: "Fruit", Data: []byte(source)})
	}
	must(v, protocol.LifeSetTables, tables)
}

func TestAMissingTableIsAskedForAndThenKept(t *testing.T) {
	v := visitWith(t, glider, "")
	expect(t, refused(v, protocol.LifeOpen, files("fruit.rle", fruit), protocol.LifeMissingTable).Args[0], "Fruit")
	expect(t, refused(v, protocol.LifeSetRule, protocol.LifeRuleChange{Text: "Fruit:T9,9"}, protocol.LifeMissingTable).Args[0], "Fruit")

	alone := v.open(files("Fruit.rule", ripening))
	expect(t, []any{alone.Taken, alone.Population, alone.Tables[0].Name}, "[false 5 Fruit]")

	both := v.open(files("Fruit.rule", ripening, "fruit.rle", fruit))
	expect(t, []any{both.About.Source, both.Rule.Table, both.Rule.Palette[2], len(both.Tables)}, "[fruit.rle true {{255 0 0 255} <b>ripe</b> } 1]")

	v = visit(t)
	v.keepTables(string(alone.Tables[0].Data))
	v.open(text(fruit))
	expect(t, v.goTo(1).Population, "1")
}

func TestATableTravelsWithItsBoardAndNeverMixes(t *testing.T) {
	v := visit(t)
	v.open(files("fruit.rle", fruit, "Fruit.rule", ripening))
	for way, arrive := range map[string]func(*visitor){
		"a link": func(friend *visitor) {
			expect(t, len(friend.open(protocol.LifeSource{Shared: must(v, protocol.LifeShare, near).Data}).Tables), "1")
		},
		"a file": func(friend *visitor) { friend.open(text(v.export(protocol.LifeRLE))) },
		"storage": func(friend *visitor) {
			must(friend, protocol.LifeRestore, protocol.LifeStored{Files: v.stored[v.serial]})
		},
	} {
		friend := visit(t)
		friend.keepTables(rotting)
		arrive(friend)
		friend.setRule("Fruit:T9,9")
		if friend.reload().goTo(1).Population.Sign() == 0 {
			t.Errorf("through %s the board got the friend's own table", way)
		}
	}
}

func TestALinkToASoupCarriesItsTable(t *testing.T) {
	v := visit(t)
	v.keepTables(ripening)
	v.open(protocol.LifeSource{Rule: "Fruit:T9,9", Soup: new(20)})
	friend := visit(t)
	friend.open(protocol.LifeSource{Shared: must(v, protocol.LifeShare, near).Data})
	expect(t, friend.export(protocol.LifeRLE), v.export(protocol.LifeRLE))
}

func TestAZipOffersAChoice(t *testing.T) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, file := range files("a.rle", "x = 3, y = 1\n3o!", "b.rle", fruit, "Fruit.rule", ripening).Files {
		entry, _ := writer.Create(file.Name)
		_, _ = entry.Write(file.Data) // a buffer takes all
	}
	writer.Close()
	v, source := visitWith(t, glider, ""), files("all.zip", archive.String())
	offer := v.open(source)
	expect(t, []any{offer.Taken, offer.Population, len(offer.Choices)}, "[false 5 2]")
	source.Choice = offer.Choices[1]
	expect(t, v.open(source).Rule.Text, "Fruit")
}

func TestARuleWithColoursBringsThemIntoEveryPicture(t *testing.T) {
	v := visit(t)
	v.open(files("", "x = 2, y = 1, rule = Fruit\nAB!", "Fruit.rule", ripening))
	svg := string(must(v, protocol.LifeExport, protocol.LifeOrder{Format: protocol.LifeSVG, Colours: colours}).Data)
	layers := must(v, protocol.LifeKeep, protocol.LifeKeeping{}).Thumbnail.Layers
	expect(t, []any{strings.Contains(svg, `"#0a141e"`), strings.Contains(svg, `"#ff0000"`), layers[0].Fill, layers[2]}, "[true true #0a141e {#ff0000 M1 0h1v1H1z}]")
}

func TestEachFamilyExplainsACellAndNamesItsNeighbours(t *testing.T) {
	for rule, neighbours := range map[string]string{
		"LifeHistory": "8", "WireWorld": "8", "B2/S34H": "6", "JvN29": "4", "R2,C0,M0,S2..3,B3..3,NM": "6", "R40,C0,M0,S2..3,B3..3,NM": "1",
	} {
		v, sight := visitWith(t, "o!", rule), sightOf(3, 3)
		sight.Probe, sight.Overlay = new(protocol.LifeCellAt(0, 0)), protocol.LifeFates
		fate := must(v, protocol.LifeLook, sight).Fate
		expect(t, []any{rule, strings.HasPrefix(fate.Verdict, "life.fate."), len(fate.Neighbours)}, "["+rule+" true "+neighbours+"]")
	}
}

func TestScriptsAreSavedButNotShown(t *testing.T) {
	v := visit(t)
	status := v.open(text("#C See [[glider]].\n#C [[ ZOOM 8\n#C GPS 4 ]]\n#C [[ GRID ]] The end\nx = 3, y = 1\n3o!"))
	v.draw(9, 9)
	v.setRule("B36/S23:T40,40")
	v.goTo(3)
	expect(t, []any{status.About.Comments, strings.Count(v.reload().export(protocol.LifeRLE), "#C [[")}, "[[See [[glider]]. The end] 2]")
}

func TestTheRuleEditorAndTheHistorySwitchKeepTheGrid(t *testing.T) {
	v := visitWith(t, glider, "B3/S23:T20,15")
	counts := *v.status().Rule.Counts
	counts.Birth.Toggle(6)
	must(v, protocol.LifeSetCounts, counts)
	on := must(v, protocol.LifeSetHistory, true)
	v.goTo(4)
	off := must(v, protocol.LifeSetHistory, false)
	expect(t, []any{on.FullRule(), on.Rule.HasHistory, off.FullRule(), off.Population}, "[B36/S23History:T20,15 true B36/S23:T20,15 5]")

	tube := must(v, protocol.LifeSetGrid, protocol.LifeGridChange{Grid: off.Grid.As(protocol.LifeTube, 9, 9)})
	expect(t, []any{tube.Grid.Text, tube.Grid.Shape, v.setRule("B3/S23").Grid.Shape}, "[T0,15 life.shape.tube life.shape.plane]")
}
