"""Adapters for other people's trainers. Each needs its trainer's package, and a running `tmax15k serve`."""
