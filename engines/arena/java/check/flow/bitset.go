package flow

import "slices"

// bitSet is a set of small numbers. No operation changes one, so states can share them.
type bitSet []uint64

func (s bitSet) has(i int) bool { return i/64 < len(s) && s[i/64]&(1<<(i%64)) != 0 }

func (s bitSet) with(i int) bitSet {
	if s.has(i) {
		return s
	}
	result := make(bitSet, max(len(s), i/64+1))
	copy(result, s)
	result[i/64] |= 1 << (i % 64)
	return result
}

func (s bitSet) without(i int) bitSet {
	if !s.has(i) {
		return s
	}
	result := slices.Clone(s)
	result[i/64] &^= 1 << (i % 64)
	return result
}

func (s bitSet) union(other bitSet) bitSet {
	if len(s) < len(other) {
		s, other = other, s
	}
	if len(other) == 0 || slices.Equal(s, other) {
		return s
	}
	result := slices.Clone(s)
	for i, word := range other {
		result[i] |= word
	}
	return result
}

func (s bitSet) intersect(other bitSet) bitSet {
	result := slices.Clone(s[:min(len(s), len(other))])
	for i := range result {
		result[i] &= other[i]
	}
	return result
}
