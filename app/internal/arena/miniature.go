package arena

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/lineup"
	"tickwerk/app/internal/board"
	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/page"
	"tickwerk/engines/arena"
)

// miniatureSpeed is an index into speeds: slow enough to follow from the corner of the eye.
const miniatureSpeed = 2

// Miniature is a small arena for the start page, in which built-in rovers play
// one real match after another. Under reduced motion it stands still.
type Miniature struct {
	app.Compo

	player *player
	seed   uint64
}

// OnInit implements app.Initializer.
func (m *Miniature) OnInit() { m.player = &player{state: bareGround(m.lineup().Setup())} }

// OnMount starts the first match.
func (m *Miniature) OnMount(ctx app.Context) {
	if !m.Mounted() {
		return
	}
	ground := m.player.state
	m.player = newPlayer(page.Tab().Workers.Named("arena"), func() {
		if p := m.player; p.atEnd() && !p.playing() {
			m.seed++
			m.begin()
		}
		ctx.Update()
	})
	m.player.state, m.player.speed, m.player.view.Trails = ground, miniatureSpeed, true
	m.begin()
}

// OnDismount implements app.Dismounter.
func (m *Miniature) OnDismount() {
	if m.player.client != nil {
		m.player.close()
	}
}

func (m *Miniature) lineup() *lineup.Lineup {
	l := lineup.NewGarage("en", nil, nil).First()
	l.Seed, l.Rules.Rounds = m.seed, 60
	if terrain, err := arena.GenerateMap(arena.Landscape{Width: 10, Height: 7, Hills: 16, Rocks: 26, Starts: len(l.Seats), Seed: m.seed}); err == nil {
		l.Map.Text = terrain.String()
	}
	return &l
}

func (m *Miniature) begin() {
	m.player.load(m.lineup().Setup(), 0)
	if !browser.ReducedMotion() {
		m.player.play()
	}
}

// Render implements app.Composer.
func (m *Miniature) Render() app.UI {
	p := m.player
	return app.Div().Class("arena-miniature").Body(&board.Board{State: p.state, Glide: int(p.glide.Milliseconds()), Trails: p.frame.Trails})
}
