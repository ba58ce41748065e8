package model

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"tickwerk/app/internal/intake"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/tab/tabtest"
	"tickwerk/engines/arena"
)

// teacher is a tab with the tournament screen.
type teacher struct {
	*Model
	page    *tabtest.Page
	browser *tabtest.Browser
}

func visit(b *tabtest.Browser) *teacher {
	page := b.Open()
	v := &teacher{New(page.Tab, 1), page, b}
	v.Files.Open("")
	page.Settle()
	return v
}

func (v *teacher) reload() {
	v.page.Leave()
	*v = *visit(v.browser)
}

func (v *teacher) drop(files ...intake.File) {
	v.Roster.TakeFiles(files)
	v.page.Settle()
}

func (v *teacher) playAll() {
	v.League.Start()
	v.page.Settle()
	for v.Contest().Bracket().Next != nil {
		v.Final.WatchNext()
		v.page.Settle()
		v.Final.Skip()
		v.page.Settle()
	}
}

func (v *teacher) champion() string {
	if winner := v.Contest().Bracket().Champion; winner != arena.Undecided {
		return v.Contest().Label(winner)
	}
	return ""
}

func (v *teacher) stored() (records []*store.Record) {
	v.page.Tab.Store.Load(store.Tournament, func(all []*store.Record) { records = all })
	v.page.Settle()
	return records
}

func (v *teacher) refusal() string {
	if message := v.page.Tab.Notices.Refusal(); message != nil {
		return message.Text
	}
	return ""
}

// miner is a rover that makes minerals of the rock ahead, and then idles out.
func miner(water int) string {
	return fmt.Sprintf(`public class MeinRover extends Rover { int n; public void act() {
		if (n++ == 0) { fahre(); analysiereGestein(); } else if (n == 2) konvertiereWasser(%d, "mineralien"); } }`, water)
}

func handIn(pupil, code string) intake.File {
	return intake.InMemory(pupil+"/MeinRover.java", []byte(code))
}

var field = arena.File{Name: "field", Text: ">G(99)\n>G(99)\n>G(99)\n>G(99)"}

// class returns a teacher with four entrants, of whom Linde is the best, on a small map.
func class(b *tabtest.Browser) *teacher {
	v := visit(b)
	v.drop(handIn("Ahorn", miner(1)), handIn("Birke", miner(2)), handIn("Eiche", miner(2)), handIn("Linde", miner(4)),
		intake.InMemory("Ulme/Rover.docx", nil))
	v.Plan.SetMap(field, true)
	v.Plan.SetMap(arena.BuiltinMaps()[0], false)
	v.Plan.SetSeed(7)
	return v
}

func TestAPlayedTournamentIsNeverOverwritten(t *testing.T) {
	for name, change := range map[string]func(*teacher){
		"new seeds":       func(v *teacher) { v.League.PlayWithNewSeeds() },
		"once more":       func(v *teacher) { v.League.PlayAgain() },
		"a smaller final": func(v *teacher) { v.Plan.SetFinalists(2) },
		"more seeds":      func(v *teacher) { v.Plan.SetSeeds(2) },
		"a late pupil":    func(v *teacher) { v.drop(handIn("Tanne", miner(9))) },
		"two removals": func(v *teacher) {
			v.Roster.Remove(0)
			v.Roster.Remove(0)
		},
	} {
		v := class(tabtest.NewBrowser(t))
		v.playAll()
		finished := v.Files.file().Data
		change(v)
		v.page.Settle()
		if v.reload(); v.champion() != "" || v.Title() != "Rover cup (2)" {
			t.Errorf("after %s and a reload, %q is won by %q", name, v.Title(), v.champion())
		}
		v.Undo()
		if v.reload(); v.champion() != "Linde" || !bytes.Equal(v.Files.file().Data, finished) {
			t.Errorf("after %s, Undo gives\n%s", name, v.Files.file().Data)
		}
	}
}

func TestUndoTakesTheCopyAway(t *testing.T) {
	v := class(tabtest.NewBrowser(t))
	v.playAll()
	v.Plan.SetHeats(true)
	if v.Undo(); len(v.stored()) != 1 || v.champion() != "Linde" {
		t.Errorf("after Undo there are %d tournaments", len(v.stored()))
	}
	if v.Redo(); len(v.stored()) != 2 || v.Contest().HeatSize == 0 {
		t.Errorf("after Redo there are %d tournaments", len(v.stored()))
	}
}

func TestAPlanBeyondTheLimitChangesNothing(t *testing.T) {
	v := class(tabtest.NewBrowser(t))
	for i := range 8 {
		v.drop(handIn(fmt.Sprint("pupil-", i), miner(1)))
	}
	v.playAll()
	played := v.Contest()
	if v.Plan.SetSeeds(1000); v.Contest() != played || !strings.Contains(v.refusal(), "132,000") {
		t.Errorf("%d seeds, with the refusal %q", v.Contest().Seeds, v.refusal())
	}
}

