"""What fills the terminal: one module for each place that the learner can be."""
