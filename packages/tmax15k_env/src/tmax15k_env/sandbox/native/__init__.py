"""Sandboxes made of the kernel's namespaces and cgroups, with no daemon. Linux only."""
