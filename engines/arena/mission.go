package arena

import (
	"slices"

	"tickwerk/engines/arena/internal/referee"
	"tickwerk/engines/problem"
)

// Mission is one step of the guided start. Its texts are "arena.mission." + ID
// + ".title", ".task" and ".tip" in the catalogues.
type Mission struct {
	ID        string
	Map       string // the text of the map
	Rules     RuleSet
	Seed      uint64
	Opponents []string // built-in rovers for the seats after the first, which is the pupil's

	class    string // of the starter
	allRocks bool   // every rock must be analysed
	minerals int    // at least so many must be made
}

// Missions returns the missions, easiest first.
func Missions() []Mission {
	missions := []Mission{
		{ID: "first-rock", class: "FirstRock", allRocks: true},
		{ID: "winding-way", class: "WindingWay", allRocks: true},
		{ID: "refinery", class: "Refinery", minerals: 600},
		{ID: "long-haul", class: "LongHaul", allRocks: true},
		{ID: "maze", class: "Maze", allRocks: true},
		{ID: "duel", class: "Challenger", Opponents: []string{"Saver"}},
	}
	for i := range missions {
		m := &missions[i]
		m.Map, m.Seed = builtinText("missions/"+m.ID+".map"), 1
		m.Rules, _ = Rules(referee.Standard)
		if m.ID == "long-haul" {
			m.Rules.StartEnergy, m.Rules.Battery = 60, 60
		}
	}
	return missions
}

// FindMission returns the mission with an ID.
func FindMission(id string) (Mission, bool) {
	if id == "" {
		return Mission{}, false
	}
	missions := Missions()
	i := slices.IndexFunc(missions, func(m Mission) bool { return m.ID == id })
	if i < 0 {
		return Mission{}, false
	}
	return missions[i], true
}

// MissionStarter returns the unfinished rover that a mission begins with, in
// "en" or "de". For an unknown mission it returns a template.
func MissionStarter(id, lang string) Rover {
	m, ok := FindMission(id)
	if !ok {
		return Template("Explorer", lang)
	}
	return example("missions/"+id+".java", m.class, lang)
}

// isSetUpIn reports whether a match began with the mission's rules, board and opponents.
func (m Mission) isSetUpIn(rules RuleSet, start State) bool {
	ground, _, err := ParseMap(m.Map)
	return err == nil && rules == m.Rules && len(start.Rovers) > 0 &&
		slices.Equal(start.Board.Cells, ground.Board(m.Seed).Cells) &&
		slices.EqualFunc(start.Rovers[1:], m.Opponents, func(r RoverState, class string) bool { return r.Class == class })
}

// IsReachedIn reports whether the goal has been reached, so that the match need not go on. One against opponents is open until the end.
func (m Mission) IsReachedIn(match *Match) bool {
	return len(m.Opponents) == 0 && match.Round() > 0 && m.judge(match.Now()) == nil
}

// judge returns what the first seat still lacks at the end of a match, or nil.
func (m Mission) judge(end State) *problem.Problem {
	pupil, rocks := end.Rovers[0], 0
	for _, cell := range end.Board.Cells {
		if cell.Rock {
			rocks++
		}
	}
	switch {
	case m.allRocks && rocks > 0:
		return problem.New("arena.mission.rocks-left", rocks)
	case pupil.Minerals < m.minerals:
		return problem.New("arena.mission.minerals", pupil.Minerals, m.minerals)
	}
	for _, rival := range end.Rovers[1:] {
		if rival.Minerals >= pupil.Minerals {
			return problem.New("arena.mission.beaten", pupil.Minerals, rival.Minerals, rival.Class)
		}
	}
	return nil
}
