package league

// Undecided stands for the winner of a tie that has not been played.
const Undecided = -1

// Tie is a pairing of the knock-out final. It has two legs on the same board,
// one from each side. The sum of minerals decides, and then the better rank.
type Tie struct {
	Sides    [2]int    // entrants, the better ranked first, or Undecided
	Legs     []Fixture // both, once the sides are known
	Played   int       // legs
	Minerals [2]int    // by side, over the legs played
	Winner   int       // an entrant, or Undecided
}

// Bracket is the knock-out final.
type Bracket struct {
	Stages   [][]Tie  // the last has one tie
	Next     *Fixture // the leg to play now; nil when all are played
	Champion int      // an entrant, or Undecided
}

// NewBracket seeds the best of the standings so that first and second can meet
// only at the end, and enters the outcomes of the legs played so far. Each
// stage is on a seed that the league has not used.
func NewBracket(t *Tournament, standings []Standing, legs []Outcome) Bracket {
	b := Bracket{Champion: Undecided}
	ranks := []int{0} // indices into standings, neighbours meeting
	for 2*len(ranks) <= min(t.Finalists, len(standings)) {
		var wider []int
		for _, rank := range ranks {
			wider = append(wider, rank, 2*len(ranks)-1-rank)
		}
		ranks = wider
	}
	entrant := func(rank int) int {
		if rank == Undecided {
			return Undecided
		}
		return standings[rank].Entrant
	}
	for stage := 0; len(ranks) > 1; stage++ {
		var ties []Tie
		var winners []int
		for i := 0; i < len(ranks); i += 2 {
			pair, winner := [2]int{ranks[i], ranks[i+1]}, Undecided
			known := pair[0] != Undecided && pair[1] != Undecided
			if known && pair[0] > pair[1] {
				pair[0], pair[1] = pair[1], pair[0]
			}
			tie := Tie{Sides: [2]int{entrant(pair[0]), entrant(pair[1])}}
			if known {
				legs = tie.play(stage%len(t.Maps), t.Seed+uint64(t.Seeds+stage), legs)
				switch {
				case tie.Played == len(tie.Legs) && tie.Minerals[1] > tie.Minerals[0]:
					winner = pair[1]
				case tie.Played == len(tie.Legs):
					winner = pair[0]
				case b.Next == nil:
					b.Next = &tie.Legs[tie.Played]
				}
			}
			tie.Winner, b.Champion = entrant(winner), entrant(winner)
			ties, winners = append(ties, tie), append(winners, winner)
		}
		b.Stages, ranks = append(b.Stages, ties), winners
	}
	return b
}

// play takes the tie's outcomes from the front of legs, and returns the rest.
func (t *Tie) play(board int, seed uint64, legs []Outcome) []Outcome {
	t.Legs = []Fixture{
		{Map: board, Seed: seed, Seats: []int{t.Sides[0], t.Sides[1]}},
		{Map: board, Seed: seed, Seats: []int{t.Sides[1], t.Sides[0]}},
	}
	for ; t.Played < len(t.Legs) && len(legs) > 0; t.Played, legs = t.Played+1, legs[1:] {
		for seat, minerals := range legs[0].Minerals {
			t.Minerals[(seat+t.Played)%2] += minerals
		}
	}
	return legs
}
