package model

import (
	"errors"
	"strings"

	"tickwerk/app/internal/store"
	"tickwerk/app/internal/tournament/model/contest"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

const usualHeat = 4

// Plan says what is played: format, maps, seeds, rules and final.
type Plan struct {
	m       *Model
	ownMaps []arena.File // those saved in this browser
}

func (p *Plan) loadMaps() {
	p.m.tab.Store.Load(store.Map, func(records []*store.Record) {
		p.ownMaps = nil
		for _, r := range records {
			if len(r.Files) > 0 {
				p.ownMaps = append(p.ownMaps, arena.DecodeFile(r.Name, r.Files[0].Data))
			}
		}
		p.m.Changed()
	})
}

// Maps returns the maps on offer.
func (p *Plan) Maps() []arena.File { return p.m.Contest().Choices(p.ownMaps) }

// edit refuses a change that goes beyond the limit of matches, or further beyond it.
func (p *Plan) edit(change func(*contest.Contest)) {
	now := p.m.Contest()
	next := now.Edited(change)
	if errors.Is(next.Hindrance, problem.New("tournament.limit.matches")) && next.Matches() > now.Matches() {
		p.m.Refuse(next.Hindrance)
		return
	}
	p.m.replace(next)
}

// SetTitle renames the tournament. An empty title is not taken.
func (p *Plan) SetTitle(title string) {
	if title = strings.TrimSpace(title); title != "" && title != p.m.Title() {
		p.m.now.record.Name = title
		p.m.Files.save()
	}
}

// SetHeats chooses between free-for-all heats and a league of duels.
func (p *Plan) SetHeats(heats bool) {
	switch size := p.m.Contest().HeatSize; {
	case heats && size == 0:
		p.SetHeatSize(usualHeat)
	case !heats && size > 0:
		p.SetHeatSize(0)
	}
}

// SetHeatSize sets how many rovers share a heat.
func (p *Plan) SetHeatSize(size int) { p.edit(func(c *contest.Contest) { c.HeatSize = size }) }

// SetFinalists sets the size of the final. The standings stay.
func (p *Plan) SetFinalists(count int) { p.edit(func(c *contest.Contest) { c.Finalists = count }) }

// SetMap puts a map among those played, or takes it out.
func (p *Plan) SetMap(m arena.File, played bool) {
	if _, _, err := arena.ParseMap(m.Text); err != nil {
		p.m.Refuse(problem.From(err).In(m.Name))
		return
	}
	p.edit(func(c *contest.Contest) { c.Choose(m, played) })
}

// SetSeeds sets how many seeds are played on each map.
func (p *Plan) SetSeeds(count int) { p.edit(func(c *contest.Contest) { c.Seeds = count }) }

// SetSeed sets the first of the seeds.
func (p *Plan) SetSeed(seed uint64) { p.edit(func(c *contest.Contest) { c.Seed = seed }) }

// SetRuleSet chooses a named rule set, with its usual numbers.
func (p *Plan) SetRuleSet(name string) { p.setRules(arena.Rules(name)) }

// SetRuleNumber changes one number of the rules, given by its index in RuleSet.Numbers.
func (p *Plan) SetRuleNumber(index, value int) {
	rules := p.m.Contest().Rules
	*rules.Numbers()[index].Value = value
	p.setRules(rules, rules.Validate())
}

func (p *Plan) setRules(rules arena.RuleSet, err error) {
	if err != nil {
		p.m.Refuse(err)
		return
	}
	p.edit(func(c *contest.Contest) { c.Rules = rules })
}
