package picture

import (
	"image"
	"math/big"

	"tickwerk/engines/life"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/life/internal/space"
	"tickwerk/wasm_exec/worker/internal/life/internal/timeline"
)

const (
	// largestShip is the size in bytes up to which cells are tried as a spaceship, which doubles the work.
	largestShip = 256 << 10
	// warmUp is how many periods a gun may need until its surroundings repeat too.
	warmUp = 8
)

// loop looks for a film whose first frame follows from its last.
type loop struct {
	Studio
	now       life.Pattern
	selection *space.Area
	place     space.Area       // the selection, or else where the cells are
	board     *timeline.Player // goes on from now
	alone     *timeline.Player // the cells in the place, on a plane of their own
}

// Loop returns a GIF of one period that does not jump when it starts again. The
// camera follows a spaceship, unless it has the time to fly all round its torus.
func (s Studio) Loop(now life.Pattern, selection *space.Area) ([]byte, error) {
	place, some, err := space.Frame(now, s.Yield)
	if err != nil {
		return nil, err
	}
	if selection != nil || !some {
		place = Scene(now, selection)
	}
	l := loop{Studio: s, now: now, selection: selection, place: place}
	l.board, l.alone = s.playerOf(now), s.playerOf(space.OnPlane(space.Gather(now, place)))
	defer l.board.Close()
	defer l.alone.Close()
	f, err := l.plan()
	if err != nil {
		return nil, err
	}
	return s.shoot(f)
}

func (s Studio) playerOf(cells life.Pattern) *timeline.Player {
	return timeline.NewPlayer(timeline.New(&timeline.Start{Cells: &cells}), s.Options)
}

// after returns a player's cells so many generations from now.
func (l *loop) after(player *timeline.Player, generations int) (life.Pattern, error) {
	if err := player.Seek(l.generation(generations), l.Yield); err != nil {
		return life.Pattern{}, err
	}
	l.Report(0)
	return *player.Snapshot(), l.Yield()
}

func (l *loop) generation(after int) *big.Int {
	return new(big.Int).Add(l.now.Generation(), big.NewInt(int64(after)))
}

func (l *loop) film(player *timeline.Player, from, frames int, scene *space.Area) film {
	return film{player: player, generations: every(l.generation(from), big.NewInt(1), frames), scene: scene}
}

// plan runs until the place looks as it does now, which also suits a gun, or until its cells recur elsewhere.
func (l *loop) plan() (film, error) {
	first := space.Gather(l.now, l.place)
	from, some := space.Bounds(first)
	mayFly := some && first.Size() <= largestShip
	for period := 1; period <= protocol.LifeMostFrames; period++ {
		cells, err := l.after(l.board, period)
		if err != nil {
			return film{}, err
		}
		if space.Gather(cells, l.place).Equal(first) {
			return l.planInPlace(period, cells.Equal(l.now))
		}
		if !mayFly {
			continue
		}
		if cells, err = l.after(l.alone, period); err != nil {
			return film{}, err
		}
		to, some := space.Bounds(cells)
		if way := to.Min; some && to.Size().Equal(from.Size()) {
			if way = way.Minus(from.Min); space.Moved(first, way).Equal(cells) {
				return l.planFlight(period, image.Pt(int(way.X.Int64()), int(way.Y.Int64())))
			}
		}
	}
	return film{}, problem.New("life.film.no-period", protocol.LifeMostFrames)
}

// planInPlace films a place that repeats. If the rest of the board does not, it shows only as much as does.
func (l *loop) planInPlace(period int, whole bool) (film, error) {
	if scene, fixed := fixedScene(l.now.Rule(), l.selection); l.selection != nil || whole && fixed {
		return l.film(l.board, 0, period, &scene), nil
	} else if whole {
		return l.film(l.board, 0, period, nil), nil
	}
	scene := space.Grown(l.place, 2*margin)
	before := space.Gather(l.now, scene)
	for round := range warmUp {
		cells, err := l.after(l.board, (round+1)*period)
		if err != nil {
			return film{}, err
		}
		if cells = space.Gather(cells, scene); cells.Equal(before) {
			return l.film(l.board, round*period, period, &scene), nil
		}
		before = cells
	}
	return l.film(l.board, 0, period, &l.place), nil
}

// planFlight films cells that have moved by a way after a period.
func (l *loop) planFlight(period int, way image.Point) (film, error) {
	if scene, fixed := fixedScene(l.now.Rule(), nil); fixed && l.selection == nil {
		for lap := period; lap <= protocol.LifeMostFrames; lap += period {
			cells, err := l.after(l.board, lap)
			if err != nil || cells.Equal(l.now) {
				return l.film(l.board, 0, lap, &scene), err
			}
		}
	}
	f := l.film(l.alone, 0, period, nil)
	f.pan = way
	return f, nil
}
