package life

import (
	"errors"
	"runtime"
	"runtime/debug"
	"runtime/metrics"

	"tickwerk/engines/life"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/life/internal/space"
	"tickwerk/wasm_exec/worker/internal/life/internal/timeline"
)

// The memory setting bounds the whole worker, and a browser never takes back any
// of what a worker has once used. So what the program leaves of it is shared out, in
// sixteenths: the engine keeps to its share by itself, and so do the time line's
// checkpoints and Undo's snapshots. All else, such as a file that is being read,
// a snapshot or an export, is watched at its pauses and refused when the rest is used up.
const (
	sixteenths     = 16
	engineShare    = 11
	recordingShare = 1 // for the time line, and as much again for Undo
	// On a closed grid the engine seldom needs its share, so those two may have more until room runs short.
	roomyRecordingShare = 3
	// usableShare is for all that is in use together, and heapShare for that with its garbage.
	// The rest goes to gaps in the heap, and to what is allocated while the collector works.
	usableShare = 13
	heapShare   = 14

	defaultMemory = 512 << 20
	programSize   = 20 << 20 // its data, stacks and buffers
)

// memoryFull is the refusal of work for which the setting leaves no room.
const memoryFull problem.Code = "life.memory.full"

func isMemoryFull(err error) bool { return errors.Is(err, problem.New(memoryFull)) }

// memory shares out the setting.
type memory struct {
	board   *board
	setting int        // in bytes
	inUse   func() int // liveBytes, unless a test replaces it
	linker  life.Linker
	helpers life.Helpers
}

func (m *memory) share(parts int) int { return (m.setting - programSize) / sixteenths * parts }

// liveBytes returns what was in use at the last garbage collection. It forces one
// if the heap has outgrown its share, which the runtime allows while it is behind.
func (m *memory) liveBytes() int {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}}
	if metrics.Read(samples); int(samples[1].Value.Uint64()) > m.share(heapShare) {
		runtime.GC()
		metrics.Read(samples)
	}
	return int(samples[0].Value.Uint64())
}

func (m *memory) set(job *host.Job, megabytes int) error {
	before := m.setting
	m.setting = megabytes << 20
	if err := m.board.player.Rehouse(job.Yield); err != nil {
		m.setting = before
		return err
	}
	m.trim(m.budget())
	// Left alone, the collector would let garbage double the heap.
	debug.SetMemoryLimit(int64(m.share(heapShare)))
	return nil
}

// engineOptions sets up the board's own universe. A large start takes its room from the engine.
func (m *memory) engineOptions(start *timeline.Start) life.Options {
	excess := max(0, start.Size()-m.share(recordingShare))
	return life.Options{Memory: max(m.share(engineShare)/2, m.share(engineShare)-excess), Linker: m.linker, Helpers: m.helpers}
}

// scratchOptions sets up a second universe, in which exports and searches run.
func (m *memory) scratchOptions() life.Options {
	return life.Options{Memory: max(m.share(1), min(m.setting/2, m.share(usableShare)-m.inUse())), Linker: m.linker}
}

// budget is the number of bytes that the time line may hold, and Undo too.
func (m *memory) budget() int {
	if _, closed := space.Edges(m.board.rule().Grid()); closed {
		return m.share(roomyRecordingShare)
	}
	return m.share(recordingShare)
}

func (m *memory) trim(budget int) {
	m.board.player.Line.Trim(budget, m.board.player.Generation())
	m.board.trimHistory(budget)
}

func (m *memory) hasRoom(bytes int) bool { return m.inUse()+bytes <= m.share(usableShare) }

// relieve drops snapshots that can be computed again until so many bytes are free, and reports whether they are.
func (m *memory) relieve(spare int) bool {
	for _, budget := range [...]int{m.share(recordingShare), 0} {
		if m.hasRoom(spare) {
			return true
		}
		m.board.player.Line.Trim(budget, m.board.player.Generation())
		m.board.lightenHistory(budget)
		runtime.GC()
	}
	return m.hasRoom(spare)
}

// watched returns a yield that also fails once the memory is used up.
func (m *memory) watched(yield func() error) func() error {
	return (&reading{memory: m, pause: yield}).yield
}

// reading guards the memory while files are read.
type reading struct {
	*memory
	pause func() error
	// spare is what may be taken between two pauses: the size of the largest text.
	spare int
}

func (r *reading) yield() error {
	if !r.relieve(r.spare) {
		return problem.New(memoryFull, r.setting>>20)
	}
	return r.pause()
}

// textCopies are made of a text without a pause: decoded, and with plain line ends.
const textCopies = 2

// admit makes room for reading a text that is in memory, and admitPacked for one that is yet to be unpacked.
func (r *reading) admit(size int) error       { return r.makeRoom(size, textCopies*size) }
func (r *reading) admitPacked(size int) error { return r.makeRoom(size, (1+textCopies)*size) }

// makeRoom gives up all that the engine merely remembers, and fails unless so many bytes are then free.
func (r *reading) makeRoom(size, needed int) error {
	const small = 256 << 10
	if r.spare = max(r.spare, size); size <= small {
		return nil
	}
	if r.inUse() > r.setting/4 {
		_ = r.board.player.Rehouse(r.watched(r.pause)) // if it fails, there is just less room
	}
	// The copies are soon garbage, so they may take the room for that too.
	if runtime.GC(); !r.relieve(needed - r.share(heapShare-usableShare)) {
		return problem.New(memoryFull, r.setting>>20)
	}
	return nil
}
