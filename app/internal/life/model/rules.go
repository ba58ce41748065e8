package model

import (
	"slices"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// Rules changes the rule and the grid. The worker alone reads and spells them.
type Rules struct {
	m       *Model
	presets []protocol.LifePreset
	asked   bool // for the presets

	// What has been asked for and not yet answered, so that a second change builds on the first.
	counts *protocol.LifeCounts
	grid   *protocol.LifeGrid
}

// Presets returns the rules that have names: the engine's, and then the user's tables.
func (r *Rules) Presets() []protocol.LifePreset {
	presets := slices.Clone(r.presets)
	for _, name := range r.m.Tables.names() {
		if !slices.ContainsFunc(presets, func(p protocol.LifePreset) bool { return p.Rule == name }) {
			presets = append(presets, protocol.LifePreset{Name: name, Rule: name})
		}
	}
	return presets
}

func (r *Rules) loadPresets() {
	if r.asked {
		return
	}
	r.asked = true
	worker.Do(r.m.engine, protocol.LifeBrowse, false, func(library protocol.LifeLibrary, err error) {
		if r.asked = !worker.IsDeath(err); err == nil {
			r.presets = library.Rules
			r.m.render()
		}
	})
}

// SetText takes a rule with its grid as the visitor has typed it.
func (r *Rules) SetText(text string) {
	var try func(protocol.LifeMisfit)
	try = func(misfit protocol.LifeMisfit) {
		r.m.edit(ask(protocol.LifeSetRule, protocol.LifeRuleChange{Text: text, Misfit: misfit}), r.orOfferWaysOut(try))
	}
	try(protocol.LifeRefuse)
}

// Pick takes the rule of a preset, and keeps the grid.
func (r *Rules) Pick(rule string) {
	r.m.edit(ask(protocol.LifePickRule, rule), r.refitting(r.m.orRefuse(nil)))
}

// SetHistory switches History on or off.
func (r *Rules) SetHistory(on bool) { r.m.edit(ask(protocol.LifeSetHistory, on), r.m.orRefuse(nil)) }

// ChangeCounts changes a rule that goes by the number of neighbours.
func (r *Rules) ChangeCounts(modify func(*protocol.LifeCounts)) {
	if r.counts == nil {
		r.counts = r.m.Board.Status().Rule.Counts
	}
	if r.counts == nil || !r.m.Board.Ready() {
		r.counts = nil
		return
	}
	wanted := *r.counts
	modify(&wanted)
	r.counts = &wanted
	r.m.edit(ask(protocol.LifeSetCounts, wanted), r.refitting(func(err error) {
		if r.counts == &wanted {
			r.counts = nil
		}
		r.m.orRefuse(nil)(err)
	}))
}

// ChangeGrid changes the grid, and keeps the rule.
func (r *Rules) ChangeGrid(modify func(*protocol.LifeGrid)) {
	if !r.m.Board.Ready() {
		return
	}
	wanted := r.m.Board.Status().Grid
	if r.grid != nil {
		wanted = *r.grid
	}
	modify(&wanted)
	r.grid = &wanted
	var try func(protocol.LifeMisfit)
	try = func(misfit protocol.LifeMisfit) {
		done := r.orOfferWaysOut(try)
		r.m.edit(ask(protocol.LifeSetGrid, protocol.LifeGridChange{Grid: wanted, Misfit: misfit}), func(err error) {
			if r.grid == &wanted {
				r.grid = nil
			}
			done(err)
		})
	}
	try(protocol.LifeRefuse)
}

func (r *Rules) orOfferWaysOut(try func(protocol.LifeMisfit)) func(error) {
	return r.refitting(func(err error) {
		if err != nil {
			r.m.refuseCells(err, try, protocol.LifeStartEmpty, protocol.LifeEnlarge)
		}
	})
}

// refitting wraps done, so that the view is fitted again if the grid has changed by the time it runs.
func (r *Rules) refitting(done func(error)) func(error) {
	before := *r.m.Board.Status()
	return func(err error) {
		if now := r.m.Board.Status(); now.Grid != before.Grid || now.Rule.Hexagonal != before.Rule.Hexagonal {
			r.m.View.Fit(protocol.LifeFitBoard)
		}
		done(err)
	}
}

// refuseCells is Refuse for a request that try can make again: in one of some
// ways if the cells do not fit their grid, or as it was once a missing table is there.
func (m *Model) refuseCells(err error, try func(protocol.LifeMisfit), ways ...protocol.LifeMisfit) {
	var actions []notice.Action
	switch {
	case hasCode(err, protocol.LifeTooSmall):
		for _, way := range ways {
			action := notice.Action{Label: i18n.T("life.open.roomy"), TestID: "life-roomy", Do: func() { try(way) }}
			if way == protocol.LifeStartEmpty {
				action.Label, action.TestID = i18n.T("life.open.start-empty"), "life-empty-grid"
			}
			actions = append(actions, action)
		}
	case hasCode(err, protocol.LifeMissingTable) && m.screen != nil:
		m.Tables.waitFor(func() { try(protocol.LifeRefuse) })
		label := i18n.T("life.tables.choose", problem.From(err).Args[0])
		actions = append(actions, notice.Action{Label: label, TestID: "life-choose-table", Do: m.screen.ChooseFiles})
	}
	m.Refuse(err, actions...)
}
