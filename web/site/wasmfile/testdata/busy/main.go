// Command busy takes every way into and out of a function that Go has, and prints what comes of it.
package main

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"runtime"
	"slices"
	"sync"
)

type node struct{ left, right *node }

func grow(depth int) *node {
	if depth == 0 {
		return nil
	}
	return &node{grow(depth - 1), grow(depth / 2)}
}

func (n *node) size() int {
	if n == nil {
		return 0
	}
	return 1 + n.left.size() + n.right.size()
}

// deep makes the stack grow.
func deep(n int) int {
	var frame [40]int
	if frame[n%40] = n; n == 0 {
		return 0
	}
	return deep(n-1) + frame[n%40]
}

func attempt(f func()) {
	defer func() {
		_, _, line, _ := runtime.Caller(3)
		fmt.Println(recover(), line)
	}()
	f()
}

func compare[T cmp.Ordered](values ...T) (bits []bool) {
	for _, a := range values {
		for _, b := range values {
			bits = append(bits, !(a < b), !(a <= b), !(a > b), !(a >= b), !(a == b))
			if a < b {
				bits = append(bits, true)
			}
		}
	}
	return bits
}

// tangle has loops that are entered in the middle, left early, paused in and recovered in.
func tangle(n int) (sum int) {
	defer func() { sum += len(fmt.Sprint(recover())) }()
outer:
	for i := range n {
		for j := i; j > 0; j /= 2 {
			switch sum += j; {
			case sum%7 == 0:
				continue outer
			case sum%11 == 0:
				runtime.Gosched()
			case sum%13 == 0:
				defer func() { sum++ }()
			case sum > 5000:
				panic(sum)
			}
		}
		for sum%3 != 0 {
			sum += deep(i%3) + 1
		}
	}
	return sum
}

func main() {
	fmt.Println(tangle(30), tangle(300))
	var missing *node
	attempt(func() { fmt.Println(missing.left) })
	attempt(func() { fmt.Println([]int{1}[missing.size()+3]) })
	attempt(func() { fmt.Println(1 / missing.size()) })
	fmt.Println(compare[int32](-1, 0, 1), compare[uint32](0, 1<<31), compare[int64](-1, 1<<40), compare[uint64](1, 1<<63), compare(math.NaN(), 1))

	sums, results := make(chan int), []int{}
	var group sync.WaitGroup
	for i := range 8 {
		group.Go(func() {
			tree := grow(20 + i)
			runtime.GC()
			sums <- tree.size() + deep(500*i)
		})
	}
	for range 8 {
		results = append(results, <-sums)
	}
	group.Wait()
	slices.Sort(results)
	next, stop := iter.Pull(slices.Values(results))
	defer stop()
	for sum, ok := next(); ok; sum, ok = next() {
		fmt.Println(sum)
	}
}
