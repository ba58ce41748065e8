package referee

import (
	"math"
	"strconv"

	"tickwerk/engines/arena/internal/terrain"
	"tickwerk/engines/problem"
)

// order is a command on its way through the rules.
type order struct {
	*Rover
	form
	action bool // it has used up an action
}

// Waits reports whether the last command was put off until the next round, as
// happens to a third action in practice. The driver then ends its turn, and
// gives the command again first thing in the next one.
func (r *Rover) Waits() bool { return r.waiting }

// give starts a command, and reports whether it may go ahead.
func (r *Rover) give(command, args string, action bool) (order, bool) {
	o := order{Rover: r, form: form{command: command, args: args}}
	r.settleClaim()
	switch {
	case r.game.round == 0:
		r.Warn("arena.why.early", command)
		return o, false
	case !action:
		return o, true
	case r.actions < r.game.Rules.Actions:
		r.actions++
		o.action = true
		return o, true
	case r.game.solo():
		r.waiting = true
		return o, false
	}
	if r.Ignored++; r.Ignored == 1 && r.game.Record != nil {
		r.firstIgnored = r.Driver.Position()
	}
	if r.game.Rules.Actions == 2 {
		o.log(Ignored, "arena.why.third", 0)
	} else {
		o.log(Ignored, "arena.why.actions", 0)
	}
	return o, false
}

func (o order) log(kind EntryKind, why problem.Code, cost int) {
	o.kind, o.why = kind, why
	o.note(o.form, cost, o.action)
}

func (o order) fail(why problem.Code) { o.log(Failed, why, 0) }

// pay takes the cost and logs the command as done, or fails it.
func (o order) pay(cost int) bool {
	if o.game.solo() {
		cost = 0
	}
	if o.Energy < cost {
		o.fail("arena.why.energy")
		return false
	}
	o.Energy -= cost
	o.busy = true
	o.log(Done, "", cost)
	return true
}

func (r *Rover) change(cell terrain.Cell) {
	r.game.Board.Cells[r.cellIndex()] = cell
	r.game.Record.changeCell(r.game.round, r.cellIndex(), cell)
}

// stored adds to a store, which stops at the largest Java int.
func stored(store, amount int) int { return min(store+amount, math.MaxInt32) }

// Drive moves one cell ahead.
func (r *Rover) Drive() {
	o, ok := r.give("fahre", "", true)
	ahead := r.At.Next(r.Facing)
	switch {
	case !ok:
	case !r.game.Board.Contains(ahead):
		o.fail("arena.why.edge")
	case r.game.Board.Blocked(ahead):
		o.fail("arena.why.hill")
	case o.pay(r.game.Rules.DriveCost):
		r.At = ahead
		r.game.Record.enter(r)
	}
}

// Turn makes a quarter turn. Any other direction than left or right is paid
// for and does not turn, as in Greenfoot.
func (r *Rover) Turn(direction Word) {
	turns, _ := quarterTurns(direction)
	if turns == 0 {
		r.Warn("arena.why.side", direction)
	}
	if o, ok := r.give("drehe", r.quote(direction), true); ok && o.pay(r.game.Rules.TurnCost) {
		r.Facing = (r.Facing + turns) % 4
	}
}

// quote spares a match without a record the work of formatting arguments.
func (r *Rover) quote(w Word) string {
	if r.game.Record == nil {
		return ""
	}
	return w.String()
}

// Analyse removes the rock under the rover and adds its water to the tank.
func (r *Rover) Analyse() {
	o, ok := r.give("analysiereGestein", "", true)
	switch cell := r.Cell(); {
	case !ok:
	case !cell.Rock:
		o.fail("arena.why.no-rock")
	case o.pay(r.game.Rules.AnalyseCost):
		r.Water = stored(r.Water, int(cell.Water))
		cell.Rock, cell.Water = false, 0
		r.change(cell)
		r.game.gain = r.game.round
	}
}

// PlaceMark puts one of the rover's marks on its cell.
func (r *Rover) PlaceMark() {
	o, ok := r.give("setzeMarke", "", true)
	switch cell := r.Cell(); {
	case !ok:
	case cell.Mark:
		o.fail("arena.why.marked")
	case r.Marks == 0 && !r.game.solo():
		o.fail("arena.why.no-marks-left")
	case o.pay(r.game.Rules.PlaceMarkCost):
		r.Marks = max(r.Marks-1, 0)
		cell.Mark, cell.Owner = true, int8(r.Seat)
		r.change(cell)
	}
}

// RemoveMark picks up the mark on the rover's cell, whoever placed it.
func (r *Rover) RemoveMark() {
	o, ok := r.give("entferneMarke", "", true)
	switch cell := r.Cell(); {
	case !ok:
	case !cell.Mark:
		o.fail("arena.why.no-mark")
	case r.Marks >= r.game.Rules.MaxMarks && !r.game.solo():
		o.fail("arena.why.marks-full")
	case o.pay(r.game.Rules.RemoveMarkCost):
		r.Marks = min(r.Marks+1, r.game.Rules.MaxMarks)
		cell.Mark, cell.Owner = false, 0
		r.change(cell)
	}
}

// Convert turns as much as possible of an amount of water into energy or minerals.
func (r *Rover) Convert(amount int, product Word) {
	toEnergy := product.Text == "energie" || product.Text == "energy"
	toMinerals := product.Text == "mineralien" || product.Text == "minerals"
	if !toEnergy && !toMinerals {
		r.Warn("arena.why.product", product)
	}
	action := !toEnergy || r.game.Rules.Name == Greenfoot
	o, ok := r.give("konvertiereWasser", strconv.Itoa(amount)+", "+r.quote(product), action)
	switch {
	case !ok:
	case !toEnergy && !toMinerals:
		o.fail("arena.why.no-product")
	case amount <= 0:
		o.fail("arena.why.amount")
	case r.Water == 0:
		o.fail("arena.why.no-water")
	case toEnergy:
		o.charge(min(amount, r.Water))
	default:
		o.refine(min(amount, r.Water))
	}
}

func (o order) charge(water int) {
	water = min(water, o.game.Rules.Battery-o.Energy)
	if water == 0 || o.game.solo() {
		o.fail("arena.why.battery-full")
		return
	}
	o.Water -= water
	o.pay(-water)
}

func (o order) refine(water int) {
	if !o.game.solo() {
		water = min(water, max(o.Energy, 1)) // with an empty battery, pay refuses
	}
	if o.pay(water) {
		o.Water -= water
		o.Minerals = stored(o.Minerals, water*o.game.Rules.MineralYield)
		o.game.gain = o.game.round
	}
}

// Drain takes energy from the rover on the cell ahead, and reports whether it got any.
func (r *Rover) Drain() bool {
	rules := &r.game.Rules
	victim := r.game.roverOn(r.At.Next(r.Facing), r)
	o, ok := r.give("entzieheEnergie", "", victim != nil || rules.Name != Greenfoot)
	if !ok {
		return false
	}
	if victim == nil {
		o.fail("arena.why.nobody-ahead")
		return false
	}
	taken := min(rules.DrainMin+r.drains.IntN(rules.DrainMax-rules.DrainMin+1), victim.Energy)
	if taken == 0 {
		o.fail("arena.why.drained")
		return false
	}
	if !r.game.solo() {
		victim.Energy -= taken
	}
	return o.pay(-min(taken, rules.Battery-r.Energy))
}
