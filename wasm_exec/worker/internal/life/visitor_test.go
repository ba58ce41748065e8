package life

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"
	"time"

	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host/hosttest"
)

const (
	glider     = "bo$2bo$3o!"
	rPentomino = "b2o$2o$bo!"
)

// visitor drives the service as the page does, on a clock that ticks whenever it is read.
type visitor struct {
	t    *testing.T
	page *hosttest.Page
	tick time.Duration
	line *timeline
}

func visit(t *testing.T) *visitor {
	v := &visitor{t: t, page: hosttest.New(), tick: time.Microsecond}
	now := time.Unix(0, 0)
	v.page.Host.Now = func() time.Time {
		now = now.Add(v.tick)
		return now
	}
	v.line = &serve(v.page.Host).line
	return v
}

// visitWith returns a visitor with a pattern open under a rule, which may name a grid.
func visitWith(t *testing.T, cells, rule string) *visitor {
	t.Helper()
	v := visit(t)
	v.open(protocol.LifeSource{File: []byte(cells), IsFile: true, Rule: rule})
	return v
}

func must[In, Out any](v *visitor, call protocol.Call[In, Out], in In) Out {
	v.t.Helper()
	out, err := hosttest.Do(v.page, call, in)
	if err != nil {
		v.t.Fatalf("%s: %v", call, err)
	}
	return out
}

func refused[In, Out any](v *visitor, call protocol.Call[In, Out], in In, code problem.Code) problem.Problem {
	v.t.Helper()
	_, err := hosttest.Do(v.page, call, in)
	if !errors.Is(err, problem.New(code)) {
		v.t.Fatalf("%s: got %v, want %s", call, err, code)
	}
	return *problem.From(err)
}

func (v *visitor) open(source protocol.LifeSource) protocol.LifeStatus {
	v.t.Helper()
	return must(v, protocol.LifeOpen, source)
}

func (v *visitor) edit(change protocol.LifeChange) protocol.LifeStatus {
	v.t.Helper()
	return must(v, protocol.LifeEdit, change)
}

func (v *visitor) do(op protocol.LifeOp) protocol.LifeStatus {
	v.t.Helper()
	return v.edit(protocol.LifeChange{Op: op})
}

func path(coordinates ...int64) (cells []protocol.LifeCell) {
	for pair := range slices.Chunk(coordinates, 2) {
		cells = append(cells, protocol.LifeCellAt(pair[0], pair[1]))
	}
	return cells
}

func (v *visitor) draw(coordinates ...int64) protocol.LifeStatus {
	v.t.Helper()
	return v.edit(protocol.LifeChange{Op: protocol.LifeDraw, State: 1, Path: path(coordinates...)})
}

func (v *visitor) selectCells(left, top, right, bottom int64) {
	v.t.Helper()
	v.edit(protocol.LifeChange{Op: protocol.LifeSelect, Area: new(protocol.LifeSpan(protocol.LifeCellAt(left, top), protocol.LifeCellAt(right, bottom)))})
}

func (v *visitor) goTo(generation int64) protocol.LifeMoment {
	v.t.Helper()
	return must(v, protocol.LifeTravel, protocol.LifeJourney{Way: protocol.LifeTo, Generation: big.NewInt(generation)})
}

func (v *visitor) export(format protocol.LifeFormat) string {
	v.t.Helper()
	return string(must(v, protocol.LifeExport, protocol.LifeOrder{Format: format, View: near}).Data)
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

func expect(t *testing.T, got any, want string) {
	t.Helper()
	if text := fmt.Sprint(got); text != want {
		t.Errorf("got\n%s\nwant\n%s", text, want)
	}
}

// near looks at the origin with one pixel for each cell.
var near = protocol.LifeView{Centre: protocol.LifeCellAt(0, 0)}

func sightOf(width, height int) protocol.LifeSight {
	return protocol.LifeSight{View: near, Canvas: protocol.LifeCanvas{Width: width, Height: height, Ratio: 1}}
}

// sketch returns a picture as rows of letters, with ages as digits and faded copies as "o" and ",".
func (v *visitor) sketch(sight protocol.LifeSight) string {
	v.t.Helper()
	picture := must(v, protocol.LifeLook, sight)
	var rows []string
	for row := range slices.Chunk(picture.Tones, picture.View.Lens(sight.Canvas).Columns) {
		for i, tone := range row {
			switch {
			case tone >= protocol.ToneFaded:
				row[i] = " ,o"[tone-protocol.ToneFaded]
			case tone >= protocol.ToneAged:
				row[i] = '1' + min(8, tone-protocol.ToneAged)
			case tone >= protocol.ToneDying:
				row[i] = '~'
			default:
				row[i] = " .O+xH"[tone]
			}
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "|")
}
