"""What pushes do to a board, enemies aside. The generator's proofs and the hints share it."""
