package life

import (
	"errors"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host/hosttest"
	"tickwerk/wasm_exec/worker/internal/life/internal/timeline"
)

// seen returns all that a user can see of a board.
func (v *visitor) seen() string {
	s := v.status()
	return fmt.Sprint(s.First, s.Last, s.Selection, s.Edition, v.export(protocol.LifeRLE))
}

// commands returns what a user may do. Any of it may be refused, but never for a fault of the program.
func commands(t *rapid.T, v *visitor) map[string]func() error {
	rules := []string{"B3/S23", "B36/S23:T18,16", "345/2/4:T24+3,20", "B2/S34H:P20,20", "LifeHistory:K20*,16", "B013568/S01:T12,12"}
	number := func(least, most int64) int64 { return rapid.Int64Range(least, most).Draw(t, "n") }
	cell := func() protocol.LifeCell { return protocol.LifeCellAt(number(-11, 11), number(-11, 11)) }
	rule := func() string { return rapid.SampledFrom(rules).Draw(t, "rule") }
	misfit := func() protocol.LifeMisfit { return protocol.LifeMisfit(number(0, 2)) }
	turning := func() protocol.LifeTurning { return protocol.LifeTurning(number(0, 3)) }
	none := func() protocol.None { return protocol.None{} }
	leap := func() protocol.LifeLeap { return protocol.LifeLeap{Generations: big.NewInt(number(1, 6))} }
	return map[string]func() error{
		"open": command(v, protocol.LifeOpen, func() protocol.LifeSource {
			source := text("#N Mine\n#C A note\n" + rPentomino)
			if number(0, 1) == 0 {
				source = protocol.LifeSource{Soup: new(1), Seed: uint64(number(0, 9))}
			}
			source.Rule = rule()
			return source
		}),
		"draw": command(v, protocol.LifeDraw, func() protocol.LifeStroke {
			return protocol.LifeStroke{State: uint8(number(0, 2)), Path: []protocol.LifeCell{cell(), cell()}}
		}),
		"select":        command(v, protocol.LifeSelect, func() *protocol.LifeArea { return new(protocol.LifeSpan(cell(), cell())) }),
		"shrink":        command(v, protocol.LifeShrink, none),
		"clear":         command(v, protocol.LifeClear, none),
		"clear outside": command(v, protocol.LifeClearOutside, none),
		"advance":       command(v, protocol.LifeAdvance, func() *big.Int { return big.NewInt(number(1, 4)) }),
		"mode":          command(v, protocol.LifeSetPasteMode, func() protocol.LifePasteMode { return protocol.LifePasteMode(number(0, 3)) }),
		"fill":          command(v, protocol.LifeFill, func() protocol.LifeSoup { return protocol.LifeSoup{Percent: 30, Seed: 1} }),
		"move":          command(v, protocol.LifeMove, cell),
		"turn":          command(v, protocol.LifeTurn, turning),
		"copy":          command(v, protocol.LifeCopy, none),
		"stamp":         command(v, protocol.LifePutStamp, cell),
		"set rule":      command(v, protocol.LifeSetRule, func() protocol.LifeRuleChange { return protocol.LifeRuleChange{Text: rule(), Misfit: misfit()} }),
		"go to":         command(v, protocol.LifeGoTo, func() *big.Int { return big.NewInt(number(0, 20)) }),
		"play":          command(v, protocol.LifePlay, leap),
		"reset":         command(v, protocol.LifeReset, none),
		"save":          command(v, protocol.LifeSave, func() protocol.LifeSaving { return protocol.LifeSaving{Stem: "mine"} }),
		"undo":          command(v, protocol.LifeUndo, none),
		"redo":          command(v, protocol.LifeRedo, none),
	}
}

func command[In, Out any](v *visitor, call protocol.Call[In, Out], in func() In) func() error {
	return func() error {
		_, err := try(v, call, in())
		return err
	}
}

func TestWhateverIsDoneAReloadShowsTheSameTimeLine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := visitWith(t, rPentomino, "B3/S23:T18,16")
		actions := map[string]func(*rapid.T){
			"reload": func(*rapid.T) {
				before := v.seen()
				reloaded := v.reload()
				expect(t, reloaded.seen(), before)
				generation := rapid.Int64Range(0, 25).Draw(t, "generation")
				v.goTo(generation)
				reloaded.goTo(generation)
				expect(t, reloaded.seen(), v.seen())
			},
			"undo and redo": func(*rapid.T) {
				if before := v.seen(); v.status().CanUndo {
					v.do(protocol.LifeUndo)
					v.do(protocol.LifeRedo)
					expect(t, v.seen(), before)
				}
			},
		}
		for name, do := range commands(t, v) {
			actions[name] = func(*rapid.T) {
				before := v.seen()
				if err := do(); errors.Is(err, problem.New(problem.Internal)) {
					t.Fatalf("%v", err)
				} else if err != nil {
					expect(t, v.seen(), before)
				}
			}
		}
		t.Repeat(actions)
	})
}

func (v *visitor) storedBytes() (size int) {
	for _, file := range v.stored[v.serial] {
		size += len(file.Data)
	}
	return size
}

func TestAStrokeOnAHugeSoupIsStoredInAFewBytes(t *testing.T) {
	v := visit(t)
	v.open(protocol.LifeSource{Soup: new(50), Seed: 1, Width: 2048, Height: 2048})
	population := v.draw(0, 0, 20, 0).Population.String()
	if size := v.storedBytes(); size > 100 {
		t.Errorf("it takes %d bytes", size)
	}
	expect(t, v.reload().status().Population, population)
}

