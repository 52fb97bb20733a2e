"""Generating cases, comparing results and diagnosing mistakes."""
