"""Assets that no rulebook prints: those a campaign writes, and the vehicles that it borrows."""
