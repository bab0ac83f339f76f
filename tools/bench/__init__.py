"""Measurements of the product beside its peers. Not part of the installed package."""
