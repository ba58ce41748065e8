// Package model holds the state of the soup search and of the collision explorer.
// Each lasts for one visit of the screen, and the address says enough to come back to it.
package model

import (
	"errors"
	"slices"

	"tickwerk/app/internal/link"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/tab"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

const (
	path = "/life"
	// SearchParam and CollideParam make a link to Life one to this screen.
	SearchParam, CollideParam = "search", "collide"

	defaultRule, defaultSymmetry = "B3/S23", "C1"
)

// SearchLink leads to the last soup search under a rule, or a new one, without starting it.
func SearchLink(rule string) link.Link {
	return link.To(path).With(SearchParam, "").With("rule", rule).With("run", "0")
}

// CollideLink leads to the collision explorer.
func CollideLink(rule string) link.Link {
	return link.To(path).With(CollideParam, "").With("rule", rule)
}

// ObjectLink puts an object on the board.
func ObjectLink(code, rule string) link.Link {
	return link.To(path).With("apg", code).With("rule", rule)
}

// visit is what both models have.
type visit struct {
	tab *tab.Tab
	// changed asks the screen to render.
	changed func()
	// client checks plans, and is the first to do the work.
	client   *worker.Client
	checking int // counts the checks, of which only the last is heeded
	closed   bool
}

func newVisit(t *tab.Tab, changed func()) visit {
	return visit{tab: t, changed: changed, client: t.Workers.New()}
}

// check has a worker check a plan, with a stored table if its rule needs one. A refusal is shown, and done gets nil.
func (v *visit) check(plan protocol.LifeSearchPlan, done func(*protocol.LifeSearchChecked)) {
	v.checking++
	number := v.checking
	outdated := func() bool { return v.closed || number != v.checking }
	refuse := func(err error) {
		v.tab.Notices.Refuse(err)
		done(nil)
		v.changed()
	}
	worker.Do(v.client, protocol.LifeSearchCheck, plan, func(checked protocol.LifeSearchChecked, err error) {
		switch {
		case outdated():
		case err == nil:
			done(&checked)
			v.changed()
		case errors.Is(err, problem.New(protocol.LifeMissingTable)) && plan.Table == "":
			v.tab.Store.Load(store.Rule, func(tables []*store.Record) {
				i := slices.IndexFunc(tables, func(r *store.Record) bool { return r.Notes["rule"] == problem.From(err).Args[0] && r.Size() > 0 })
				if !outdated() && i < 0 {
					refuse(err)
				} else if !outdated() {
					plan.Table = string(tables[i].Files[0].Data)
					v.check(plan, done)
				}
			})
		default:
			refuse(err)
		}
	})
}
