package arenalink

import (
	"strings"
	"testing"
)

// frozenRecording is an .arena file that has been given out. It must be read for good.
const frozenRecording = `{"v":2,"kind":"match","map":{"name":"plains"},"rules":"practice","rovers":[{"class":"Bumper"}],"recording":{"steps":[` +
	`{"kind":"call","before":{"rounds":3,"whole":true,"again":1,"input":["a"]},"code":"ask()","input":["b"],"limit":2},` +
	`{"kind":"put","thing":"hill","to":{"x":1,"y":2}},{"kind":"move","from":{"x":1,"y":2},"to":{"x":3,"y":0}},` +
	`{"kind":"remove","from":{"x":3,"y":0}},{"kind":"join","target":1}],"input":["c"]}}` + "\n"

func TestARecordingHoldsForGoodAndOnlyInPractice(t *testing.T) {
	if p, err := Unmarshal([]byte(frozenRecording)); err != nil || string(Marshal(p)) != frozenRecording {
		t.Errorf("read %s, %v", Marshal(p), err)
	}
	for _, damage := range [][2]string{{"practice", "standard"}, {`"match"`, `"task"`}, {`"move"`, `"fly"`}, {`"steps":[`, `"steps":[null,`}} {
		if _, err := Unmarshal([]byte(strings.Replace(frozenRecording, damage[0], damage[1], 1))); err == nil {
			t.Errorf("%s is taken", damage[1])
		}
	}
}