func TestTheAccountIsStoredAndPartnersBothPlay(t *testing.T) {
	v := class(tabtest.NewBrowser(t))
	v.drop(handIn("Birke", miner(2)), handIn("Eiche", miner(3)), handIn("Fichte", miner(2)))
	v.reload()
	var got []string
	for _, card := range v.Roster.Cards() {
		got = append(got, fmt.Sprint(card.Label, " ", !card.Benched, " ", card.SameCode))
	}
	want := []string{
		"Ahorn true []", "Birke true [Eiche (MeinRover) Fichte]", "Eiche (MeinRover) false [Birke Fichte]", "Linde true []",
		"Eiche true []", "Fichte true [Birke Eiche (MeinRover)]",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if !slices.ContainsFunc(v.Contest().Account, func(r arena.Receipt) bool { return r.LeftOut && r.Pupil == "Ulme" }) {
		t.Errorf("nothing names Ulme in %v", v.Contest().Account)
	}
}

func TestAnEntryMendedInTheArenaPlays(t *testing.T) {
	v := class(tabtest.NewBrowser(t))
	v.drop(handIn("Tanne", strings.Replace(miner(9), "extends", "extend", 1)))
	to, err := v.Roster.SourceLink(4)
	if card := v.Roster.Cards()[4]; err != nil || card.Fault == nil || !card.Benched {
		t.Fatalf("%+v, %v", card, err)
	}
	mended := store.New(store.Rover, "MeinRover")
	mended.Notes["from"], mended.Files = to.Get("from"), []store.File{{Name: "MeinRover.java", Data: []byte(miner(9))}}
	v.page.Tab.Store.Save(mended)
	v.reload()
	if v.playAll(); v.champion() != "Tanne" {
		t.Errorf("%q wins; the entry is %+v", v.champion(), v.Roster.Cards()[4])
	}
}

func TestDeletingARunningTournamentAndTakingItBack(t *testing.T) {
	v := class(tabtest.NewBrowser(t))
	v.page.Wait(time.Second)
	v.League.Start()
	for v.Contest().Played() == 0 {
		v.page.Step()
	}
	record, played := v.now.record, v.Contest().Played()
	v.page.Tab.Store.Trash(record)
	if v.page.Wait(10 * time.Second); v.League.Running() || len(v.stored()) != 0 {
		t.Fatalf("it runs on, or is still stored")
	}
	v.page.Tab.Store.Restore(record)
	v.Files.Open("")
	v.page.Settle()
	v.Roster.Relabel(0, "Esche")
	if records := v.stored(); len(records) != 1 || records[0].Name != "Rover cup" || v.Contest().Played() != played {
		t.Errorf("%d tournaments, and %d of %d matches", len(records), v.Contest().Played(), played)
	}
}

func TestEachDownloadOpensElsewhereWithItsResults(t *testing.T) {
	v := class(tabtest.NewBrowser(t))
	v.playAll()
	v.Files.DownloadFile()
	export := store.Export(v.stored()[0])
	for name, data := range map[string][]byte{v.page.Downloads[0].Name: v.page.Downloads[0].Data, export.Name: export.Data} {
		colleague := visit(tabtest.NewBrowser(t))
		colleague.drop(intake.InMemory(name, data))
		colleague.drop(intake.InMemory(name, data))
		if colleague.champion() != "Linde" || len(colleague.stored()) != 1 {
			t.Errorf("%s: won by %q, stored %d times; %s", name, colleague.champion(), len(colleague.stored()), colleague.refusal())
		}
		colleague.drop(intake.InMemory(name, data[:len(data)/2]))
		if !strings.Contains(colleague.refusal(), "cut short") {
			t.Errorf("half of %s: %q", name, colleague.refusal())
		}
	}
}

func frozen(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestTournamentsOfEachVersionOpenWhole(t *testing.T) {
	check := func(how string, v *teacher, champion string, matches, receipts int) {
		t.Helper()
		c := v.Contest()
		if v.champion() != champion || c.Played() != matches || len(c.Spare) != 1 || len(c.Account) != receipts {
			t.Errorf("%s: %s\n%s", how, v.refusal(), v.Files.file().Data)
		}
	}
	v := visit(tabtest.NewBrowser(t))
	v.page.Tab.Store.RestoreBackup(frozen(t, "stored-1.zip"), func(store.Restored, error) {})
	v.page.Settle()
	v.reload()
	check("stored in version 1", v, "Eiche", 6, 0)
	v.Plan.SetTitle("Renamed")
	v.reload()
	check("saved again", v, "Eiche", 6, 0)

	v = visit(tabtest.NewBrowser(t))
	v.drop(intake.InMemory("Rover cup.zip", frozen(t, "stored-1.zip")))
	check("downloaded in version 1", v, "Eiche", 6, 0)
	v.drop(intake.InMemory("cup.json", frozen(t, "version-2.tournament.json")))
	check("a file of version 2", v, "Linde", 12, 5)
}

func TestALegCountsOnceItHasBeenShown(t *testing.T) {
	v := class(tabtest.NewBrowser(t))
	v.League.Start()
	v.page.Settle()
	v.Final.WatchNext()
	if v.page.Wait(350 * time.Millisecond); v.Final.Leg().State.Round != 3 || v.Contest().Legs() != 0 {
		t.Fatalf("round %d, %d legs", v.Final.Leg().State.Round, v.Contest().Legs())
	}
	v.Roster.Relabel(3, "Silberlinde")
	v.page.Wait(time.Minute)
	if v.reload(); v.Contest().Legs() != 1 || v.Contest().Label(3) != "Silberlinde" {
		t.Errorf("%d legs, of %s", v.Contest().Legs(), v.Contest().Label(3))
	}
}
