package life

import (
	"errors"
	"fmt"
	"image/color"
	"math/big"
	"slices"
	"strings"
	"time"

	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host/hosttest"
)

const (
	glider     = "bo$2bo$3o!"
	rPentomino = "b2o$2o$bo!"
)

// tester is a *testing.T or a *rapid.T.
type tester interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
}

// visitor drives the service as the page does, on a clock that ticks whenever it is read.
type visitor struct {
	t     tester
	page  *hosttest.Page
	tick  time.Duration
	board *board

	serial int
	stored map[int][]protocol.LifeNamedFile // the files of each board
}

func visit(t tester) *visitor {
	v := &visitor{t: t, page: hosttest.New(), tick: time.Microsecond, stored: map[int][]protocol.LifeNamedFile{}}
	now := time.Unix(0, 0)
	v.page.Host.Now = func() time.Time {
		now = now.Add(v.tick)
		return now
	}
	v.board = serve(v.page.Host).board
	return v
}

// visitWith returns a visitor with a pattern open under a rule, which may name a grid.
func visitWith(t tester, cells, rule string) *visitor {
	t.Helper()
	v, source := visit(t), text(cells)
	source.Rule = rule
	v.open(source)
	return v
}

// reload returns a visitor with a new worker, which has only what this one has stored.
func (v *visitor) reload() *visitor {
	v.t.Helper()
	next := visit(v.t)
	must(next, protocol.LifeRestore, protocol.LifeStored{Files: v.stored[v.serial]})
	return next
}

func text(pattern string) protocol.LifeSource { return files("", pattern) }

// files takes each file's name and then its text.
func files(namesAndTexts ...string) (source protocol.LifeSource) {
	for pair := range slices.Chunk(namesAndTexts, 2) {
		source.Files = append(source.Files, protocol.LifeNamedFile{Name: pair[0], Data: []byte(pair[1])})
	}
	return source
}

// try makes a call, and stores what its answer says.
func try[In, Out any](v *visitor, call protocol.Call[In, Out], in In) (Out, error) {
	out, err := hosttest.Do(v.page, call, in)
	if err == nil {
		v.store(out)
	}
	return out, err
}

func (v *visitor) store(answer any) {
	switch answer := answer.(type) {
	case protocol.LifeOpened:
		v.store(answer.LifeStatus)
	case protocol.LifeStatus:
		v.serial = answer.About.Serial
		v.stored[v.serial] = answer.Apply(v.stored[v.serial])
	case protocol.LifeSaved:
		v.stored[answer.Serial] = answer.Apply(v.stored[answer.Serial])
	}
}

func must[In, Out any](v *visitor, call protocol.Call[In, Out], in In) Out {
	v.t.Helper()
	out, err := try(v, call, in)
	if err != nil {
		v.t.Fatalf("%s: %v", call, err)
	}
	return out
}

func refused[In, Out any](v *visitor, call protocol.Call[In, Out], in In, code problem.Code) problem.Problem {
	v.t.Helper()
	_, err := try(v, call, in)
	if !errors.Is(err, problem.New(code)) {
		v.t.Fatalf("%s: got %v, want %s", call, err, code)
	}
	return *problem.From(err)
}

func (v *visitor) open(source protocol.LifeSource) protocol.LifeOpened {
	v.t.Helper()
	return must(v, protocol.LifeOpen, source)
}

func (v *visitor) do(call protocol.Call[protocol.None, protocol.LifeStatus]) protocol.LifeStatus {
	v.t.Helper()
	return must(v, call, protocol.None{})
}

func (v *visitor) status() protocol.LifeStatus { return v.do(protocol.LifeGetStatus) }

func path(coordinates ...int64) (cells []protocol.LifeCell) {
	for pair := range slices.Chunk(coordinates, 2) {
		cells = append(cells, protocol.LifeCellAt(pair[0], pair[1]))
	}
	return cells
}

func (v *visitor) draw(coordinates ...int64) protocol.LifeStatus {
	v.t.Helper()
	return must(v, protocol.LifeDraw, protocol.LifeStroke{State: 1, Path: path(coordinates...)})
}

func (v *visitor) selectCells(left, top, right, bottom int64) protocol.LifeStatus {
	v.t.Helper()
	return must(v, protocol.LifeSelect, new(protocol.LifeSpan(protocol.LifeCellAt(left, top), protocol.LifeCellAt(right, bottom))))
}

func (v *visitor) move(dx, dy int64) protocol.LifeStatus {
	v.t.Helper()
	return must(v, protocol.LifeMove, protocol.LifeCellAt(dx, dy))
}

func (v *visitor) setRule(rule string) protocol.LifeStatus {
	v.t.Helper()
	return must(v, protocol.LifeSetRule, protocol.LifeRuleChange{Text: rule})
}

func (v *visitor) goTo(generation int64) protocol.LifeStatus {
	v.t.Helper()
	return must(v, protocol.LifeGoTo, big.NewInt(generation))
}

func (v *visitor) export(format protocol.LifeFormat) string {
	v.t.Helper()
	return string(must(v, protocol.LifeExport, protocol.LifeOrder{Format: format}).Data)
}

// expectCells fails unless the live cells are those listed, as "x y, x y" row by row.
func (v *visitor) expectCells(want string) {
	v.t.Helper()
	var cells [][2]int
	for line := range strings.Lines(v.export(protocol.LifeLife106)) {
		var x, y int
		if _, err := fmt.Sscan(line, &x, &y); err == nil {
			cells = append(cells, [2]int{y, x})
		}
	}
	slices.SortFunc(cells, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	listed := make([]string, len(cells))
	for i, cell := range cells {
		listed[i] = fmt.Sprint(cell[1], cell[0])
	}
	expect(v.t, strings.Join(listed, ", "), want)
}

func expect(t tester, got any, want string) {
	t.Helper()
	if shown := fmt.Sprint(got); shown != want {
		t.Errorf("got\n%s\nwant\n%s", shown, want)
	}
}

// near looks at the origin with one pixel for each cell.
var near = protocol.LifeView{Centre: protocol.LifeCellAt(0, 0)}

// In these colours the green of a cell tells its age, and its blue a faded copy.
var colours = protocol.LifeColours{
	Outside: color.RGBA{B: 255, A: 255}, Dead: color.RGBA{A: 255}, Alive: color.RGBA{G: 255, A: 255},
	Young: color.RGBA{G: 1, A: 255}, Old: color.RGBA{G: 24, A: 255},
}

func sightOf(width, height int) protocol.LifeSight {
	return protocol.LifeSight{View: near, Canvas: protocol.LifeCanvas{Width: width, Height: height, Ratio: 1}, Colours: colours}
}

// sketch returns a picture as rows of letters, with ages as digits and faded copies as "o" and ",".
func (v *visitor) sketch(sight protocol.LifeSight) string {
	v.t.Helper()
	picture := must(v, protocol.LifeLook, sight)
	var rows []string
	for row := range slices.Chunk(picture.Tones, picture.Raster.Columns) {
		for i, tone := range row {
			switch green, blue := picture.Palette[4*int(tone)+1], picture.Palette[4*int(tone)+2]; {
			case tone < protocol.FixedTones:
				row[i] = " .O+xH-#"[tone]
			case blue > 0:
				row[i] = ",o"[min(1, green)]
			default:
				row[i] = '0' + min(9, green)
			}
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "|")
}
