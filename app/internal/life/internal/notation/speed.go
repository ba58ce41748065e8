package notation

import "fmt"

// Speed spells a spaceship's speed as Life's literature does, where c is one
// cell a generation: "c/4", "2c/5", or "(2,1)c/6" for one that flies askew.
func Speed(dx, dy, period int64) string {
	dx, dy = max(dx, -dx), max(dy, -dy)
	far, near := max(dx, dy), min(dx, dy)
	if near != 0 && near != far {
		return fmt.Sprintf("(%d,%d)c/%d", far, near, period)
	}
	divisor := far
	for rest := period; rest != 0; {
		divisor, rest = rest, divisor%rest
	}
	speed := "c"
	if far != divisor {
		speed = fmt.Sprint(far/divisor, speed)
	}
	if period != divisor {
		speed += fmt.Sprint("/", period/divisor)
	}
	return speed
}
