format: 1
id: compute
title: Computing a mean
section: "1.2"
needs: [mean]
steps:
  - id: write
    kind: code
    exercise: average
  - id: run
    kind: run
    exercise: average
    task: of_weights
    prompt: What is the mean of `weight`?
  - id: settle
    kind: experiment
    experiment: settling
    prompt: What does the mean do as the sample grows?
    choices:
      - {text: It settles, correct: true}
      - {text: It grows, say: The sum does.}
    explore: Raise $n$.
