// Package syntax reads Java 17 source text into a tree.
package syntax
