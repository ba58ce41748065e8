// Package random is the one generator behind everything that a seed decides:
// arcs, soups, maps and matches.
//
// It is SplitMix64. Shared links replay only while every function here returns
// the same numbers, so golden tests pin them, and nothing comes from math/rand.
package random

import "math/bits"

const gamma = 0x9e3779b97f4a7c15

// Source is a stream of numbers. Copying it copies the position in the stream.
type Source struct{ state uint64 }

// New returns the stream of a seed. Each path names an independent stream of
// the same seed, such as (seed, arc, row) or (seed, seat).
func New(seed uint64, path ...uint64) *Source {
	s := &Source{state: seed}
	for _, part := range path {
		s.state = mix(s.Uint64() + part)
	}
	return s
}

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Uint64 returns 64 fair bits.
func (s *Source) Uint64() uint64 {
	s.state += gamma
	return mix(s.state)
}

// IntN returns one of 0 to n-1, each equally likely. n must be positive.
func (s *Source) IntN(n int) int {
	bound := uint64(n)
	hi, lo := bits.Mul64(s.Uint64(), bound)
	for lo < bound && lo < -bound%bound { // the few draws that would favour small results
		hi, lo = bits.Mul64(s.Uint64(), bound)
	}
	return int(hi)
}

// Float64 returns a number in [0, 1).
func (s *Source) Float64() float64 {
	return float64(s.Uint64()>>11) / (1 << 53)
}

// Shuffle puts items into a random order.
func Shuffle[T any](s *Source, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
