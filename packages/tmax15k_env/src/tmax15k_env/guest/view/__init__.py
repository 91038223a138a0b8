"""The files as the verifier sees them."""
