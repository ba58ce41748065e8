package host_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/host/hosttest"
)

type parcel struct {
	Label string
	Data  []byte `json:"-"`
}

func (p *parcel) Blobs() []*[]byte { return []*[]byte{&p.Data} }

const (
	echo  protocol.Call[parcel, parcel]               = "echo"
	count protocol.Call[int, int]                     = "count"
	crash protocol.Call[protocol.None, protocol.None] = "crash"
)

var cancelled = problem.New(protocol.Cancelled)

// newPage serves count, which takes a millisecond of a simulated clock for each unit, in one lane.
func newPage() (page *hosttest.Page, started *[]int) {
	page, started = hosttest.New(), new([]int)
	now := time.Unix(1000, 0)
	page.Host.Now = func() time.Time { return now }
	var lane host.Lane
	host.Handle(page.Host, echo, func(_ *host.Job, p parcel) (parcel, error) { return p, nil })
	host.Handle(page.Host, crash, func(job *host.Job, _ protocol.None) (protocol.None, error) {
		_ = lane.Enter(job)
		panic("boom")
	})
	host.Handle(page.Host, count, func(job *host.Job, n int) (int, error) {
		if err := lane.Enter(job); err != nil {
			return 0, err
		}
		*started = append(*started, n)
		for i := range n {
			now = now.Add(time.Millisecond)
			job.Report(i)
			if err := job.Yield(); err != nil {
				return 0, err
			}
		}
		return n, nil
	})
	return page, started
}

func TestShortRequestsOvertakeLongWork(t *testing.T) {
	page, _ := newPage()
	long := hosttest.Start(page, count, 1000)
	page.Host.Work()
	got, err := hosttest.Do(page, echo, parcel{"a", []byte{1, 2}})
	if err != nil || got.Label != "a" || !slices.Equal(got.Data, []byte{1, 2}) || long.Done() {
		t.Fatalf("echo = %v, %v; long work done: %v", got, err, long.Done())
	}
	if n, err := long.Wait(); n != 1000 || err != nil {
		t.Errorf("count = %d, %v", n, err)
	}
	if reports := len(long.Frames()) - 1; reports != 10 {
		t.Errorf("%d progress reports in a second, want 10", reports)
	}
	if page.Host.Work() {
		t.Error("an idle host asks for more time")
	}
}

func TestSlicesAreLongOnlyWhileThePageIsSilent(t *testing.T) {
	page, _ := newPage()
	hosttest.Start(page, count, 1000)
	var milliseconds []int64
	for i := range 7 {
		if i == 5 {
			hosttest.Start(page, echo, parcel{})
		}
		began := page.Host.Now()
		page.Host.Work()
		milliseconds = append(milliseconds, page.Host.Now().Sub(began).Milliseconds())
	}
	// In the first, the job goes on for half a slice after its start.
	if want := []int64{15, 10, 10, 30, 30, 10, 10}; !slices.Equal(milliseconds, want) {
		t.Errorf("slices of %v ms, want %v", milliseconds, want)
	}
}

func TestLaneKeepsOrderAndSkipsCancelledJobs(t *testing.T) {
	page, started := newPage()
	first, second, third := hosttest.Start(page, count, 1e9), hosttest.Start(page, count, 20), hosttest.Start(page, count, 30)
	page.Host.Work()
	second.Cancel()
	first.Cancel()
	if n, err := third.Wait(); n != 30 || err != nil {
		t.Fatalf("third = %d, %v", n, err)
	}
	for _, request := range []hosttest.Request[int]{first, second} {
		if _, err := request.Wait(); !errors.Is(err, cancelled) {
			t.Errorf("cancelled request ended with %v", err)
		}
	}
	if !slices.Equal(*started, []int{1e9, 30}) {
		t.Errorf("started %v", *started)
	}
}

func TestFaultsFailOneRequestOnly(t *testing.T) {
	page, _ := newPage()
	for call, want := range map[protocol.Call[protocol.None, protocol.None]]string{crash: "boom", "missing": "no call"} {
		if _, err := hosttest.Do(page, call, protocol.None{}); !errors.Is(err, problem.New(problem.Internal)) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", call, err)
		}
	}
	if n, err := hosttest.Do(page, count, 3); n != 3 || err != nil {
		t.Errorf("after a panic in the lane: %d, %v", n, err)
	}
}
