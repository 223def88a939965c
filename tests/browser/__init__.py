"""Tests in real Chromium, against the built site."""
