"""What a teacher pastes: split into a grid, and read only as far as it leaves no doubt."""
