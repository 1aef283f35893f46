"""What `scripts/benchmark` runs. Its method is in docs/performance.md."""
