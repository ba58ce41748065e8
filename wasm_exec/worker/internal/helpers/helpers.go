// Package helpers gives Life further workers, started by helpers.js, that run emitted
// modules on copies of a few slices. They are how a large grid uses more than one core.
package helpers
