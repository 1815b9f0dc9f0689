"""Sites, threats and rarities: the parts of Ironsworn: Delve, which any game can take."""
