package vm

// meter counts steps, and ends a call that takes too many.
type meter struct {
	steps     int64
	allowance int64 // the steps granted last
	stepLimit int64 // the count at which they are used up
}

// SetStepLimit grants the current call so many steps from now on.
func (m *meter) SetStepLimit(steps int64) { m.allowance, m.stepLimit = steps, m.steps+steps }

// Charge counts steps for a native's work. It does not return if they exceed the limit.
func (m *meter) Charge(steps int) {
	if m.steps += int64(max(steps, 0)); m.steps > m.stepLimit {
		m.steps = m.stepLimit
		m.stop(TooManySteps)
	}
}

// Steps returns the steps of all calls so far.
func (m *meter) Steps() int64 { return m.steps }

// stop ends the call at a limit. No handler and no finally block sees that.
func (m *meter) stop(kind FailureKind) { panic(stopped(kind)) }
