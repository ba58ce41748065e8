package life

import (
	"errors"
	"slices"
	"strings"

	"tickwerk/engines/life"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/life/internal/picture"
	"tickwerk/wasm_exec/worker/internal/life/internal/space"
	"tickwerk/wasm_exec/worker/internal/life/internal/timeline"
)

var shapes = [...]protocol.LifeShape{
	life.Plane: protocol.LifePlane, life.Torus: protocol.LifeTorus, life.Walled: protocol.LifeWalled,
	life.Klein: protocol.LifeKlein, life.Cross: protocol.LifeCross, life.Sphere: protocol.LifeSphere,
}

// ruleText returns a rule's canonical form without its grid.
func ruleText(rule life.Rule) string { return strings.TrimSuffix(rule.String(), rule.Grid().String()) }

func describeRule(rule life.Rule) protocol.LifeRule {
	described := protocol.LifeRule{
		Text: ruleText(rule), Name: rule.Name(), States: rule.States(), Palette: picture.States(rule),
		Hexagonal: rule.Lattice() == life.Hexagonal, Flashes: rule.Flashes(),
	}
	described.HasHistory, described.CanHistory = rule.History()
	_, described.Table = rule.Table()
	if form, ok := rule.Form(); ok {
		described.Counts = &protocol.LifeCounts{
			Birth: form.Birth, Survival: form.Survival, States: form.States, Neighbours: form.Neighbourhood.Size(),
		}
	}
	return described
}

func describeGrid(grid life.Grid) protocol.LifeGrid {
	described := protocol.LifeGrid{
		Text: strings.TrimPrefix(grid.String(), ":"), Shape: shapes[grid.Shape], Width: grid.Width, Height: grid.Height,
		ShiftX: grid.ShiftX, ShiftY: grid.ShiftY, TwistSides: grid.TwistSides,
	}
	if _, closed := space.Edges(grid); grid.Shape == life.Torus && !closed {
		described.Shape = protocol.LifeTube
	}
	return described
}

// rules answers the calls that change the rule or the grid.
type rules struct {
	*board
	tables *tables
}

func (r *rules) setText(job *host.Job, change protocol.LifeRuleChange) error {
	rule, err := r.tables.parseRule(change.Text, job.Yield)
	if err != nil {
		return err
	}
	return r.set(rule, change.Misfit, job.Yield)
}

func (r *rules) pick(job *host.Job, text string) error {
	rule, err := r.tables.parseRule(text, job.Yield)
	if err == nil {
		rule, err = rule.WithGrid(r.rule().Grid())
	}
	if err != nil {
		return err
	}
	return r.set(rule, protocol.LifeRefuse, job.Yield)
}

func (r *rules) setCounts(job *host.Job, counts protocol.LifeCounts) error {
	form := life.Form{Birth: counts.Birth, Survival: counts.Survival, States: counts.States, Neighbourhood: life.Moore}
	for _, neighbourhood := range []life.Neighbourhood{life.Hexagon, life.VonNeumann} {
		if neighbourhood.Size() == counts.Neighbours {
			form.Neighbourhood = neighbourhood
		}
	}
	rule, err := r.rule().WithForm(form)
	if err != nil {
		return err
	}
	return r.set(rule, protocol.LifeRefuse, job.Yield)
}

func (r *rules) setHistory(job *host.Job, on bool) error {
	rule, err := r.rule().WithHistory(on)
	if err != nil {
		return err
	}
	return r.set(rule, protocol.LifeRefuse, job.Yield)
}

func (r *rules) setGrid(job *host.Job, change protocol.LifeGridChange) error {
	g := change.Grid
	grid := life.Grid{Shape: life.Torus, Width: g.Width, Height: g.Height, ShiftX: g.ShiftX, ShiftY: g.ShiftY, TwistSides: g.TwistSides}
	if i := slices.Index(shapes[:], g.Shape); i >= 0 {
		grid.Shape = life.Shape(i)
	}
	if grid.Shape == life.Sphere {
		grid.Height = grid.Width
	}
	rule, err := r.rule().WithGrid(grid)
	if err != nil {
		return err
	}
	return r.set(rule, change.Misfit, job.Yield)
}

func (r *rules) set(rule life.Rule, misfit protocol.LifeMisfit, yield func() error) error {
	if rule.Equal(r.rule()) {
		return nil
	}
	grid := r.rule().Grid()
	edit, after, err := r.ruleEdit(rule, misfit, yield)
	if err != nil {
		return err
	}
	if misfit == protocol.LifeStartEmpty && !fits(after) {
		return r.begin(opening{cells: life.Pattern{}.WithRule(rule)}, misfit, yield)
	}
	if err = r.edit(edit, yield); err == nil && grid != r.rule().Grid() {
		r.selection = selection{}
	}
	return withOffer(err, after)
}

// ruleEdit returns the edit that gives the board another rule, and the cells after
// it. On another grid, what lay across a seam of the old one is in one piece.
func (b *board) ruleEdit(rule life.Rule, misfit protocol.LifeMisfit, yield func() error) (timeline.Edit, life.Pattern, error) {
	board, err := b.freeze(yield)
	if err != nil {
		return nil, life.Pattern{}, err
	}
	cells, unrolled := *board, false
	if rule.Grid() != board.Rule().Grid() {
		if cells, unrolled, err = space.Unrolled(cells, yield); err != nil {
			return nil, cells, err
		}
	}
	if misfit == protocol.LifeEnlarge {
		rule = cells.WithRule(rule).Fitted().Rule()
	}
	edit := timeline.SetRule{Rule: rule}
	if cells, err = edit.Apply(cells, yield); unrolled {
		return timeline.Replace{Cells: cells}, cells, err
	}
	return edit, cells, err
}

func fits(cells life.Pattern) bool { return cells.Fitted().Rule().Grid() == cells.Rule().Grid() }

// withOffer adds the grid that would fit to a refusal to crop cells.
func withOffer(err error, cells life.Pattern) error {
	refusal, ok := errors.AsType[*problem.Problem](err)
	if !ok || refusal.Code != protocol.LifeTooSmall {
		return err
	}
	offer := *refusal
	offer.Args = append(slices.Clone(refusal.Args), describeGrid(cells.Fitted().Rule().Grid()).Text)
	return &offer
}
