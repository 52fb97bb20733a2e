id: statlearn
title: Statistical learning
chapters:
  2: Statistical learning
  3: Linear regression
  4: Classification
  5: Resampling
  6: Selection and regularisation
  7: Beyond linearity
  8: Trees
  9: Support vector machines
