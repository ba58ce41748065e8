package lineup

import (
	"fmt"
	"testing"

	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/store"
)

// These samples are frozen: what was stored or shared in this form must open in every later release.
func TestAProjectOfFormat2Opens(t *testing.T) {
	const (
		project = `{"name":"Mars","world":"Mond","rover":"Flink","pictures":[{"path":"images/a.png","width":4,"height":3,"classes":["Mond"]}]}`
		file    = `{"v":2,"kind":"match","map":{"name":"plains"},"rules":"practice","seed":"1","onMap":true,"rovers":[{"class":"Rover",` +
			`"files":[{"name":"Rover.java","text":"class Rover { }"}],"project":` + project + `,"assets":[{"path":"images/a.png","data":"AQI="}]}]}`
		want = "[{Rover.java class Rover { }}] {Mars Mond Flink [{images/a.png 4 3 [Mond]}] [{images/a.png [1 2]}]}"
	)
	payload, err := arenalink.Unmarshal([]byte(file))
	if err != nil || !payload.OnMap {
		t.Fatal(payload, err)
	}
	stored := roverOf(&store.Record{
		Kind: store.Rover, Notes: map[string]string{"class": "Rover", "project": project},
		Files: []store.File{{Name: "Rover.java", Data: []byte("class Rover { }")}, {Name: "./images/a.png", Data: []byte{1, 2}}},
	})
	for _, r := range append(payload.Rovers, stored.Rover) {
		if got := fmt.Sprint(r.Files, *r.Project); got != want {
			t.Errorf("got %s", got)
		}
	}
}
