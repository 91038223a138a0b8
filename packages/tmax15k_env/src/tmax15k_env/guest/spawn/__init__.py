"""How the programs that the verifier starts are run."""
