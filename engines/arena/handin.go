package arena

import (
	"tickwerk/engines/arena/internal/handin"
	"tickwerk/engines/arena/internal/league"
)

// MaxArchive is the size of the largest hand-in, packed and unpacked, in bytes.
const MaxArchive = handin.MaxArchive

type (
	// Upload is a file that was picked or dropped.
	Upload = handin.Upload
	// Delivery is what a set of uploads holds, with an account of every file.
	Delivery = handin.Delivery
	// HandIn is a rover of a delivery, labelled with its pupil's name.
	HandIn = handin.Entry
	// Receipt says what became of a file of a delivery.
	Receipt = league.Receipt
	// Parcel is a file of a delivery that only the page can open: an .arena file, or text with links.
	Parcel = handin.Parcel
	// ParcelContent is what a parcel holds.
	ParcelContent = handin.Content
	// ParcelFailure is a link or a file that could not be opened.
	ParcelFailure = handin.Failure
	// OpenedProject is a Greenfoot project of a delivery.
	OpenedProject = handin.Project
	// SavedTournament is a tournament's own file in a delivery.
	SavedTournament = handin.Saved
)

// IsHandIn reports whether [ReadHandIns] needs the content of a file of this path.
func IsHandIn(path string) bool { return handin.Wanted(path) }

// ReadHandIns finds the rovers and maps in files, folders and zips, and whose they are.
func ReadHandIns(uploads []Upload, yield func() error) (Delivery, error) {
	return handin.Read(uploads, yield)
}

// MaxAssets is how many bytes a Greenfoot project keeps besides its classes.
const MaxAssets = handin.MaxAssets

// MayBeAsset reports whether [ReadProjects] may need the content of a file of this path, though [ReadHandIns] does not.
func MayBeAsset(path string) bool { return handin.MayBeAsset(path) }

// ReadProjects is [ReadHandIns], but takes each Greenfoot project as it is.
func ReadProjects(uploads []Upload, yield func() error) (Delivery, error) {
	return handin.ReadProjects(uploads, yield)
}
