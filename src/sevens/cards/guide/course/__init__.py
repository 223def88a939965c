"""The lessons at cards: their ideas, their positions, and how far each idea holds."""