func TestAReloadGoesOnFromThePatternFile(t *testing.T) {
	v := visitWith(t, rPentomino, "B3/S23:T50,50")
	v.goTo(500)
	saved := must(v, protocol.LifeSave, protocol.LifeSaving{Stem: "mine", Colours: colours})
	expect(t, []any{v.stored[v.serial][0].Name, string(saved.Picture[1:4])}, "[mine.rle PNG]")
	expect(t, string(v.stored[v.serial][0].Data), v.export(protocol.LifeRLE))
	v.goTo(503)
	if reloaded := v.reload(); reloaded.board.player.Line.Known(big.NewInt(500)) == nil {
		t.Error("the way from the start was computed again")
	} else if stored := reloaded.stored[reloaded.serial]; fmt.Sprint(sorted(stored)) != fmt.Sprint(sorted(v.stored[v.serial])) {
		t.Error("a reload alone changed the files")
	}
}

func sorted(files []protocol.LifeNamedFile) []protocol.LifeNamedFile {
	return slices.SortedFunc(slices.Values(files), func(a, b protocol.LifeNamedFile) int { return strings.Compare(a.Name, b.Name) })
}

func TestAReloadThatIsCancelledLosesNothing(t *testing.T) {
	v := visit(t)
	v.open(protocol.LifeSource{Soup: new(40), Rule: "B2/S:T256,256"})
	v.goTo(400)
	want := v.draw(0, 0, 9, 9).Population.String()

	next := visit(t)
	next.tick = 10 * time.Millisecond
	restore := hosttest.Start(next.page, protocol.LifeRestore, protocol.LifeStored{Files: v.stored[v.serial]})
	for next.board.player.Generation().Sign() == 0 {
		next.page.Host.Work()
	}
	restore.Cancel()
	status, err := restore.Wait()
	next.store(status)
	expect(t, []any{err, status.Warnings, status.Last, next.reload().goTo(400).Population}, "[<nil> [worker.cancelled] 400 "+want+"]")
}

func TestARestoredBoardCanLieBeforeThePresentOne(t *testing.T) {
	stored := visitWith(t, "3o!", "").stored[1]
	v := visitWith(t, glider, "")
	status := must(v, protocol.LifeRestore, protocol.LifeStored{Files: stored, AsUndo: true})
	expect(t, []any{status.Population, status.CanUndo, v.do(protocol.LifeRedo).Population}, "[3 false 5]")
}

// frozen returns the files of a folder in testdata, where an underscore stands for a leading dot.
func frozen(t testing.TB, folder string) (files []protocol.LifeNamedFile) {
	paths, _ := filepath.Glob(filepath.Join("testdata", folder, "*"))
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, protocol.LifeNamedFile{Name: strings.Replace(filepath.Base(path), "_", ".", 1), Data: data})
	}
	return files
}

func TestABoardStoredInVersion1OpensWhole(t *testing.T) {
	v, files := visit(t), frozen(t, "stored-1")
	status := must(v, protocol.LifeRestore, protocol.LifeStored{Files: files})
	expect(t, []any{status.FullRule(), status.First, status.Population, status.About.Name, status.Warnings}, "[B3/S23:T60,60 100 76 Acorn []]")
	expect(t, v.reload().export(protocol.LifeRLE), string(files[0].Data))
}

// The sample holds every kind of edit.
func TestABoardStoredInVersion2OpensWhole(t *testing.T) {
	v, files := visit(t), frozen(t, "stored-2")
	status := must(v, protocol.LifeRestore, protocol.LifeStored{Files: files})
	expect(t, []any{status.FullRule(), status.Generation, status.About.Name, status.Selection.Floating}, "[B2/S34H:T30,30 14 Every edit true]")

	// Without the pattern file all generations follow from the start and the edits.
	last := len(files) - 1
	must(v, protocol.LifeRestore, protocol.LifeStored{Files: files[:last]})
	var populations []*big.Int
	for generation := range int64(15) {
		populations = append(populations, v.goTo(generation).Population)
	}
	expect(t, populations, "[131 144 167 127 143 140 152 163 104 99 94 82 5 5 12]")
	expect(t, v.export(protocol.LifeRLE), string(files[last].Data))
}

func TestADamagedTimeLineLeavesThePatternFile(t *testing.T) {
	v := visitWith(t, glider, "")
	v.draw(5, 5, 9, 9)
	v.setRule("B36/S23")
	must(v, protocol.LifeSave, protocol.LifeSaving{})
	for i, file := range v.stored[v.serial] {
		for cut := range len(file.Data) {
			files := slices.Clone(v.stored[v.serial])
			files[i].Data = file.Data[:cut]
			if _, err := try(visit(t), protocol.LifeRestore, protocol.LifeStored{Files: files}); err != nil {
				t.Errorf("with %d bytes of %s: %v", cut, file.Name, err)
			}
		}
	}
	newer := []protocol.LifeNamedFile{v.stored[v.serial][0], {Name: timeline.StartFile, Data: []byte{99}}}
	refused(v, protocol.LifeRestore, protocol.LifeStored{Files: newer}, timeline.Newer)
}

func FuzzStoredBoard(f *testing.F) {
	files := frozen(f, "stored-2")
	f.Add(files[0].Data, files[1].Data, files[2].Data, files[3].Data)
	f.Fuzz(func(t *testing.T, edits, place, shortcut, start []byte) {
		v, changed := visit(t), slices.Clone(files)
		changed[0].Data, changed[1].Data, changed[2].Data, changed[3].Data = edits, place, shortcut, start
		v.tick = 2 * time.Millisecond
		restore := hosttest.Start(v.page, protocol.LifeRestore, protocol.LifeStored{Files: changed})
		for turn := 0; turn < 100 && v.page.Host.Work(); turn++ {
		}
		restore.Cancel()
		if _, err := restore.Wait(); errors.Is(err, problem.New(problem.Internal)) {
			t.Error(err)
		}
	})
}
