"""Sites, threats and rarities. They are kept on tracks and on the cards of assets."""
