"""The lessons at dice."""
