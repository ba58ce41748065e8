package protocol

import (
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// The page keeps a tournament and its score. Each worker of its pool gets the
// definition once, and is then told which matches of the schedule to play.
const (
	// TournamentRead finds the rovers and maps in what a class has handed in.
	TournamentRead Call[TournamentUploads, arena.Delivery] = "tournament.read"
	// TournamentCheck compiles rovers, and answers with the first error of each, or nil.
	TournamentCheck Call[[]arena.Rover, []*problem.Problem] = "tournament.check"
	// TournamentLoad makes a tournament the worker's current one.
	TournamentLoad Call[*arena.Tournament, None] = "tournament.load"
	// TournamentPlay plays matches of the current tournament, given by their numbers.
	TournamentPlay Call[[]int, []arena.Outcome] = "tournament.play"
)

// TournamentUploads are files as the user picked or dropped them.
type TournamentUploads struct {
	Files    []arena.Upload
	Projects bool // Greenfoot projects are taken as they are
}

// Blobs implements Carrier.
func (u *TournamentUploads) Blobs() []*[]byte {
	blobs := make([]*[]byte, len(u.Files))
	for i := range u.Files {
		blobs[i] = &u.Files[i].Data
	}
	return blobs
}
