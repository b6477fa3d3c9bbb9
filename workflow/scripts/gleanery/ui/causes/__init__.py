"""Settle many records with one answer."""
