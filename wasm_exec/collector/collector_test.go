package collector

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"testing"
)

func percent() uint64 {
	sample := []metrics.Sample{{Name: "/gc/gogc:percent"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

func TestTheUsualPaceReturnsAfterOneCollection(t *testing.T) {
	debug.SetGCPercent(100)
	if PutOff(); percent() != firstPercent {
		t.Fatal("the first collection comes at ", percent())
	}
	runtime.GC()
	for percent() != 100 { // the test's time limit ends this
		runtime.Gosched()
	}
}
