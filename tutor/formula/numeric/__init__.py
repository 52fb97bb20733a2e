"""Refuting a formula by its values, in arithmetic that knows its own error."""
