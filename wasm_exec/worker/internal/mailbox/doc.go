// Package mailbox is the Go end of worker.js. Each worker program hands it the
// services that answer its calls.
package mailbox
