"""The built site, and serving it."""
