package arena

import (
	"tickwerk/engines/arena/internal/greenfoot"
	"tickwerk/engines/arena/internal/referee"
	"tickwerk/engines/arena/internal/scene"
	"tickwerk/engines/arena/internal/source"
	"tickwerk/engines/arena/internal/terrain"
	"tickwerk/engines/arena/java"
	"tickwerk/engines/problem"
)

type (
	// Project is what a Greenfoot project has besides its classes.
	Project = source.Project
	// Picture is one of a project's pictures.
	Picture = source.Picture
	// Asset is a file of a project that is no class.
	Asset = source.Asset
	// Scene is a project's world at one moment.
	Scene = scene.Scene
	// Actor is an actor of a scene.
	Actor = scene.Actor
	// Look says how an actor is drawn.
	Look = scene.Look
)

// The looks of actors.
const (
	UnseenLook  = scene.Unseen
	TileLook    = scene.Tile
	PictureLook = scene.Picture
	RoverLook   = scene.Rover
	HillLook    = scene.Hill
	RockLook    = scene.Rock
	MarkLook    = scene.Mark
)

// IsProject reports whether the program is a Greenfoot project, which only runs by itself.
func (p *Program) IsProject() bool { return p.project != nil }

// Cast returns the classes of a project that can be its world and its rover, those in use first.
func (p *Program) Cast() (worlds, rovers []string) {
	if p.project == nil {
		return nil, nil
	}
	return p.project.Worlds, p.project.Rovers
}

// libraryFor returns the classes that a rover is written against.
func (c *Compiler) libraryFor(r Rover) *java.Library {
	if r.Project == nil {
		return c.library
	}
	if c.greenfoot == nil {
		c.greenfoot = greenfoot.NewLibrary()
		c.greenfoot.Accelerate(c.link)
	}
	return c.greenfoot
}

func (c *Compiler) compileProject(r Rover) (*Program, []Diagnostic) {
	project, diagnostics := greenfoot.Compile(c.libraryFor(r), r)
	if project == nil {
		return nil, diagnostics
	}
	return &Program{project: project}, diagnostics
}

// notInAMatch is the refusal of a project where a referee must see to the rules.
func notInAMatch() *problem.Problem { return problem.New("arena.project.alone") }

// newProject returns the run of a project. It has no referee, so the set-up's rules do not count.
func newProject(s Setup) (*Match, error) {
	program := s.Seats[0].project
	rules, _ := Rules(referee.Practice) // the name is known
	blank, _ := NewMap(1, 1)            // and the size is allowed
	game, err := referee.NewGame(blank, rules, s.Seed, []string{program.Class()})
	if err != nil {
		return nil, err
	}
	referee.Keep(game)
	var ground *greenfoot.Ground
	if s.Map != nil {
		board, starts, err := terrain.Lay(s.Map, s.Seed, 1)
		if err != nil {
			return nil, err
		}
		ground = &greenfoot.Ground{Board: board, Start: starts[0]}
	}
	return &Match{game: game, project: greenfoot.Seat(program, game.Rovers[0], ground)}, nil
}

// withScene puts a project's scene in place of the game's own board.
func withScene(state State, s Scene) State {
	state.Scene, state.Board, state.Rovers[0].Says = &s, s.Board(), ""
	return state
}
