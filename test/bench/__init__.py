"""Runs limbslice-bench and writes up its figures; see scripts/compare-peers."""
