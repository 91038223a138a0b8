"""Hardening tasks with a model: solvers, attackers, a reviewer and a fixer."""
