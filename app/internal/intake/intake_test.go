package intake

import (
	"slices"
	"strings"
	"testing"

	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/tab/tabtest"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

func payload(class, author string) arenalink.Payload {
	r := arena.Template(class, "en")
	r.Author = author
	return arenalink.Payload{Kind: arenalink.Rover, Rovers: []arena.Rover{r}}
}

func address(t *testing.T, p arenalink.Payload) string {
	t.Helper()
	l, err := arenalink.Link(p, p.Kind == arenalink.Match)
	if err != nil {
		t.Fatal(err)
	}
	return "https://example.org/tickwerk/" + l.String()
}

func check(t *testing.T, d arena.Delivery, labels []string, leftOut ...string) {
	t.Helper()
	var got []string
	for _, e := range d.Entries {
		got = append(got, e.Label)
	}
	if !slices.Equal(got, labels) || len(d.LeftOut()) != len(leftOut) {
		t.Fatalf("entered %q, left out %v", got, d.LeftOut())
	}
	for i, receipt := range d.LeftOut() {
		if sentence := Sentence(receipt); !strings.HasPrefix(sentence, leftOut[i]) {
			t.Errorf("got %q, want %q", sentence, leftOut[i])
		}
	}
}

func TestLinksInAChat(t *testing.T) {
	rules, _ := arena.Rules("standard")
	match := arenalink.Payload{
		Kind: arenalink.Match, Map: arena.BuiltinMaps()[0], Rules: rules,
		Rovers: []arena.Rover{arena.BuiltinRovers()[0], arena.Template("B", "de")},
	}
	signed := address(t, payload("A", "Ahorn"))
	chat := "hello\nhere (" + signed + ").\r\n[10:15] Birke: this is mine " + address(t, match) +
		"\nEiche: " + signed + "\nLinde: " + signed[:len(signed)-9]
	check(t, ReadLinks(chat), []string{"Ahorn", "Birke", "Eiche"}, "Linde, line 5: This link is cut short")
}

func TestLinksAndArenaFilesAmongHandIns(t *testing.T) {
	page := tabtest.NewBrowser(t).Open()
	link := address(t, payload("B", ""))
	unreadable := File{Path: "Ulme/R.java", Read: func(_ int64, done func([]byte, error)) { done(nil, problem.New("file.unreadable", "gone")) }}
	var d arena.Delivery
	Read(page.Tab.Workers, []File{
		InMemory("Ahorn/A.arena", arenalink.Marshal(payload("A", ""))),
		InMemory("Birke_7_assignsubmission_onlinetext/onlinetext.html", []byte(`<p>Mein Link: <a href="`+link+`">`+link+"</a></p>")),
		InMemory("Eiche/A.arena", []byte("{")),
		{Path: "Linde/Film.mp4", Size: 1 << 30},
		{Path: "Linde/Foto.png"},
		unreadable,
	}, func(delivery arena.Delivery, err error) {
		if d = delivery; err != nil {
			t.Error(err)
		}
	})
	page.Settle()
	check(t, d, []string{"Ahorn", "Birke"}, "Linde, Film.mp4 and 1 more: ", "Ulme, R.java: The browser could not read", "Eiche, A.arena: ")
}

func TestTooMuchIsRefusedUnread(t *testing.T) {
	var refusal error
	Read(nil, []File{{Path: "a.zip", Size: arena.MaxArchive}, {Path: "b.zip", Size: 1}}, func(_ arena.Delivery, err error) { refusal = err })
	if got := problem.From(refusal).Error(); got != "b.zip: handin.large(200)" {
		t.Errorf("got %s", got)
	}
}
