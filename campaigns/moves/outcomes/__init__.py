"""The interpreter for `forge.rules.moves`: it lists what a move offers, and carries it out."""
