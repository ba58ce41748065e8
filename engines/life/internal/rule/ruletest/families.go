package ruletest

import (
	"fmt"
	"strconv"
	"strings"

	"tickwerk/engines/internal/random"
)

func pick[T any](s *random.Source, choices ...T) T { return choices[s.IntN(len(choices))] }

// Table returns a rule file in any neighbourhood and symmetry, with variables that are bound and others that are not.
func Table(s *random.Source, name string) string {
	square := "none permute rotate4 rotate4reflect reflect_horizontal"
	kind := pick(s,
		[3]string{"vonNeumann", "4", square}, [3]string{"Moore", "8", square + " rotate8 rotate8reflect"},
		[3]string{"hexagonal", "6", "none permute rotate2 rotate3 rotate6 rotate6reflect"},
		[3]string{"oneDimensional", "2", "none permute reflect"})
	neighbours, _ := strconv.Atoi(kind[1])
	states := 2 + s.IntN(4)
	var file strings.Builder
	fmt.Fprintf(&file, "@RULE %s\n@TABLE\nn_states:%d\nneighborhood:%s\nsymmetries:%s\n", name, states, kind[0], pick(s, strings.Fields(kind[2])...))
	variables := strings.Fields("z y x w a b c d e f g h")
	for _, variable := range variables {
		values := strconv.Itoa(s.IntN(states))
		for range s.IntN(3 * states) {
			values += "," + strconv.Itoa(s.IntN(states))
		}
		fmt.Fprintf(&file, "var %s={%s}\n", variable, values)
	}
	file.WriteString(strings.Repeat("0,", neighbours+1) + "0\n")
	for range 5 + s.IntN(25) {
		next := strconv.Itoa(s.IntN(states))
		for place := range neighbours + 1 {
			word := pick(s, variables[place], variables[place+1], strconv.Itoa(s.IntN(states)))
			if file.WriteString(word + ","); s.IntN(2*neighbours) == 0 {
				next = word
			}
		}
		file.WriteString(next + "\n")
	}
	return file.String()
}

// Ranged returns a Larger than Life rule in any notation and neighbourhood, whose counts suit a soup.
func Ranged(s *random.Source) string {
	r, states := 1+s.IntN(pick(s, 3, 9)), pick(s, 0, 0, 2, 3, 7)
	side, neighbourhood := 2*r+1, pick(s, strings.Split("MMMNNCC2BD+X*#HA3LG@W", "")...)
	digits := func(count int, from string) (text string) {
		for range count {
			text += pick(s, strings.Split(from, "")...)
		}
		return text
	}
	size := 2 * r * r // no more than the neighbourhood has
	switch neighbourhood {
	case "M", "L":
		size = side*side - 1
	case "+", "X", "*", "#", "A", "3":
		size = 3 * r
	case "G":
		size = (r + 1) * (r + 1) * (r + 1) * (r + 1)
	case "@":
		neighbourhood += digits(side*side/4, "3569ABCDEF") + pick(s, "", "H", "L")
	case "W":
		if size = side * side; s.IntN(2) == 0 {
			neighbourhood += "7" + digits(size-2, "01223479C") + "7"
		} else {
			neighbourhood, size = neighbourhood+"7F"+digits(2*size-2, "0123489"), 12*size
		}
		if s.IntN(2) == 0 {
			neighbourhood += ",0" + digits(max(states, 2)-1, "123")
		}
		neighbourhood += pick(s, "", "H", "L")
	}
	counts := func(separator string) string {
		first := 1 + size/6 + s.IntN(size/3+1)
		return fmt.Sprint(first, separator, min(size, first+s.IntN(size/3+1)))
	}
	switch form := s.IntN(5); {
	case form == 0 && neighbourhood == "M":
		return fmt.Sprintf("%d,%s,%s", r, counts(","), counts(","))
	case form < 3:
		return fmt.Sprintf("R%d,C%d,M%d,S%s,B%s,N%s", r, states, s.IntN(2), counts(".."), counts(".."), neighbourhood)
	case form == 3 && states <= 2 && neighbourhood[0] != 'W' && neighbourhood != "G":
		return fmt.Sprintf("R%d,C%d,S%s,%d,B0-%d,N%s", r, states, counts("-"), size, size/5, neighbourhood)
	}
	return fmt.Sprintf("R%d,C%d,S%s,%s,B%s,%s,N%s", r, states, counts("-"), counts("-"), counts("-"), counts("-"), neighbourhood)
}
