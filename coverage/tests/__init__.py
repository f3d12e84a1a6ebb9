"""Tests of the coverage tool."""
