package store

import "time"

const (
	// BasketDays is how long the waste basket keeps a record.
	BasketDays = 30
	// keptVersions is how many earlier versions a rover keeps.
	keptVersions = 50
)

// Expired returns the records that have been in the waste basket for too long,
// with their versions, and the versions beyond a rover's newest.
// records must be all of them, newest first.
func Expired(records []*Record, now time.Time) []*Record {
	overdue := func(r *Record) bool {
		return inBasket(r) && now.Sub(time.UnixMilli(r.Deleted)) > BasketDays*24*time.Hour
	}
	var expired []*Record
	versions := map[string]int{}
	for _, r := range records {
		if r.Kind == Version {
			versions[r.Of]++
			if rover := first(records, func(o *Record) bool { return o.ID == r.Of }); versions[r.Of] > keptVersions || rover != nil && overdue(rover) {
				expired = append(expired, r)
			}
		} else if overdue(r) {
			expired = append(expired, r)
		}
	}
	return expired
}
