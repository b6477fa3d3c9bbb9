"""Registers: tables that list documents and say something about them."""
