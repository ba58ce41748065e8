package arena

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/model"
	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/arena/model/player"
	"tickwerk/app/internal/board"
	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/page"
	"tickwerk/engines/arena"
	"tickwerk/wasm_exec/protocol"
)

// miniatureSpeed is an index into player.Speeds: slow enough to follow from the corner of the eye.
const miniatureSpeed = 2

// Miniature is a small arena for the start page, in which built-in rovers play
// one real match after another. Under reduced motion it stands still.
type Miniature struct {
	app.Compo

	player *player.Player // nil until mounted
	seed   uint64
}

// OnMount starts the first match.
func (m *Miniature) OnMount(ctx app.Context) {
	if !m.Mounted() {
		return
	}
	tab := page.Tab()
	m.player = player.New(player.Options{
		Client: tab.Workers.Named(model.WorkerName), Notices: tab.Notices, Clock: tab.Clock, Every: browser.Every,
		Changed: func() {
			if m.player.AtEnd() && !m.player.Playing() {
				m.seed++
				m.begin()
			}
			ctx.Update()
		},
	})
	m.player.SetSpeed(miniatureSpeed)
	m.player.ShowTrails(true)
	m.begin()
}

// OnDismount implements app.Dismounter.
func (m *Miniature) OnDismount() {
	if m.player != nil {
		m.player.Close()
	}
}

func (m *Miniature) setup() protocol.ArenaSetup {
	l := lineup.NewLibrary(nil, "en", nil, nil).First()
	l.Seed, l.Rules.Rounds = m.seed, 60
	landscape := arena.Landscape{Width: 10, Height: 7, Hills: 16, Rocks: 26, Starts: len(l.Seats), Seed: m.seed}
	if terrain, err := arena.GenerateMap(landscape); err == nil {
		l.Map.Text = terrain.String()
	}
	return l.ForWorker()
}

func (m *Miniature) begin() {
	m.player.Load(m.setup(), 0)
	if !browser.ReducedMotion() {
		m.player.Play()
	}
}

// Render implements app.Composer.
func (m *Miniature) Render() app.UI {
	picture := new(board.Board)
	if p := m.player; p != nil {
		picture.State, picture.Glide, picture.Trails = p.State, int(p.Glide.Milliseconds()), p.Frame.Trails
	} else {
		picture.State = player.Ground(m.setup())
	}
	return app.Div().Class("arena-miniature").Body(picture)
}
